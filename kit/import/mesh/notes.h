/* What the import of a mesh learns besides its geometry, for the command to tell or guard. */
#ifndef SKIRMISH_KIT_MESH_NOTES_H
#define SKIRMISH_KIT_MESH_NOTES_H

#include "common/array.h"

#include <skirmish/import.h>

typedef struct skk_file_id {
    uint64_t device;
    uint64_t node;
} skk_file_id;

typedef SKK_ARRAY(skk_file_id) skk_file_ids;

typedef struct skk_mesh_notes {
    skk_file_ids sources; /* the side file and the buffers that were read; the caller frees them */

    /* What the mesh looks as if it needs, where neither options nor side file say. */
    float likely_scale; /* or 0 */
    uint32_t likely_up; /* or SK_UP_AUTO */
} skk_mesh_notes;

/* As sk_import_file. `notes` start as zero, and stay so for any map but a mesh. */
sk_status skk_import_file_with_notes(const char *path, const sk_import_options *options,
                                     sk_level **out, skk_mesh_notes *notes, sk_error *error);

#endif
