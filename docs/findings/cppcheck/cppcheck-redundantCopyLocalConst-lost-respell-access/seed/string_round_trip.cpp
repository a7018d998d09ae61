#include <string>
class Author {
public:
    const std::string &key() const { return name; }
private:
    std::string name;
};
int key_width(const Author &author)
{
    const std::string key = author.key();
}
