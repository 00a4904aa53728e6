#include <skirmish/files.h>
#include <skirmish/import.h>

#include "common/array.h"
#include "common/fail.h"
#include "common/sized.h"
#include "common/text.h"
#include "import/formats.h"
#include "import/shapes.h"

#include <math.h>

/* Options with every field filled in. `options.body` points at `body`. */
typedef struct request {
    sk_import_options options;
    sk_body body;
} request;

static const sk_import_options default_options = {.size = sizeof(sk_import_options)};

void sk_import_options_init(sk_import_options *options, uint32_t size)
{
    ski_sized_init(options, size, &default_options, sizeof default_options);
}

uint32_t sk_import_format(const char *path)
{
    static const struct {
        const char *extension;
        uint32_t format;
    } formats[] = {
        {"bsp", SK_FORMAT_BSP},     {"pk3", SK_FORMAT_PACK},    {"zip", SK_FORMAT_PACK},
        {"obj", SK_FORMAT_MESH},    {"gltf", SK_FORMAT_MESH},   {"glb", SK_FORMAT_MESH},
        {"fbx", SK_FORMAT_MESH},    {"yaml", SK_FORMAT_SHAPES}, {"yml", SK_FORMAT_SHAPES},
        {"json", SK_FORMAT_SHAPES},
    };

    for (size_t i = 0; path != NULL && i < SKK_COUNT_OF(formats); i++) {
        if (skk_same_name(skk_extension(path), formats[i].extension)) {
            return formats[i].format;
        }
    }
    return SK_FORMAT_UNKNOWN;
}

static const char *fault_of(const sk_import_options *options, uint32_t format)
{
    if (format == SK_FORMAT_UNKNOWN) {
        return "not a kind of map that can be imported; use .bsp, .pk3, .obj, .gltf, .glb, .fbx "
               "or .yaml";
    }
    if (!isfinite(options->scale) || options->scale < 0.0f) {
        return "the scale must be a positive number";
    }
    if (options->up > SK_UP_Z) {
        return "the up axis must be Y or Z";
    }
    if (format != SK_FORMAT_MESH && (options->scale != 0.0f || options->up != SK_UP_AUTO)) {
        return "only a mesh takes a scale or an up axis";
    }
    if (format != SK_FORMAT_PACK && options->map != NULL) {
        return "only a .pk3 pack takes the name of a map";
    }
    return NULL;
}

static sk_status prepare(request *prepared, const sk_import_options *given, uint32_t format,
                         const char *name, sk_level **out, sk_error *error)
{
    if (name == NULL || out == NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "an import needs a name and a place for the level");
    }
    *out = NULL;

    prepared->options = default_options;
    sk_body_init(&prepared->body, sizeof prepared->body);
    sk_status status = given != NULL ? SKI_READ(prepared->options, map, given) : SK_OK;
    if (status == SK_OK && prepared->options.body != NULL) {
        status = SKI_READ(prepared->body, max_drop, prepared->options.body);
    }
    if (status != SK_OK) {
        return skk_fail(error, status, "%s: the options or the body have the wrong size", name);
    }
    prepared->options.body = &prepared->body;

    const char *fault = fault_of(&prepared->options, format);
    if (fault != NULL) {
        return skk_fail(error, SK_BAD_ARGUMENT, "%s: %s", skk_short_path(name), fault);
    }
    return SK_OK;
}

static sk_status import_bsp_file(const char *path, const sk_body *body, sk_level **out,
                                 sk_error *error)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(path, SKK_MAX_MAP_BYTES, &bytes, &size, error);
    if (status == SK_OK) {
        status = skk_import_bsp(bytes, size, path, body, out, error);
        sk_file_free(bytes);
    }
    return status;
}

/* Closes the file. */
static sk_status import_shapes(skk_yaml *root, const sk_body *body, sk_level **out, sk_error *error)
{
    sk_level *geometry = skk_shapes_import(root, body);
    sk_status status = skk_yaml_finish(root, error);
    skk_yaml_close(root);

    if (status == SK_OK) {
        *out = geometry;
    } else {
        sk_level_destroy(geometry);
    }
    return status;
}

static sk_status import_shapes_file(const char *path, const sk_body *body, sk_level **out,
                                    sk_error *error)
{
    skk_yaml *root;
    sk_status status = skk_yaml_open(path, &root, error);
    return status == SK_OK ? import_shapes(root, body, out, error) : status;
}

sk_status sk_import_file(const char *path, const sk_import_options *options, sk_level **out,
                         sk_error *error)
{
    request prepared;
    uint32_t format = sk_import_format(path);
    sk_status status = prepare(&prepared, options, format, path, out, error);
    if (status != SK_OK) {
        return status;
    }

    switch (format) {
    case SK_FORMAT_BSP:
        return import_bsp_file(path, &prepared.body, out, error);
    case SK_FORMAT_PACK:
        return skk_import_pack(path, &prepared.options, out, error);
    case SK_FORMAT_MESH:
        return skk_import_mesh(path, &prepared.options, out, error);
    default:
        return import_shapes_file(path, &prepared.body, out, error);
    }
}

sk_status sk_import_bsp(const void *bytes, size_t size, const char *name,
                        const sk_import_options *options, sk_level **out, sk_error *error)
{
    request prepared;
    sk_status status = prepare(&prepared, options, SK_FORMAT_BSP, name, out, error);
    if (status != SK_OK) {
        return status;
    }
    return skk_import_bsp(bytes, bytes != NULL ? size : 0, name, &prepared.body, out, error);
}

sk_status sk_import_shapes(const char *text, size_t size, const char *name,
                           const sk_import_options *options, sk_level **out, sk_error *error)
{
    request prepared;
    sk_status status = prepare(&prepared, options, SK_FORMAT_SHAPES, name, out, error);
    if (status != SK_OK) {
        return status;
    }

    skk_yaml *root;
    status = skk_yaml_open_text(text, size, name, &root, error);
    return status == SK_OK ? import_shapes(root, &prepared.body, out, error) : status;
}
