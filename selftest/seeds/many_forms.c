void *malloc(unsigned long size);
void free(void *block);

struct range {
    int low;
    int high;
};

static int width(const struct range *range)
{
    int span = range->high - range->low;
    return span + 1;
}

static int larger(int left, int right)
{
    return left > right ? left : right;
}

int fill(const struct range *range, int limit)
{
    int *cells = malloc(64);
    if (cells && limit > 0) {
        for (int index = 0; index < 16; index++) {
            cells[index] = larger(index, width(range));
        }
    }
    if (limit > 8) {
        free(cells);
    } else {
        limit += 1;
    }
    return limit;
}
