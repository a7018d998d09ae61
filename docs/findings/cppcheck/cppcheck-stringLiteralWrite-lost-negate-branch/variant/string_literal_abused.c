char capitalized(int shout)
{
    char *word = "monday";
    int offset = !shout ? 0 : 32;
    word[0] = 'M';
}
