// Traps swap: the bindings are the elements of the array.
#include <cstdio>
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int cells[2] = {0, 0};
    auto &[head, tail] = cells;
    head = 1;
    cells[0] = 2;
    std::printf("%d\n", head);
    std::printf("%d\n", cost(2));
}
