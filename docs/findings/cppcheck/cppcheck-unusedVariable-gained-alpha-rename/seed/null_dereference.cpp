using ticket = unsigned long;
int process(int count)
{
    int tally = 0;
}
