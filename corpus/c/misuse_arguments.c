/* Arguments are exchanged, mislabelled or one level of pointer off, and a table lacks a comma. */
void set_volume(int channel, double gain);
void resize(int width, int height);
void release(void *block);

static const char *const weekdays[] = {
    "Monday", "Tuesday", "Wednesday", "Thursday" "Friday", "Saturday", "Sunday",
};

void soften(int channel)
{
    double gain = 0.25;
    set_volume(gain, channel);
}

void make_banner(int tall)
{
    int rows = tall ? 90 : 60;
    resize(/*height=*/rows, 468);
}

void drop_name(char **name)
{
    if (name != 0) {
        release(name);
    }
}

const char *weekday(int day)
{
    return weekdays[day % 7];
}
