// Exceptions are built and not thrown, swallowed, or let out of functions that promise none.
struct ParseException {
    explicit ParseException(int where) : line(where) {}
    int line;
};

struct Pair {
    Pair(int *first, int *second);
};

int check_line(int line)
{
    if (line < 0) {
        ParseException{line};
    }
    return line + 1;
}

int checked_depth(int depth) noexcept
{
    if (depth > 64) {
        throw ParseException(depth);
    }
    return depth;
}

int *make_cell(int value) noexcept
{
    int *cell = new int(value);
    return cell;
}

int build_pair(int start)
{
    int built = 0;
    try {
        Pair pair(new int(start), new int(start + 1));
        built = 1;
    } catch (...) {
    }
    return built;
}
