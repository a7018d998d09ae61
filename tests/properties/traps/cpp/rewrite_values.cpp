// Traps every rewrite: references, overloads, constants and temporaries see more than a value.
#include <cstdio>
struct Noisy {
    int id;
    explicit Noisy(int n) : id(n) { std::printf("make %d\n", id); }
    Noisy(const Noisy &other) : id(other.id) { std::puts("copy"); }
    ~Noisy() { std::printf("end %d\n", id); }
    explicit operator bool() const { return id != 0; }
    bool operator!() const { return false; }
};
enum Mask { one = 1, two = 2 };
Mask operator|(Mask a, Mask) { return a; }
struct Counter {
    int count = 0;
    int cells[2] = {1, 2};
    int add(int count) { return this->count += count; }
    int second() const { return *(cells + 1) + count; }
    int &slot() { return count; }
};
void kind(int &) { std::puts("lvalue"); }
void kind(int &&) { std::puts("rvalue"); }
void width(char) { std::puts("char"); }
void width(int) { std::puts("int"); }
void width(int *) { std::puts("pointer"); }
int alive(const Noisy &noisy) { return noisy.id; }
template <int N> int times(int n) { return N * n; }
decltype(auto) same(int &n) { int copy = n; return copy; }
Noisy build() { Noisy built(9); return built; }
int jump(int n) {
    int late;
    if (n > 1) goto end;
    n = n + 1;
    int unset;
    unset = n;
    n = unset * 2;
end:
    switch (n) {
    case 1:
        late = n + 1;
        n = late;
        break;
    default:
        n = n * 3;
    }
    return n;
}
int main() {
    int a = 1, b = 2;
    char c = 'c';
    const int size = 1 + 2;
    char letters[size] = {size + 60, 0};
    kind(a + b);
    int sum = a + b;
    kind(sum);
    width(a ? c : 'd');
    width(0);
    int &alias = a < b ? a : b;
    alias = 5;
    if (Noisy(0)) std::puts("true"); else std::puts("false");
    if (alive(Noisy(1)) && alive(Noisy(2))) std::puts("both");
    for (int i = 0; i < 2; std::printf("step %d\n", i++)) {
        Noisy inner(i);
    }
    (Noisy(a));
    Counter counter;
    counter.slot() = 3;
    counter.add(4);
    auto twice = [=] { return a + a; };
    if constexpr (size > 2 && size < 9) std::printf("%d %s\n", one | two, letters);
    std::printf("%d %d %d %d %d\n", counter.second(), times<size - 1>(b + 1), same(b), twice(), jump(0));
    std::printf("%d\n", build().id);
}
