/* A string literal is written to, or has a character added to its address. */
char capitalized(int shout)
{
    char *word = "monday";
    int offset = shout ? 32 : 0;
    word[0] = 'M';
    return word[1] - offset;
}

const char *drive_name(void)
{
    const char *name = "disk " + 'C';
    return name;
}
