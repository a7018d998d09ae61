/* Arguments of printf do not have the types that the format names. */
#include <stdio.h>

void print_item(int number, double price, long stock)
{
    int column = number % 4;
    printf("item %s\n", number);
    printf("column %f\n", column);
    printf("price %u\n", price);
    if (stock > 0) {
        printf("stock at %p\n", stock);
    }
}

int print_heading(const char *title, int page)
{
    int width = 0;
    printf("%s%n\n", title, width);
    printf("page %d of %d\n", page);
    return width;
}

void print_pair(int left, int right)
{
    printf("%1$d %3$d\n", left, right);
    printf("%l\n", left);
}
