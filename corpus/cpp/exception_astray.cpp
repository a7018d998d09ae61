// Exceptions leave functions that must not throw, or leave a freed pointer behind.
struct Failure {
    int code;
};

class Journal {
public:
    ~Journal()
    {
        if (pending > 0) {
            throw Failure{pending};
        }
    }
    int pending = 0;
};

static int *cache;

void refill(int size)
{
    delete cache;
    if (size < 0) {
        throw Failure{size};
    }
    cache = new int(size);
}

int checked_half(int number) noexcept
{
    if (number % 2 != 0) {
        throw Failure{number};
    }
    return number / 2;
}

int try_refill(int size)
{
    try {
        refill(size);
    } catch (Failure failure) {
        throw failure;
    }
    if (size == 0) {
        throw;
    }
    return size;
}
