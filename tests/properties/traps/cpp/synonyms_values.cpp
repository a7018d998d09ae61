// Traps infer-type, inert-cast, respell-null and respell-initializer: overloads and references see the type,
// the category and the form of a value.
#include <cstdio>
#include <initializer_list>
typedef const int Fixed;
using Slot = int &;
struct Bits { unsigned low : 2; };
struct Flag { explicit operator bool() const { return true; } };
struct Pair { int &chosen; };
static void kind(int &) { std::puts("int &"); }
static void kind(const int &) { std::puts("const int &"); }
static void kind(long) { std::puts("long"); }
static void kind(const char *) { std::puts("text"); }
static void kind(std::initializer_list<int>) { std::puts("list"); }
static void take(int) { std::puts("number"); }
static void take(int *) { std::puts("pointer"); }
static int *same(int *p) { return p != 0 ? p : nullptr; }
static int loud(int n) { return std::printf("loud %d\n", n); }
int main() {
    int n = 3, m(4);
    short tiny = 1;
    long wide = n;
    Fixed fixed = n;
    Slot slot = n;
    int sum = tiny + tiny;
    char cut = n;
    int listed{n};
    int zero{};
    int size = sizeof size;
    bool flag{Flag()};
    bool absent{nullptr};
    Bits bits{1};
    auto promoted = tiny + tiny;
    auto kept = tiny;
    const auto fixed_pointer = &n;
    auto *p = same(0);
    auto made = new int(5);
    Pair pair{flag ? n : m};
    int *direct(&m);
    static int cell;
    constexpr int *to_cell = &cell;
    p = to_cell;
    n * loud(2);
    p = same(made);
    ++*direct;
    ++slot;
    ++pair.chosen;
    kind(n), kind(static_cast<int>(n)), kind(wide), kind(fixed), kind(listed), kind(promoted), kind("a");
    take(0), take(nullptr);
    std::printf("%d %d %d %d %d %d\n", n, sum + cut + zero + size, absent, bits.low - 2 < 0, int(sizeof kept), *fixed_pointer);
    std::printf("%d\n", (int)*p + static_cast<int>(m));
    delete made;
}
