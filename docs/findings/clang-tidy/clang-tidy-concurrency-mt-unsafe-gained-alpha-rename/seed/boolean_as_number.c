#include <stdbool.h>
static bool is_even(int number)
{
}
int pick_lane(int left, int right, bool reversed)
{
    if (is_even(left) > is_even(right)) {
    }
}
