/* These loops never end, or end at once. */
int poll_device(int port);

int sum_to(int limit)
{
    int sum = 0;
    int index = 0;
    while (index < limit) {
        sum += 2;
    }
    return sum;
}

long sum_cells(const int *cells, long count)
{
    long sum = 0;
    for (short index = 0; index < count; index++) {
        sum += cells[index];
    }
    return sum;
}

int retry_once(int port)
{
    int status;
    do {
        status = poll_device(port);
        if (status < 0) {
            continue;
        }
        status++;
    } while (0);
    return status;
}

int count_ticks(void)
{
    int ticks = 0;
    for (float time = 0.0f; time < 1.0f; time += 0.1f) {
        ticks++;
    }
    return ticks;
}
