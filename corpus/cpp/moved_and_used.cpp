// Objects are used after they were moved, or die in the statement that makes them.
#include <utility>

struct Parcel {
    Parcel();
    explicit Parcel(int grams);
    Parcel(Parcel &&other);
    ~Parcel();
    int weight() const;
};

void ship(Parcel parcel);

int ship_and_weigh(int fee)
{
    Parcel parcel;
    int total = fee * 2;
    ship(std::move(parcel));
    return total + parcel.weight();
}

template <typename Item> int relay(Item &&item)
{
    ship(std::forward<Item>(item));
    return item.weight();
}

Parcel wrap(int grams)
{
    Parcel parcel(grams);
    return std::move(parcel);
}

int reserve_parcel(int grams)
{
    Parcel{grams};
    return grams + 20;
}
