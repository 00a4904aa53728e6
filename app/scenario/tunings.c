#include "scenario/tunings.h"

#include "common/fail.h"
#include "common/text.h"
#include "yaml/yaml.h"

#include <skirmish/files.h>
#include <skirmish/tuning_file.h>

#include <stdlib.h>
#include <string.h>

static const char MAGIC[] = {'S', 'K', 'T', 'N'};

bool tuning_is_compiled(const void *bytes, size_t size)
{
    return size >= sizeof MAGIC && memcmp(bytes, MAGIC, sizeof MAGIC) == 0;
}

sk_status tuning_apply_bytes(sk_tuning *tuning, const void *bytes, size_t size, const char *name,
                             sk_error *error)
{
    if (tuning_is_compiled(bytes, size)) {
        return skk_blame(error, sk_tuning_load(tuning, bytes, size, error), name);
    }
    return sk_tuning_read_text(tuning, bytes, size, name, error);
}

sk_status tuning_apply_file(sk_tuning *tuning, const char *path, sk_error *error)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(path, SKK_YAML_MAX_BYTES, &bytes, &size, error);
    if (status != SK_OK) {
        return status;
    }

    /* A failed export leaves such a file, and playing on with the defaults would hide that. */
    status = size > 0 ? tuning_apply_bytes(tuning, bytes, size, path, error)
                      : skk_fail(error, SK_BAD_DATA, "%s: the file is empty", skk_short_path(path));
    sk_file_free(bytes);
    return status;
}

void *tuning_compile(const sk_tuning *tuning, size_t *size)
{
    *size = 0;
    sk_tuning_save(tuning, NULL, 0, size);

    void *bytes = malloc(*size + 1);
    if (bytes != NULL) {
        sk_tuning_save(tuning, bytes, *size, size);
    }
    return bytes;
}

sk_status tuning_write_compiled(const sk_tuning *tuning, const char *path, sk_error *error)
{
    size_t size;
    void *bytes = tuning_compile(tuning, &size);
    if (bytes == NULL) {
        return skk_out_of_memory(error);
    }

    sk_status status = sk_file_write(path, bytes, size, error);
    free(bytes);
    return status;
}
