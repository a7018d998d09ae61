// Traps rename: a range loop calls `begin` and `end` without naming them.
#include <cstdio>
struct Pair { int items[2]; };
static int *begin(Pair &pair) { return pair.items; }
static int *end(Pair &pair) { return pair.items + 2; }
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    Pair pair{{4, 5}};
    for (int item : pair) std::printf("%d\n", item);
    std::printf("%d\n", cost(2));
}
