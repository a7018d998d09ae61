/* The first value of the price is never read. */
typedef long cents;

cents quote(cents list, int items)
{
    int boxes = 0;
    cents price;
    for (int item = 0; item < items; item++) {
        if (item == 1) {
            continue;
        }
        boxes++;
    }
    price = list;
    price = list - 50;
    return price + boxes;
}
