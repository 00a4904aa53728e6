#include <skirmish/files.h>

#include "import/formats.h"
#include "import/request.h"
#include "import/shapes.h"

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

sk_status skk_import_file_with_notes(const char *path, const sk_import_options *options,
                                     sk_level **out, skk_mesh_notes *notes, sk_error *error)
{
    skk_import_request prepared;
    uint32_t format = sk_import_format(path);
    sk_status status = skk_prepare_import(&prepared, options, format, path, out, error);
    if (status != SK_OK) {
        return status;
    }

    switch (format) {
    case SK_FORMAT_BSP:
        return import_bsp_file(path, &prepared.body, out, error);
    case SK_FORMAT_PACK:
        return skk_import_pack(path, &prepared.options, out, error);
    case SK_FORMAT_MESH:
        return skk_import_mesh(path, &prepared.options, out, notes, error);
    default:
        return import_shapes_file(path, &prepared.body, out, error);
    }
}

sk_status sk_import_file(const char *path, const sk_import_options *options, sk_level **out,
                         sk_error *error)
{
    skk_mesh_notes notes = {0};
    sk_status status = skk_import_file_with_notes(path, options, out, &notes, error);
    free(notes.sources.items);
    return status;
}

sk_status sk_import_shapes(const char *text, size_t size, const char *name,
                           const sk_import_options *options, sk_level **out, sk_error *error)
{
    skk_import_request prepared;
    sk_status status = skk_prepare_import(&prepared, options, SK_FORMAT_SHAPES, name, out, error);
    if (status != SK_OK) {
        return status;
    }

    skk_yaml *root;
    status = skk_yaml_open_text(text, size, name, &root, error);
    return status == SK_OK ? import_shapes(root, &prepared.body, out, error) : status;
}
