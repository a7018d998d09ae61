/* Labels that nothing jumps to, and statements that nothing reaches. */
enum signal { RED, AMBER, GREEN };

int wait_time(enum signal signal)
{
    int seconds = 0;
    switch (signal) {
    case RED:
        seconds = 30;
        break;
    AMBER:
        seconds = 3;
        break;
    default:
        return seconds;
        break;
    }
    return seconds;
}

int checksum(const char *data, int size)
{
    int sum = 0;
again:
    for (int index = 0; index < size; index++) {
        sum += data[index];
    }
    return sum;
    sum %= 251;
}

int must_stop(int signal)
{
    switch (signal) {
    case RED || AMBER:
        return 1;
    default:
        return 0;
    }
}

int sign_of(int number)
{
    if (number < 0) {
        return -1;
    } else if (number > 0) {
        return 1;
    }
}
