// An object is used after it has been moved from.
#include <utility>

struct Parcel {
    Parcel() = default;
    Parcel(Parcel &&other) noexcept;
    Parcel &operator=(Parcel &&other) noexcept;
    int weight() const;
    int stamps = 0;
};

void ship(Parcel parcel);

int ship_and_weigh(bool express)
{
    Parcel parcel;
    int fee = express ? 9 : 4;
    ship(std::move(parcel));
    return fee * parcel.weight();
}

void ship_copies(int copies)
{
    Parcel parcel;
    for (int copy = 0; copy < copies; copy++) {
        ship(std::move(parcel));
    }
}

int ship_then_refill()
{
    Parcel parcel;
    ship(std::move(parcel));
    parcel = Parcel();
    return parcel.weight();
}
