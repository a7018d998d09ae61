// A derived object is deleted through a base without a virtual destructor.
namespace shop {
typedef long cents;
cents with_tax(cents price) { return price + price / 5; }
}

struct Shape {
    virtual int sides() const { return 0; }
};
struct Square : Shape {
    ~Square() {}
    int sides() const override { return 4; }
};

int process(int count)
{
    int tally = 0;
    Shape *shape = new Square;
    int sides = shape->sides();
    if (count > 3) {
        tally = count - 3;
    } else {
        tally = 1;
    }
    delete shape;
    return sides + tally;
}
