// Containers are read at positions that they do not have.
#include <vector>

int first_reading(int offset)
{
    std::vector<int> readings;
    int shifted = offset + 1;
    return readings[0] + shifted;
}

int last_reading(const std::vector<int> &readings)
{
    return readings[readings.size()];
}

void zero_all(std::vector<int> &readings)
{
    for (unsigned index = 0; index <= readings.size(); index++) {
        readings[index] = 0;
    }
}

int before_first(const std::vector<int> &readings)
{
    int index = -1;
    return readings[index];
}

int count_pending(int start)
{
    std::vector<int> pending;
    int count = start;
    for (int job : pending) {
        count = count * 2 + job;
    }
    return count;
}

void drop_last(std::vector<int> &readings)
{
    readings.erase(readings.end());
}

void forget(std::vector<int> &readings)
{
    readings.empty();
}
