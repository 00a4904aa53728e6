/* What every part of Skirmish shares: statuses, errors, memory and vectors.
 *
 * Units are metres, seconds and radians. Y is up and the axes are right-handed, as in glTF.
 * Yaw 0 looks along -Z and grows to the left; pitch grows upwards.
 *
 * A struct that starts with `size` may gain fields in later releases. Fill one that goes in with
 * its `_init` function, then change what you need. For one that comes out, set `size` to its
 * sizeof first. Every other struct is frozen. The library copies what it is given, unless a
 * comment says that it borrows.
 *
 * Later releases may add statuses, kinds and bits. Leave fields named `unused` and bits without a
 * name at zero, and pass over those that come out and that you do not know. A constant never
 * changes, so one that stands for "all" means all that release 1.0 has. Callbacks use the C calling
 * convention.
 *
 * A function with `get` in its name fills a struct and returns a status, and one named for a value
 * returns it. A list that does not fit its `capacity` is cut short, with SK_PARTIAL. Saved bytes
 * that do not fit give SK_FULL, and the size that they need. */
#ifndef SKIRMISH_BASE_H
#define SKIRMISH_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Define it as nothing to keep the library's functions out of your own exports. */
#ifndef SK_EXPORT
#if defined(_WIN32) && defined(SK_BUILDING)
#define SK_EXPORT __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SK_EXPORT __attribute__((visibility("default")))
#else
#define SK_EXPORT
#endif
#endif

#ifdef __cplusplus
#define SK_API extern "C" SK_EXPORT
#else
#define SK_API SK_EXPORT
#endif

#define SK_VERSION "1.0.0"
#define SK_VERSION_NUMBER 10000 /* 10000 * major + 100 * minor + patch */

/* "None", wherever an index is expected. */
#define SK_NONE 0xFFFFFFFFU

/* Coordinates may be this many metres from the origin. */
#define SK_MAX_COORDINATE 32768.0f

/* Negative is failure, after which nothing has changed. */
typedef int32_t sk_status;
enum {
    SK_OK = 0,
    SK_PARTIAL = 1,              /* done as far as it could be */
    SK_BAD_ARGUMENT = -1,        /* NULL, not finite, or out of range */
    SK_STALE_ID = -2,            /* what the id named is gone */
    SK_NEEDS_NEWER_LIBRARY = -3, /* a struct or file uses something that this version lacks */
    SK_OUT_OF_MEMORY = -4,
    SK_FULL = -5, /* a capacity or a stated limit was reached */
    SK_NOT_FOUND = -6,
    SK_BAD_DATA = -7, /* bytes or text that are damaged or make no sense */
    SK_IO_ERROR = -8, /* from the kit only: the core does no I/O */
    SK_OUTDATED = -9  /* it came too late: something newer stands, or nobody waits for it */
};

/* The cause of a failure, in words for a person. Functions that take one accept NULL. */
typedef struct sk_error {
    char message[512]; /* UTF-8, terminated */
} sk_error;

/* Where memory comes from. All zero means malloc and free. */
typedef struct sk_allocator {
    void *(*allocate)(size_t bytes, void *user); /* aligned as malloc's; NULL on failure */
    void (*release)(void *memory, void *user);
    void *user;
} sk_allocator;

typedef struct sk_vec3 {
    float x, y, z;
} sk_vec3;

/* The version of the library that is linked, which may be newer than SK_VERSION. */
SK_API const char *sk_version(void);
SK_API uint32_t sk_version_number(void);

/* A few words for a status. The text is static. */
SK_API const char *sk_status_text(sk_status status);

#endif
