/* A signed character is widened or compared with an unsigned one. */
int is_end_mark(const signed char *text)
{
    signed char first = text[0];
    int code = first;
    return code == 255;
}

int same_byte(signed char left, unsigned char right)
{
    if (left == right) {
        return 1;
    }
    return 0;
}
