/* The returned buffer dies with the function. */
int last_width;

char *initials(char first, char second, int width)
{
    char letters[3];
    int padding = 0;
    letters[0] = first;
    letters[1] = second;
    letters[2] = '\0';
    if (width > 2) {
        padding = width - 2;
    }
    last_width = padding;
    return letters;
}
