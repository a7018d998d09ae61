// Strings are built from the wrong arguments, and views and pointers outlive or overrun them.
#include <string>
#include <string_view>

std::string make_title();
void print(const char *text);

std::size_t odd_strings(int level)
{
    std::string rule('-', 40);
    std::string packet = "id\0body";
    std::string unused;
    packet += level;
    return rule.size() + packet.size() + sizeof(rule);
}

std::size_t title_size()
{
    std::string_view title = make_title();
    std::string_view none = nullptr;
    print(title.data());
    return none.size();
}

char first_after_reset(std::string text)
{
    const char *start = text.c_str();
    text.empty();
    text.clear();
    return start[0];
}

std::string name_or_nothing(const char *name)
{
    if (name == nullptr) {
        return std::string(name);
    }
    return "known";
}
