/* The address of a local is kept where it outlives the call. */
struct cursor {
    const int *position;
    int remaining;
};

static const char *last_label;

void start_cursor(struct cursor *cursor, int count)
{
    int first = count - 1;
    cursor->remaining = count;
    cursor->position = &first;
}

char remember_label(int level)
{
    char label[4] = "L0";
    if (level > 0) {
        label[1] = '1';
    }
    last_label = label;
    return last_label[1];
}
