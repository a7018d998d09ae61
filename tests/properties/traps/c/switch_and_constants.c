/* A switch catches `break`, runs on into the next case, and converts its labels. A const is no constant. */
#include <stdio.h>

#define LEAVE break

static const int step = 3;

static int count(int limit) {
  int total = 0;
  int i;
  for (i = 0; i < limit; i++) {
    if (i == 1 || i == 2) {
      int twice = i * 2;
      total += twice;
    } else if (i == 3) {
      continue;
    } else {
      total += step;
    }
    if (i == 5) {
      LEAVE;
    }
    if (i == 7) {
      break;
    }
  }
  return total;
}

static int weigh(unsigned char code) {
  static int calls = 10;
  const long wide = 2000000000;
  int weight = 0;
  switch (code) {
    case 'a':
      weight += 1;
    case 'b':
      weight += 2;
      break;
  }
  switch (code) {
    case 'a':
    case 'c':
      weight += 20;
      break;
    default:
      weight += 40;
  }
  if (code == 300) {
    weight = 0;
  }
  return weight + calls++ + (int)((wide + wide) / wide);
}

int main(void) {
  printf("%d %d\n", count(4), count(9));
  printf("%d\n", weigh('a'));
  printf("%d\n", weigh('b'));
  printf("%d\n", weigh(44));
  return 0;
}
