/* A value that one path leaves unset is tested, copied, passed on, returned or used as an index. */
void report(int value);

int pick_lane(const int *lanes, int busy)
{
    int lane;
    if (busy) {
        lane = 1;
    }
    return lanes[lane];
}

int is_ready(int stage)
{
    int ready;
    if (stage > 2 && stage < 9) {
        ready = 1;
    }
    return ready ? stage : 0;
}

void store_offset(int *target, int mode)
{
    int offset;
    if (mode != 0) {
        offset = mode * 2;
    }
    *target = offset;
}

void report_last(const int *values, int count)
{
    int last;
    for (int index = 0; index < count; index++) {
        last = values[index];
    }
    report(last);
}

int first_even(int left, int right)
{
    int found;
    if (left % 2 == 0) {
        found = left;
    } else if (right % 2 == 0) {
        found = right;
    }
    return found;
}
