int process(int count)
{
    int offset;
    int place = offset + 1;
    switch (count) {
    }
}
