#include <skirmish/base.h>

#include <string.h>

/* No struct comes near this, so a larger size was never set. */
#define MAX_STRUCT_BYTES 4096U

static size_t size_of(const void *sized)
{
    uint32_t size;
    memcpy(&size, sized, sizeof size);
    return size;
}

static void copy_fields(void *to, const void *from, size_t to_size, size_t from_size)
{
    size_t shared = to_size < from_size ? to_size : from_size;
    memcpy((char *)to + sizeof(uint32_t), (const char *)from + sizeof(uint32_t),
           shared - sizeof(uint32_t));
}

void sk_sized_init(void *theirs, uint32_t size, const void *defaults, size_t our_size)
{
    if (theirs == NULL || size < sizeof size || size > MAX_STRUCT_BYTES) {
        return;
    }
    memset(theirs, 0, size);
    memcpy(theirs, &size, sizeof size);
    copy_fields(theirs, defaults, size, our_size);
}

sk_status sk_sized_read(void *ours, size_t our_size, size_t first_size, const void *theirs)
{
    if (theirs == NULL) {
        return SK_BAD_ARGUMENT;
    }

    size_t their_size = size_of(theirs);
    if (their_size < first_size || their_size > MAX_STRUCT_BYTES) {
        return SK_BAD_ARGUMENT;
    }
    for (size_t i = our_size; i < their_size; i++) {
        if (((const uint8_t *)theirs)[i] != 0) {
            return SK_NEEDS_NEWER_LIBRARY;
        }
    }

    uint32_t size = (uint32_t)our_size;
    memcpy(ours, &size, sizeof size);
    copy_fields(ours, theirs, our_size, their_size);
    return SK_OK;
}

sk_status sk_sized_write(void *theirs, const void *ours, size_t our_size)
{
    if (theirs == NULL) {
        return SK_BAD_ARGUMENT;
    }

    size_t their_size = size_of(theirs);
    if (their_size <= sizeof(uint32_t) || their_size > MAX_STRUCT_BYTES) {
        return SK_BAD_ARGUMENT;
    }
    copy_fields(theirs, ours, their_size, our_size);
    return SK_OK;
}
