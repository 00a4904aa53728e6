#include <skirmish/files.h>

#include "common/array.h"
#include "common/fail.h"
#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define MEBIBYTE ((size_t)1 << 20)

enum {
    READ_STEP_BYTES = 65536
};

typedef SKK_ARRAY(char) byte_array;

static sk_status fail_to_read(const char *path, int cause, sk_error *error)
{
    return skk_fail(error, cause == ENOENT ? SK_NOT_FOUND : SK_IO_ERROR, "%s: cannot read: %s",
                    skk_short_path(path), strerror(cause));
}

/* Gives 0 or an errno value. */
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
        return fail_to_read(path, errno, error);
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
    return fail_to_read(path, cause, error);
}

void sk_file_free(void *bytes)
{
    free(bytes);
}
