/* Traps every rewrite: macros, labels and casts give the code a structure that its tree does not have. */
#include <stdio.h>
#define SUM 1 + 2
#define TWICE(x) x * 2
#define NARROW(x) (char)(x)
#define AS_LONG (long)
#define SHOW(e) printf("%s = %d\n", #e, e)
#define SKIP_ODD(n) if ((n) % 2) continue
#define CHECK(c) do { if (!(c)) return -1; } while (0)
#define DECLARE(name) double name = 0.5
#define PAIR(a, b) (&(struct pair){a, b})
#define negate(x) (x + 100)
typedef long wide;
struct pair { int first, second; };
static int line = 0;
static void lines(void) {
    line = __LINE__;
    printf("%d\n", line);
}
static int (negate)(int x) { return -x; }
static int casts(int a, int b) {
    int c = a * (wide) - b;
    int d = sizeof(a) * b + 1;
    int e = a * AS_LONG - b + (a) - b * 2;
    return c + d + e + 100 / sizeof(a) * b + NARROW(300) + !b--;
}
static int jumps(int n) {
    int total = 0;
    for (int i = 0; i < n; i++) {
        SKIP_ODD(i);
        total += i;
    }
    for (int i = 0; i < n; i++) {
        switch (i) {
        case 0:
            total += 1;
        case 1:
            continue;
        default:
            break;
        }
        total += ({ if (i == 3) break; i; });
    }
    CHECK(total > 0);
    if (total > 5) goto done;
    total = 0;
done:
    return total;
}
int main(void) {
    int a = 3, b = 4;
    struct pair *pair;
    printf("%d %d %d\n", SUM * a, TWICE(a + b), (negate)(a));
    SHOW(a + b);
    {
        DECLARE(a);
        printf("%g\n", a + 1);
    }
    pair = PAIR(a, b);
#ifdef NEVER
    b = 0;
#else
    b = b + 1;
#endif
    printf("%d %d %d\n", pair->second + b, casts(a, b), jumps(5));
    lines();
    return 0;
}
