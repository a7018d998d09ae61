// Objects with constructors, references or virtual functions are treated as bytes.
#include <cstdlib>
#include <cstring>

struct Sensor {
    virtual int read() { return last; }
    int last = 0;
};

struct Counter {
    Counter() : count(1) {}
    int count;
};

struct Alias {
    int &target;
};

int reset_sensor(int offset)
{
    Sensor sensor;
    memset(&sensor, 0, sizeof(Sensor));
    return sensor.read() + offset;
}

Sensor *make_sensor()
{
    Sensor *sensor = (Sensor *)malloc(sizeof(Sensor));
    return sensor;
}

Counter *make_counter()
{
    Counter *counter = static_cast<Counter *>(malloc(sizeof(Counter)));
    return counter;
}

int clear_alias(int value)
{
    Alias alias{value};
    memset(&alias, 0, sizeof(Alias));
    return alias.target;
}
