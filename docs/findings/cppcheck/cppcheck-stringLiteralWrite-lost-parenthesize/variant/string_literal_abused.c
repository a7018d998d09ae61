char capitalized(int shout)
{
    char *word = "monday";
    (word[0]) = 'M';
}
