#include "scenario/read.h"

/* The key that names an event's unit also says what happens to it. */
static const char *const CUE_KEYS[] = {
    [CUE_TELEPORT] = "teleport", [CUE_HURT] = "hurt",   [CUE_KILL] = "kill",
    [CUE_JOIN] = "join",         [CUE_LEAVE] = "leave", [CUE_DOWN] = "down",
    [CUE_REVIVE] = "revive",     [CUE_STANCE] = "pose", [CUE_FIRE] = "fire",
    [CUE_ORDER] = "order",
};

/* A cue with its place in the file, which settles ties of time and is blamed for faults. */
typedef struct written_cue {
    scenario_cue cue;
    size_t index;
    skk_yaml *node;
} written_cue;

static void read_kind(const scenario *plan, scenario_cue *cue, skk_yaml *item)
{
    size_t kinds_given = 0;
    for (size_t kind = 0; kind < SKK_COUNT_OF(CUE_KEYS); kind++) {
        skk_yaml *name = skk_yaml_get(item, CUE_KEYS[kind]);
        if (name == NULL) {
            continue;
        }

        kinds_given++;
        cue->kind = (cue_kind)kind;
        if (kind == CUE_ORDER) {
            cue->group = read_group_name(plan, name);
        } else {
            cue->unit = read_unit_name(plan, name);
        }
    }

    if (kinds_given != 1 || (cue->unit == SK_NONE && cue->group == 0)) {
        skk_yaml_fail(item, "an event names a unit after one of teleport, hurt, kill, join, leave, "
                            "down, revive, pose, fire; or a group after order");
    }
}

static void check_control(const scenario *plan, const scenario_cue *cue, skk_yaml *item)
{
    const scenario_unit *unit = &plan->units.items[cue->unit];
    bool is_scripted = unit->control == CONTROL_DUMMY || unit->control == CONTROL_WALKER;
    bool is_mounted = unit->control == CONTROL_VEHICLE || unit->control == CONTROL_CREW;
    const char *key = CUE_KEYS[cue->kind];

    if ((cue->kind == CUE_STANCE || cue->kind == CUE_FIRE) && !is_scripted) {
        skk_yaml_fail(item, "`%s` is only for a dummy or walker", key);
    } else if ((cue->kind == CUE_DOWN || cue->kind == CUE_REVIVE) &&
               (unit->control == CONTROL_VEHICLE || unit->control == CONTROL_DRONE)) {
        skk_yaml_fail(item, "`%s` is not for a vehicle or a drone", key);
    } else if ((cue->kind == CUE_JOIN || cue->kind == CUE_LEAVE) && is_mounted) {
        skk_yaml_fail(item, "`%s` is not for a vehicle or its crew", key);
    }
}

static scenario_cue read_cue(const scenario *plan, skk_yaml *item)
{
    scenario_cue cue = {.unit = SK_NONE, .attacker = SK_NONE};
    cue.time_s = skk_yaml_number(skk_yaml_need(item, "time"), 0.0, SCENARIO_MAX_SECONDS, 0.0);
    read_kind(plan, &cue, item);
    if (cue.unit != SK_NONE) {
        check_control(plan, &cue, item);
    }

    if (cue.kind == CUE_TELEPORT) {
        cue.position = read_place(plan, skk_yaml_need(item, "to"), cue.position);
        cue.keeps_yaw = !read_yaw(plan, item, cue.position, &cue.yaw);
    } else if (cue.kind == CUE_HURT) {
        cue.damage = skk_yaml_float(skk_yaml_need(item, "damage"), 0.0f, MAX_HIT_POINTS, 0.0f);
        cue.attacker = read_unit_name(plan, skk_yaml_get(item, "by"));
    } else if (cue.kind == CUE_STANCE) {
        cue.stance = skk_yaml_choice(skk_yaml_need(item, "stance"), scenario_stance_names, 0);
    } else if (cue.kind == CUE_FIRE) {
        cue.position = read_place(plan, skk_yaml_need(item, "at"), cue.position);
        cue.firing_s = skk_yaml_number(skk_yaml_get(item, "for"), SCENARIO_MIN_SECONDS,
                                       SCENARIO_MAX_SECONDS, 1.0);
    } else if (cue.kind == CUE_ORDER && !read_order(plan, item, &cue.order)) {
        skk_yaml_fail(item, "an order needs one of hold, move, patrol, attack");
    }
    return cue;
}

static int compare_times(const void *first, const void *second)
{
    const written_cue *a = first;
    const written_cue *b = second;

    if (a->cue.time_s != b->cue.time_s) {
        return a->cue.time_s < b->cue.time_s ? -1 : 1;
    }
    return (a->index > b->index) - (a->index < b->index);
}

/* A unit is there from the start, unless it joins before it ever leaves. */
static void mark_late_units(scenario *plan, const written_cue *cues, size_t count)
{
    for (size_t index = count; index-- > 0;) {
        const scenario_cue *cue = &cues[index].cue;
        if (cue->kind == CUE_JOIN || cue->kind == CUE_LEAVE) {
            plan->units.items[cue->unit].joins_later = cue->kind == CUE_JOIN;
        }
    }
}

static void check_presence(const scenario *plan, const written_cue *cues, size_t count)
{
    bool is_absent[ARENA_MAX_PLAYERS] = {0};
    for (size_t unit = 0; unit < plan->units.count; unit++) {
        is_absent[unit] = plan->units.items[unit].joins_later;
    }

    for (size_t index = 0; index < count; index++) {
        const scenario_cue *cue = &cues[index].cue;
        if (cue->kind == CUE_ORDER) {
            continue;
        }

        bool lacks_attacker = cue->attacker != SK_NONE && is_absent[cue->attacker];
        uint32_t unit = lacks_attacker ? cue->attacker : cue->unit;

        if (is_absent[unit] != (cue->kind == CUE_JOIN)) {
            skk_yaml_fail(cues[index].node, "at %g s, %s is %s the match", cue->time_s,
                          plan->units.items[unit].name, is_absent[unit] ? "not in" : "already in");
        }
        is_absent[cue->unit] = cue->kind == CUE_LEAVE;
    }
}

void read_cues(scenario *plan, skk_yaml *list)
{
    size_t count = skk_yaml_count(list);
    if (count == 0) {
        return;
    }

    written_cue *cues = calloc(count, sizeof *cues);
    if (cues == NULL || !SKK_RESERVE(plan->cues, count)) {
        skk_yaml_fail(list, "out of memory");
        free(cues);
        return;
    }

    for (size_t index = 0; index < count; index++) {
        skk_yaml *item = skk_yaml_item(list, index);
        cues[index] = (written_cue){read_cue(plan, item), index, item};
    }

    if (!skk_yaml_failed(list)) {
        qsort(cues, count, sizeof *cues, compare_times);
        mark_late_units(plan, cues, count);
        check_presence(plan, cues, count);
        for (size_t index = 0; index < count; index++) {
            plan->cues.items[plan->cues.count++] = cues[index].cue;
        }
    }
    free(cues);
}
