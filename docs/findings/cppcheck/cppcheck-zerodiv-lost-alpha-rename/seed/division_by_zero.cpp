using ticket = unsigned long;
int process(int count, int amount)
{
    int parts = 0;
    int share = amount / parts;
}
