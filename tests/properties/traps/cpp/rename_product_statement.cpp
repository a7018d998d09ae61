// Traps rename: `left * right;` calls an operator and declares nothing.
#include <cstdio>
struct Loud { int id; void operator*(Loud other) { std::printf("%d\n", other.id); } };
Loud left{1}, right{2};
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    left * right;
    std::printf("%d\n", cost(2));
}
