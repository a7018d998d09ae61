// Traps swap: a destructor reads the local through a reference member.
#include <cstdio>
struct Watch { int &seen; ~Watch() { std::printf("%d\n", seen); } };
static int cost(int n) {
    int fee = 4;
    int tax = 9;
    return fee * n + tax;
}
int main() {
    int mark = 0;
    {
        Watch watch{mark};
    }
    mark = 3;
    std::printf("%d\n", cost(2));
}
