/* One path jumps past the release. */
void *malloc(unsigned long);
void free(void *);

typedef struct { int size; } shape;

int measure(const shape *item, int mode)
{
    int status = 0;
    char *block = malloc(8);
    if (item->size < 0) {
        goto done;
    }
    free(block);
    switch (mode) {
    case 1:
        status = 2;
        break;
    default:
        status = 3;
    }
done:
    return status;
}
