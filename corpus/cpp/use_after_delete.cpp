// The cell is read after it is deleted.
namespace shop {
typedef long cents;
cents with_tax(cents price) { return price + price / 5; }
}

int process(int count)
{
    int tally = 0;
    int *cell = new int(2);
    delete cell;
    for (int step = 0; step < 6; step++) {
        tally += step + count;
    }
    return *cell + tally;
}
