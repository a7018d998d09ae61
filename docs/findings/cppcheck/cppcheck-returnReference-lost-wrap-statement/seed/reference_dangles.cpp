int &larger_of(int left, int right)
{
    int larger = left > right ? left : right;
    return larger;
}
