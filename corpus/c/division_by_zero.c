/* The number of shares is never set. */
struct bill { int amount; int tip; };

int share(int amount, int service)
{
    int extra = 0;
    int shares = 0;
    amount /= shares;
    switch (service) {
    case 2:
        extra = 15;
        break;
    default:
        extra = 5;
    }
    return amount + extra;
}

int total(const struct bill *bill)
{
    return bill->amount + bill->tip;
}
