long sum_cells(const int *cells, long count)
{
    for (short index = 0; index < count; index++) {
    }
}
