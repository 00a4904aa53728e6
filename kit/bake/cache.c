#include "bake/options.h"

#include <skirmish/files.h>
#include <skirmish/maths.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    PATH_CAPACITY = 4096
};

static uint64_t key_of(const sk_level *geometry, const sk_bake_options *options)
{
    sk_level_info info = {.size = sizeof info};
    sk_level_get_info(geometry, &info);

    uint64_t key = sk_hash(0, SKK_BAKER_VERSION, sizeof SKK_BAKER_VERSION);
    key = sk_hash(key, &info.hash, sizeof info.hash);
    return sk_hash(key, options, offsetof(sk_bake_options, cache_folder));
}

/* False if there is nowhere to keep a cache. */
static bool cache_path(const char *folder, uint64_t key, char *path)
{
    const char *below = "";

    if (!folder) {
        folder = getenv("XDG_CACHE_HOME");
        below = "/skirmish";

        /* The XDG specification has relative paths ignored. */
        if (!folder || folder[0] != '/') {
            folder = getenv("HOME");
            below = "/.cache/skirmish";
        }
    }
    if (!folder || folder[0] == '\0') {
        return false;
    }

    int length = snprintf(path, PATH_CAPACITY, "%s%s/%016" PRIx64 ".level", folder, below, key);
    return length > 0 && length < PATH_CAPACITY;
}

/* A failure here shows when the file is written. */
static void make_parent_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, S_IRWXU);
        *slash = '/';
    }
}

sk_status sk_bake_cached(const sk_level *geometry, const sk_bake_options *options, sk_level **out,
                         bool *was_cached, sk_error *error)
{
    sk_bake_options chosen;
    sk_status status = skk_read_bake_options(geometry, options, out, &chosen, error);
    if (status != SK_OK) {
        return status;
    }

    char path[PATH_CAPACITY];
    bool has_cache = cache_path(chosen.cache_folder, key_of(geometry, &chosen), path);
    bool is_hit = has_cache && sk_level_read_file(path, out, NULL) == SK_OK;
    if (was_cached) {
        *was_cached = is_hit;
    }
    if (is_hit) {
        return SK_OK;
    }

    status = sk_bake(geometry, &chosen, out, error);
    if (status == SK_OK && has_cache) {
        make_parent_folders(path);
        sk_level_write_file(path, *out, NULL);
    }
    return status;
}
