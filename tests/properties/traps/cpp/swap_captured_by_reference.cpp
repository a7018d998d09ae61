// Traps swap: the lambda reads the local.
#include <cstdio>
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int count = 0;
    auto show = [&] { std::printf("%d\n", count + 0); };
    count = 7;
    show();
    std::printf("%d\n", cost(2));
}
