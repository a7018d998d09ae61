// The write lies past the end of the array.
namespace shop {
typedef long cents;
cents with_tax(cents price) { return price + price / 5; }
}

int process(int count)
{
    int tally = 0;
    int *row = new int[3];
    row[3] = 1;
    switch (count) {
    case 0:
        tally = 2;
        break;
    default:
        tally = 5;
    }
    delete[] row;
    return tally;
}
