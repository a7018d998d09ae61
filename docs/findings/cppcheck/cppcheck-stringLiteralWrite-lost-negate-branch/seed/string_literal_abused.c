char capitalized(int shout)
{
    char *word = "monday";
    int offset = shout ? 32 : 0;
    word[0] = 'M';
}
