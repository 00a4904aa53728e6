#include "match/groups.h"

sk_status groups_start(match *game, sk_error *error)
{
    const scenario *plan = game->plan;
    sk_world *world = arena_world(game->arena);

    game->tiers = calloc(plan->groups.count + 1, sizeof *game->tiers);
    if (game->tiers == NULL) {
        return skk_out_of_memory(error);
    }

    for (size_t index = 0; index < plan->groups.count; index++) {
        const scenario_group *group = &plan->groups.items[index];
        sk_status status = sk_squad_create(world, &group->squad);
        if (status == SK_OK) {
            status = sk_squad_give_order(world, group->squad.group, &group->order);
        }
        if (status != SK_OK) {
            return skk_fail(error, status, "%s: the world refused the group %s: %s", plan->source,
                            group->name, sk_status_text(status));
        }
    }
    return SK_OK;
}

sk_status groups_watch(match *game, sk_error *error)
{
    for (uint32_t index = 0; index < game->plan->groups.count; index++) {
        sk_squad_info info = {.size = sizeof info};
        if (sk_squad_get_info(arena_world(game->arena), index + 1, &info) != SK_OK ||
            info.detail == game->tiers[index]) {
            continue;
        }

        match_detail_change change = {.group = index + 1, .tier = info.detail};
        game->tiers[index] = info.detail;
        if (!SKK_PUSH(game->detail_changes, change)) {
            return skk_out_of_memory(error);
        }
    }
    return SK_OK;
}
