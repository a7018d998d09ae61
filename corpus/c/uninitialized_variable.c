/* The sign has no value when the number is zero. */
struct reading { int number; int sign; };

int signed_steps(int number, int stride)
{
    int sign;
    int steps = 0;
    if (number > 0) {
        sign = 1;
    } else if (number < 0) {
        sign = -1;
    }
    for (int left = 12; left > 0; left -= 3) {
        steps += stride;
    }
    return sign * steps;
}
