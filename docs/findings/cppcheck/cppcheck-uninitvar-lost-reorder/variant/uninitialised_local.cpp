int process(int count)
{
    int offset;
    switch (count) {
    }
    int place = offset + 1;
}
