/* A double release, with a loop that a swap can carry out from between its halves. */
void *malloc(unsigned long);
void free(void *);

int drain(int count, char *block)
{
    int total = 0;
    free(block);
    while (count > 0) {
        total += count;
        count -= 1;
    }
    free(block);
    return total;
}
