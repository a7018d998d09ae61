/* The pointer is read after the block of its target has ended. */
int pick(int kind, int given)
{
    int cost = 0;
    const int *choice;
    switch (kind) {
    case 3:
        cost = 7;
        break;
    default:
        cost = 1;
    }
    {
        int standard = given + 1;
        choice = &standard;
    }
    int picked = *choice;
    return picked + cost;
}
