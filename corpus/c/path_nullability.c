/* Null, or what may be null, is passed, returned and read where the annotations forbid it. */
#ifdef __clang__
typedef int *_Nonnull sure_cell;
typedef int *_Nullable maybe_cell;
#else
typedef int *sure_cell;
typedef int *maybe_cell;
#endif

maybe_cell find_cell(int key);
void bump(sure_cell cell);

void bump_none(int key)
{
    int *cell = 0;
    if (key > 0) {
        bump(cell);
    }
}

void bump_found(int key)
{
    int *cell = find_cell(key);
    bump(cell);
}

sure_cell no_cell(void)
{
    int *cell = 0;
    return cell;
}

sure_cell found_cell(int key)
{
    int *cell = find_cell(key + 1);
    return cell;
}

int read_found(int key)
{
    int *cell = find_cell(key);
    return *cell;
}
