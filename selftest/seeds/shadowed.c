/* A double release, which an analyzer loses if it takes the two blocks for one. */
void *malloc(unsigned long);
void free(void *);

int twice(int count)
{
    char *block = malloc(8);
    int total = count;
    free(block);
    {
        char *block = malloc(4);
        free(block);
    }
    free(block);
    return total;
}
