#include "scenario/read.h"

static void read_pinned_teams(scenario *plan, skk_yaml *list)
{
    if (list != NULL && skk_yaml_kind_of(list) == SKK_YAML_SCALAR) {
        plan->pinned_teams = 1U << read_team(list);
        return;
    }
    for (size_t index = 0; index < skk_yaml_count(list); index++) {
        plan->pinned_teams |= 1U << read_team(skk_yaml_item(list, index));
    }
}

void read_director(scenario *plan, skk_yaml *root)
{
    plan->director = skk_yaml_bool(skk_yaml_get(root, "director"), false);
    plan->room_size =
        (uint32_t)skk_yaml_whole(skk_yaml_get(root, "room_size"), 0, ARENA_MAX_PLAYERS - 1, 0);
    read_pinned_teams(plan, skk_yaml_get(root, "pinned_teams"));
}

void read_estimate(scenario_unit *unit, skk_yaml *node)
{
    if (node == NULL) {
        return;
    }

    sk_skill_estimate *saved = &unit->estimate;
    sk_skill_estimate_init(saved, sizeof *saved);
    saved->skill = skk_yaml_float(skk_yaml_get(node, "skill"), 0, 1, saved->skill);
    saved->certainty = skk_yaml_float(skk_yaml_get(node, "certainty"), 0, 1, saved->certainty);
    saved->matches = (uint32_t)skk_yaml_whole(skk_yaml_get(node, "matches"), 0, UINT32_MAX, 0);
    unit->has_estimate = true;
}
