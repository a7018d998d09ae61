/* The functions are obsolete, unbounded or predictable. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/types.h>

char *gets(char *line);
int getpw(uid_t user, char *entry);

int move_record(char *target, char *source, size_t size)
{
    if (bcmp(target, source, size) == 0) {
        return 0;
    }
    bcopy(source, target, size);
    bzero(source, size);
    return 1;
}

int read_account(char *line, char *entry, uid_t user)
{
    if (!gets(line)) {
        return -1;
    }
    return getpw(user, entry);
}

int open_scratch(char *pattern, int fixed)
{
    if (fixed) {
        return mkstemp("scratch-XXX");
    }
    return mktemp(pattern) != NULL;
}

int make_token(char *token, const char *prefix)
{
    char kind[8];
    strcpy(kind, "user");
    strcpy(token, prefix);
    return rand() + kind[0];
}
