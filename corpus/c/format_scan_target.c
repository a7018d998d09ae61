/* Targets of scanf are too small, or of another type than the format names. */
#include <stdio.h>

int read_user(FILE *input)
{
    char user[16];
    int fields = fscanf(input, "%s", user);
    return fields == 1 ? user[0] : 0;
}

int read_country(const char *line)
{
    char country[3];
    if (sscanf(line, "%3s", country) != 1) {
        return 0;
    }
    return country[0];
}

int read_street(const char *line)
{
    char street[80];
    int fields = sscanf(line, "%8s", street);
    return fields == 1 && street[0] != '#';
}

double read_measure(const char *line)
{
    short count = 0;
    double length = 0;
    int unit = 0;
    sscanf(line, "%d %f %3s", &count, &length, &unit);
    return count * length + unit;
}
