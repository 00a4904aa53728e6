/* Checking what an import is asked for. */
#ifndef SKIRMISH_IMPORT_REQUEST_H
#define SKIRMISH_IMPORT_REQUEST_H

#include <skirmish/import.h>

/* Options with every field filled in. `options.body` points at `body`. */
typedef struct skk_import_request {
    sk_import_options options;
    sk_body body;
} skk_import_request;

sk_status skk_prepare_import(skk_import_request *prepared, const sk_import_options *given,
                             uint32_t format, const char *name, sk_level **out, sk_error *error);

#endif
