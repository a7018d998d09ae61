// Traps rename: the word after this `->` is no member.
#include <cstdio>
static auto same(long amount) -> decltype(amount) { return amount; }
struct Cell { int amount; };
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    Cell cell{2}, *amount = &cell;
    std::printf("%ld\n", same(amount->amount));
    std::printf("%d\n", cost(2));
}
