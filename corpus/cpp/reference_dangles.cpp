// References and pointers outlive the locals and temporaries that they refer to.
struct Point {
    int x;
    int y;
    const int &across() const { return x; }
    const int *data() const { return &x; }
};

static Point origin()
{
    return Point{0, 0};
}

int &larger_of(int left, int right)
{
    int larger = left > right ? left : right;
    return larger;
}

const int &doubled(int number)
{
    return number * 2;
}

int offset_from_origin(int position)
{
    const int &start = origin().across();
    int shifted = position + 1;
    return shifted - start;
}

int first_of_origin()
{
    const int *values = origin().data();
    return *values;
}

int first_request(int request)
{
    int copy = request;
    static int &first = copy;
    return first;
}
