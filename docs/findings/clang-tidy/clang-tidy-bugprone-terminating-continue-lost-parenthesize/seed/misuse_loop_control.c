int retry_once(int port)
{
    do {
        continue;
    } while (0);
}
