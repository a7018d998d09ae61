// Traps swap: `Loud (a);` declares an object that hides the number.
#include <cstdio>
struct Loud { void operator=(int value) { std::printf("%d\n", value); } };
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int a = 0, b = 0;
    {
        Loud (a);
        Loud (b);
        a = 1;
        b = 2;
    }
    std::printf("%d\n", cost(2));
}
