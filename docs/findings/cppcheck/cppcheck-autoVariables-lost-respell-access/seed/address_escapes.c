struct cursor {
    const int *position;
};
void start_cursor(struct cursor *cursor, int count)
{
    int first = count - 1;
    cursor->position = &first;
}
