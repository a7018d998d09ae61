// An arm's objects end with the arm, a class has its own `==`, and only a literal 0 is a null pointer.
#include <cstdio>

struct Noisy {
  int id;
  ~Noisy() { std::printf("end %d\n", id); }
};

struct Anything {
  bool operator==(int) const { return true; }
};

int pick(long) { return 1; }
int pick(int) { return 2; }

int run(int code) {
  const int base = 40;
  int *none = 0;
  int result = base + 2;
  if (code == 1) {
    Noisy first{1};
    result += first.id;
  } else if (code == 2) {
    Noisy second{2};
    result += second.id;
  }
  Anything any;
  if (any == 3) {
    result += pick(7L) + pick(7);
  }
  return none == 0 ? result : 0;
}

enum { limit = 1 };

int limit_for(int code) {
  switch (code) {
    case 1:
      enum { limit = 7 } unused;
      break;
    case 2:
      return limit;
  }
  return 0;
}

constexpr double half(double whole) { return whole * 0.5; }
static_assert(half(2) == 1, "");

int main() {
  std::printf("%d\n", limit_for(2));
  for (int code = 0; code < 3; code++) std::printf("%d\n", run(code));
}
