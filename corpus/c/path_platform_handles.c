/* Interfaces of macOS, Fuchsia and MPI, declared here, lose a password, a handle, a request and a once-only flag. */
#ifdef __clang__
#define ACQUIRED __attribute__((acquire_handle("Fuchsia")))
#else
#define ACQUIRED
#endif

typedef int zx_handle_t;
typedef int MPI_Request;

ACQUIRED zx_handle_t open_channel(void);
int MPI_Wait(MPI_Request *request, void *status);
void dispatch_once_f(long *done, void *context, void (*action)(void *));
int SecKeychainItemCopyContent(void *item, void *kind, void *attributes, unsigned *length, void **data);

int probe_channel(int tries)
{
    zx_handle_t channel = open_channel();
    return channel != 0 ? tries : 0;
}

int finish_exchange(int rank)
{
    MPI_Request request = 0;
    if (rank > 0) {
        return MPI_Wait(&request, 0);
    }
    return 0;
}

void set_up_once(void (*action)(void *))
{
    long done = 0;
    dispatch_once_f(&done, 0, action);
}

unsigned password_length(void *item)
{
    unsigned length = 0;
    void *password;
    int status = SecKeychainItemCopyContent(item, 0, 0, &length, &password);
    return status == 0 ? length : 0;
}
