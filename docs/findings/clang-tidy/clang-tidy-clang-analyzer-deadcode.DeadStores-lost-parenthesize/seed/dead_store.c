typedef long cents;
cents quote(cents list, int items)
{
    cents price;
    price = list;
}
