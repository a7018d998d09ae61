// Traps rename: a local may not have the name of a template parameter, even an unused one.
#include <cstdio>
template <class Item, int Size> int one() { int result = 1; return result; }
struct Item {};
int Size = 2;
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    std::printf("%d\n", one<int, 1>());
    std::printf("%d\n", cost(2));
}
