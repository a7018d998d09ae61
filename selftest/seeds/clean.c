/* No defect. It is leak.c with the release put back. */
void *malloc(unsigned long);
void free(void *);

int fill(int count)
{
    int total = 0;
    char *block = malloc(8);
    for (int i = 0; i < count; i++) {
        total += i;
    }
    free(block);
    return total;
}
