int process(int count)
{
    int *cursor = nullptr;
    int found = *cursor;
}
