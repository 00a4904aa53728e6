#include "scenario/read.h"

static const float SLOWEST_M_PER_S = 0.01f;
static const float FASTEST_M_PER_S = 100.0f;
static const float LONGEST_RANGE_M = 200.0f;
static const float LONGEST_WORK_S = 3600.0f;

bool siege_is_described_by(skk_yaml *root)
{
    static const char *const keys[] = {"castle", "attackers", NULL};
    return has_any_key(root, keys);
}

static void read_castle(castle *fort, skk_yaml *node)
{
    sk_error cause;
    if (castle_read(fort, skk_yaml_text(node, ""), &cause) != SK_OK) {
        skk_yaml_fail(node, "%s", cause.message);
    }
}

static sk_vec3 read_cell(const castle *fort, skk_yaml *node)
{
    if (skk_yaml_kind_of(node) != SKK_YAML_LIST || skk_yaml_count(node) != 2) {
        skk_yaml_fail(node, "expected [column, row]");
        return (sk_vec3){0};
    }

    uint64_t column = skk_yaml_whole(skk_yaml_item(node, 0), 0, fort->columns - 1, 0);
    uint64_t row = skk_yaml_whole(skk_yaml_item(node, 1), 0, fort->rows - 1, 0);
    return (sk_vec3){(float)column, 0.0f, (float)row};
}

static void add_named(scenario *plan, skk_yaml *item, const char *usual_name)
{
    scenario_unit unit = {.line = skk_yaml_line(item)};
    read_name(plan, &unit, item, usual_name);
    if (!SKK_PUSH(plan->units, unit)) {
        skk_yaml_fail(item, "out of memory");
    }
}

/* 0 after a fault. */
static uint32_t count_items(skk_yaml *list, size_t limit, const char *what)
{
    size_t count = skk_yaml_count(list);
    if (count == 0 || count > limit) {
        skk_yaml_fail(list, "expected from 1 to %zu %s", limit, what);
        return 0;
    }
    return (uint32_t)count;
}

static void read_attackers(scenario *plan, skk_yaml *list)
{
    siege_def *def = plan->siege;
    def->attacker_count = count_items(list, SIEGE_MAX_ATTACKERS, "attackers");

    for (uint32_t index = 0; index < def->attacker_count; index++) {
        skk_yaml *item = skk_yaml_item(list, index);
        add_named(plan, item, NULL);

        skk_yaml *at = skk_yaml_need(item, "at");
        sk_vec3 start = read_cell(&def->fort, at);
        if (!castle_is_open(&def->fort, castle_cell_at(&def->fort, start))) {
            skk_yaml_fail(at, "an attacker cannot start in a wall, a door or the moat");
        }
        def->attackers[index].start = start;
    }
}

static void read_float(skk_yaml *mapping, const char *key, float low, float high, float *value)
{
    *value = skk_yaml_float(skk_yaml_get(mapping, key), low, high, *value);
}

static void read_player(scenario *plan, skk_yaml *node)
{
    siege_def *def = plan->siege;
    add_named(plan, node, "Player");

    skk_yaml *route = skk_yaml_need(node, "route");
    def->route_length = count_items(route, SIEGE_MAX_ROUTE, "places");
    for (uint32_t index = 0; index < def->route_length; index++) {
        def->route[index] = read_cell(&def->fort, skk_yaml_item(route, index));
    }

    def->route_loops = skk_yaml_bool(skk_yaml_get(node, "loop"), false);
    read_float(node, "speed", SLOWEST_M_PER_S, FASTEST_M_PER_S, &def->player_speed);
    read_float(node, "health", 1.0f, MAX_HIT_POINTS, &def->player_health);
}

static void read_rules(siege_rules *rules, skk_yaml *node)
{
    read_float(node, "walk_speed", SLOWEST_M_PER_S, FASTEST_M_PER_S, &rules->walk_speed);
    read_float(node, "attack_range", 0.0f, LONGEST_RANGE_M, &rules->attack_range);
    read_float(node, "hit_chance", 0.0f, 1.0f, &rules->hit_chance);
    read_float(node, "damage", 0.0f, MAX_HIT_POINTS, &rules->damage);
    read_float(node, "door_seconds", 0.0f, LONGEST_WORK_S, &rules->door_s);
    read_float(node, "ladder_seconds", 0.0f, LONGEST_WORK_S, &rules->ladder_s);
}

void read_siege(scenario *plan, skk_yaml *root)
{
    plan->siege = malloc(sizeof *plan->siege);
    if (plan->siege == NULL) {
        skk_yaml_fail(root, "out of memory");
        return;
    }
    siege_def_init(plan->siege);

    read_castle(&plan->siege->fort, skk_yaml_need(root, "castle"));
    read_attackers(plan, skk_yaml_need(root, "attackers"));
    read_rules(&plan->siege->rules, skk_yaml_get(root, "rules"));

    skk_yaml *player = skk_yaml_get(root, "player");
    if (player != NULL) {
        read_player(plan, player);
    }

    /* Only now have the units stopped moving in memory. */
    for (uint32_t index = 0; index < plan->siege->attacker_count && !skk_yaml_failed(root);
         index++) {
        plan->siege->attackers[index].name = plan->units.items[index].name;
    }
}
