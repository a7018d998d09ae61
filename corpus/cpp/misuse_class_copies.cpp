// Copies forget their base or their own identity, and a constructor builds a temporary where it should delegate.
class Account {
public:
    Account() = default;
    Account(const Account &other) : balance(other.balance) {}
    int balance = 0;
};

class Savings : public Account {
public:
    Savings(const Savings &other) : rate(other.rate) {}
    explicit Savings(int percent) : rate(percent) {}
    Savings()
    {
        rate = 0;
        Savings(2);
    }
    int rate;
};

class Ledger {
public:
    Ledger &operator=(const Ledger &other)
    {
        delete total;
        total = new int(*other.total);
        return *this;
    }

private:
    int *total = nullptr;
};

class Journal {
public:
    Journal &operator=(const Journal &other)
    {
        if (this == &other) {
            return *this;
        }
        delete total;
        total = new int(*other.total);
        return *this;
    }

private:
    int *total = nullptr;
};
