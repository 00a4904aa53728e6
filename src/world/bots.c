/* Attaching minds to units, and reading what they want. */
#include "actions/embedded.h"
#include "base/sized.h"
#include "bot/bot.h"
#include "scene/ties.h"
#include "world/world.h"

static const sk_bot_def defaults = {0};

void sk_input_init(sk_input *input, uint32_t size)
{
    static const sk_input idle = {.weapon = SK_NONE, .gadget = SK_NONE, .round = SK_NONE};
    ski_sized_init(input, size, &idle, sizeof idle);
}

void sk_bot_def_init(sk_bot_def *def, uint32_t size)
{
    ski_sized_init(def, size, &defaults, sizeof defaults);
}

sk_status ski_find_bot(const sk_world *world, sk_unit_id id, sk_mind **out)
{
    ski_unit *unit;
    sk_status status = ski_find_unit(world, id, &unit);
    if (status != SK_OK) {
        return status;
    }

    *out = unit->mind;
    if (!ski_has_bot(unit)) {
        ski_refuse(world, SK_NOT_FOUND, "that unit has no bot");
        return SK_NOT_FOUND;
    }
    return SK_OK;
}

/* For the questions that have an answer when there is no bot. */
static sk_mind *mind_of(const sk_world *world, sk_unit_id id)
{
    const ski_unit *unit = world != NULL ? ski_scene_unit(&world->scene, id) : NULL;
    return unit != NULL ? unit->mind : NULL;
}

static sk_status resolve_level(const sk_world *world, uint32_t *level)
{
    uint32_t top = sk_tuning_level_count(&world->commons.tuning);
    if (*level > top) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the tuning has no such skill level");
    }
    *level = *level != 0 ? *level : top;
    return SK_OK;
}

sk_mind *ski_world_fresh_mind(sk_world *world, ski_unit *unit)
{
    if (unit->mind == NULL) {
        ski_world_attach_blank_mind(world, unit);
    }

    ski_scene_stir(&world->scene, unit);
    sk_mind *mind = unit->mind;
    mind->self = unit->state;
    world->stepping = true;
    ski_bot_reset(mind);
    world->stepping = false;

    mind->alive = ski_in_play(unit);
    mind->died = false;
    mind->next_thought = world->commons.now;
    return mind;
}

sk_status sk_bot_create(sk_world *world, sk_unit_id unit, const sk_bot_def *def)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status != SK_OK) {
        return status;
    }

    sk_bot_def ours = defaults;
    status = def != NULL ? SKI_READ(ours, simulates_human, def) : SK_OK;
    if (status != SK_OK) {
        return ski_refuse(world, status, "the bot's def has a wrong size");
    }
    status = resolve_level(world, &ours.level);
    if (status != SK_OK) {
        return status;
    }
    if (found->build.kind == SK_KIND_DRONE) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "a drone takes sk_drone_create, and no bot");
    }
    if (found->mind != NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "that unit has a bot already");
    }
    if (world->bot_count == world->def.max_bots) {
        return ski_refuse(world, SK_FULL, "the world has max_bots bots");
    }

    sk_mind *mind = ski_world_attach_blank_mind(world, found);
    mind->level = ours.level;
    mind->simulates_human = ours.simulates_human != 0;
    mind->self = found->state;
    ski_mind_seed(mind, world->def.seed, found->key);
    ski_mind_clear(mind);
    return SK_OK;
}

void ski_world_free_mind(sk_world *world, ski_unit *unit)
{
    if (unit->mind == NULL) {
        return;
    }

    /* The game's actions are told to stop, and must not call the world meanwhile. */
    world->stepping = true;
    sk_action_list_reset(unit->mind->actions);
    world->stepping = false;

    ski_world_give_back_mind(world, unit->mind);
    world->scene.roster_changed = true;
    unit->mind = NULL;
    ski_set_marked(&world->scene, unit, (sk_unit_id){0});
}

sk_status sk_bot_destroy(sk_world *world, sk_unit_id unit)
{
    sk_mind *mind;
    sk_status status = ski_find_bot(world, unit, &mind);
    if (status == SK_OK) {
        ski_world_free_mind(world, &world->scene.units[unit.slot]);
    }
    return status;
}

sk_status sk_bot_set_level(sk_world *world, sk_unit_id unit, uint32_t level)
{
    sk_mind *mind;
    sk_status status = ski_find_bot(world, unit, &mind);
    if (status == SK_OK) {
        status = resolve_level(world, &level);
    }
    if (status == SK_OK) {
        mind->level = level;
    }
    return status;
}

uint32_t sk_bot_level(const sk_world *world, sk_unit_id unit)
{
    const sk_mind *mind = mind_of(world, unit);
    return mind != NULL && mind->build->kind != SK_KIND_DRONE ? mind->level : 0;
}

/* Games read one bot after another, and a crowd's minds have left the cache by then. */
static void fetch_later_input(const ski_scene *scene, uint32_t slot)
{
    const uint32_t ahead = 8;

    const sk_mind *mind = slot + ahead < scene->max_units ? scene->units[slot + ahead].mind : NULL;
    if (mind != NULL) {
        ski_prefetch(&mind->input, sizeof mind->input + SKI_CACHE_LINE - 1);
    }
}

sk_status sk_bot_get_input(const sk_world *world, sk_unit_id unit, sk_input *out)
{
    sk_mind *mind;
    sk_status status = ski_find_bot(world, unit, &mind);
    if (status != SK_OK) {
        return status;
    }

    fetch_later_input(&world->scene, unit.slot);
    return SKI_WRITE(out, mind->input);
}

sk_status sk_bot_get_intent(const sk_world *world, sk_unit_id unit, sk_intent *out)
{
    sk_mind *mind;
    sk_status status = ski_find_bot(world, unit, &mind);
    if (status != SK_OK) {
        return status;
    }

    sk_intent intent = ski_bot_intent(mind);
    return SKI_WRITE(out, intent);
}

const char *sk_bot_activity(const sk_world *world, sk_unit_id unit)
{
    const sk_mind *mind = mind_of(world, unit);
    if (mind == NULL) {
        return "";
    }

    uint32_t type = ski_action_list_holder(mind->actions, SK_LANE_MOVE);
    const char *name = sk_action_type_name(world->registry, type);
    return name != NULL ? name : "";
}

sk_action_list *sk_bot_actions(sk_world *world, sk_unit_id unit)
{
    const sk_mind *mind = mind_of(world, unit);
    return mind != NULL ? mind->actions : NULL;
}

const sk_mind *sk_bot_mind(const sk_world *world, sk_unit_id unit)
{
    return mind_of(world, unit);
}
