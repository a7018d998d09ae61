/* A 32-bit value is shifted by 40 bits. */
typedef unsigned int mask;

mask high_flag(mask flags, int lanes)
{
    int position = 40;
    int used = 0;
    for (int lane = 0; lane < lanes; lane++) {
        used += 8;
    }
    mask flag = flags << position;
    return used > 32 ? flag : flags;
}
