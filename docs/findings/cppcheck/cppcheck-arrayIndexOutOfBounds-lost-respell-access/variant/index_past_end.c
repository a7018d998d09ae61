int weigh(int factor, int offset)
{
    int slots[5];
    for (int i = 0; i <= 5; i++) {
        *(slots + i) = factor;
    }
}
