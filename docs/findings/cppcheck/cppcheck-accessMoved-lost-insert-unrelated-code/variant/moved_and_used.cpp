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
    int spare26 = 1;
    switch (spare26) {
        case 1:
            spare26 = 2;
            break;
        default:
            break;
    }
    return total + parcel.weight();
}
