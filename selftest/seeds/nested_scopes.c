/* No defect, and an inner name that may harmlessly become an outer one. */
void *malloc(unsigned long);
void free(void *);

int nest(int count)
{
    char *outer = malloc(8);
    {
        char *inner = malloc(4);
        count = count + 1;
        free(inner);
    }
    free(outer);
    return count;
}
