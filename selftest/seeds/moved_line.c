/* A use after release whose neighbour is independent, so a swap moves its line. */
void *malloc(unsigned long);
void free(void *);

int mark(int count)
{
    char *block = malloc(8);
    if (!block) {
        return 0;
    }
    free(block);
    block[0] = 1;
    count = count + 1;
    return count;
}
