/* The results of comparisons and of POSIX calls are read wrongly. */
#include <fcntl.h>
#include <string.h>

int comes_after(const char *left, const char *right)
{
    if (strcmp(left, right) == 1) {
        return 1;
    }
    return 0;
}

int count_quits(const char *command, int quits)
{
    if (strcmp(command, "quit")) {
        quits++;
    }
    return quits;
}

int reserve_space(int file, long size)
{
    int failed = 0;
    if (posix_fallocate(file, 0, size) < 0) {
        failed = 1;
    }
    return failed;
}

int within(int low, int value, int high)
{
    return low < value < high;
}
