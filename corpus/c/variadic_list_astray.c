/* Lists of variable arguments are started twice, too late, or never ended. */
#include <stdarg.h>
#include <stddef.h>

int sum_all(int count, ...)
{
    va_list numbers;
    int sum = 0;
    va_start(numbers, count);
    for (int index = 0; index < count; index++) {
        sum += va_arg(numbers, int);
    }
    return sum;
}

int first_scaled(int scale, int offset, ...)
{
    va_list numbers;
    va_start(numbers, scale);
    int first = va_arg(numbers, int);
    va_end(numbers);
    return first * scale + offset;
}

int peek_early(int count, ...)
{
    va_list numbers;
    int first = va_arg(numbers, int);
    va_start(numbers, count);
    va_end(numbers);
    return first;
}

int first_twice(int count, ...)
{
    va_list numbers;
    va_start(numbers, count);
    int sum = va_arg(numbers, int);
    va_start(numbers, count);
    sum += va_arg(numbers, int);
    va_end(numbers);
    return sum;
}

int sum_of_none(void)
{
    return sum_all(0, NULL);
}
