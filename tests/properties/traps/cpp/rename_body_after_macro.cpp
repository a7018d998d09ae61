// Traps rename: the macro declares a parameter that the body does not show.
#include <cstdio>
#define CASE(name) static void case_##name(int state)
int state = 1;
CASE(first) { int count = 2; std::printf("%d\n", count); }
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    case_first(state);
    std::printf("%d\n", cost(2));
}
