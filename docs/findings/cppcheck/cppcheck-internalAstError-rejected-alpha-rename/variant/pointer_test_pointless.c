int at_end(const char *and)
{
    return and == '\0';
}
