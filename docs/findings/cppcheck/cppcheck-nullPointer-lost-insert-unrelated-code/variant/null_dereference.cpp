int process(int count)
{
    int *cursor = nullptr;
    int spare7 = 1;
    switch (spare7) {
        case 1:
            spare7 = 2;
            break;
        default:
            break;
    }
    int found = *cursor;
}
