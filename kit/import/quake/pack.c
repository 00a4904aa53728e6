/* A .pk3 is a zip archive that keeps its maps as maps/NAME.bsp. */
#include "common/array.h"
#include "common/fail.h"
#include "common/text.h"
#include "import/formats.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <zip.h>

enum {
    MAX_NAME_BYTES = 128
};

typedef struct packed_map {
    char name[MAX_NAME_BYTES];
    zip_uint64_t entry;
} packed_map;

typedef struct map_pack {
    const char *name; /* for messages */
    zip_t *archive;
    SKK_ARRAY(packed_map) maps;
} map_pack;

/* "maps/Name.bsp" and "Name" both give "Name". */
static void plain_name(const char *path, char name[MAX_NAME_BYTES])
{
    const char *start = path;
    for (const char *at = path; *at != '\0'; at++) {
        if (*at == '/' || *at == '\\') {
            start = at + 1;
        }
    }

    skk_copy_printable(name, MAX_NAME_BYTES, start);
    if (sk_import_format(name) == SK_FORMAT_BSP) {
        name[strlen(name) - strlen(".bsp")] = '\0';
    }
}

static int compare_maps(const void *first, const void *second)
{
    const packed_map *a = first;
    const packed_map *b = second;
    for (size_t i = 0; a->name[i] != '\0' || b->name[i] != '\0'; i++) {
        int order = (unsigned char)skk_fold(a->name[i]) - (unsigned char)skk_fold(b->name[i]);
        if (order != 0) {
            return order;
        }
    }
    return (a->entry > b->entry) - (a->entry < b->entry);
}

static sk_status find_maps(map_pack *pack, sk_error *error)
{
    zip_int64_t entry_count = zip_get_num_entries(pack->archive, 0);
    for (zip_int64_t i = 0; i < entry_count; i++) {
        packed_map map = {.entry = (zip_uint64_t)i};
        const char *path = zip_get_name(pack->archive, map.entry, ZIP_FL_ENC_GUESS);

        /* macOS adds a shadow of each file to the archives it makes. */
        if (sk_import_format(path) != SK_FORMAT_BSP || skk_after_prefix(path, "__MACOSX/")) {
            continue;
        }
        plain_name(path, map.name);
        if (!SKK_PUSH(pack->maps, map)) {
            return skk_out_of_memory(error);
        }
    }

    if (pack->maps.count > 1) {
        qsort(pack->maps.items, pack->maps.count, sizeof(packed_map), compare_maps);
    }
    return SK_OK;
}

/* Close the pack whatever this returns. */
static sk_status open_pack(map_pack *pack, const char *path, sk_error *error)
{
    *pack = (map_pack){.name = skk_short_path(path)};

    struct stat about;
    if (stat(path, &about) != 0) {
        sk_status status = errno == ENOENT ? SK_NOT_FOUND : SK_IO_ERROR;
        return skk_fail(error, status, "%s: cannot read: %s", pack->name, strerror(errno));
    }
    if (!S_ISREG(about.st_mode)) {
        return skk_fail(error, SK_IO_ERROR, "%s: a pack must be an ordinary file", pack->name);
    }

    int code = 0;
    pack->archive = zip_open(path, ZIP_RDONLY, &code);
    if (pack->archive == NULL) {
        zip_error_t cause;
        zip_error_init_with_code(&cause, code);
        skk_describe(error, "%s: cannot open the pack: %s", pack->name, zip_error_strerror(&cause));
        zip_error_fini(&cause);
        return SK_BAD_DATA;
    }
    return find_maps(pack, error);
}

static void close_pack(map_pack *pack)
{
    if (pack->archive != NULL) {
        zip_discard(pack->archive);
    }
    free(pack->maps.items);
}

/* Ends a message with as many of the pack's maps as fit. */
static void append_names(const map_pack *pack, sk_error *error)
{
    const size_t room_for_rest = sizeof " and 4294967295 more";

    for (size_t i = 0; error != NULL && i < pack->maps.count; i++) {
        const char *name = pack->maps.items[i].name;
        if (strlen(error->message) + strlen(name) + 1 + room_for_rest > sizeof error->message) {
            skk_describe(error, "%s and %zu more", error->message, pack->maps.count - i);
            return;
        }
        skk_describe(error, "%s %s", error->message, name);
    }
}

static void describe_wrong_name(const map_pack *pack, const char *wanted, sk_error *error)
{
    const char *nearest = NULL;
    for (size_t i = 0; i < pack->maps.count; i++) {
        const char *rivals[] = {nearest != NULL ? nearest : "", pack->maps.items[i].name};
        nearest = skk_nearest_name(wanted, rivals, SKK_COUNT_OF(rivals));
    }

    if (nearest != NULL) {
        skk_describe(error,
                     "%s: no map is named \"%s\"; did you mean \"%s\"? It holds:", pack->name,
                     wanted, nearest);
    } else {
        skk_describe(error, "%s: no map is named \"%s\". It holds:", pack->name, wanted);
    }
}

static const packed_map *choose_map(const map_pack *pack, const char *given, sk_error *error)
{
    if (pack->maps.count == 0) {
        skk_describe(error, "%s: the pack holds no .bsp map", pack->name);
        return NULL;
    }

    if (given == NULL) {
        if (pack->maps.count == 1) {
            return &pack->maps.items[0];
        }
        skk_describe(error, "%s: name one of its %zu maps:", pack->name, pack->maps.count);
        append_names(pack, error);
        return NULL;
    }

    char wanted[MAX_NAME_BYTES];
    plain_name(given, wanted);
    const packed_map *found = NULL;
    for (size_t i = 0; i < pack->maps.count; i++) {
        const packed_map *map = &pack->maps.items[i];
        if (strcmp(map->name, wanted) == 0 || (found == NULL && skk_same_name(map->name, wanted))) {
            found = map;
        }
    }

    if (found == NULL) {
        describe_wrong_name(pack, wanted, error);
        append_names(pack, error);
    }
    return found;
}

/* `bytes` has room for one more than `size`: libzip checks the CRC only on meeting the end. */
static sk_status unpack(zip_t *archive, zip_uint64_t entry, char *bytes, size_t size,
                        sk_error *error)
{
    zip_file_t *file = zip_fopen_index(archive, entry, 0);
    if (file == NULL) {
        return skk_fail(error, SK_BAD_DATA, "cannot unpack: %s", zip_strerror(archive));
    }

    sk_status status = SK_OK;
    if (zip_fread(file, bytes, size) != (zip_int64_t)size ||
        zip_fread(file, bytes + size, 1) != 0) {
        bool explained = zip_error_code_zip(zip_file_get_error(file)) != ZIP_ER_OK;
        status = skk_fail(error, SK_BAD_DATA, "the pack is damaged: %s",
                          explained ? zip_file_strerror(file) : "wrong length");
    }
    zip_fclose(file);
    return status;
}

static sk_status import_map(const map_pack *pack, const packed_map *map, const sk_body *body,
                            sk_level **out, sk_error *error)
{
    char name[sizeof(sk_error)];
    (void)snprintf(name, sizeof name, "%s, map %s", pack->name, map->name);

    zip_stat_t about;
    if (zip_stat_index(pack->archive, map->entry, 0, &about) != 0) {
        return skk_fail(error, SK_BAD_DATA, "%s: %s", name, zip_strerror(pack->archive));
    }
    if (about.size > SKK_MAX_MAP_BYTES) {
        return skk_fail(error, SK_FULL, "%s: larger than the limit of %zu MiB", name,
                        SKK_MAX_MAP_BYTES >> 20);
    }

    size_t size = (size_t)about.size;
    char *bytes = malloc(size + 1);
    if (bytes == NULL) {
        return skk_out_of_memory(error);
    }

    sk_status status =
        skk_blame(error, unpack(pack->archive, map->entry, bytes, size, error), name);
    if (status == SK_OK) {
        status = skk_import_bsp(bytes, size, name, body, out, error);
    }
    free(bytes);
    return status;
}

sk_status skk_import_pack(const char *path, const sk_import_options *options, sk_level **out,
                          sk_error *error)
{
    map_pack pack;
    sk_status status = open_pack(&pack, path, error);
    if (status == SK_OK) {
        const packed_map *map = choose_map(&pack, options->map, error);
        status = map != NULL ? import_map(&pack, map, options->body, out, error) : SK_NOT_FOUND;
    }
    close_pack(&pack);
    return status;
}

sk_status sk_import_list_maps(const char *path, void (*visit)(const char *map, void *user),
                              void *user, sk_error *error)
{
    if (path == NULL || visit == NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "listing maps needs a path and a function");
    }

    map_pack pack;
    sk_status status = open_pack(&pack, path, error);
    for (size_t i = 0; status == SK_OK && i < pack.maps.count; i++) {
        visit(pack.maps.items[i].name, user);
    }
    close_pack(&pack);
    return status;
}
