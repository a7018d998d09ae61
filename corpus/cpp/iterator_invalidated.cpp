// Iterators and references are used after their container changed, or with another one.
#include <vector>

int grow_and_peek(std::vector<int> &queue, int job)
{
    auto head = queue.begin();
    queue.push_back(job);
    return *head;
}

int grow_and_read(std::vector<int> &queue, int job)
{
    int &front = queue.front();
    queue.push_back(job);
    return front;
}

void repeat_urgent(std::vector<int> &queue)
{
    for (int job : queue) {
        if (job > 9) {
            queue.push_back(job - 1);
        }
    }
}

void drop_head(std::vector<int> &queue, std::vector<int> &done)
{
    auto head = queue.begin();
    done.erase(head);
}

std::vector<int> joined(const std::vector<int> &queue, const std::vector<int> &done)
{
    return std::vector<int>(queue.begin(), done.end());
}

int sum_of_pairs(const std::vector<int> &queue)
{
    int sum = 0;
    for (std::vector<int>::const_iterator job = queue.begin(); job != queue.end(); ++job) {
        ++job;
        sum += *job;
    }
    return sum;
}

int peek(std::vector<int> &queue, std::vector<int>::iterator job)
{
    if (job == queue.end() && *job > 0) {
        return 1;
    }
    return 0;
}
