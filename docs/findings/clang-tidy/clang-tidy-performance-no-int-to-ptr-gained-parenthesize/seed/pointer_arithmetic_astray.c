char read_status_port(void)
{
    const char *port = (const char *)53280;
}
