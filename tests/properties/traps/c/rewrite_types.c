/* Traps temporaries, branches and operators: each value has a type that its spelling does not show. */
#include <stdint.h>
#include <stdio.h>
typedef unsigned char byte;
typedef const int fixed;
enum level { low = -1, high = 1 };
struct flags { unsigned three : 3; byte small; char text[4]; };
static int calls;
static volatile int port;
static int next(void) { return ++calls; }
static byte wrap(int n) { return n; }
static struct flags make(void) { struct flags f = {1, 2, "abc"}; return f; }
static double pick(int c, int a, unsigned b) { return c ? a : b; }
static double choose(int c, int a, float b) {
    if (c) return a; else return b;
}
static int shadow(byte b) {
    typedef signed char byte;
    byte own = -1;
    return b + own;
}
static int sized(int n) {
    int cells[n++], after = n;
    return (int)(sizeof cells / sizeof cells[0]) + after;
}
static int counter(void) {
    static int count = 2 + 3;
    fixed step = 2;
    return count += step;
}
int main(void) {
    struct flags f = make();
    uint16_t half = 65535;
    enum level level = low;
    double nan = 0.0 / 0.0;
    int *none = 0, *chosen, list[3] = {1, 2, 3};
    char word[] = "ab";
    printf("%d %d %d\n", f.three - 2 < 0, half + half, level < 0);
    byte sum = half + 1;
    printf("%d\n", sum + 1);
    int cut = 2.9;
    printf("%g\n", cut * 1.5);
    printf("%g %.1f %d\n", pick(1, -1, 2), choose(1, 16777217, 0), wrap(300) + shadow(200));
    printf("%d %d\n", 0xFFFFFFFF > -1, 4294967295 > -1);
    if (nan < 1) puts("less"); else puts("not less");
    chosen = calls ? none : &(int){7};
    printf("%d %c %zu\n", *chosen, make().text[1], sizeof word);
    list[next()] += 5;
    port += 1;
    calls = none && *none;
    printf("%d %d %d\n", list[1], calls, sized(2));
    counter();
    printf("%d\n", counter());
    return 0;
}
