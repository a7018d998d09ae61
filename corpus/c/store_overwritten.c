/* Values are stored and replaced before anything reads them. */
#include <string.h>

int access_bits(int role)
{
    int bits = 0;
    switch (role) {
    case 2:
        bits |= 4;
    case 1:
        bits |= 4;
        break;
    default:
        bits = 1;
    }
    return bits;
}

int timeout_for(int distance, int load)
{
    int timeout = distance * 3;
    timeout = load + 20;
    return timeout;
}

size_t describe(int kind)
{
    char text[16] = "";
    switch (kind) {
    case 0:
        strcpy(text, "file");
    case 1:
        strcpy(text, "folder");
    }
    return strlen(text);
}
