// Traps rename: the macro makes a qualified name of its argument.
#include <cstdio>
namespace limits { int top = 9; }
#define LIMIT(name) (limits::name)
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int top = 1;
    std::printf("%d %d\n", top, LIMIT(top));
    std::printf("%d\n", cost(2));
}
