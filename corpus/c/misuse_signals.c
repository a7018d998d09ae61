/* A handler prints, a signal meant for one thread ends them all, and a wait does not check again. */
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <threads.h>

static void on_interrupt(int number)
{
    printf("signal %d\n", number);
}

void watch_interrupts(int wanted)
{
    if (wanted) {
        signal(SIGINT, on_interrupt);
    }
}

int stop_worker(pthread_t worker)
{
    int status = pthread_kill(worker, SIGTERM);
    return status;
}

int await_job(cnd_t *posted, mtx_t *guard, const int *jobs)
{
    if (*jobs == 0) {
        cnd_wait(posted, guard);
    }
    return *jobs;
}
