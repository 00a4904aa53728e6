/* Capture the flag: turns how the flags stand into objectives. */
#include "base/sized.h"
#include "base/text.h"
#include "world/objectives.h"

#define DEFENCE_RADIUS_M 11.0f
#define ESCORT_RADIUS_M 9.0f
#define WAITING_RADIUS_M 10.0f
#define HUNTING_RADIUS_M 14.0f

/* A carrier returns its own flag when that lies no farther off than this. */
#define CARRIER_DETOUR_M 15.0f

/* In rising priority. */
enum {
    ATTACK,
    DEFEND,
    ESCORT,
    RECOVER,
    CARRY
};

static const struct {
    const char *name;
    float share;
    uint32_t least;
} roles[SKI_ROLES_A_FLAG] = {
    [ATTACK] = {"attack", 1.0f, 0},  [DEFEND] = {"defend", 0.3f, 0},
    [ESCORT] = {"escort", 0.25f, 1}, [RECOVER] = {"recover", 0.5f, 1},
    [CARRY] = {"carry", 0.0f, 0},
};

static const sk_flag_def defaults = {.team = SK_NO_TEAM};

static uint32_t objective_slot(uint32_t flag_slot, uint32_t role)
{
    return SK_MAX_OBJECTIVES + flag_slot * SKI_ROLES_A_FLAG + role;
}

static const ski_flag *flag_of_team(const sk_world *world, uint32_t team)
{
    for (uint32_t slot = 0; slot < SK_MAX_FLAGS; slot++) {
        const ski_flag *flag = &world->commons.objectives.flags[slot];
        if (ski_generation_is_live(flag->generation) && flag->def.team == team) {
            return flag;
        }
    }
    return NULL;
}

/* NULL for a flag that is not carried, or whose carrier has left. */
static const ski_unit *carrier_of(const sk_world *world, const ski_flag *flag)
{
    return ski_scene_unit(&world->scene, flag->carrier);
}

/* The nearest enemy flag that can be taken; else the nearest that is carried; else NULL. */
static const ski_flag *prize_for(const sk_world *world, const ski_flag *own)
{
    const ski_flag *best = NULL;
    float least = INFINITY;

    for (uint32_t slot = 0; slot < SK_MAX_FLAGS; slot++) {
        const ski_flag *flag = &world->commons.objectives.flags[slot];
        float handicap = flag->state == SKI_FLAG_CARRIED ? 4.0f * SK_MAX_COORDINATE : 0.0f;
        float distance = sk_distance(flag->position, own->def.home) + handicap;

        if (ski_generation_is_live(flag->generation) && flag != own && distance < least) {
            least = distance;
            best = flag;
        }
    }
    return best;
}

static bool has_teammate(const sk_world *world, const ski_unit *unit)
{
    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        const ski_unit *other = &world->scene.units[world->scene.by_key[rank]];
        if (other != unit && other->team == unit->team) {
            return true;
        }
    }
    return false;
}

static void run_to(sk_objective_def *def, sk_vec3 position)
{
    def->task = SK_TASK_TOUCH;
    def->pressing = SK_PRESSING_OVER_FIGHT;
    def->position = position;
}

static void work_around(sk_objective_def *def, uint32_t task, sk_vec3 position, float radius)
{
    def->task = task;
    def->position = position;
    def->radius = radius;
}

/* Each of these fills in an objective, and returns whether it is called for. */
static bool plan_attack(const sk_world *world, const ski_flag *flag, sk_objective_def *def)
{
    const ski_flag *prize = prize_for(world, flag);
    if (prize == NULL) {
        return false;
    }

    if (prize->state == SKI_FLAG_CARRIED) {
        /* To be there when it comes back. */
        work_around(def, SK_TASK_HUNT, prize->def.home, HUNTING_RADIUS_M);
    } else {
        run_to(def, prize->position);
    }
    return true;
}

static bool plan_defence(const ski_flag *flag, sk_objective_def *def)
{
    work_around(def, SK_TASK_GUARD, flag->def.home, DEFENCE_RADIUS_M);
    return flag->state == SKI_FLAG_HOME;
}

static bool plan_recovery(const sk_world *world, const ski_flag *flag, sk_objective_def *def)
{
    if (flag->state != SKI_FLAG_CARRIED) {
        run_to(def, flag->position);
        return flag->state == SKI_FLAG_DROPPED;
    }

    /* Nobody is told where the thief is, but everyone knows where it must go. */
    const ski_unit *thief = carrier_of(world, flag);
    const ski_flag *den = thief != NULL ? flag_of_team(world, thief->team) : NULL;
    work_around(def, SK_TASK_HUNT, (den != NULL ? den : flag)->def.home, HUNTING_RADIUS_M);
    def->pressing = SK_PRESSING_OVER_SEARCH;
    def->unit = flag->carrier;
    return true;
}

/* This objective and the next belong to the flag that is carried, and so to the carrier's team. */
static bool plan_escort(const sk_world *world, const ski_flag *flag, sk_objective_def *def)
{
    const ski_unit *carrier = carrier_of(world, flag);
    if (carrier == NULL) {
        return false;
    }

    work_around(def, SK_TASK_ESCORT, flag->def.home, ESCORT_RADIUS_M);
    def->team = carrier->team;
    def->pressing = SK_PRESSING_OVER_SEARCH;
    def->unit = flag->carrier;
    return true;
}

static bool plan_carrying(const sk_world *world, const ski_flag *flag, sk_objective_def *def)
{
    const ski_unit *carrier = carrier_of(world, flag);
    const ski_flag *own = carrier != NULL ? flag_of_team(world, carrier->team) : NULL;
    if (own == NULL) {
        return false;
    }

    def->team = carrier->team;
    def->assignee = flag->carrier;

    bool lies_near = own->state == SKI_FLAG_DROPPED &&
                     sk_distance(own->position, carrier->state.position) < CARRIER_DETOUR_M;
    if (own->state == SKI_FLAG_HOME || lies_near) {
        run_to(def, own->position);
    } else if (has_teammate(world, carrier)) {
        work_around(def, SK_TASK_HOLD, own->def.home, WAITING_RADIUS_M);
        def->pressing = SK_PRESSING_OVER_FIGHT;
    } else {
        plan_recovery(world, own, def);
    }
    return true;
}

static bool plan_role(const sk_world *world, const ski_flag *flag, uint32_t role,
                      sk_objective_def *def)
{
    switch (role) {
    case ATTACK:
        return plan_attack(world, flag, def);
    case DEFEND:
        return plan_defence(flag, def);
    case ESCORT:
        return plan_escort(world, flag, def);
    case RECOVER:
        return plan_recovery(world, flag, def);
    default:
        return plan_carrying(world, flag, def);
    }
}

static void plan_flag(sk_world *world, uint32_t slot)
{
    ski_objectives *objectives = &world->commons.objectives;
    const ski_flag *flag = &objectives->flags[slot];

    for (uint32_t role = 0; role < SKI_ROLES_A_FLAG; role++) {
        sk_objective_def *def = &objectives->slots[objective_slot(slot, role)].def;
        sk_objective_def_init(def, sizeof *def);
        ski_copy_text(def->role, sizeof def->role, roles[role].name);
        def->team = flag->def.team;
        def->priority = (float)role;

        bool called_for = plan_role(world, flag, role, def);
        def->share = called_for ? roles[role].share : 0.0f;
        def->least = called_for ? roles[role].least : 0;
    }
}

void ski_flags_plan(sk_world *world)
{
    for (uint32_t slot = 0; slot < SK_MAX_FLAGS; slot++) {
        if (ski_generation_is_live(world->commons.objectives.flags[slot].generation)) {
            plan_flag(world, slot);
        }
    }
}

void sk_flag_def_init(sk_flag_def *def, uint32_t size)
{
    ski_sized_init(def, size, &defaults, sizeof defaults);
}

sk_status sk_flag_create(sk_world *world, const sk_flag_def *def, sk_flag_id *out)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    sk_flag_def ours = defaults;
    status = SKI_READ(ours, home, def);
    if (status != SK_OK) {
        return ski_refuse(world, status, "the flag's def is NULL or has a wrong size");
    }
    if (!sk_in_bounds(ours.home)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the flag's home is out of range");
    }
    if (ours.team == SK_NO_TEAM || flag_of_team(world, ours.team) != NULL) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "a flag needs a team that has no flag yet");
    }

    ski_objectives *objectives = &world->commons.objectives;
    uint32_t slot = 0;
    while (slot < SK_MAX_FLAGS && ski_generation_is_live(objectives->flags[slot].generation)) {
        slot++;
    }
    if (slot == SK_MAX_FLAGS) {
        return ski_refuse(world, SK_FULL, "the world has SK_MAX_FLAGS flags");
    }

    ski_flag *flag = &objectives->flags[slot];
    *flag = (ski_flag){.def = ours, .generation = flag->generation + 1, .position = ours.home};
    for (uint32_t role = 0; role < SKI_ROLES_A_FLAG; role++) {
        ski_objective_open(objectives, objective_slot(slot, role));
    }

    if (out != NULL) {
        *out = (sk_flag_id){slot, flag->generation};
    }
    return SK_OK;
}

static sk_status check_id(const sk_world *world, sk_flag_id id)
{
    sk_status status = ski_check_world(world);
    if (status != SK_OK) {
        return status;
    }

    bool exists = id.slot < SK_MAX_FLAGS && ski_generation_is_live(id.generation) &&
                  world->commons.objectives.flags[id.slot].generation == id.generation;
    return exists ? SK_OK : ski_refuse(world, SK_STALE_ID, "there is no flag with that id");
}

sk_status sk_flag_destroy(sk_world *world, sk_flag_id flag)
{
    sk_status status = check_id(world, flag);
    if (status != SK_OK) {
        return status;
    }

    world->commons.objectives.flags[flag.slot].generation++;
    for (uint32_t role = 0; role < SKI_ROLES_A_FLAG; role++) {
        ski_objective_close(&world->commons.objectives, objective_slot(flag.slot, role));
    }
    return SK_OK;
}

/* A NULL position is its home. */
static void report(sk_world *world, sk_flag_id id, uint32_t state, sk_unit_id carrier,
                   const sk_vec3 *position)
{
    ski_objectives *objectives = &world->commons.objectives;
    ski_flag *flag = &objectives->flags[id.slot];

    objectives->changed |= flag->state != state || !sk_unit_equal(flag->carrier, carrier);
    flag->state = state;
    flag->carrier = carrier;
    flag->position = position != NULL ? *position : flag->def.home;
}

sk_status sk_flag_set_home(sk_world *world, sk_flag_id flag)
{
    sk_status status = check_id(world, flag);
    if (status == SK_OK) {
        report(world, flag, SKI_FLAG_HOME, (sk_unit_id){0}, NULL);
    }
    return status;
}

sk_status sk_flag_set_carried(sk_world *world, sk_flag_id flag, sk_unit_id carrier)
{
    sk_status status = check_id(world, flag);
    if (status != SK_OK) {
        return status;
    }

    ski_unit *unit;
    status = ski_find_unit(world, carrier, &unit);
    if (status != SK_OK) {
        return status;
    }
    if (unit->team == world->commons.objectives.flags[flag.slot].def.team) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "a flag cannot be carried by its own team");
    }

    report(world, flag, SKI_FLAG_CARRIED, carrier, NULL);
    return SK_OK;
}

sk_status sk_flag_set_dropped(sk_world *world, sk_flag_id flag, sk_vec3 position)
{
    sk_status status = check_id(world, flag);
    if (status != SK_OK) {
        return status;
    }
    if (!sk_in_bounds(position)) {
        return ski_refuse(world, SK_BAD_ARGUMENT, "the flag's position is out of range");
    }

    report(world, flag, SKI_FLAG_DROPPED, (sk_unit_id){0}, &position);
    return SK_OK;
}
