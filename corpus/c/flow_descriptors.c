/* Descriptors are used unchecked, against their mode or after close, closed twice, and left open. */
#include <fcntl.h>
#include <unistd.h>

int stamp(const char *path, int copies)
{
    int out = open(path, O_RDONLY);
    int written = 0;
    for (int copy = 0; copy < copies; copy++) {
        written += write(out, "x", 1) == 1;
    }
    close(out);
    return written;
}

int first_byte(const char *path, int strict)
{
    char byte = 0;
    int in = open(path, O_RDONLY);
    if (in < 0) {
        return -1;
    }
    if (strict && read(in, &byte, 1) != 1) {
        return -2;
    }
    close(in);
    return byte;
}

int flush_twice(const char *path, int early)
{
    int out = open(path, O_WRONLY);
    if (out == -1) {
        return 0;
    }
    if (early) {
        close(out);
    }
    int sent = write(out, "y", 1) == 1;
    close(out);
    return sent;
}
