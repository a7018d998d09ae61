// Traps rename: inside the class, the call means the inherited member.
#include <cstdio>
static int level() { return 1; }
struct Base { int level() { return 2; } };
struct Derived : Base { int ask() { return level(); } };
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    std::printf("%d %d\n", level(), Derived().ask());
    std::printf("%d\n", cost(2));
}
