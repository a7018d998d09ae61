// Virtual functions are called before they exist, and a member hides its base's.
class Widget {
public:
    Widget() { width = preferred_width(); }
    virtual ~Widget() { hide(); }
    virtual int preferred_width() const = 0;
    virtual void hide() { width = 0; }
    virtual int border() const { return width / 10; }

protected:
    int width;
};

class Button : public Widget {
public:
    Button() : width(40) {}
    int preferred_width() const override { return width; }
    void hide() override { width = -1; }
    int border() const override { return Widget::border(); }

private:
    int width;
};

int label_width(Widget *widget, int padding)
{
    const Button *button = (Button *)widget;
    return button->preferred_width() - padding;
}
