// Classes own memory, but copy, assign or drop it carelessly.
class Line {
public:
    explicit Line(int width) { cells = new char[width]; }
    void widen(int width) { cells = new char[width * 2]; }
    char first() const { return cells[0]; }

private:
    char *cells;
};

class Page {
public:
    Page() { text = new char[80](); }
    Page(const Page &other) { text = other.text; }
    ~Page() { delete[] text; }
    Page &operator=(const Page &other)
    {
        delete[] text;
        text = new char[80];
        text[0] = other.text[0];
        return *this;
    }

private:
    char *text;
};

class Job {
public:
    int finish()
    {
        retire();
        return code;
    }
    static void start() { current = new Job(); }

private:
    static void retire() { delete current; }
    static Job *current;
    int code = 0;
};
