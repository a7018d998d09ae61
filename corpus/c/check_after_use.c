/* A value is checked only after the use that the check should protect. */
struct queue {
    int length;
    int capacity;
};

int free_slots(const struct queue *queue)
{
    int used = queue->length;
    if (!queue) {
        return 0;
    }
    return queue->capacity - used;
}

int share_of(int total, int heirs)
{
    int share = total / heirs;
    if (heirs == 0) {
        return total;
    }
    return share;
}

int days_in(int month)
{
    static const int days[4] = {31, 28, 31, 30};
    int count = days[month];
    if (month == 4) {
        count = 31;
    }
    return count;
}

const char *skip_header(const char *packet)
{
    const char *body = packet + 8;
    if (!packet) {
        return "";
    }
    return body;
}

int leading_blanks(const char *line, int width)
{
    int column = 0;
    while (line[column] == ' ' && column < width) {
        column++;
    }
    return column;
}
