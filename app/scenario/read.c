#include "scenario/read.h"

#include "common/text.h"

#include <skirmish/level_queries.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const float MAX_YAW_DEGREES = 360.0f;

/* So that a body that is put on a slope does not start in it. */
static const float GROUND_GAP_M = 0.15f;

uint32_t read_unit_name(const scenario *plan, skk_yaml *node)
{
    const char *name = skk_yaml_text(node, NULL);
    if (name == NULL) {
        return SK_NONE;
    }

    for (uint32_t unit = 0; unit < plan->units.count; unit++) {
        if (skk_same_name(plan->units.items[unit].name, name)) {
            return unit;
        }
    }
    skk_yaml_fail(node, "none of the scenario's units is named \"%.64s\"", name);
    return SK_NONE;
}

uint32_t read_group_name(const scenario *plan, skk_yaml *node)
{
    const char *name = skk_yaml_text(node, NULL);
    if (name == NULL) {
        return 0;
    }

    for (uint32_t group = 0; group < plan->groups.count; group++) {
        if (skk_same_name(plan->groups.items[group].name, name)) {
            return group + 1;
        }
    }
    skk_yaml_fail(node, "none of the scenario's groups is named \"%.64s\"", name);
    return 0;
}

bool is_on_ground(skk_yaml *place)
{
    return skk_yaml_kind_of(place) == SKK_YAML_LIST && skk_yaml_count(place) == 2;
}

sk_vec3 put_on_ground(const scenario *plan, skk_yaml *node, sk_vec3 place)
{
    if (plan->map.level == NULL) {
        skk_yaml_fail(node, "expected [x, y, z]; [x, z] needs a `map`");
    } else if (!sk_level_ground_at(plan->map.level, place.x, place.z, &place)) {
        skk_yaml_fail(node, "the map has no ground at [%g, %g]", place.x, place.z);
    }
    return sk_raised(place, GROUND_GAP_M);
}

sk_vec3 read_place(const scenario *plan, skk_yaml *node, sk_vec3 fallback)
{
    if (!is_on_ground(node)) {
        return skk_yaml_vec3(node, fallback);
    }

    float x = skk_yaml_float(skk_yaml_item(node, 0), -SK_MAX_COORDINATE, SK_MAX_COORDINATE, 0.0f);
    float z = skk_yaml_float(skk_yaml_item(node, 1), -SK_MAX_COORDINATE, SK_MAX_COORDINATE, 0.0f);
    return put_on_ground(plan, node, sk_v3(x, 0.0f, z));
}

uint32_t read_team(skk_yaml *node)
{
    static const char *const colours[] = {"none", "red", "blue", NULL};

    if (isalpha((unsigned char)skk_yaml_text(node, "")[0])) {
        return skk_yaml_choice(node, colours, SK_NO_TEAM);
    }
    return (uint32_t)skk_yaml_whole(node, SK_NO_TEAM, ARENA_MAX_TEAMS, SK_NO_TEAM);
}

bool read_yaw(const scenario *plan, skk_yaml *mapping, sk_vec3 position, float *yaw)
{
    skk_yaml *angle = skk_yaml_get(mapping, "yaw");
    skk_yaml *facing = skk_yaml_get(mapping, "facing");

    if (angle != NULL && facing != NULL) {
        skk_yaml_fail(facing, "give `yaw` or `facing`, not both");
    } else if (angle != NULL) {
        *yaw = skk_yaml_angle(angle, -MAX_YAW_DEGREES, MAX_YAW_DEGREES, 0.0f);
    } else if (facing != NULL) {
        *yaw = sk_yaw_of(sk_sub(read_place(plan, facing, position), position));
    }
    return angle != NULL || facing != NULL;
}

bool has_any_key(skk_yaml *mapping, const char *const *keys)
{
    if (skk_yaml_kind_of(mapping) != SKK_YAML_MAPPING) {
        return false;
    }

    for (size_t pair = 0; pair < skk_yaml_pair_count(mapping); pair++) {
        const char *written = skk_yaml_text(skk_yaml_pair_key(mapping, pair), "");
        for (const char *const *key = keys; *key != NULL; key++) {
            if (skk_same_name(written, *key)) {
                return true;
            }
        }
    }
    return false;
}

bool resolve_path(const char *scenario_file, const char *written, char path[PATH_MAX])
{
    const char *slash = strrchr(scenario_file, '/');
    bool stands_alone = slash == NULL || written[0] == '/';
    int folder_length = stands_alone ? 0 : (int)(slash - scenario_file) + 1;

    if (snprintf(path, PATH_MAX, "%.*s%s", folder_length, scenario_file, written) >= PATH_MAX) {
        return false;
    }
    for (char *letter = path + folder_length; *letter != '\0'; letter++) {
        if (*letter == '\\') {
            *letter = '/';
        }
    }
    return true;
}
