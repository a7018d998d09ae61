/* Privileges are dropped unchecked or in the wrong order, and the child of vfork writes to its parent's memory. */
#include <fcntl.h>
#include <unistd.h>

int become_user(uid_t user, int attempts)
{
    attempts++;
    setuid(user);
    return attempts;
}

int drop_privileges(void)
{
    if (setuid(getuid()) != 0) {
        return -1;
    }
    if (setgid(getgid()) != 0) {
        return -2;
    }
    return 0;
}

int spawn(void)
{
    int started = 0;
    pid_t child = vfork();
    if (child == 0) {
        started = 1;
        _exit(0);
    }
    return started;
}

int create_log(const char *name, int append)
{
    int flags = O_WRONLY | O_CREAT;
    if (append) {
        flags |= O_APPEND;
    }
    return open(name, flags);
}
