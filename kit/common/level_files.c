#include <skirmish/files.h>

#include "common/fail.h"

#include <stdlib.h>

#define MAX_LEVEL_BYTES ((size_t)1 << 30)

sk_status sk_level_read_file(const char *path, sk_level **out, sk_error *error)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(path, MAX_LEVEL_BYTES, &bytes, &size, error);
    if (status != SK_OK) {
        return status;
    }

    status = sk_level_load(bytes, size, NULL, out, error);
    sk_file_free(bytes);
    return skk_blame(error, status, path);
}

sk_status sk_level_write_file(const char *path, const sk_level *level, sk_error *error)
{
    size_t size = 0;
    if (sk_level_save(level, NULL, 0, &size) != SK_FULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "writing a level file needs a level");
    }

    void *bytes = malloc(size);
    if (bytes == NULL) {
        return skk_out_of_memory(error);
    }

    sk_status status = sk_level_save(level, bytes, size, &size);
    if (status == SK_OK) {
        status = sk_file_write(path, bytes, size, error);
    }
    free(bytes);
    return status;
}
