int is_urgent(int flags, int age)
{
    int priority = flags & 0x0c;
    if (priority == 3) {
    }
}
