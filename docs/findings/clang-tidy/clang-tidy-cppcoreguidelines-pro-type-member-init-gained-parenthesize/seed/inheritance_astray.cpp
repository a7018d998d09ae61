class Widget {
public:
    Widget() { width = preferred_width(); }
    virtual int preferred_width() const = 0;
protected:
    int width;
};
