/* Loops whose condition nothing changes, and calls that repeat themselves with the same arguments. */
struct link {
    struct link *next;
};

void wait_until(int ready, int wanted)
{
    while (ready != wanted) {
    }
}

int last_row(int rows)
{
    int found = 0;
    for (int row = 0; row < rows; rows += 0) {
        found = row;
    }
    return found;
}

int depth(const struct link *node)
{
    if (node == 0) {
        return 0;
    }
    return depth(node) + 1;
}

int halve(int amount, int floor)
{
    int rest = amount > floor ? halve(amount, floor) : amount;
    return rest / 2;
}
