/* The marker for "not found" is used as an index. */
typedef struct { int row; int column; } cell;

int height_at(cell where, int zoom)
{
    int heights[4] = {3, 1, 4, 1};
    int index = -1;
    int factor = 1;
    while (zoom > 0) {
        factor += 2;
        zoom--;
    }
    int height = heights[index];
    return height * factor + where.row;
}
