// Objects are left half built, called before they are whole, or made and destroyed with the wrong size.
#include <new>

struct Sensor {
    explicit Sensor(int port) : address(port) { reset(); }
    Sensor() : address(0) { calibrate(); }
    virtual ~Sensor() = default;
    virtual void reset() { address = 0; }
    virtual int scale() = 0;
    void calibrate() { address = scale(); }
    int address;
};

struct Range {
    explicit Range(int start) : low(start) {}
    int low;
    int high;
};

struct Node {
    virtual ~Node() = default;
};

struct Leaf : Node {
    long value = 0;
};

int lowest(int start)
{
    Range range(start);
    return range.low;
}

void build_and_drop(int count)
{
    Node *nodes = new Leaf[count];
    delete[] nodes;
}

long place_in_short()
{
    short room = 0;
    long *value = new (&room) long(7);
    return *value;
}

int *make_row(bool wide)
{
    int length;
    if (wide) {
        length = 80;
    }
    return new int[length];
}
