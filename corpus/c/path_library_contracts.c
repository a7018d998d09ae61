/* Calls break the library's rules: errno after success, a bad descriptor, a sleep under a lock, an unchecked size. */
#include <errno.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int remove_lock(const char *name)
{
    int status = unlink(name);
    if (errno) {
        return -1;
    }
    return status;
}

int duplicate(int file)
{
    if (file < 0) {
        return dup(file);
    }
    return file;
}

void pause_worker(pthread_mutex_t *guard, int *pauses)
{
    pthread_mutex_lock(guard);
    *pauses += 1;
    sleep(1);
    pthread_mutex_unlock(guard);
}

void *room_for_input(void)
{
    size_t size = 0;
    if (scanf("%zu", &size) != 1) {
        return NULL;
    }
    return malloc(size);
}
