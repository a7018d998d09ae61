// Traps qualify-name, respell-type and respell-function: a name with another spelling finds another thing.
#include <cstdio>
#include <cstring>
#include <utility>
using std::make_pair;
typedef int (*Step)(int);
using Count = unsigned;
struct Item { int n; };
struct stat { int size; };
static int stat(struct stat s) { return s.size; }
static int level = 1;
static int twice(int n) { return 2 * n; }
static const char *name(long) { return "long"; }
template <typename T> const char *name_of(T value) { return name(value); }
static const char *name(Item) { return "item"; }
namespace inner {
int level = 2;
int sum() { return level + ::level; }
struct Box {};
int forward(Box) { return 7; }
int strlen(const char *) { return -1; }
int measure() { return strlen("abc") + static_cast<int>(std::strlen("abc")); }
}
struct Base {
    virtual ~Base() = default;
    virtual int id() const { return 1; }
    static int shared() { return 5; }
    static int from_static() { return shared(); }
    int twice_id() const { return id() + this->id() + twice(1); }
    int hidden(int (*id)()) const { return id() + this->id(); }
};
struct Derived : Base {
    int id() const override { return 2; }
};
static auto apply(Step step, const Item &item) -> Count { return step(item.n); }
static Item copy_of(int Item) { return {Item}; }
int main() {
    struct stat status = {4};
    std::pair<int, int> pair = make_pair(1, 2);
    int moved = std::move(pair.first);
    inner::Box box;
    (void)std::forward<inner::Box &>(box);
    printf("%d %d %d %d\n", stat(status), inner::sum(), inner::measure(), moved);
    std::printf("%s %s %u\n", name_of(Item{1}), name_of(1L), apply(::twice, copy_of(2)));
    std::printf("%d %d %d\n", Derived().twice_id(), Base::from_static(), Derived().hidden(Base::shared));
}
