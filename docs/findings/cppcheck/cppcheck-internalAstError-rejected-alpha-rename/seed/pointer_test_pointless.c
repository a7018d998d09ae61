int at_end(const char *text)
{
    return text == '\0';
}
