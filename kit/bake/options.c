#include "bake/options.h"

#include "common/fail.h"
#include "common/sized.h"

#define LARGEST_CELL 16.0f

static const sk_bake_options DEFAULTS = {
    .size = sizeof DEFAULTS, .link_kinds = UINT32_MAX, .place_spawns = 1, .place_pickups = 1};

void sk_bake_options_init(sk_bake_options *options, uint32_t size)
{
    ski_sized_init(options, size, &DEFAULTS, sizeof DEFAULTS);
}

static bool is_cell_length(float length)
{
    return length >= 0.0f && length <= LARGEST_CELL;
}

sk_status skk_read_bake_options(const sk_level *geometry, const sk_bake_options *theirs,
                                sk_level *const *out, sk_bake_options *options, sk_error *error)
{
    if (!geometry || !out) {
        return skk_fail(error, SK_BAD_ARGUMENT, "baking needs geometry and a place for the level");
    }

    *options = DEFAULTS;
    sk_status status = theirs ? SKI_READ(*options, cache_folder, theirs) : SK_OK;
    if (status != SK_OK) {
        return skk_fail(error, status, "bake options: %s; fill them with sk_bake_options_init",
                        sk_status_text(status));
    }
    if (!is_cell_length(options->cell_size) || !is_cell_length(options->cell_height)) {
        return skk_fail(error, SK_BAD_ARGUMENT, "cell_size and cell_height must be from 0 to %g m",
                        LARGEST_CELL);
    }
    return SK_OK;
}
