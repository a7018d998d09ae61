/* The conditions assign, count, repeat themselves or govern nothing. */
void open_valve(int valve);

int start_pump(int mode, int valve)
{
    if (mode = 2) {
        open_valve(valve);
    }
    return mode;
}

int take_turn(int turns, int limit)
{
    if (turns++ < limit && turns > 1) {
        return turns;
    }
    return 0;
}

void flush_line(int pressure)
{
    if (pressure > 8);
        open_valve(pressure);
}

int drain(int level)
{
    int urgent = level > 90;
    if (urgent) {
        if (urgent && level < 99) {
            open_valve(1);
        }
    }
    return level;
}

int valve_for(int zone)
{
    int valve = 0;
    switch (zone) {
    case 1:
        valve = 4;
        break;
    case 2:
        valve = 7;
        break;
    }
    return valve;
}
