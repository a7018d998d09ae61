// Assignment operators do not return the object that they assign to.
struct Celsius {
    int degrees = 0;
    Celsius &operator=(const Celsius &other)
    {
        degrees = other.degrees;
    }
};

struct Kelvin {
    int degrees = 0;
    Kelvin &operator=(Kelvin &other)
    {
        degrees = other.degrees;
        return other;
    }
};

struct Sealed {
    Sealed &operator=(const Sealed &)
    {
        throw 1;
    }
};
