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

sk_status groups_add(match *game, scenario *plan, const scenario_group *group, sk_error *error)
{
    size_t index = (size_t)group->squad.group - 1;
    uint32_t *tiers = realloc(game->tiers, (plan->groups.count + 1) * sizeof *tiers);
    if (tiers != NULL) {
        game->tiers = tiers;
    }
    if (tiers == NULL || !SKK_RESERVE(plan->groups, index + 1)) {
        return skk_out_of_memory(error);
    }

    sk_status status = sk_squad_create(arena_world(game->arena), &group->squad);
    if (status != SK_OK) {
        return skk_fail(error, status, "the world refused the squad: %s", sk_status_text(status));
    }

    plan->groups.count += index == plan->groups.count;
    plan->groups.items[index] = *group;
    tiers[index] = SK_DETAIL_FULL;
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
