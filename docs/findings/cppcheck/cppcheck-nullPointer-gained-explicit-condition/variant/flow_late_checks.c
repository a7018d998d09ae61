int notify(int (*listener)(int), int quiet)
{
    int (*chosen)(int) = 0;
    if (quiet == 0) {
    }
    return chosen(1);
}
