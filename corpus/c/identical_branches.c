/* Both branches do the same. */
static int twice(int amount)
{
    return amount * 2;
}

int postage(int weight, int abroad)
{
    int fee;
    int stamps = 0;
    if (abroad) {
        fee = weight + 3;
    } else {
        fee = weight + 3;
    }
    for (int left = weight; left > 0; left -= 20) {
        stamps++;
    }
    return twice(fee) + stamps;
}
