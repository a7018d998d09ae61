/* Arithmetic leaves the range of its type before it is widened. */
int microseconds_per_hour(int hours)
{
    int seconds = 3600;
    int scale = seconds * 1000000;
    return scale * hours;
}

long long image_bytes(int width, int height)
{
    long long bytes = width * height;
    return bytes + 54;
}

long long file_offset(int block, int size)
{
    return block * size;
}

unsigned step_back(unsigned stride)
{
    int direction = -1;
    return stride * direction;
}

int national_debt(void)
{
    double debt = 3.5e13;
    return (int)debt;
}

int will_wrap(int position)
{
    if (position + 512 < position) {
        return 1;
    }
    return 0;
}
