/* A bot's nearest allies, whom it knows of without looking. */
#include "senses/senses.h"

/* In a crowd, it keeps the same company for so long. */
#define COMPANY_LASTS_US 200000U

typedef struct asker {
    const ski_scene *scene;
    const ski_unit *unit;
} asker;

static bool is_friendly(const void *context, uint32_t slot)
{
    const asker *who = context;
    return !ski_hostile(who->unit, &who->scene->units[slot]);
}

static ski_ally ally_of(const ski_unit *unit)
{
    return (ski_ally){unit->state.position, unit->state.velocity};
}

void ski_sense_allies(const ski_scene *scene, const ski_unit *unit)
{
    sk_mind *mind = unit->mind;
    ski_region around = {unit->state.position, ski_settings_of(mind)->senses.sight_range, NULL};

    _Static_assert(SKI_MAX_ALLIES < SKI_GRID_NEAREST, "the bot finds itself too");
    ski_find nearest[SKI_GRID_NEAREST];
    memset(nearest, 0xFF, sizeof nearest);
    for (uint32_t side = 0; side < scene->grid.layer_count; side++) {
        if (ski_side_is_mixed(scene, side)) {
            ski_grid_nearest_wanted(&scene->grid, side, around, is_friendly, &(asker){scene, unit},
                                    nearest, SKI_GRID_NEAREST);
        } else if (ski_side_may_be_friendly(scene, side, unit)) {
            ski_grid_nearest(&scene->grid, side, around, nearest);
        }
    }

    uint32_t count = 0;
    for (const ski_find *find = nearest; count < SKI_MAX_ALLIES && *find != SKI_NO_FIND; find++) {
        const ski_unit *ally = &scene->units[ski_found_item(*find)];
        if (ally != unit) {
            mind->company.slots[count] = (uint16_t)ski_found_item(*find);
            mind->desk->allies[count++] = ally_of(ally);
        }
    }
    mind->desk->ally_count = count;
    mind->company.complete = scene->crowded && count == SKI_MAX_ALLIES;
}

/* Bots take turns, by their keys. */
static bool is_time_for_new_company(const ski_unit *unit)
{
    const uint64_t golden_share = COMPANY_LASTS_US * 618U / 1000U;

    const sk_mind *mind = unit->mind;
    uint64_t into_turn = ((uint64_t)ski_now(mind) + unit->key * golden_share) % COMPANY_LASTS_US;
    return (ski_time)into_turn < ski_now(mind) - mind->thought_at;
}

/* False when one of them has fallen, left or changed sides. */
static bool follow_company(const ski_scene *scene, const ski_unit *unit)
{
    const sk_mind *mind = unit->mind;
    for (uint32_t i = 0; i < SKI_MAX_ALLIES; i++) {
        const ski_unit *ally = ski_scene_unit_at(scene, mind->company.slots[i]);
        if (ally == NULL || !ski_in_play(ally) || ski_fights_team(unit, ally->team)) {
            return false;
        }
        mind->desk->allies[i] = ally_of(ally);
    }
    mind->desk->ally_count = SKI_MAX_ALLIES;
    return true;
}

void ski_follow_allies(const ski_scene *scene, const ski_unit *unit)
{
    if (!unit->mind->company.complete || is_time_for_new_company(unit) ||
        !follow_company(scene, unit)) {
        ski_sense_allies(scene, unit);
    }
}
