int *skip_cells(int *cells, int count)
{
    int *next = cells + (count * sizeof(int));
}
