// Traps rename: a raw string holds a quote and a name.
#include <cstdio>
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int word = 1;
    std::printf("%s %d\n", R"(" word ")", word);
    std::printf("%d\n", cost(2));
}
