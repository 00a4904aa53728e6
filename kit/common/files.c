#include <skirmish/files.h>

#include "common/array.h"
#include "common/fail.h"
#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MEBIBYTE ((size_t)1 << 20)

enum {
    READ_STEP_BYTES = 65536,
    TEMPORARY_NAME_TRIES = 1000,
    MAX_LINKS_FOLLOWED = 40
};

typedef SKK_ARRAY(char) byte_array;

static sk_status system_failure(sk_error *error, const char *path, const char *verb, int cause)
{
    return skk_fail(error, cause == ENOENT ? SK_NOT_FOUND : SK_IO_ERROR, "%s: cannot %s: %s",
                    skk_short_path(path), verb, strerror(cause));
}

/* This and the other static functions that return an int give 0 or an errno value. */
static int read_to_end(int descriptor, size_t max_size, byte_array *content)
{
    struct stat about;
    if (fstat(descriptor, &about) == 0 && S_ISREG(about.st_mode) &&
        (uint64_t)about.st_size > max_size) {
        return EFBIG;
    }

    while (content->count <= max_size) {
        if (!SKK_RESERVE(*content, content->count + READ_STEP_BYTES)) {
            return ENOMEM;
        }

        ssize_t got = read(descriptor, content->items + content->count, READ_STEP_BYTES);
        if (got == 0) {
            content->items[content->count] = '\0';
            return 0;
        }
        if (got > 0) {
            content->count += (size_t)got;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return EFBIG;
}

sk_status sk_file_read(const char *path, size_t max_size, void **bytes, size_t *size,
                       sk_error *error)
{
    if (path == NULL || bytes == NULL || size == NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "reading a file needs a path and two results");
    }

    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return system_failure(error, path, "read", errno);
    }

    byte_array content = {0};
    int cause = read_to_end(descriptor, max_size, &content);
    close(descriptor);
    if (cause == 0) {
        *bytes = content.items;
        *size = content.count;
        return SK_OK;
    }

    free(content.items);
    if (cause == EFBIG) {
        bool whole = max_size % MEBIBYTE == 0;
        return skk_fail(error, SK_FULL, "%s: larger than the limit of %zu %s", skk_short_path(path),
                        whole ? max_size / MEBIBYTE : max_size, whole ? "MiB" : "bytes");
    }
    return system_failure(error, path, "read", cause);
}

void sk_file_free(void *bytes)
{
    free(bytes);
}

static int write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

static int close_after(int descriptor, int cause)
{
    return close(descriptor) != 0 && cause == 0 ? errno : cause;
}

static int write_in_place(const char *path, const void *bytes, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor < 0) {
        return errno;
    }
    return close_after(descriptor, write_all(descriptor, bytes, size));
}

static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (int)(slash - path) + 1 : 0;
}

/* The file that `path` names in the end, which need not exist yet. */
static int follow_links(const char *path, char target[PATH_MAX])
{
    int length = snprintf(target, PATH_MAX, "%s", path);

    for (int links = 0; links < MAX_LINKS_FOLLOWED; links++) {
        if (length >= PATH_MAX) {
            return ENAMETOOLONG;
        }

        char link[PATH_MAX] = {0};
        if (readlink(target, link, sizeof link - 1) < 0) {
            return 0;
        }
        int kept = link[0] == '/' ? 0 : folder_length(target);
        length = kept + snprintf(target + kept, (size_t)(PATH_MAX - kept), "%s", link);
    }
    return ELOOP;
}

static int create_beside(const char *path, char *temporary, size_t capacity)
{
    int descriptor = -1;
    for (int attempt = 0; attempt < TEMPORARY_NAME_TRIES; attempt++) {
        (void)snprintf(temporary, capacity, "%.*s.skirmish-%ld-%d.tmp", folder_length(path), path,
                       (long)getpid(), attempt);
        descriptor = open(temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) {
            break;
        }
    }
    return descriptor;
}

static int replace(const char *path, const struct stat *existing, const void *bytes, size_t size)
{
    char target[PATH_MAX];
    int cause = follow_links(path, target);
    if (cause != 0) {
        return cause;
    }
    if (existing != NULL && access(target, W_OK) != 0) {
        return errno;
    }

    char temporary[2 * PATH_MAX];
    int descriptor = create_beside(target, temporary, sizeof temporary);
    if (descriptor < 0) {
        return errno;
    }
    if (existing != NULL) {
        (void)fchmod(descriptor, existing->st_mode & 0777);
    }

    cause = write_all(descriptor, bytes, size);
    if (cause == 0 && fsync(descriptor) != 0 && errno != EINVAL) {
        cause = errno;
    }
    cause = close_after(descriptor, cause);
    if (cause == 0 && rename(temporary, target) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        unlink(temporary);
    }
    return cause;
}

/* /dev/stdout may lead to an ordinary file. Replacing that would cut off the rest of the output. */
static int standard_stream_of(const struct stat *file)
{
    for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
        struct stat about;
        if (fstat(stream, &about) == 0 && about.st_dev == file->st_dev &&
            about.st_ino == file->st_ino) {
            return stream;
        }
    }
    return -1;
}

static int write_to(const char *path, const void *bytes, size_t size)
{
    struct stat existing;
    if (stat(path, &existing) != 0) {
        return replace(path, NULL, bytes, size);
    }

    int stream = standard_stream_of(&existing);
    if (stream >= 0) {
        (void)fflush(stream == STDOUT_FILENO ? stdout : stderr);
        return write_all(stream, bytes, size);
    }
    return S_ISREG(existing.st_mode) ? replace(path, &existing, bytes, size)
                                     : write_in_place(path, bytes, size);
}

sk_status sk_file_write(const char *path, const void *bytes, size_t size, sk_error *error)
{
    if (path == NULL || path[0] == '\0' || (bytes == NULL && size > 0)) {
        return skk_fail(error, SK_BAD_ARGUMENT, "writing a file needs a path and bytes");
    }

    int cause = write_to(path, bytes, size);
    return cause == 0 ? SK_OK : system_failure(error, path, "write", cause);
}
