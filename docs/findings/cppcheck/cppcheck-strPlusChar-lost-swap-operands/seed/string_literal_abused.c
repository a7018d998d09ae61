const char *drive_name(void)
{
    const char *name = "disk " + 'C';
}
