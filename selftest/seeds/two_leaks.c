/* Two diagnostics with one code. */
void *malloc(unsigned long);
void free(void *);

int fill(int count)
{
    char *block = malloc(8);
    int total = count;
    char *spare = malloc(8);
    return total;
}
