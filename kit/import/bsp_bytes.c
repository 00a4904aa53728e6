/* This stands apart so that a program which needs nothing else links without Assimp and the rest.
 */
#include "import/formats.h"
#include "import/request.h"

sk_status sk_import_bsp(const void *bytes, size_t size, const char *name,
                        const sk_import_options *options, sk_level **out, sk_error *error)
{
    skk_import_request prepared;
    sk_status status = skk_prepare_import(&prepared, options, SK_FORMAT_BSP, name, out, error);
    if (status != SK_OK) {
        return status;
    }
    return skk_import_bsp(bytes, bytes != NULL ? size : 0, name, &prepared.body, out, error);
}
