/* The calls of backfill, which add and remove the bots that it decides on. */
#include "base/memory.h"
#include "base/sized.h"
#include "base/text.h"
#include "world/world.h"

#include <string.h>

/* Sets backfill's random stream apart from those of the bots. */
#define STREAM 0xBACF111U

static const sk_backfill_def defaults = {.room_size = 8};

void sk_backfill_def_init(sk_backfill_def *def, uint32_t size)
{
    ski_sized_init(def, size, &defaults, sizeof defaults);
}

static const char *fault_of(const sk_world *world, const sk_backfill_def *def)
{
    if (def->room_size > world->def.max_bots) {
        return "backfill's room is larger than the world's max_bots";
    }
    if (def->level > SK_MAX_SKILL_LEVELS) {
        return "backfill's level is above SK_MAX_SKILL_LEVELS";
    }
    if (def->team_count > SK_MAX_BACKFILL_TEAMS) {
        return "backfill has more than SK_MAX_BACKFILL_TEAMS teams";
    }
    if (def->name_count > SK_MAX_NAMES || (def->name_count > 0 && def->names == NULL)) {
        return "backfill's names are missing, or more than SK_MAX_NAMES";
    }

    for (uint32_t i = 0; i < def->name_count; i++) {
        const char *name = def->names[i];
        if (name == NULL || name[0] == '\0' || strlen(name) >= SK_NAME_BYTES) {
            return "one of backfill's names is empty, or not shorter than SK_NAME_BYTES";
        }
    }
    return NULL;
}

/* A name that is listed twice is kept once, so that no two bots share one. */
static uint32_t copy_names(const sk_backfill_def *def, ski_backfill_name *names)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < def->name_count; i++) {
        uint32_t place = 0;
        while (place < count && strcmp(names[place].text, def->names[i]) != 0) {
            place++;
        }
        ski_copy_text(names[place].text, SK_NAME_BYTES, def->names[i]);
        count += place == count;
    }
    return count;
}

sk_status sk_backfill_start(sk_world *world, const sk_backfill_def *def)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_backfill_def ours = defaults;
    status = def != NULL ? SKI_READ(ours, names, def) : SK_OK;
    if (status != SK_OK) {
        return ski_refuse(world, status, "backfill's def has a wrong size");
    }
    if (ours.unused != 0) {
        return ski_refuse(world, SK_NEEDS_NEWER_LIBRARY, "backfill's def sets an unknown field");
    }
    const char *fault = fault_of(world, &ours);
    if (fault != NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, fault);
    }

    ski_backfill_name *names = ski_allocate(&world->allocator, ours.name_count, sizeof *names);
    if (names == NULL) {
        return ski_refuse(world, SK_OUT_OF_MEMORY, "there is not enough memory for the names");
    }

    ski_backfill *backfill = &world->backfill;
    ski_release(&world->allocator, backfill->names);
    backfill->names = names;
    backfill->name_count = copy_names(&ours, names);

    ski_backfill_state *state = &backfill->state;
    if (!state->on) {
        *state = (ski_backfill_state){.next_join = SKI_NEVER, .on = true, .filling = true};
        sk_random_seed(&state->random, world->def.seed + (uint64_t)world->commons.now, STREAM);
    }
    state->room_size = ours.room_size;
    state->team_count = ours.team_count;
    state->level = ours.level;
    return SK_OK;
}

sk_status sk_backfill_stop(sk_world *world)
{
    sk_status status = ski_check_world(world);
    if (status == SK_OK) {
        world->backfill.state.on = false;
    }
    return status;
}

static sk_backfill_request describe(const sk_world *world, const ski_unit *unit, uint32_t kind)
{
    sk_backfill_request request = {
        .kind = kind,
        .unit = ski_scene_id(&world->scene, unit),
        .key = unit->key,
        .team = unit->team,
        .level = unit->mind->level,
    };
    ski_backfill_spell_name(&world->backfill, unit->name, request.name);
    return request;
}

/* A newcomer plays like the bots that are there, and so needs no time to be adjusted. */
static uint32_t usual_level(const sk_world *world, uint32_t team)
{
    const ski_scene *scene = &world->scene;
    uint32_t sum = 0;
    uint32_t count = 0;
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        const ski_unit *unit = &scene->units[scene->by_key[rank]];
        if (ski_is_player(unit) && !ski_is_human(unit) && unit->team == team) {
            sum += unit->mind->level;
            count++;
        }
    }
    return count > 0 ? (sum + count / 2) / count : world->backfill.state.level;
}

/* NULL when the world is full. */
static ski_unit *add_bot(sk_world *world, uint32_t team)
{
    if (world->scene.unit_count == world->scene.max_units ||
        world->bot_count == world->def.max_bots) {
        return NULL;
    }

    sk_bot_def bot;
    sk_bot_def_init(&bot, sizeof bot);
    uint32_t level = usual_level(world, team);
    bot.level = level <= sk_tuning_level_count(&world->commons.tuning) ? level : 0;

    sk_unit_def def;
    sk_unit_def_init(&def, sizeof def);
    def.team = team;

    sk_unit_id id;
    sk_unit_create(world, &def, &id);
    sk_bot_create(world, id, &bot);

    ski_unit *unit = ski_scene_unit(&world->scene, id);
    unit->name = ski_backfill_draw_name(&world->backfill, &world->scene);
    return unit;
}

bool sk_backfill_next_request(sk_world *world, sk_backfill_request *out)
{
    sk_backfill_request request = {0};
    if (ski_check_world(world) != SK_OK || !world->backfill.state.on ||
        !ski_was_told(world, SKI_WRITE(out, request))) {
        return false;
    }

    ski_backfill_move move = ski_backfill_decide(&world->backfill, &world->scene, &world->commons);
    if (move.leaver != NULL) {
        request = describe(world, move.leaver, SK_BACKFILL_LEAVE);
        world->backfill.state.last_leaver = move.leaver->name;
        sk_unit_destroy(world, request.unit);
    } else {
        const ski_unit *joiner = move.team != SK_NONE ? add_bot(world, move.team) : NULL;
        if (joiner == NULL) {
            return false;
        }
        request = describe(world, joiner, SK_BACKFILL_JOIN);
    }
    return SKI_WRITE(out, request) == SK_OK;
}

uint32_t sk_backfill_team_for_human(const sk_world *world)
{
    return world != NULL ? ski_backfill_team_for_human(&world->backfill, &world->scene)
                         : SK_NO_TEAM;
}
