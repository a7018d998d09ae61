/* Only one of the two members is set before both are read. */
typedef struct { int width; int height; } extent;

int padded_area(int side, int style)
{
    extent box;
    int margin = 0;
    box.width = side;
    if (style == 1) {
        margin = 4;
    } else {
        margin = 2;
    }
    int area = box.width * box.height;
    return area + margin;
}
