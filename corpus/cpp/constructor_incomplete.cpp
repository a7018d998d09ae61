// Constructors and assignments leave members without a value.
struct Shape {
    int corners;
    Shape() {}
};

class Square : public Shape {
public:
    explicit Square(int length) : area(side * side), side(length) {}
    int size() const { return area + side + corners; }

private:
    int area;
    int side;
};

class Meter {
public:
    explicit Meter(int start) : reading(start), limit(limit) {}
    Meter(const Meter &other) : reading(other.reading), limit(other.limit) {}
    Meter &operator=(const Meter &other)
    {
        reading = other.reading;
        return *this;
    }
    int left() const { return limit - reading + resets; }

private:
    int reading;
    int limit;
    int resets = 0;
};

class Registry {
    Registry() {}
    int entries;

public:
    static Registry make() { return Registry(); }
    int count() const { return entries; }
};

class Tally {
    int marks;
    int rounds = 0;
    int doubled() const { return marks * 2; }

public:
    int add() { return marks += ++rounds; }
};
