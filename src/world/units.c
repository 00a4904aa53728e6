/* The game's units, and their states. */
#include "base/sized.h"
#include "scene/ties.h"
#include "world/checks.h"
#include "world/world.h"

#include <string.h>

#define KNOWN_TRAITS (2U * SK_TRAIT_SEATLESS - 1U)
#define KNOWN_FLAGS (2U * SK_UNIT_PILOTED - 1U)

static const sk_unit_def default_def = {.max_health = 100.0f, .max_armour = 100.0f};
static const sk_unit_state default_state = {.health = 100.0f, .weapon = SK_NONE};

void sk_unit_def_init(sk_unit_def *def, uint32_t size)
{
    ski_sized_init(def, size, &default_def, sizeof default_def);
}

void sk_unit_state_init(sk_unit_state *state, uint32_t size)
{
    ski_sized_init(state, size, &default_state, sizeof default_state);
}

float sk_stance_height_share(uint32_t stance)
{
    return ski_stance_share(stance);
}

bool sk_unit_exists(const sk_world *world, sk_unit_id unit)
{
    return world != NULL && ski_scene_unit(&world->scene, unit) != NULL;
}

sk_status ski_find_unit(const sk_world *world, sk_unit_id id, ski_unit **out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    *out = ski_scene_unit(&world->scene, id);
    if (*out == NULL) {
        ski_refuse(world, SK_STALE_ID, "there is no unit with that id");
        return SK_STALE_ID;
    }
    return SK_OK;
}

sk_status ski_find_group(const sk_world *world, uint64_t group, ski_unit **member)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    *member = ski_first_of_group(&world->scene, group);
    if (*member == NULL) {
        ski_refuse(world, SK_NOT_FOUND, "no unit is in that group");
        return SK_NOT_FOUND;
    }
    return SK_OK;
}

static ski_build build_of(const sk_unit_def *def, const sk_body *body)
{
    ski_build build = {def->radius, def->height,  def->eye_height, def->max_health, def->max_armour,
                       def->length, def->plating, def->kind,       def->traits};
    build.radius = build.radius != 0.0f ? build.radius : body->radius;
    build.height = build.height != 0.0f ? build.height : body->height;
    build.length = build.length != 0.0f ? build.length : 2.0f * build.radius;
    if (build.eye_height == 0.0f) {
        build.eye_height = body->eye_height * (build.height / body->height);
    }
    return build;
}

const char *ski_bad_build_field(const ski_build *build)
{
    const ski_field_check checks[] = {
        {"kind", build->kind <= SK_KIND_DRONE},
        {"radius", build->radius > 0.0f && ski_is_amount(build->radius)},
        {"height", build->height > 0.0f && ski_is_amount(build->height)},
        {"eye_height", ski_is_amount(build->eye_height)},
        {"max_health", ski_is_positive(build->max_health)},
        {"max_armour", ski_is_amount(build->max_armour)},
        {"length", ski_is_amount(build->length)},
        {"plating", ski_is_amount(build->plating)},
    };
    return ski_first_bad_field(checks, sizeof checks / sizeof *checks);
}

/* It runs for every unit in every frame, so it fills no table. */
const char *ski_bad_state_field(const sk_unit_state *state)
{
    if (!sk_in_bounds(state->position)) {
        return "position";
    }
    if (!sk_in_bounds(state->velocity)) {
        return "velocity";
    }
    if (!ski_is_number(state->yaw)) {
        return "yaw";
    }
    if (!ski_is_number(state->pitch)) {
        return "pitch";
    }
    if (!ski_is_number(state->health)) {
        return "health";
    }
    if (!ski_is_number(state->armour)) {
        return "armour";
    }
    return state->stance > SK_STANCE_PRONE ? "stance" : NULL;
}

static uint64_t unused_key(sk_world *world)
{
    while (ski_scene_find_key(&world->scene, world->next_key) != NULL) {
        world->next_key++;
    }
    return world->next_key++;
}

sk_status sk_unit_create(sk_world *world, const sk_unit_def *def, sk_unit_id *out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_unit_def ours = default_def;
    status = def != NULL ? SKI_READ(ours, unused, def) : SK_OK;
    if (status != SK_OK) {
        return ski_refuse(world, status, "the unit's def has a wrong size");
    }
    if (out == NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "there is nowhere to put the unit's id");
    }
    if ((ours.traits & ~KNOWN_TRAITS) != 0 || ours.unused != 0) {
        return ski_refuse(world, SK_NEEDS_NEWER_LIBRARY, "the unit's def sets an unknown bit");
    }

    ski_build build = build_of(&ours, &world->commons.body);
    const char *bad_field = ski_bad_build_field(&build);
    if (bad_field != NULL) {
        return ski_refuse_field(world, bad_field, "the unit's def");
    }

    ski_scene *scene = &world->scene;
    if (ski_scene_find_key(scene, ours.key) != NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "another unit has that key");
    }
    if (scene->unit_count == scene->max_units) {
        return ski_refuse(world, SK_FULL, "the world has max_units units");
    }

    ski_unit *unit = ski_scene_add_unit(scene, ours.key != 0 ? ours.key : unused_key(world));
    unit->team = ours.team;
    unit->claim = (sk_claim){.owner = scene->server, .epoch = SKI_FIRST_EPOCH};
    unit->build = build;
    ski_tie(scene, unit);
    ski_join_group(scene, unit, ours.group);
    unit->state = default_state;
    unit->state.flags = SK_UNIT_DEAD;

    *out = ski_scene_id(scene, unit);
    return SK_OK;
}

sk_status sk_unit_destroy(sk_world *world, sk_unit_id unit)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status == SK_OK) {
        ski_world_free_mind(world, found);
        ski_scene_remove_unit(&world->scene, found);
    }
    return status;
}

/* To a sleeper. Each report of a death is, since it leaves a note in the mind. */
static bool is_news(const ski_unit *unit, const sk_unit_state *state)
{
    const uint8_t *old_bytes = (const uint8_t *)&unit->state;
    return !ski_in_play(unit) || memcmp(old_bytes, (const uint8_t *)state, sizeof *state) != 0;
}

sk_status sk_unit_set_state(sk_world *world, sk_unit_id unit, const sk_unit_state *state)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status != SK_OK) {
        return status;
    }

    sk_unit_state ours = default_state;
    status = SKI_READ(ours, stance, state);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the unit's state is NULL or has a wrong size");
    }
    const char *bad_field = ski_bad_state_field(&ours);
    if (bad_field != NULL) {
        return ski_refuse_field(world, bad_field, "the unit's state");
    }
    if ((ours.flags & ~KNOWN_FLAGS) != 0) {
        return ski_refuse(world, SK_NEEDS_NEWER_LIBRARY, "the unit's state has an unknown flag");
    }
    if (ours.weapon != SK_NONE && ours.weapon >= world->commons.weapon_count) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the weapon in the unit's hand does not exist");
    }

    ours.yaw = sk_wrap_angle(ours.yaw);
    ours.pitch = sk_wrap_angle(ours.pitch);
    if (world->scene.sleep[unit.slot] != SKI_AWAKE && is_news(found, &ours)) {
        ski_scene_stir(&world->scene, found);
    }
    found->state = ours;

    /* A death counts even if the unit is back before the next step. */
    if (found->mind != NULL && !ski_in_play(found)) {
        found->mind->died = true;
    }
    if (ski_is_autonomous(found) && (ours.flags & SK_UNIT_PILOTED) != 0) {
        ski_world_free_mind(world, found);
    }
    return SK_OK;
}

sk_status sk_unit_get_state(const sk_world *world, sk_unit_id unit, sk_unit_state *out)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    return status == SK_OK ? SKI_WRITE(out, found->state) : status;
}

sk_status sk_unit_get_def(const sk_world *world, sk_unit_id unit, sk_unit_def *out)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status != SK_OK) {
        return status;
    }

    const ski_build *build = &found->build;
    sk_unit_def def = {
        .team = found->team,
        .key = found->key,
        .radius = build->radius,
        .height = build->height,
        .eye_height = build->eye_height,
        .max_health = build->max_health,
        .max_armour = build->max_armour,
        .kind = build->kind,
        .group = found->group,
        .traits = build->traits,
        .length = build->length,
        .plating = build->plating,
    };
    return SKI_WRITE(out, def);
}

sk_status sk_unit_set_team(sk_world *world, sk_unit_id unit, uint32_t team)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status == SK_OK) {
        world->scene.roster_changed |= found->team != team;
        found->team = team;
    }
    return status;
}

sk_status sk_world_set_hostile(sk_world *world, uint32_t team, uint32_t other, bool hostile)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }
    if (team == other || team - 1 >= SK_MAX_PEACE_TEAM || other - 1 >= SK_MAX_PEACE_TEAM) {
        return ski_refuse(world, SK_BAD_ARGUMENT,
                          "that takes two teams from 1 to SK_MAX_PEACE_TEAM");
    }

    world->peace[team] = (world->peace[team] & ~(1U << other)) | (hostile ? 0U : 1U << other);
    world->peace[other] = (world->peace[other] & ~(1U << team)) | (hostile ? 0U : 1U << team);
    world->scene.roster_changed = true;
    return SK_OK;
}

sk_status sk_unit_set_group(sk_world *world, sk_unit_id unit, uint64_t group)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status == SK_OK) {
        ski_join_group(&world->scene, found, group);
        world->scene.roster_changed = true;
    }
    return status;
}

sk_status sk_unit_set_vehicle(sk_world *world, sk_unit_id unit, sk_unit_id vehicle)
{
    ski_unit *crew;
    ski_unit *carrier = NULL;
    sk_status status = ski_find_unit(world, unit, &crew);
    if (status == SK_OK && ski_is_somebody(vehicle)) {
        status = ski_find_unit(world, vehicle, &carrier);
    }
    if (status != SK_OK) {
        return status;
    }
    if (carrier != NULL &&
        (carrier == crew || carrier->vehicle != 0 || ski_has_crew(&world->scene, crew))) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "a vehicle cannot be crew itself");
    }

    ski_untie(&world->scene, crew);
    crew->vehicle = carrier != NULL ? carrier->key : 0;
    ski_tie(&world->scene, crew);
    return SK_OK;
}

sk_status sk_unit_set_spectator(sk_world *world, sk_unit_id unit, bool spectator)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status == SK_OK) {
        found->spectator = spectator;
    }
    return status;
}

sk_unit_id sk_unit_find(const sk_world *world, uint64_t key)
{
    const ski_unit *unit = world != NULL ? ski_scene_find_key(&world->scene, key) : NULL;
    return unit != NULL ? ski_scene_id(&world->scene, unit) : (sk_unit_id){0};
}

uint64_t sk_unit_key(const sk_world *world, sk_unit_id unit)
{
    const ski_unit *found = world != NULL ? ski_scene_unit(&world->scene, unit) : NULL;
    return found != NULL ? found->key : 0;
}
