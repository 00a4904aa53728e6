/* The readers behind sk_import_file. Their options are complete, and have a body. */
#ifndef SKIRMISH_KIT_FORMATS_H
#define SKIRMISH_KIT_FORMATS_H

#include "import/mesh/notes.h"

#include <skirmish/import.h>

#define SKK_MAX_MAP_BYTES ((size_t)512 << 20)
#define SKK_MAX_TRIANGLES 4000000U

sk_status skk_import_bsp(const void *bytes, size_t size, const char *name, const sk_body *body,
                         sk_level **out, sk_error *error);
sk_status skk_import_pack(const char *path, const sk_import_options *options, sk_level **out,
                          sk_error *error);
sk_status skk_import_mesh(const char *path, const sk_import_options *options, sk_level **out,
                          skk_mesh_notes *notes, sk_error *error);

#endif
