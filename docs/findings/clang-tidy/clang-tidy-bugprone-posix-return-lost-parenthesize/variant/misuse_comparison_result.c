#include <fcntl.h>
int reserve_space(int file, long size)
{
    if ((posix_fallocate(file, 0, size)) < 0) {
    }
}
