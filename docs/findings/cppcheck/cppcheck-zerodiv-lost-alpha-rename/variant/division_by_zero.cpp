using ticket = unsigned long;
int process(int count, int ticket)
{
    int parts = 0;
    int share = ticket / parts;
}
