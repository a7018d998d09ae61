/* The environment keeps a pointer to the stack, and its strings are used after they may have moved. */
#include <stdlib.h>
#include <string.h>

int use_plain_locale(int wanted)
{
    char setting[] = "LANG=C";
    if (!wanted) {
        return 0;
    }
    return putenv(setting);
}

int home_length(void)
{
    char *home = getenv("HOME");
    if (home == NULL) {
        return 0;
    }
    setenv("VISITED", "1", 1);
    return (int)strlen(home);
}
