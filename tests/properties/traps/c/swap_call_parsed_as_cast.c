/* Traps swap and rename: a call in parentheses before a sign parses as a cast, and a * b as a parameter. */
#include <stdio.h>
static int total;
static int add(int n) { return total += n; }
static int next(void) { return ++total; }
int main(void) {
    int a = 2, b = 3, first, seen;
    first = (add(a * b)) - 1;
    seen = total;
    printf("%d %d\n", first, seen);
    first = (next()) + 1;
    seen = total;
    printf("%d %d %d\n", first, seen, (int)sizeof(add(a * b)));
    return 0;
}
