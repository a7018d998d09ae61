/* The arithmetic is done in a narrow type, and widened or rounded too late. */
long frame_bytes(int width, int height)
{
    long bytes = width * height;
    return bytes;
}

long bit_mask(int position)
{
    long mask = (long)(1 << position);
    return mask;
}

char pixel_at(const char *image, int row, int stride)
{
    return image[row * stride];
}

int nearest(double reading)
{
    int rounded = reading + 0.5;
    return rounded;
}

double mean_load(int total, int hosts, double bias)
{
    double load = bias;
    load += 1.5 * (total / hosts);
    return load;
}
