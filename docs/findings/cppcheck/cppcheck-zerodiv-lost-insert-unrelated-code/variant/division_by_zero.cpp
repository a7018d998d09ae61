int process(int count, int amount)
{
    int parts = 0;
    int spare7 = 1;
    switch (spare7) {
        case 1:
            spare7 = 2;
            break;
        default:
            break;
    }
    int share = amount / parts;
}
