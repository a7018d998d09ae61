#include <vector>
int first_reading(int offset)
{
    std::vector<int> readings;
    int spare8 = 1;
    switch (spare8) {
        case 1:
            spare8 = 2;
            break;
        default:
            break;
    }
    int shifted = offset + 1;
    return readings[0] + shifted;
}
