// Traps rename: a parameter of a lambda may not have the name of a capture.
#include <cstdio>
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int base = 3;
    auto twice = [base](int value) { return value * 2; };
    std::printf("%d\n", twice(4));
    std::printf("%d\n", cost(2));
}
