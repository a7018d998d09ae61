// Objects of the macOS kernel, declared here, are cast without a check and leaked, and a failing routine frees its argument.
#ifdef __clang__
#define SERVER_ROUTINE __attribute__((mig_server_routine))
#else
#define SERVER_ROUTINE
#endif

typedef int kern_return_t;
kern_return_t vm_deallocate(unsigned task, unsigned long address, unsigned long size);

struct OSMetaClassBase {
    virtual void release() const;
    virtual ~OSMetaClassBase();
};

struct OSObject : OSMetaClassBase {};

struct OSArray : OSObject {
    static OSArray *withCapacity(unsigned capacity);
    unsigned getCount() const;
};

unsigned count_of(OSObject *object)
{
    OSArray *array = (OSArray *)object;
    return array->getCount();
}

unsigned count_of_new(unsigned capacity)
{
    OSArray *array = OSArray::withCapacity(capacity);
    return array->getCount();
}

SERVER_ROUTINE kern_return_t take_pages(unsigned task, unsigned long address, unsigned long size)
{
    vm_deallocate(task, address, size);
    if (size > 4096) {
        return 1;
    }
    return 0;
}
