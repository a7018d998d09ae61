#include <fcntl.h>
int reserve_space(int file, long size)
{
    if (0 > posix_fallocate(file, 0, size)) {
    }
}
