#include "scenario/scenario.h"

#include "common/text.h"
#include "content/content.h"
#include "scenario/read.h"
#include "yaml/tuning.h"

#include <skirmish/files.h>

#include <stdio.h>
#include <string.h>

enum {
    MOST_SIGHT_RAYS = 255,
    USUAL_BOTS = 8,
    USUAL_SECONDS = 300,
    USUAL_TICK_RATE = 60
};

static const char *const MODE_NAMES[] = {
    [ARENA_DEATHMATCH] = "dm",
    [ARENA_TEAM_DEATHMATCH] = "tdm",
    [ARENA_CAPTURE_THE_FLAG] = "ctf",
};

const char *const scenario_stance_names[] = {"stand", "crouch", "prone", NULL};
const char *const scenario_order_names[] = {"hold", "move", "patrol", "attack", NULL};
const char *const scenario_formation_names[] = {"wedge", "line", "column", NULL};
const char *const scenario_prey_names[] = {"infantry", "vehicles", "both", NULL};

const char *scenario_mode_name(arena_mode mode)
{
    return MODE_NAMES[mode];
}

sk_status scenario_find_mode(const char *name, arena_mode *out, sk_error *error)
{
    for (size_t mode = 0; mode < SKK_COUNT_OF(MODE_NAMES); mode++) {
        if (skk_same_name(name, MODE_NAMES[mode])) {
            *out = (arena_mode)mode;
            return SK_OK;
        }
    }

    return skk_fail(error, SK_BAD_ARGUMENT, "expected dm, tdm or ctf, not \"%.64s\"", name);
}

team_label scenario_team_label(uint32_t team)
{
    static const char *const colours[] = {"none", "red", "blue"};
    team_label label;

    if (team < SKK_COUNT_OF(colours)) {
        (void)snprintf(label.text, sizeof label.text, "%s", colours[team]);
    } else {
        (void)snprintf(label.text, sizeof label.text, "team %u", team);
    }
    return label;
}

bool scenario_is_described_by(skk_yaml *root)
{
    static const char *const keys[] = {"name",      "description", "map",      "mode",   "seconds",
                                       "seed",      "tick_rate",   "bots",     "level",  "tuning",
                                       "units",     "events",      "gadgets",  "routes", "expect",
                                       "room_size", "groups",      "vehicles", "drones", NULL};

    /* In a tuning, that key holds a mapping. */
    bool switches_director = skk_yaml_kind_of(root) == SKK_YAML_MAPPING &&
                             skk_yaml_kind_of(skk_yaml_get(root, "director")) == SKK_YAML_SCALAR;
    return has_any_key(root, keys) || switches_director || siege_is_described_by(root);
}

static sk_status start_scenario(scenario *plan, const char *source, sk_error *error)
{
    *plan = (scenario){
        .mode = ARENA_DEATHMATCH,
        .seconds = USUAL_SECONDS,
        .tick_rate = USUAL_TICK_RATE,
        .seed = 1,
        .bots = USUAL_BOTS,
        .map_pickups = true,
        .gadgets = true,
    };
    skk_copy_printable(plan->source, sizeof plan->source, skk_short_path(source));

    return sk_tuning_create(NULL, &plan->tuning) == SK_OK ? SK_OK : skk_out_of_memory(error);
}

static sk_status finish_scenario(scenario *plan, sk_status status)
{
    if (status != SK_OK) {
        scenario_close(plan);
    } else if (plan->name[0] == '\0') {
        skk_copy_printable(plan->name, sizeof plan->name, plan->map.name);
    }
    return status;
}

static void read_mode(scenario *plan, skk_yaml *node)
{
    sk_error error;
    if (scenario_find_mode(skk_yaml_text(node, "dm"), &plan->mode, &error) != SK_OK) {
        skk_yaml_fail(node, "%s", error.message);
    }
}

/* Words for people may be left blank. */
static const char *read_words(skk_yaml *node)
{
    return skk_yaml_kind_of(node) != SKK_YAML_NOTHING ? skk_yaml_text(node, "") : "";
}

/* What a siege has too. */
static void read_heading(scenario *plan, skk_yaml *root)
{
    skk_copy_printable(plan->name, sizeof plan->name, read_words(skk_yaml_get(root, "name")));
    read_words(skk_yaml_get(root, "description"));

    plan->seconds = skk_yaml_number(skk_yaml_get(root, "seconds"), SCENARIO_MIN_SECONDS,
                                    SCENARIO_MAX_SECONDS, plan->seconds);
    plan->tick_rate = skk_yaml_number(skk_yaml_get(root, "tick_rate"), SCENARIO_MIN_TICK_RATE,
                                      SCENARIO_MAX_TICK_RATE, plan->tick_rate);
    plan->seed = skk_yaml_whole(skk_yaml_get(root, "seed"), 0, UINT64_MAX, plan->seed);
}

static void read_settings(scenario *plan, skk_yaml *root)
{
    read_heading(plan, root);
    read_mode(plan, skk_yaml_get(root, "mode"));
    plan->friendly_fire = skk_yaml_bool(skk_yaml_get(root, "friendly_fire"), plan->friendly_fire);
    plan->map_pickups = skk_yaml_bool(skk_yaml_get(root, "map_pickups"), plan->map_pickups);
    plan->gadgets = skk_yaml_bool(skk_yaml_get(root, "gadgets"), plan->gadgets);
    plan->downing = skk_yaml_bool(skk_yaml_get(root, "downing"), false);
    plan->sight_rays =
        (uint32_t)skk_yaml_whole(skk_yaml_get(root, "sight_rays"), 1, MOST_SIGHT_RAYS, 0);
    read_director(plan, root);

    bool has_others = skk_yaml_count(skk_yaml_get(root, "units")) > 0 ||
                      skk_yaml_count(skk_yaml_get(root, "groups")) > 0 ||
                      skk_yaml_count(skk_yaml_get(root, "vehicles")) > 0 ||
                      skk_yaml_count(skk_yaml_get(root, "drones")) > 0 || plan->room_size > 0;
    uint32_t usual_bots = has_others ? 0 : USUAL_BOTS;
    plan->bots =
        (uint32_t)skk_yaml_whole(skk_yaml_get(root, "bots"), 0, ARENA_MAX_PLAYERS, usual_bots);
    plan->bot_level =
        (uint32_t)skk_yaml_whole(skk_yaml_get(root, "level"), 1, SK_MAX_SKILL_LEVELS, 0);
}

static void read_scenario(scenario *plan, skk_yaml *root)
{
    if (skk_yaml_kind_of(root) == SKK_YAML_NOTHING) {
        skk_yaml_fail(root, "the file is empty");
    }

    read_settings(plan, root);
    skk_yaml_tuning(skk_yaml_get(root, "tuning"), plan->tuning);
    read_routes(plan, skk_yaml_get(root, "routes"));
    read_groups(plan, skk_yaml_get(root, "groups"));
    read_units(plan, skk_yaml_get(root, "units"));
    read_members(plan, skk_yaml_get(root, "groups"));
    read_vehicles(plan, skk_yaml_get(root, "vehicles"));
    read_drones(plan, skk_yaml_get(root, "drones"));
    read_cues(plan, skk_yaml_get(root, "events"));
    read_expectations(plan, skk_yaml_get(root, "expect"));
}

static sk_status open_siege(scenario *plan, skk_yaml *root, sk_error *error)
{
    read_heading(plan, root);
    read_siege(plan, root);
    read_expectations(plan, skk_yaml_get(root, "expect"));

    if (plan->name[0] == '\0') {
        skk_copy_printable(plan->name, sizeof plan->name, "Siege");
    }
    return finish_scenario(plan, skk_yaml_finish(root, error));
}

sk_status scenario_open_yaml(skk_yaml *root, const map_options *options, scenario *out,
                             sk_error *error)
{
    map_options chosen = options != NULL ? *options : map_options_default();
    sk_status status = start_scenario(out, skk_yaml_file_name(root), error);
    if (status != SK_OK) {
        return status;
    }

    if (siege_is_described_by(root)) {
        return open_siege(out, root, error);
    }

    /* The map comes first, since places may take their height from it. */
    map_read(&out->map, root, &chosen);
    if (!map_is_described_by(root)) {
        read_scenario(out, root);
    }

    status = skk_yaml_finish(root, error);
    if (status == SK_OK && out->map.level == NULL) {
        status = map_load(&out->map, CONTENT_DEFAULT_MAP, &chosen, error);
    }
    return finish_scenario(out, status);
}

sk_status scenario_open_text(const char *text, const char *name, scenario *out, sk_error *error)
{
    skk_yaml *root;
    sk_status status = skk_yaml_open_text(text, strlen(text), name, &root, error);
    if (status == SK_OK) {
        status = scenario_open_yaml(root, NULL, out, error);
        skk_yaml_close(root);
    }
    return status;
}

static sk_status open_bare_map(const char *path, const map_options *options, scenario *out,
                               sk_error *error)
{
    map_options chosen = options != NULL ? *options : map_options_default();
    sk_status status = start_scenario(out, path, error);
    if (status != SK_OK) {
        return status;
    }
    return finish_scenario(out, map_load(&out->map, path, &chosen, error));
}

sk_status scenario_open(const char *target, const map_options *options, scenario *out,
                        sk_error *error)
{
    target = target != NULL ? target : CONTENT_DEFAULT_MAP;
    target_kind kind = target_kind_of(target);
    if (kind != TARGET_BUILT_IN && kind != TARGET_YAML) {
        return open_bare_map(target, options, out, error);
    }

    skk_yaml *root;
    sk_status status = target_open_yaml(target, &root, error);
    if (status == SK_OK) {
        status = scenario_open_yaml(root, options, out, error);
        skk_yaml_close(root);
    }
    return status;
}

void scenario_close(scenario *plan)
{
    for (size_t unit = 0; unit < plan->units.count; unit++) {
        free(plan->units.items[unit].route.items);
    }
    for (size_t index = 0; index < plan->routes.count; index++) {
        free(plan->routes.items[index].path);
        sk_route_destroy(plan->routes.items[index].route);
    }

    free(plan->routes.items);
    free(plan->ways.folder);
    sk_file_free(plan->ways.waypoints);
    free(plan->groups.items);
    free(plan->units.items);
    free(plan->cues.items);
    free(plan->expectations.items);
    free(plan->siege);
    map_close(&plan->map);
    sk_tuning_destroy(plan->tuning);
    *plan = (scenario){0};
}
