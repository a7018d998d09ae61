// The constructor leaves the height without a value.
namespace shop {
typedef long cents;
cents with_tax(cents price) { return price + price / 5; }
}

class Frame {
public:
    explicit Frame(int width) : width_(width) {}
    int area() const { return width_ * height_; }

private:
    int width_;
    int height_;
};

int process(int count)
{
    int tally = 0;
    Frame frame(4);
    int area = frame.area();
    while (tally < count) {
        tally += 4;
    }
    return area + tally;
}
