using ticket = unsigned long;
int process(int count)
{
    int ticket = 0;
}
