int notify(int (*listener)(int), int quiet)
{
    int (*chosen)(int) = 0;
    if (!quiet) {
    }
    return chosen(1);
}
