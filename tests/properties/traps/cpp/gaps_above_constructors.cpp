// separate-tokens: a global and an initialiser of a member call a constructor, which learns their line.
extern "C" int printf(const char*, ...);
struct Place {
  Place(int at = __builtin_LINE()) : line(at) {}
  int line;
};
struct Holder {
  Holder();
  Place place;
};
extern Place global;
int main() { printf("%d %d\n", global.line, Holder().place.line); }
Holder::Holder() : place() {}
Place global;
