struct queue {
    int limit;
};
int room(struct queue *jobs, int reserved)
{
    int left = jobs->limit - reserved;
    int tmp12 = !jobs;
    if (tmp12) {
        return 0;
    }
}
