// An override is misspelt or skips its parent, and polymorphic objects are handled as plain memory.
#include <cstring>

struct Shape {
    virtual ~Shape() = default;
    virtual int area() const { return 0; }
    virtual int sides() const { return 0; }
};

struct Square : Shape {
    int area() const override { return edge * edge; }
    virtual int sidez() const { return 4; }
    int edge = 1;
};

struct Tile : Square {
    int area() const override { return Shape::area() + 1; }
};

int second_area(const Shape *shapes, int scale)
{
    const Shape *second = shapes + 1;
    return scale * second->area();
}

void blank(Square *square)
{
    if (square) {
        std::memset(square, 0, sizeof(Square));
    }
}

bool measures_area(int (Shape::*measure)() const)
{
    return measure == &Shape::area;
}
