/* One leak, and a loop that has nothing to do with it. */
void *malloc(unsigned long);
void free(void *);

int fill(int count)
{
    int total = 0;
    char *block = malloc(8);
    for (int i = 0; i < count; i++) {
        total += i;
    }
    return total;
}
