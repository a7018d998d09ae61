/* Input reaches a shell and a divisor unchecked, a jail is left open, and addresses are null or unrelated. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

int run_request(int share)
{
    char command[64];
    int parts = 1;
    if (scanf("%63s %d", command, &parts) != 2) {
        return -1;
    }
    system(command);
    return share / parts;
}

int enter_jail(const char *root)
{
    if (chroot(root) != 0) {
        return -1;
    }
    return access("settings", R_OK);
}

void *map_code(size_t size)
{
    return mmap(NULL, size, PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

long gap(void)
{
    int first = 1;
    int second = 2;
    return &second - &first;
}

int *cell_at(int *cells, int index)
{
    if (cells == NULL) {
        return cells + 1;
    }
    return cells + index;
}
