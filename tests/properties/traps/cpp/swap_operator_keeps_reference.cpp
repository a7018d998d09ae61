// Traps swap: a free `+=` keeps the address of its left operand.
#include <cstdio>
struct Tap {};
int *kept;
void operator+=(int &target, Tap) { kept = &target; }
static void show() { std::printf("%d\n", *kept); }
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int level = 0;
    level += Tap{};
    level = 5;
    show();
    std::printf("%d\n", cost(2));
}
