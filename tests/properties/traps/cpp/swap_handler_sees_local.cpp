// Traps swap: the handler tells whether the assignment ran.
#include <cstdio>
static void fail() { throw 1; }
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int stage = 0;
    try {
        stage = 1;
        fail();
    } catch (int) {
    }
    std::printf("%d\n", stage + 0);
    std::printf("%d\n", cost(2));
}
