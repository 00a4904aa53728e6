#include <skirmish/base.h>

const char *sk_version(void)
{
    return SK_VERSION;
}

uint32_t sk_version_number(void)
{
    return SK_VERSION_NUMBER;
}

const char *sk_status_text(sk_status status)
{
    switch (status) {
    case SK_OK:
        return "done";
    case SK_PARTIAL:
        return "partly done";
    case SK_BAD_ARGUMENT:
        return "bad argument";
    case SK_STALE_ID:
        return "stale id";
    case SK_NEEDS_NEWER_LIBRARY:
        return "needs a newer library";
    case SK_OUT_OF_MEMORY:
        return "out of memory";
    case SK_FULL:
        return "full";
    case SK_NOT_FOUND:
        return "not found";
    case SK_BAD_DATA:
        return "bad data";
    case SK_IO_ERROR:
        return "input or output failed";
    case SK_OUTDATED:
        return "outdated";
    default:
        return "unknown status";
    }
}
