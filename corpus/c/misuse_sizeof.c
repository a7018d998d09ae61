/* sizeof measures a constant, a pointer or another sizeof, or scales an offset twice. */
#define CAPACITY 40

struct entry {
    int key;
    int value;
};

unsigned long capacity_in_bytes(int doubled)
{
    unsigned long bytes = sizeof(CAPACITY);
    if (doubled) {
        bytes *= 2;
    }
    return bytes;
}

unsigned long entry_count(struct entry *entries)
{
    return sizeof(entries) / sizeof(entries[0]);
}

unsigned long table_bytes(void)
{
    int keys[12];
    return sizeof(keys) * sizeof(int);
}

int *skip_cells(int *cells, int count)
{
    int *next = cells + count * sizeof(int);
    return next;
}

int is_empty_type(void)
{
    return sizeof(struct entry) <= 0;
}
