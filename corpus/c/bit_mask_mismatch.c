/* Masks and the values that they are compared with have no bit in common. */
int is_directory(unsigned mode)
{
    if ((mode & 0x30) == 0x40) {
        return 1;
    }
    return 0;
}

int is_urgent(int flags, int age)
{
    int priority = flags & 0x0c;
    int limit = age + 10;
    if (priority == 3) {
        return limit;
    }
    return 0;
}

int channel_of(int status)
{
    int high = status & 0xf0;
    int channel = high & 0x0f;
    return channel;
}

int is_hidden(int attributes)
{
    if (attributes | 2) {
        return 1;
    }
    return 0;
}
