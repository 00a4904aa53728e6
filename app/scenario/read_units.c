#include "scenario/read.h"

#include "common/text.h"

#include <stdio.h>
#include <string.h>

static const float SLOWEST_PACE = 0.01f;
static const uint64_t MOST_ROUNDS = 1000;

void read_name(const scenario *plan, scenario_unit *unit, skk_yaml *item, const char *usual)
{
    char unnamed[ARENA_NAME_BYTES];
    (void)snprintf(unnamed, sizeof unnamed, "Unit %zu", plan->units.count + 1);

    skk_yaml *node = skk_yaml_get(item, "name");
    const char *name = skk_yaml_text(node, usual != NULL ? usual : unnamed);
    if (name[0] == '\0' || strlen(name) >= sizeof unit->name) {
        skk_yaml_fail(node, "a name has 1 to %zu bytes", sizeof unit->name - 1);
    }
    skk_copy_printable(unit->name, sizeof unit->name, name);

    for (size_t other = 0; other < plan->units.count; other++) {
        const scenario_unit *earlier = &plan->units.items[other];
        if (skk_same_name(earlier->name, unit->name)) {
            skk_yaml_fail(node != NULL ? node : item, "the unit on line %u is named \"%s\" too",
                          earlier->line, earlier->name);
        }
    }
}

void read_route(const scenario *plan, scenario_unit *unit, skk_yaml *route)
{
    if (skk_yaml_count(route) == 0) {
        skk_yaml_fail(route, "a route needs at least one [x, y, z]");
    }

    for (size_t index = 0; index < skk_yaml_count(route); index++) {
        sk_vec3 point = read_place(plan, skk_yaml_item(route, index), (sk_vec3){0});
        if (!SKK_PUSH(unit->route, point)) {
            skk_yaml_fail(route, "out of memory");
        }
    }
}

/* A key's value, which only one kind of unit may have. */
static skk_yaml *get_if(bool is_allowed, skk_yaml *item, const char *key, const char *owner)
{
    skk_yaml *node = skk_yaml_get(item, key);
    if (!is_allowed && node != NULL) {
        skk_yaml_fail(node, "`%s` is only for a %s", key, owner);
    }
    return node;
}

static void read_control(const scenario *plan, scenario_unit *unit, skk_yaml *item)
{
    static const char *const controls[] = {"bot", "dummy", "walker", NULL};
    unit_control usual = skk_yaml_get(item, "route") != NULL ? CONTROL_WALKER : CONTROL_BOT;
    unit->control = skk_yaml_choice(skk_yaml_get(item, "control"), controls, usual);

    bool is_bot = unit->control == CONTROL_BOT;
    skk_yaml *level = get_if(is_bot, item, "level", "bot");
    unit->player.is_bot = is_bot;
    unit->player.bot_level = (uint32_t)skk_yaml_whole(level, 1, SK_MAX_SKILL_LEVELS, 0);
    unit->player.simulates_human = skk_yaml_bool(get_if(is_bot, item, "simulated", "bot"), false);
    unit->pinned = skk_yaml_bool(get_if(is_bot, item, "pinned", "bot"), false);

    bool is_human = !is_bot || unit->player.simulates_human;
    read_estimate(unit, get_if(is_human, item, "estimate", "simulated player, dummy or walker"));

    const char *scripted = "dummy or walker";
    unit->player.is_extra = skk_yaml_bool(get_if(!is_bot, item, "extra", scripted), false);
    unit->stance = skk_yaml_choice(get_if(!is_bot, item, "stance", scripted), scenario_stance_names,
                                   SK_STANCE_STAND);

    bool walks = unit->control == CONTROL_WALKER;
    get_if(walks, item, "route", "walker");
    unit->loops = skk_yaml_bool(get_if(walks, item, "loop", "walker"), false);
    unit->pace = skk_yaml_float(get_if(walks, item, "pace", "walker"), SLOWEST_PACE, 1.0f, 1.0f);
    if (walks) {
        read_route(plan, unit, skk_yaml_need(item, "route"));
    }
}

/* One with no `at` starts where its route does. */
void read_start(const scenario *plan, scenario_unit *unit, skk_yaml *item)
{
    arena_player_def *player = &unit->player;
    skk_yaml *at = skk_yaml_get(item, "at");
    bool has_route = unit->route.count > 0;

    player->has_start |= at != NULL || has_route;
    player->start = read_place(plan, at, has_route ? unit->route.items[0] : player->start);
    if (read_yaw(plan, item, player->start, &player->yaw) && !player->has_start) {
        skk_yaml_fail(item, "a unit that faces a given way needs `at` too");
    }
}

/* One name or a list, of the arena's items from `first` up to `end`. Gives a bit for each. */
static uint32_t read_items(skk_yaml *node, uint32_t first, uint32_t end, uint32_t fallback)
{
    const char *names[ARENA_ITEM_COUNT + 1] = {0};
    for (uint32_t item = first; item < end; item++) {
        names[item - first] = arena_weapon_name(item);
    }

    if (node == NULL) {
        return fallback;
    }
    if (skk_yaml_kind_of(node) == SKK_YAML_SCALAR) {
        return 1U << (first + skk_yaml_choice(node, names, 0));
    }

    uint32_t items = 0;
    for (size_t index = 0; index < skk_yaml_count(node); index++) {
        items |= 1U << (first + skk_yaml_choice(skk_yaml_item(node, index), names, 0));
    }
    return items;
}

/* Kinds that are not named are not carried. */
static void read_rounds(arena_player_def *player, skk_yaml *node)
{
    for (uint32_t round = 0; round < ARENA_ROUND_COUNT && node != NULL; round++) {
        skk_yaml *count = skk_yaml_get(node, arena_round_name(round));
        player->rounds[round] = (uint32_t)skk_yaml_whole(count, 0, MOST_ROUNDS, 0);
    }
}

void read_fate(arena_player_def *player, skk_yaml *item)
{
    skk_yaml *wait = skk_yaml_get(item, "respawn_after");
    player->invulnerable = skk_yaml_bool(skk_yaml_get(item, "invulnerable"), player->invulnerable);
    player->respawn_s =
        (float)skk_yaml_number(wait, SCENARIO_MIN_SECONDS, SCENARIO_MAX_SECONDS, player->respawn_s);
    player->respawns =
        skk_yaml_bool(skk_yaml_get(item, "respawn"), player->respawns || wait != NULL);
}

void read_gear(arena_player_def *player, skk_yaml *item)
{
    player->weapons =
        read_items(skk_yaml_get(item, "weapons"), 0, ARENA_MOUNTED_GUN, player->weapons);
    player->gadgets = read_items(skk_yaml_get(item, "gadgets"), ARENA_WEAPON_COUNT,
                                 ARENA_ITEM_COUNT, player->gadgets);
    player->endless_ammo = skk_yaml_bool(skk_yaml_get(item, "endless_ammo"), player->endless_ammo);
    player->health =
        skk_yaml_float(skk_yaml_get(item, "health"), 1, MAX_HIT_POINTS, player->health);
    player->armour =
        skk_yaml_float(skk_yaml_get(item, "armour"), 0, MAX_HIT_POINTS, player->armour);
    player->suppressed = skk_yaml_bool(skk_yaml_get(item, "suppressor"), player->suppressed);
    read_rounds(player, skk_yaml_get(item, "rounds"));
    read_fate(player, item);
}

void add_unit(scenario *plan, scenario_unit unit, skk_yaml *item)
{
    if (plan->units.count == ARENA_MAX_PLAYERS) {
        free(unit.route.items);
        skk_yaml_fail(item, "more than the limit of %d units", ARENA_MAX_PLAYERS);
    } else if (!SKK_PUSH(plan->units, unit)) {
        free(unit.route.items);
        skk_yaml_fail(item, "out of memory");
    }
}

/* One of a group is of that group's team. */
static void read_side(const scenario *plan, arena_player_def *player, skk_yaml *item)
{
    skk_yaml *team = skk_yaml_get(item, "team");
    player->team = read_team(team);
    player->group = read_group_name(plan, skk_yaml_get(item, "group"));
    if (player->group == 0) {
        return;
    }

    const scenario_group *group = &plan->groups.items[player->group - 1];
    if (team != NULL && player->team != group->team) {
        skk_yaml_fail(team, "the group %s is of another team", group->name);
    }
    player->team = group->team;
}

void read_units(scenario *plan, skk_yaml *list)
{
    if (skk_yaml_count(list) > ARENA_MAX_PLAYERS) {
        skk_yaml_fail(list, "more than the limit of %d units", ARENA_MAX_PLAYERS);
        return;
    }

    for (size_t index = 0; index < skk_yaml_count(list); index++) {
        skk_yaml *item = skk_yaml_item(list, index);
        scenario_unit unit = {.line = skk_yaml_line(item), .player = arena_player_def_default()};

        read_name(plan, &unit, item, NULL);
        read_side(plan, &unit.player, item);
        read_control(plan, &unit, item);
        read_start(plan, &unit, item);
        read_gear(&unit.player, item);
        add_unit(plan, unit, item);
    }
}
