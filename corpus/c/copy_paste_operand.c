/* An expression was copied, and one of its names was not changed. */
#include <math.h>

struct box {
    int width;
    int height;
};

int is_empty(const struct box *box)
{
    return box->width == 0 || box->width == 0;
}

int area(const struct box *box)
{
    int across = box->width + 2;
    int down = box->width + 2;
    return across * down;
}

int longer_side(int width, int height)
{
    return width > height ? width : width;
}

int margin(int narrow)
{
    return narrow ? 4 : (int)4;
}

void resize(struct box *box, int width, int height)
{
    box->width = width;
    height = height;
    box->height = height;
}

int is_warmer(double today)
{
    return isgreater(today, today);
}
