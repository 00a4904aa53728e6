#include "import/request.h"

#include "common/array.h"
#include "common/fail.h"
#include "common/sized.h"
#include "common/text.h"

#include <math.h>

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

sk_status skk_prepare_import(skk_import_request *prepared, const sk_import_options *given,
                             uint32_t format, const char *name, sk_level **out, sk_error *error)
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
