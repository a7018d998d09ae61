// Traps rename: the grammar reads the `field` of `point.*field` as a member, but it is a variable.
#include <cstdio>
struct Point {
    int x, y;
};
int main() {
    Point point{3, 4};
    auto field = &Point::y;
    std::printf("%d\n", point.*field);
}
