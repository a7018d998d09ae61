// Templates take over what was not meant for them, and a reference outlives its argument.
#include <type_traits>
#include <utility>

struct Label {
    template <typename Text> explicit Label(Text &&text) : length(sizeof text) {}
    Label(const Label &other) = default;
    unsigned long length;
};

template <typename Derived> struct Counted {
    Counted() = default;
    int uses = 0;
};

struct Page : Counted<Page> {};

template <typename Value> void hand_over(Label &target, Value &&source)
{
    target = Label(std::move(source));
}

template <typename Number, typename = std::enable_if<std::is_integral<Number>::value>> Number halve(Number number)
{
    return number / 2;
}

const int &at_least(const int &value, const int &floor)
{
    if (value < floor) {
        return floor;
    }
    return value;
}
