/* Core Foundation objects, declared here as on macOS, are leaked, null, too narrow or read past their end. */
typedef const void *CFTypeRef;
typedef const struct __CFNumber *CFNumberRef;
typedef const struct __CFArray *CFArrayRef;
typedef struct __CFError *CFErrorRef;

CFNumberRef CFNumberCreate(CFTypeRef allocator, long type, const void *value);
CFArrayRef CFArrayCreate(CFTypeRef allocator, const void **values, long count, const void *callbacks);
const void *CFArrayGetValueAtIndex(CFArrayRef array, long index);
void CFRelease(CFTypeRef object);

CFNumberRef copy_port_number(short port)
{
    short value = port;
    return CFNumberCreate(0, 4, &value);
}

int is_enabled(CFNumberRef setting)
{
    _Bool enabled = setting;
    if (setting == 0) {
        CFRelease(setting);
    }
    return enabled;
}

const void *past_last(const void **items)
{
    CFArrayRef pair = CFArrayCreate(0, items, 2, 0);
    return CFArrayGetValueAtIndex(pair, 2);
}

int count_levels(void)
{
    short levels[3] = {1, 2, 3};
    CFArrayRef list = CFArrayCreate(0, (const void **)levels, 3, 0);
    return list != 0;
}

void clear_error(CFErrorRef *error)
{
    *error = 0;
}
