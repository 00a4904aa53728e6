/* Creating, changing and reading objectives. */
#include "world/objectives.h"

#include "base/sized.h"
#include "world/checks.h"

#include <string.h>

static const sk_objective_def defaults = {
    .pressing = SK_PRESSING_OVER_PICKUPS,
    .radius = 8.0f,
    .share = 1.0f,
    .most = SK_NONE,
};

void sk_objective_def_init(sk_objective_def *def, uint32_t size)
{
    ski_sized_init(def, size, &defaults, sizeof defaults);
}

void ski_objective_open(ski_objectives *objectives, uint32_t slot)
{
    ski_objective *objective = &objectives->slots[slot];
    *objective = (ski_objective){
        .def = defaults, .generation = objective->generation + 1, .manned_at = SKI_LONG_AGO};
    objectives->count++;
    objectives->changed = true;
}

void ski_objective_close(ski_objectives *objectives, uint32_t slot)
{
    objectives->slots[slot].generation++;
    objectives->count--;
    objectives->changed = true;
}

/* Why a def cannot be used, or NULL. A unit that has left is no fault: nobody serves it. */
static const char *fault_of(const sk_objective_def *def)
{
    if (def->task > SK_TASK_HUNT || def->pressing > SK_PRESSING_OVER_FIGHT) {
        return "the objective's task or pressing is unknown";
    }
    if (!sk_in_bounds(def->position) || !ski_is_positive(def->radius) ||
        !ski_is_number(def->priority)) {
        return "the objective's position, radius or priority is out of range";
    }
    if (!(def->share >= 0.0f && def->share <= 1.0f) || def->least > def->most) {
        return "the objective's share must be from 0 to 1, and its least no more than its most";
    }
    if (def->task == SK_TASK_ESCORT && !ski_is_somebody(def->unit)) {
        return "the objective has no unit to escort";
    }
    if (memchr(def->role, '\0', sizeof def->role) == NULL) {
        return "the objective's role is longer than 31 bytes";
    }
    return NULL;
}

static sk_status read_def(const sk_world *world, const sk_objective_def *def, sk_objective_def *out)
{
    sk_objective_def ours = defaults;
    sk_status status = SKI_READ(ours, role, def);
    *out = ours;
    if (status != SK_OK) {
        return ski_refuse(world, status, "the objective's def is NULL or has a wrong size");
    }
    if (!ski_may_have_been_given(world, ours.unit) ||
        !ski_may_have_been_given(world, ours.assignee)) {
        return ski_refuse(world, SK_STALE_ID, "no unit ever had an id in the objective's def");
    }

    const char *fault = fault_of(out);
    return fault != NULL ? ski_refuse(world, SK_BAD_ARGUMENT, fault) : SK_OK;
}

sk_status sk_objective_create(sk_world *world, const sk_objective_def *def, sk_objective_id *out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_objective_def ours;
    status = read_def(world, def, &ours);
    if (status != SK_OK) {
        return status;
    }

    ski_objectives *objectives = &world->commons.objectives;
    uint32_t slot = 0;
    while (slot < SK_MAX_OBJECTIVES && ski_generation_is_live(objectives->slots[slot].generation)) {
        slot++;
    }
    if (slot == SK_MAX_OBJECTIVES) {
        return ski_refuse(world, SK_FULL, "the world has SK_MAX_OBJECTIVES objectives");
    }

    ski_objective_open(objectives, slot);
    objectives->slots[slot].def = ours;
    if (out != NULL) {
        *out = (sk_objective_id){slot, objectives->slots[slot].generation};
    }
    return SK_OK;
}

static bool exists(const sk_world *world, sk_objective_id id)
{
    return id.slot < SKI_OBJECTIVE_SLOTS && ski_generation_is_live(id.generation) &&
           world->commons.objectives.slots[id.slot].generation == id.generation;
}

static sk_status check_id(const sk_world *world, sk_objective_id id)
{
    sk_status status = ski_check_world(world);
    if (status == SK_OK && !exists(world, id)) {
        return ski_refuse(world, SK_STALE_ID, "there is no objective with that id");
    }
    return status;
}

static sk_status check_own_id(const sk_world *world, sk_objective_id id)
{
    sk_status status = check_id(world, id);
    if (status == SK_OK && id.slot >= SK_MAX_OBJECTIVES) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "that objective belongs to a flag");
    }
    return status;
}

/* A game may move an objective in every frame, and that alone is no reason for a new handout. */
static bool wants_same_bots(const sk_objective_def *a, const sk_objective_def *b)
{
    return a->team == b->team && a->task == b->task && sk_unit_equal(a->unit, b->unit) &&
           sk_unit_equal(a->assignee, b->assignee) && a->priority == b->priority &&
           a->share == b->share && a->least == b->least && a->most == b->most;
}

sk_status sk_objective_set(sk_world *world, sk_objective_id objective, const sk_objective_def *def)
{
    sk_status status = check_own_id(world, objective);
    if (status != SK_OK) {
        return status;
    }

    sk_objective_def ours;
    status = read_def(world, def, &ours);
    if (status == SK_OK) {
        ski_objectives *objectives = &world->commons.objectives;
        objectives->changed |= !wants_same_bots(&objectives->slots[objective.slot].def, &ours);
        objectives->slots[objective.slot].def = ours;
    }
    return status;
}

sk_status sk_objective_get(const sk_world *world, sk_objective_id objective, sk_objective_def *out)
{
    sk_status status = check_id(world, objective);
    if (status != SK_OK) {
        return status;
    }
    return SKI_WRITE(out, world->commons.objectives.slots[objective.slot].def);
}

sk_status sk_objective_destroy(sk_world *world, sk_objective_id objective)
{
    sk_status status = check_own_id(world, objective);
    if (status == SK_OK) {
        ski_objective_close(&world->commons.objectives, objective.slot);
    }
    return status;
}

sk_objective_id sk_bot_objective(const sk_world *world, sk_unit_id unit)
{
    const sk_mind *mind = sk_bot_mind(world, unit);
    bool serves = mind != NULL && exists(world, mind->duty.objective);
    return serves ? mind->duty.objective : (sk_objective_id){0};
}

const char *sk_bot_role(const sk_world *world, sk_unit_id unit)
{
    sk_objective_id id = sk_bot_objective(world, unit);
    return id.generation != 0 ? world->commons.objectives.slots[id.slot].def.role : "";
}
