// A class is declared in the wrong namespace, a name is reserved, a guard dies at once, and a lambda misnames itself.
namespace audio {
struct Mixer;
}

namespace video {
struct Mixer {
    int layers;
};
}

struct Lock {
    explicit Lock(int *mutex);
    ~Lock();
};

void trace(const char *where);

int add_layer(video::Mixer &mixer, int *mutex)
{
    Lock{mutex};
    int __before = mixer.layers;
    mixer.layers += 1;
    return __before;
}

void trace_twice()
{
    auto note = [] { trace(__func__); };
    note();
    note();
}
