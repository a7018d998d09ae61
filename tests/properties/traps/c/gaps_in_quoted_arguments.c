/* separate-tokens: # keeps whether white space stands between two tokens, and __LINE__ counts lines. */
#include <stdio.h>
#define QUOTE(x) #x
#define SAME(x) x
enum { before = 1, line = __LINE__ };
static const char *direct = QUOTE(before+1);
static const char *passed = SAME(QUOTE)(before-1);
int main(void) {
  printf("%s %s %d\n", direct, passed, line);
  return 0;
}
