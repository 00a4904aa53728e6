#include "mind/changes.h"

#include "base/sized.h"
#include "level/walk.h"

#include <skirmish/vec3.h>

void ski_changes_apply(const ski_changes *changes, sk_path_query *query)
{
    query->closed_links = changes->closed_links;
    query->closed_polygons = changes->has_zones ? changes->closed_polygons : NULL;
    query->polygon_costs = changes->has_zones ? changes->polygon_costs : NULL;
    query->added_links = changes->added;
    query->added_link_count = changes->added_count;
}

sk_status ski_changes_get_link(const ski_changes *changes, const sk_level *level, uint32_t index,
                               sk_link *out)
{
    if (index < changes->level_link_count) {
        return sk_level_get_link(level, index, out);
    }

    uint32_t slot = index - changes->level_link_count;
    bool was_used = slot < SK_MAX_ADDED_LINKS && changes->added_links[slot].size != 0;
    return was_used ? SKI_WRITE(out, changes->added_links[slot]) : SK_NOT_FOUND;
}

bool ski_changes_walk(const ski_changes *changes, const sk_level *level, const sk_place *from,
                      sk_vec3 to, sk_place *reached)
{
    if (!changes->has_zones || ski_has_bit(changes->closed_polygons, from->polygon) ||
        !sk_in_bounds(sk_flat(to))) {
        return sk_level_walk(level, from, to, reached);
    }

    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    query.closed_polygons = changes->closed_polygons;
    return ski_walk(level, *from, sk_flat(to), &query, INFINITY, reached);
}
