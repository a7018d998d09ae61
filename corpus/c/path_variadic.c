/* An argument list is read before it starts, copied onto itself, or never ended. */
#include <stdarg.h>

int first_extra(int count, ...)
{
    va_list extras;
    int first = 0;
    if (count > 0) {
        first = va_arg(extras, int);
    }
    return first;
}

int sum_extras(int count, ...)
{
    va_list extras;
    int sum = 0;
    va_start(extras, count);
    if (count < 1) {
        return 0;
    }
    sum += va_arg(extras, int);
    va_end(extras);
    return sum;
}

void restart_extras(int count, ...)
{
    va_list extras;
    va_start(extras, count);
    va_copy(extras, extras);
    va_end(extras);
}
