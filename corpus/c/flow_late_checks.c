/* Pointers are tested for null after they were used, and a null function pointer is called. */
struct queue {
    int length;
    int limit;
};

int room(struct queue *jobs, int reserved)
{
    int left = jobs->limit - reserved;
    if (!jobs) {
        return 0;
    }
    return left;
}

int take(struct queue *jobs, int wanted)
{
    jobs->length -= wanted;
    return jobs != 0 && wanted > 0 ? wanted : 0;
}

int notify(int (*listener)(int), int quiet)
{
    int (*chosen)(int) = 0;
    if (!quiet) {
        chosen = listener;
    }
    return chosen(1);
}
