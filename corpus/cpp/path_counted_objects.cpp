// Reference-counted objects are held by raw pointers or deleted through their base, and a record wastes room.
struct Counted {
    void ref() { count++; }
    void deref()
    {
        if (--count == 0) {
            delete this;
        }
    }
    int count = 1;
};

struct Frame : Counted {
    int depth = 0;
};

struct View {
    Frame *frame;
};

struct Record {
    char kind;
    double first;
    char state;
    double second;
    char owner;
    double third;
    char group;
    double fourth;
    char mark;
};

int depth_later(Frame *frame, int extra)
{
    auto depth = [frame] { return frame->depth; };
    return depth() + extra;
}
