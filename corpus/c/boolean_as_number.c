/* Truth values are ordered, masked and compared with numbers. */
#include <stdbool.h>

static bool is_even(int number)
{
    return number % 2 == 0;
}

int in_window(int low, int value)
{
    if ((low < value) == 8) {
        return 1;
    }
    return 0;
}

int pick_lane(int left, int right, bool reversed)
{
    int lane = 0;
    if (is_even(left) > is_even(right)) {
        lane = 1;
    }
    if (reversed > true) {
        lane += 2;
    }
    return lane;
}

int should_wake(bool armed, int events)
{
    if (armed & events) {
        return 1;
    }
    return 0;
}

bool close_channel(int channel)
{
    if (channel < 0) {
        return -1;
    }
    return true;
}
