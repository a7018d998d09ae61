// An array is released with the plain delete.
struct Crate {
    int weight = 0;
    int doubled() const { return weight * 2; }
};

int process(int count)
{
    int tally = 0;
    char *buffer = new char[16];
    buffer[0] = 'x';
    while (tally < count) {
        tally += 4;
    }
    delete buffer;
    return tally;
}
