// Strings are copied, or turned into pointers and back, for nothing or for too long.
#include <string>

int width_of(const std::string &text);

const char *greeting(int hour)
{
    std::string text = hour < 12 ? "morning" : "evening";
    return text.c_str();
}

std::string title_of(const std::string &name)
{
    return name.c_str();
}

int framed_width(const std::string &name, std::string frame)
{
    std::string copy(name.c_str());
    std::string line = frame + name.c_str();
    copy = line.c_str();
    return width_of(copy.c_str());
}

int is_backup(const std::string &name)
{
    if (name.substr(0, 3) == "backup") {
        return 1;
    }
    return name.compare(name);
}

std::string trimmed(std::string &name)
{
    name.swap(name);
    return name.substr(0);
}

class Author {
public:
    explicit Author(const std::string &given) { name = given; }
    std::string full_name() const { return name; }
    const std::string &key() const { return name; }

private:
    std::string name;
};

int key_width(const Author &author)
{
    const std::string key = author.key();
    return width_of(key);
}
