#include <stdio.h>
#include <string.h>
struct request {
    size_t bytes;
};
void *reserve(FILE *in, char *scratch)
{
    struct request asked;
    struct request * tmp15 = &asked;
    if (fread(tmp15, sizeof asked, 1, in) != 1) {
    }
    memset(scratch, 0, asked.bytes);
}
