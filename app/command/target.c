#include "command/target.h"

#include "command/command.h"

#include <skirmish/vec3.h>

void advise_on_map(const scenario_map *map)
{
    const skk_mesh_notes *notes = &map->mesh_notes;

    if (notes->likely_up != SK_UP_AUTO) {
        char axis = notes->likely_up == SK_UP_Z ? 'z' : 'y';
        print_message("%s: this mesh seems to lie on its side; if so, give --up %c", map->source,
                      axis);
    }
    if (notes->likely_scale != 0.0f) {
        sk_level_info info = {.size = sizeof info};
        sk_level_get_info(map->level, &info);
        sk_vec3 size = sk_sub(info.max, info.min);

        print_message("%s: this mesh comes out %.5g m across, and seems to be in another unit; if "
                      "so, give --scale %g",
                      map->source, (double)sk_max(size.x, sk_max(size.y, size.z)),
                      (double)notes->likely_scale);
    }
}

sk_status open_target(arguments *given, const char *target, scenario *plan, sk_error *error)
{
    map_options options = flags_read_map_options(given);
    sk_status status = flags_finish(given, error);

    if (status == SK_OK) {
        status = scenario_open(target, &options, plan, error);
    }
    if (status == SK_OK) {
        advise_on_map(&plan->map);
    }
    return status;
}
