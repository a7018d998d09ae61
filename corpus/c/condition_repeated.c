/* A condition is tested again where its outcome is already settled. */
int postage(int grams, int abroad)
{
    int price = 0;
    if (grams < 20) {
        price = 85;
    } else if (grams < 20) {
        price = 100;
    }
    return price + abroad;
}

int clamp_volume(int volume, int maximum)
{
    if (volume > maximum) {
        return maximum;
    }
    if (volume > maximum) {
        return 0;
    }
    return volume;
}

int overtime(int hours, int contract)
{
    int extra = 0;
    if (hours > contract) {
        if (hours > contract) {
            extra = hours - contract;
        }
    }
    return extra;
}

void mark_edges(int row, int *top, int *bottom)
{
    if (row == 0) {
        *top = 1;
    }
    if (row == 0) {
        *bottom = 1;
    }
}

int settle(int state, int wanted)
{
    if (state != wanted) {
        state = wanted;
    }
    return state;
}
