using grade = unsigned char;
int process(int count)
{
    int offset;
    int place = offset + 1;
}
