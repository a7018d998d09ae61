#include <utility>
struct Parcel {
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
