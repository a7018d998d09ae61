struct Point {
    int x;
    const int &across() const { return x; }
};
static Point origin()
{
}
int offset_from_origin(int position)
{
    const int &start = origin().across();
    int shifted = position + 1;
    return shifted - start;
}
