/* The first case falls into the second, which overwrites its result. */
enum unit { minutes, hours };

int to_seconds(enum unit unit, int amount)
{
    int factor = 1;
    int sign = 1;
    switch (unit) {
    case minutes:
        factor = 60;
    case hours:
        factor = 3600;
        break;
    }
    if (amount < 0) {
        sign = -1;
    }
    return sign * amount * factor;
}
