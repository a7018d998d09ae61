/* No defect: one block is returned, and a function of this file takes the other. */
void *malloc(unsigned long);
void free(void *);

static char *kept;

static void keep(char *block)
{
    kept = block;
}

char *make(unsigned long size)
{
    char *first = malloc(4);
    size = size + 1;
    keep(first);
    return malloc(size);
}
