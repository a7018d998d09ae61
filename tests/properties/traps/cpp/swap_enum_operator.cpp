// Traps swap: an operator on an enumeration prints.
#include <cstdio>
enum Side { port };
int operator+(Side, int step) { return std::printf("%d\n", step); }
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    Side side = port;
    int first = side + 1;
    int second = side + 2;
    std::printf("%d\n", cost(2));
}
