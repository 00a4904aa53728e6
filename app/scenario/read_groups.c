#include "scenario/read.h"

#include "common/text.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_GROUP_NAME = ARENA_NAME_BYTES - 4 /* its members' names add a number */
};

static const float SOLDIER_HEALTH = 100.0f;
static const float LEAST_DISTANCE_M = 1.0f;
static const float WIDEST_SPACING_M = 100.0f;
static const float WIDEST_ORDER_M = 1000.0f;

static void read_points(const scenario *plan, skk_yaml *node, sk_order *order)
{
    size_t count = skk_yaml_count(node);
    if (count > 0 && skk_yaml_kind_of(skk_yaml_item(node, 0)) == SKK_YAML_SCALAR) {
        order->points[order->point_count++] = read_place(plan, node, (sk_vec3){0});
        return;
    }
    if (count > SK_MAX_ORDER_POINTS || (count == 0 && order->kind != SK_ORDER_HOLD)) {
        skk_yaml_fail(node, "expected a place, or a list of 1 to %d", SK_MAX_ORDER_POINTS);
        return;
    }

    for (size_t index = 0; index < count; index++) {
        order->points[order->point_count++] =
            read_place(plan, skk_yaml_item(node, index), (sk_vec3){0});
    }
}

bool read_order(const scenario *plan, skk_yaml *mapping, sk_order *order)
{
    bool is_given = false;
    sk_order_init(order, sizeof *order);

    for (uint32_t kind = 0; scenario_order_names[kind] != NULL; kind++) {
        skk_yaml *points = skk_yaml_get(mapping, scenario_order_names[kind]);
        if (points != NULL && is_given) {
            skk_yaml_fail(points, "give only one of hold, move, patrol, attack");
        } else if (points != NULL) {
            is_given = true;
            order->kind = kind;
            read_points(plan, points, order);
        }
    }

    order->radius = skk_yaml_float(skk_yaml_get(mapping, "radius"), LEAST_DISTANCE_M,
                                   WIDEST_ORDER_M, order->radius);
    return is_given;
}

/* One name or a list. */
static uint32_t read_abilities(skk_yaml *node, uint32_t fallback)
{
    static const char *const names[] = {"shares",  "reacts",     "cover", "suppresses", "smoke",
                                        "flanks",  "calls",      "lobs",  "withholds",  "sleeps",
                                        "tactics", "everything", "none",  NULL};
    static const uint32_t bits[] = {SK_SQUAD_SHARES,
                                    SK_SQUAD_REACTS,
                                    SK_SQUAD_COVER,
                                    SK_SQUAD_SUPPRESSES,
                                    SK_SQUAD_SMOKE,
                                    SK_SQUAD_FLANKS,
                                    SK_SQUAD_CALLS,
                                    SK_SQUAD_LOBS,
                                    SK_SQUAD_WITHHOLDS,
                                    SK_SQUAD_SLEEPS,
                                    SK_SQUAD_TACTICS,
                                    SK_SQUAD_EVERYTHING,
                                    0};

    if (node == NULL) {
        return fallback;
    }
    if (skk_yaml_kind_of(node) == SKK_YAML_SCALAR) {
        return bits[skk_yaml_choice(node, names, 0)];
    }

    uint32_t abilities = 0;
    for (size_t index = 0; index < skk_yaml_count(node); index++) {
        abilities |= bits[skk_yaml_choice(skk_yaml_item(node, index), names, 0)];
    }
    return abilities;
}

static void read_squad(sk_squad_def *squad, skk_yaml *item)
{
    squad->abilities = read_abilities(skk_yaml_get(item, "abilities"), squad->abilities);
    squad->abilities &= ~read_abilities(skk_yaml_get(item, "without"), 0);
    squad->formation = skk_yaml_choice(skk_yaml_get(item, "formation"), scenario_formation_names,
                                       squad->formation);
    squad->spacing = skk_yaml_float(skk_yaml_get(item, "spacing"), LEAST_DISTANCE_M,
                                    WIDEST_SPACING_M, squad->spacing);
}

static void read_title(const scenario *plan, scenario_group *group, skk_yaml *item)
{
    char unnamed[ARENA_NAME_BYTES];
    (void)snprintf(unnamed, sizeof unnamed, "Group %zu", plan->groups.count + 1);

    skk_yaml *node = skk_yaml_get(item, "name");
    const char *name = skk_yaml_text(node, unnamed);
    if (name[0] == '\0' || strlen(name) > LONGEST_GROUP_NAME) {
        skk_yaml_fail(node, "a group's name has 1 to %d bytes", LONGEST_GROUP_NAME);
    }
    skk_copy_printable(group->name, sizeof group->name, name);

    for (size_t other = 0; other < plan->groups.count; other++) {
        if (skk_same_name(plan->groups.items[other].name, group->name)) {
            skk_yaml_fail(item, "an earlier group is named \"%s\" too", group->name);
        }
    }
}

void read_groups(scenario *plan, skk_yaml *list)
{
    if (skk_yaml_count(list) > ARENA_MAX_PLAYERS) {
        skk_yaml_fail(list, "more than the limit of %d groups", ARENA_MAX_PLAYERS);
        return;
    }

    for (size_t index = 0; index < skk_yaml_count(list); index++) {
        skk_yaml *item = skk_yaml_item(list, index);
        scenario_group group = {.team = read_team(skk_yaml_need(item, "team"))};
        if (group.team == SK_NO_TEAM) {
            skk_yaml_fail(item, "a group needs a team: red, blue or a number");
        }

        sk_squad_def_init(&group.squad, sizeof group.squad);
        group.squad.group = index + 1;
        read_title(plan, &group, item);
        read_squad(&group.squad, item);
        read_order(plan, item, &group.order);

        if (!SKK_PUSH(plan->groups, group)) {
            skk_yaml_fail(item, "out of memory");
            return;
        }
    }
}

/* They take the left and the right in turn. */
sk_vec3 scenario_formation_offset(const sk_squad_def *squad, float yaw, uint32_t place)
{
    uint32_t rank = (place + 1) / 2;
    float aside = place % 2 == 1 ? (float)rank : -(float)rank;
    float behind = squad->formation == SK_FORMATION_WEDGE ? (float)rank : 0.0f;
    if (squad->formation == SK_FORMATION_COLUMN) {
        aside = 0.0f;
        behind = (float)place;
    }

    sk_vec3 left = sk_direction(yaw + 0.5f * SK_PI, 0.0f);
    sk_vec3 offset = sk_add_scaled(sk_scale(left, aside), sk_direction(yaw, 0.0f), -behind);
    return sk_scale(offset, squad->spacing);
}

/* A group whose members are being read. */
typedef struct roll_call {
    const scenario_group *group;
    skk_yaml *at;
    scenario_unit model;
    uint32_t count;
} roll_call;

static void read_soldier(const scenario *plan, scenario_unit *unit, skk_yaml *item)
{
    arena_player_def *player = &unit->player;
    player->bot_level = (uint32_t)skk_yaml_whole(skk_yaml_get(item, "level"), 1,
                                                 SK_MAX_SKILL_LEVELS, player->bot_level);
    read_start(plan, unit, item);
    read_gear(player, item);
}

/* `item` is NULL for one that is just as its group says. */
static void add_member(scenario *plan, roll_call *roll, skk_yaml *item, skk_yaml *blamed)
{
    if (roll->count == SK_MAX_SQUAD_SIZE) {
        skk_yaml_fail(blamed, "more than the limit of %d in a group", SK_MAX_SQUAD_SIZE);
        return;
    }

    scenario_unit unit = roll->model;
    arena_player_def *player = &unit.player;
    player->start = sk_add(
        player->start, scenario_formation_offset(&roll->group->squad, player->yaw, roll->count));
    if (is_on_ground(roll->at)) {
        player->start = put_on_ground(plan, roll->at, player->start);
    }

    char usual[2 * ARENA_NAME_BYTES];
    (void)snprintf(usual, sizeof usual, "%s %u", roll->group->name, ++roll->count);
    read_name(plan, &unit, item, usual);
    if (item != NULL) {
        read_soldier(plan, &unit, item);
    }
    add_unit(plan, unit, blamed);
}

scenario_unit scenario_soldier(const scenario_group *group)
{
    scenario_unit unit = {.player = arena_player_def_default()};
    unit.player.team = group->team;
    unit.player.group = (uint32_t)group->squad.group;
    unit.player.weapons = 1U << ARENA_RIFLE;
    unit.player.gadgets = 1U << ARENA_HAND_GRENADE | 1U << ARENA_SMOKE_SCREEN;
    unit.player.health = SOLDIER_HEALTH;
    unit.player.respawns = false;
    return unit;
}

static void read_roll(scenario *plan, const scenario_group *group, skk_yaml *item)
{
    roll_call roll = {group, skk_yaml_get(item, "at"), scenario_soldier(group), 0};
    roll.model.line = skk_yaml_line(item);
    read_soldier(plan, &roll.model, item);

    skk_yaml *members = skk_yaml_get(item, "members");
    for (size_t index = 0; index < skk_yaml_count(members); index++) {
        skk_yaml *member = skk_yaml_item(members, index);
        add_member(plan, &roll, member, member);
    }

    skk_yaml *size = skk_yaml_get(item, "size");
    uint64_t wanted = skk_yaml_whole(size, roll.count, SK_MAX_SQUAD_SIZE, roll.count);
    while (roll.count < wanted) {
        add_member(plan, &roll, NULL, size);
    }
}

static bool has_members(const scenario *plan, uint32_t group)
{
    for (size_t unit = 0; unit < plan->units.count; unit++) {
        if (plan->units.items[unit].player.group == group) {
            return true;
        }
    }
    return false;
}

void read_members(scenario *plan, skk_yaml *groups)
{
    for (uint32_t index = 0; index < plan->groups.count && !skk_yaml_failed(groups); index++) {
        skk_yaml *item = skk_yaml_item(groups, index);
        read_roll(plan, &plan->groups.items[index], item);

        if (!has_members(plan, index + 1)) {
            skk_yaml_fail(item, "a group needs a `size`, `members`, or a unit that names it");
        }
    }
}
