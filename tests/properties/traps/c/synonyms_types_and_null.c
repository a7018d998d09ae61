/* Traps inert-cast, respell-null and respell-type: what looks like a type, a null or a value is not always one. */
#include <stdio.h>
#define TEXT char *
#define SHOW(type) puts(#type)
#define KIND(x) _Generic((x), int: "int", void *: "pointer", default: "other")
struct flags { unsigned small : 3; unsigned whole; };
struct opaque;
static unsigned long total(const int *values, unsigned count, struct opaque *unused, void *more) {
    unsigned long sum = 0;
    while (count-- > 0) sum += values[count];
    return unused == 0 && more == NULL ? sum : 0;
}
static char first(char *words[], char const *other) { return words[0] != 0 ? words[0][0] : *other; }
static int *nothing(void) { return 0; }
int main(void) {
    static const int values[3] = {1, 2, 3};
    static const int *const start = values + 1;
    char word[] = "ab";
    char *words[1] = {word};
    const TEXT moving = word;
    struct flags flags = {1, 1};
    long double wide = 2;
    short int narrow = (short)-1;
    int *none = (int)0;
    moving++;
    none = NULL;
    SHOW(unsigned);
    SHOW(const char *);
    printf("%d %d %d\n", flags.small - 2 < 0, (unsigned)flags.small - 2 < 1, flags.whole - 2 < 1);
    printf("%s %s %c %d\n", KIND(0), KIND(NULL), *moving, (int)wide + (short)narrow + *start);
    printf("%lu %c %d\n", total(values, 3, 0, NULL), first(words, word), nothing() == none);
}
