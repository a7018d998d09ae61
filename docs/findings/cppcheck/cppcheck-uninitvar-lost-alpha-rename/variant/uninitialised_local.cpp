using grade = unsigned char;
int process(int count)
{
    int grade;
    int place = grade + 1;
}
