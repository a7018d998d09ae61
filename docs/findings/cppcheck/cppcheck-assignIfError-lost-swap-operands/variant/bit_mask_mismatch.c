int is_urgent(int flags, int age)
{
    int priority = flags & 0x0c;
    if (3 == priority) {
    }
}
