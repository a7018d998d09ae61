#include <stdbool.h>
static bool system(int number)
{
}
int pick_lane(int left, int right, bool reversed)
{
    if (system(left) > system(right)) {
    }
}
