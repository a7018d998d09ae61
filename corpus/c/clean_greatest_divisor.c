/* No defect: two loops over plain integers. */
static unsigned greatest_divisor(unsigned left, unsigned right)
{
    while (right != 0) {
        unsigned rest = left % right;
        left = right;
        right = rest;
    }
    return left;
}

unsigned count_coprimes(unsigned number)
{
    unsigned count = 0;
    unsigned first = 1;
    for (unsigned other = first; other < number; other++) {
        count += greatest_divisor(number, other) == 1;
    }
    return count;
}
