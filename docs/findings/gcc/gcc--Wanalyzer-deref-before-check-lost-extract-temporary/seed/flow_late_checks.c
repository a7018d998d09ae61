struct queue {
    int limit;
};
int room(struct queue *jobs, int reserved)
{
    int left = jobs->limit - reserved;
    if (!jobs) {
        return 0;
    }
}
