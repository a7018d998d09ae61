// Traps rename: the outermost block of a statement may not repeat a name of its condition.
#include <cstdio>
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int total = 0;
    for (int i = 0; i < 3; i++) { int step = 2; total += step; }
    if (int left = total - 6) { int one = 1; total = one; } else { int two = 2; total += two; }
    std::printf("%d\n", total);
    std::printf("%d\n", cost(2));
}
