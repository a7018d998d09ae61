/* Slips of the pen leave statements that do nothing, or not what they seem to. */
int reset_if_full(int level, int capacity)
{
    if (level >= capacity) {
        level == 0;
    }
    return level;
}

void count_hit(int *hits, int *total)
{
    *total += 1;
    *hits++;
}

int discount(int price, int member)
{
    if (member > 0);
    {
        price -= 5;
    }
    return price;
}

int push(int *stack, int top)
{
    stack[top] = top++;
    return top;
}

double steepest(double offset)
{
    double slope = 1.0 / 0.0 + offset;
    return slope;
}
