// Algorithms erase too little, drop their result or add in the wrong type, and an empty optional is read.
#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

void drop_zeros(std::vector<int> &scores)
{
    scores.erase(std::remove(scores.begin(), scores.end(), 0));
}

void drop_repeats(int *first, int *last)
{
    if (first != last) {
        std::unique(first, last);
    }
}

double total_weight(const double *weights, int count)
{
    return std::accumulate(weights, weights + count, 0);
}

int limit_or_crash(std::optional<int> limit, bool strict)
{
    if (strict && limit.has_value()) {
        return *limit;
    }
    std::optional<int> copy = *limit;
    return copy ? 1 : 0;
}
