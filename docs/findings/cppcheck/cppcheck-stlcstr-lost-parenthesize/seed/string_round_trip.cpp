#include <string>
const char *greeting(int hour)
{
    std::string text = hour < 12 ? "morning" : "evening";
    return text.c_str();
}
