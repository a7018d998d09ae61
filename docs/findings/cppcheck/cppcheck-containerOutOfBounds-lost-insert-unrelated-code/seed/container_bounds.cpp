#include <vector>
int first_reading(int offset)
{
    std::vector<int> readings;
    int shifted = offset + 1;
    return readings[0] + shifted;
}
