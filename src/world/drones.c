/* The game's calls about drones. */
#include "base/sized.h"
#include "drone/drone.h"
#include "scene/ties.h"
#include "world/checks.h"
#include "world/world.h"

#define SLOWEST_MPS 1.0f
#define FASTEST_MPS 200.0f
#define FIRST_SELECTION_SIZE (offsetof(sk_drone_selection, linked) + sizeof(void *))

static const sk_drone_def default_def = {
    .speed = 25.0f,
    .search_radius = 500.0f,
    .height = 40.0f,
    .lifetime_s = 300.0f,
};

static const sk_drone_selection default_selection = {0};

void sk_drone_def_init(sk_drone_def *def, uint32_t size)
{
    ski_sized_init(def, size, &default_def, sizeof default_def);
}

void sk_drone_selection_init(sk_drone_selection *selection, uint32_t size)
{
    ski_sized_init(selection, size, &default_selection, sizeof default_selection);
}

const char *ski_bad_drone_field(const sk_drone_def *def)
{
    const ski_field_check checks[] = {
        {"targets", def->targets <= (SK_HUNT_INFANTRY | SK_HUNT_VEHICLES)},
        {"speed", def->speed >= SLOWEST_MPS && def->speed <= FASTEST_MPS},
        {"search_radius", ski_is_amount(def->search_radius)},
        {"height", ski_is_positive(def->height)},
        {"lifetime_s", ski_is_positive(def->lifetime_s)},
    };
    return ski_first_bad_field(checks, sizeof checks / sizeof *checks);
}

static sk_status read_def(const sk_world *world, const sk_drone_def *given, sk_drone_def *out)
{
    *out = default_def;
    sk_status status = given != NULL ? SKI_READ(*out, lifetime_s, given) : SK_OK;
    if (status != SK_OK) {
        return ski_refuse(world, status, "the drone def has a wrong size");
    }
    const char *bad_field = ski_bad_drone_field(out);
    if (bad_field != NULL) {
        return ski_refuse_field(world, bad_field, "the drone's def");
    }
    return SK_OK;
}

static sk_status find_drone(const sk_world *world, sk_unit_id id, ski_unit **out)
{
    sk_status status = ski_find_unit(world, id, out);
    if (status == SK_OK && !ski_is_autonomous(*out)) {
        return ski_refuse(world, SK_NOT_FOUND, "that unit is no autonomous drone");
    }
    return status;
}

static bool is_free_drone(const ski_unit *unit)
{
    return unit->build.kind == SK_KIND_DRONE && (unit->state.flags & SK_UNIT_PILOTED) == 0;
}

static void enable(sk_world *world, ski_unit *unit, const sk_drone_def *def)
{
    if (unit->mind == NULL) {
        sk_mind *fresh = ski_world_fresh_mind(world, unit);
        fresh->level = 1;
        ski_mind_seed(fresh, world->def.seed, unit->key);
    }

    ski_drone *drone = unit->mind->drone;
    drone->autonomy = *def;
    drone->life_left_s = def->lifetime_s;
    drone->ended = false;
}

sk_status sk_drone_create(sk_world *world, sk_unit_id unit, const sk_drone_def *def)
{
    ski_unit *found;
    sk_drone_def ours;
    sk_status status = ski_find_unit(world, unit, &found);
    if (status == SK_OK) {
        status = read_def(world, def, &ours);
    }
    if (status != SK_OK) {
        return status;
    }
    if (!is_free_drone(found)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "that unit is no drone, or someone flies it");
    }
    if (found->mind == NULL && world->bot_count == world->def.max_bots) {
        return ski_refuse(world, SK_FULL, "the world has max_bots bots");
    }

    enable(world, found, &ours);
    return SK_OK;
}

static sk_status read_selection(const sk_world *world, const sk_drone_selection *given,
                                sk_drone_selection *out)
{
    *out = default_selection;
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    status = ski_sized_read(out, sizeof *out, FIRST_SELECTION_SIZE, given);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the selection of drones is NULL or has a wrong size");
    }
    if (!sk_in_bounds(out->centre) || !ski_is_amount(out->radius) ||
        (out->linked == NULL && out->linked_count > 0)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the selection of drones is out of range");
    }
    return SK_OK;
}

static bool selects(const sk_drone_selection *selection, const ski_scene *scene,
                    const ski_unit *unit)
{
    sk_unit_id id = ski_scene_id(scene, unit);
    if (!is_free_drone(unit) || !ski_in_play(unit)) {
        return false;
    }
    if (ski_is_somebody(selection->named)) {
        return sk_unit_equal(selection->named, id);
    }

    for (uint32_t i = 0; i < selection->linked_count; i++) {
        if (sk_unit_equal(selection->linked[i], id)) {
            return true;
        }
    }
    return selection->linked_count == 0 &&
           sk_distance(unit->state.position, selection->centre) <= selection->radius;
}

/* A NULL def disables. */
static void apply(sk_world *world, const sk_drone_selection *selection, const sk_drone_def *def,
                  uint32_t *count)
{
    uint32_t applied = 0;
    ski_tied drones = ski_drones_of(&world->scene);
    for (uint32_t i = 0; i < drones.count; i++) {
        ski_unit *unit = &world->scene.units[drones.slots[i]];
        if (!selects(selection, &world->scene, unit)) {
            continue;
        }

        if (def != NULL) {
            enable(world, unit, def);
        } else {
            ski_world_free_mind(world, unit);
        }
        applied++;
    }

    if (count != NULL) {
        *count = applied;
    }
}

sk_status sk_drones_enable(sk_world *world, const sk_drone_selection *selection,
                           const sk_drone_def *def, uint32_t *count)
{
    sk_drone_selection chosen;
    sk_drone_def ours;
    sk_status status = read_selection(world, selection, &chosen);
    if (status == SK_OK) {
        status = read_def(world, def, &ours);
    }
    if (status != SK_OK) {
        return status;
    }

    uint32_t minds = world->bot_count;
    ski_tied drones = ski_drones_of(&world->scene);
    for (uint32_t i = 0; i < drones.count; i++) {
        const ski_unit *unit = &world->scene.units[drones.slots[i]];
        minds += unit->mind == NULL && selects(&chosen, &world->scene, unit);
    }
    if (minds > world->def.max_bots) {
        return ski_refuse(world, SK_FULL, "those drones would make more than max_bots bots");
    }

    apply(world, &chosen, &ours, count);
    return SK_OK;
}

sk_status sk_drones_disable(sk_world *world, const sk_drone_selection *selection, uint32_t *count)
{
    sk_drone_selection chosen;
    sk_status status = read_selection(world, selection, &chosen);
    if (status == SK_OK) {
        apply(world, &chosen, NULL, count);
    }
    return status;
}

static void give_order(ski_unit *unit, sk_vec3 area, sk_unit_id ordered)
{
    ski_drone *drone = unit->mind->drone;
    drone->area = area;
    drone->has_area = true;
    drone->ordered = ordered;

    if (!ski_is_somebody(ordered) || !sk_unit_equal(ordered, unit->mind->target)) {
        ski_drone_drop_target(unit->mind);
    }
}

sk_status sk_drone_hunt_at(sk_world *world, sk_unit_id drone, sk_vec3 point)
{
    ski_unit *found;
    sk_status status = find_drone(world, drone, &found);
    if (status != SK_OK) {
        return status;
    }
    if (!sk_in_bounds(point)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the point to hunt at is out of range");
    }

    give_order(found, point, (sk_unit_id){0});
    return SK_OK;
}

static sk_status find_pair(const sk_world *world, sk_unit_id drone, sk_unit_id target,
                           ski_unit **found, ski_unit **quarry)
{
    sk_status status = find_drone(world, drone, found);
    return status == SK_OK ? ski_find_unit(world, target, quarry) : status;
}

sk_status sk_drone_attack(sk_world *world, sk_unit_id drone, sk_unit_id target)
{
    ski_unit *found;
    ski_unit *quarry;
    sk_status status = find_pair(world, drone, target, &found, &quarry);
    if (status == SK_OK) {
        give_order(found, quarry->state.position, target);
    }
    return status;
}

sk_status sk_drone_get_score(const sk_world *world, sk_unit_id drone, sk_unit_id target,
                             sk_drone_score *out)
{
    ski_unit *found;
    ski_unit *quarry;
    sk_status status = find_pair(world, drone, target, &found, &quarry);
    if (status != SK_OK) {
        return status;
    }

    sk_unit_id ordered = found->mind->drone->ordered;
    if (!ski_drone_may_take(found, quarry) ||
        (ski_is_somebody(ordered) && !sk_unit_equal(ordered, target))) {
        return SK_NOT_FOUND;
    }

    sk_drone_score score = ski_drone_score(&world->scene, found, quarry, found->state.position);
    return SKI_WRITE(out, score);
}

static bool is_hunted(const ski_scene *scene, const ski_unit *drone, const ski_unit *target)
{
    const ski_drone *hunter = drone->mind->drone;
    if (ski_is_somebody(hunter->ordered)) {
        return ski_scene_unit(scene, hunter->ordered) == target &&
               ski_drone_may_take(drone, target);
    }
    return ski_drone_may_take(drone, target) &&
           sk_flat_distance(target->state.position, hunter->area) <= hunter->autonomy.search_radius;
}

uint32_t sk_drone_rank_targets(const sk_world *world, sk_unit_id drone, sk_unit_id *out,
                               uint32_t capacity)
{
    ski_unit *found;
    if (out == NULL || find_drone(world, drone, &found) != SK_OK) {
        return 0;
    }

    const ski_scene *scene = &world->scene;
    uint32_t room = capacity < SK_MAX_RANKED_TARGETS ? capacity : SK_MAX_RANKED_TARGETS;
    float totals[SK_MAX_RANKED_TARGETS];
    uint32_t count = 0;

    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        const ski_unit *target = ski_scene_ranked(scene, rank);
        if (!is_hunted(scene, found, target)) {
            continue;
        }

        if (count > 0 && count == room &&
            ski_drone_least_score(found->mind, target, found->state.position) > totals[count - 1]) {
            continue;
        }

        float total = ski_drone_score(scene, found, target, found->state.position).total;
        uint32_t place = count;
        for (; place > 0 && total < totals[place - 1]; place--) {
            if (place < room) {
                totals[place] = totals[place - 1];
                out[place] = out[place - 1];
            }
        }
        if (place < room) {
            totals[place] = total;
            out[place] = ski_scene_id(scene, target);
            count += count < room;
        }
    }
    return count;
}

sk_status sk_drone_get_state(const sk_world *world, sk_unit_id drone, sk_drone_state *out)
{
    ski_unit *found;
    sk_status status = find_drone(world, drone, &found);
    if (status != SK_OK) {
        return status;
    }

    const sk_mind *mind = found->mind;
    sk_drone_state state = {
        .approach = mind->drone->quarry.approach,
        .target = mind->target,
        .position = found->state.position,
        .velocity = found->state.velocity,
        .yaw = found->state.yaw,
        .pitch = found->state.pitch,
        .roll = mind->drone->flight.roll,
        .life_left_s = sk_max(mind->drone->life_left_s, 0.0f),
    };
    return SKI_WRITE(out, state);
}

sk_status sk_drone_report_mark(sk_world *world, sk_unit_id drone, sk_unit_id target)
{
    ski_unit *found;
    sk_status status = ski_find_unit(world, drone, &found);
    if (status != SK_OK) {
        return status;
    }
    if (found->build.kind != SK_KIND_DRONE) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "only a drone marks a target");
    }
    if (!ski_may_have_been_given(world, target)) {
        return ski_refuse(world, SK_STALE_ID, "no unit ever had the id of the mark's target");
    }

    ski_drone_mark(&world->scene, found, target, &world->commons);
    return SK_OK;
}

bool sk_world_next_drone_end(sk_world *world, sk_drone_end *out)
{
    if (ski_check_world(world) != SK_OK) {
        return false;
    }

    ski_tied drones = ski_drones_of(&world->scene);
    for (uint32_t i = 0; i < drones.count; i++) {
        const ski_unit *unit = &world->scene.units[drones.slots[i]];
        if (ski_is_autonomous(unit) && unit->mind->drone->end_unread) {
            ski_drone *drone = unit->mind->drone;
            drone->end_unread = !ski_was_told(world, SKI_WRITE(out, drone->end));
            return !drone->end_unread;
        }
    }
    return false;
}
