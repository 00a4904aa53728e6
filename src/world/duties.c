/* Shares out the objectives: team by team, the highest priority first, to the nearest bots. */
#include "world/objectives.h"

#define HANDOUT_INTERVAL_S 0.25f

/* Another bot takes over only when it is nearer than this share of the distance, less this. */
#define INCUMBENT_SHARE 0.5f
#define INCUMBENT_LEAD_M 8.0f

/* A dead bot keeps its duty for this long, as it will soon be back. */
#define MOURNING_S 5.0f

/* A human who only passes through relieves nobody. */
#define SETTLING_S 4.0f
#define ABSENCE_S 1.5f

/* Slots of units, in working memory. */
typedef struct roster {
    uint32_t *slots;
    uint32_t count;
} roster;

/* The objectives that exist, by priority. */
typedef struct agenda {
    sk_objective_id ids[SKI_OBJECTIVE_SLOTS];
    uint32_t count;
} agenda;

typedef bool unit_order(const ski_unit *a, const ski_unit *b);

static ski_objective *objective_of(sk_world *world, sk_objective_id id)
{
    return &world->commons.objectives.slots[id.slot];
}

static ski_unit *member(const sk_world *world, roster list, uint32_t index)
{
    return &world->scene.units[list.slots[index]];
}

static void swap(roster list, uint32_t a, uint32_t b)
{
    uint32_t slot = list.slots[a];
    list.slots[a] = list.slots[b];
    list.slots[b] = slot;
}

static void sift_down(const sk_world *world, roster heap, uint32_t parent, unit_order *before)
{
    for (uint32_t child = 2 * parent + 1; child < heap.count; child = 2 * parent + 1) {
        if (child + 1 < heap.count &&
            before(member(world, heap, child + 1), member(world, heap, child))) {
            child++;
        }
        if (!before(member(world, heap, child), member(world, heap, parent))) {
            return;
        }
        swap(heap, parent, child);
        parent = child;
    }
}

/* Moves the first `count` of an order to the end of the list, the very first last. */
static void move_firsts_to_end(const sk_world *world, roster list, uint32_t count,
                               unit_order *before)
{
    for (uint32_t parent = list.count / 2; parent > 0; parent--) {
        sift_down(world, list, parent - 1, before);
    }
    for (; count > 0; count--) {
        swap(list, 0, --list.count);
        sift_down(world, list, 0, before);
    }
}

static bool by_team(const ski_unit *a, const ski_unit *b)
{
    return a->team != b->team ? a->team < b->team : a->key < b->key;
}

static float cost_of(const ski_unit *unit)
{
    return ski_has_bot(unit) ? unit->mind->duty.cost : INFINITY;
}

static bool by_cost(const ski_unit *a, const ski_unit *b)
{
    return cost_of(a) != cost_of(b) ? cost_of(a) < cost_of(b) : a->key < b->key;
}

static void draw_up_agenda(sk_world *world, agenda *list)
{
    const ski_objective *slots = world->commons.objectives.slots;
    list->count = 0;

    for (uint32_t slot = 0; slot < SKI_OBJECTIVE_SLOTS; slot++) {
        if (!ski_generation_is_live(slots[slot].generation)) {
            continue;
        }

        uint32_t at = list->count++;
        for (; at > 0 && slots[list->ids[at - 1].slot].def.priority < slots[slot].def.priority;
             at--) {
            list->ids[at] = list->ids[at - 1];
        }
        list->ids[at] = (sk_objective_id){slot, slots[slot].generation};
    }
}

/* The one place where a bot could learn of another unit, so it must be an ally in play. */
static const ski_unit *ward_of(const sk_world *world, const sk_objective_def *def,
                               const ski_unit *escort)
{
    const ski_unit *ward = ski_scene_unit(&world->scene, def->unit);
    bool is_ally = ward != NULL && ward != escort && !ski_hostile(ward, escort);
    return is_ally && ski_in_play(ward) ? ward : NULL;
}

/* From a unit to where it would serve; INFINITY when it cannot. */
static float distance_to(const sk_world *world, const sk_objective_def *def, const ski_unit *unit)
{
    if (def->task == SK_TASK_ESCORT) {
        const ski_unit *ward = ward_of(world, def, unit);
        return ward != NULL ? sk_distance(ward->state.position, unit->state.position) : INFINITY;
    }

    const ski_unit *quarry = ski_scene_unit(&world->scene, def->unit);
    if (def->task == SK_TASK_HUNT && quarry != NULL && !ski_hostile(quarry, unit)) {
        return INFINITY;
    }
    return sk_distance(def->position, unit->state.position);
}

static float cost_for(sk_world *world, sk_objective_id id, const ski_unit *bot)
{
    const ski_duty *duty = &bot->mind->duty;
    float distance = distance_to(world, &objective_of(world, id)->def, bot);

    if (!ski_same_objective(duty->objective, id)) {
        return ski_in_play(bot) ? distance : INFINITY;
    }
    if (ski_seconds(world->commons.now - duty->alive_at) > MOURNING_S) {
        return INFINITY;
    }
    return distance * INCUMBENT_SHARE - INCUMBENT_LEAD_M;
}

static uint32_t head_count(const sk_objective_def *def, uint32_t team_size)
{
    uint32_t wanted = (uint32_t)floorf(def->share * (float)team_size + 0.5f);
    wanted = wanted < def->least ? def->least : wanted;
    return wanted > def->most ? def->most : wanted;
}

static bool is_human_at(const sk_world *world, const sk_objective_def *def, const ski_unit *unit)
{
    bool has_post = def->task != SK_TASK_TOUCH && def->task != SK_TASK_HUNT;
    return unit->mind == NULL && has_post && ski_in_play(unit) &&
           distance_to(world, def, unit) <= def->radius;
}

/* Takes the humans who are at it off the list, and returns how many are still wanted. */
static uint32_t count_humans_in(sk_world *world, ski_objective *objective, roster *idle,
                                uint32_t wanted)
{
    ski_time now = world->commons.now;

    for (uint32_t i = idle->count; i > 0 && wanted > 0; i--) {
        if (!is_human_at(world, &objective->def, member(world, *idle, i - 1))) {
            continue;
        }

        if (ski_seconds(now - objective->manned_at) > ABSENCE_S) {
            objective->manned_since = now;
        }
        objective->manned_at = now;

        if (ski_seconds(now - objective->manned_since) >= SETTLING_S) {
            swap(*idle, i - 1, --idle->count);
            wanted--;
        }
    }
    return wanted;
}

static void enlist_nearest(sk_world *world, sk_objective_id id, roster *idle, uint32_t wanted)
{
    uint32_t able = 0;
    for (uint32_t i = 0; i < idle->count; i++) {
        const ski_unit *unit = member(world, *idle, i);
        if (ski_has_bot(unit)) {
            unit->mind->duty.cost = cost_for(world, id, unit);
            able += cost_of(unit) < INFINITY;
        }
    }

    uint32_t taken = able < wanted ? able : wanted;
    move_firsts_to_end(world, *idle, taken, by_cost);
    for (; taken > 0; taken--) {
        member(world, *idle, --idle->count)->mind->duty.next_objective = id;
    }
}

/* The first of the list's objectives that names a bot gets it. */
static void enlist_assignees(sk_world *world, const agenda *list)
{
    for (uint32_t i = list->count; i > 0; i--) {
        const sk_objective_def *def = &objective_of(world, list->ids[i - 1])->def;
        const ski_unit *unit = ski_scene_unit(&world->scene, def->assignee);

        if (unit != NULL && ski_has_bot(unit) && !ski_is_asleep(unit->mind) &&
            distance_to(world, def, unit) < INFINITY) {
            unit->mind->duty.next_objective = list->ids[i - 1];
        }
    }
}

static void share_out_in_team(sk_world *world, const agenda *list, roster members)
{
    uint32_t team = member(world, members, 0)->team;

    roster idle = members;
    for (uint32_t i = idle.count; i > 0; i--) {
        const sk_mind *mind = member(world, idle, i - 1)->mind;
        if (mind != NULL && mind->duty.next_objective.generation != 0) {
            swap(idle, i - 1, --idle.count);
        }
    }

    for (uint32_t i = 0; i < list->count && idle.count > 0; i++) {
        ski_objective *objective = objective_of(world, list->ids[i]);
        const sk_objective_def *def = &objective->def;
        if ((def->team != team && def->team != SK_NO_TEAM) || ski_is_somebody(def->assignee)) {
            continue;
        }

        uint32_t wanted = count_humans_in(world, objective, &idle, head_count(def, members.count));
        if (wanted > 0) {
            enlist_nearest(world, list->ids[i], &idle, wanted);
        }
    }
}

/* Sets the `next_objective` of every bot that is awake. A sleeper could not serve. */
static void hand_out(sk_world *world)
{
    agenda list;
    draw_up_agenda(world, &list);

    const ski_scene *scene = &world->scene;
    roster all = {ski_scene_spare_slots(&world->scene), 0};
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        uint32_t slot = scene->by_key[rank];
        if (scene->sleep[slot] != SKI_AWAKE) {
            continue;
        }

        all.slots[all.count++] = slot;
        if (scene->units[slot].mind != NULL) {
            scene->units[slot].mind->duty.next_objective = (sk_objective_id){0};
        }
    }

    enlist_assignees(world, &list);
    move_firsts_to_end(world, all, all.count, by_team);

    for (uint32_t first = 0, end = 0; first < all.count; first = end) {
        uint32_t team = member(world, all, first)->team;
        while (end < all.count && member(world, all, end)->team == team) {
            end++;
        }
        share_out_in_team(world, &list, (roster){all.slots + first, end - first});
    }
}

/* Tells a bot what it may know of its objective. */
static void brief(sk_world *world, const ski_unit *bot)
{
    ski_duty *duty = &bot->mind->duty;
    const sk_objective_def *def = &objective_of(world, duty->next_objective)->def;
    const ski_unit *ward = def->task == SK_TASK_ESCORT ? ward_of(world, def, bot) : NULL;

    if (duty->next_objective.generation == 0 || (def->task == SK_TASK_ESCORT && ward == NULL)) {
        *duty = (ski_duty){0};
        return;
    }

    bool goes_on = ski_same_objective(duty->objective, duty->next_objective) &&
                   duty->task == def->task && ski_in_play(bot);
    duty->standing = goes_on ? duty->standing : SKI_DUTY_EN_ROUTE;
    duty->objective = duty->next_objective;
    duty->task = (uint8_t)def->task;
    duty->pressing = (uint8_t)def->pressing;
    duty->place = ward != NULL ? ward->state.position : def->position;
    duty->velocity = ward != NULL ? ward->state.velocity : sk_v3(0.0f, 0.0f, 0.0f);
    duty->radius = def->radius;
    duty->is_assignee = ski_is_somebody(def->assignee);
    duty->quarry = def->task == SK_TASK_HUNT ? def->unit : (sk_unit_id){0};

    if (ski_in_play(bot)) {
        duty->alive_at = world->commons.now;
        ski_duty_update_standing(duty, bot->state.position);
    }
}

void ski_objectives_step(sk_world *world)
{
    ski_objectives *objectives = &world->commons.objectives;
    if (objectives->count == 0 && !objectives->changed) {
        return;
    }

    if (objectives->changed || world->commons.now >= objectives->next_handout) {
        objectives->changed = false;
        objectives->next_handout = world->commons.now + ski_duration(HANDOUT_INTERVAL_S);
        ski_flags_plan(world);
        hand_out(world);
    }

    for (uint32_t rank = 0; rank < world->scene.unit_count; rank++) {
        uint32_t slot = world->scene.by_key[rank];
        const ski_unit *unit = &world->scene.units[slot];
        if (world->scene.sleep[slot] == SKI_AWAKE && ski_has_bot(unit)) {
            brief(world, unit);
        }
    }
}
