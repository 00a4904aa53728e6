#include "scenario/read.h"

#include <math.h>

static const double LARGEST_BOUND = 1e15;
static const float USUAL_ARRIVAL_RADIUS_M = 1.5f;
static const float SMALLEST_ARRIVAL_RADIUS_M = 0.01f;

static double read_bound(skk_yaml *node, double fallback)
{
    return skk_yaml_number(node, -LARGEST_BOUND, LARGEST_BOUND, fallback);
}

/* One exact number, [low, high], or a mapping with `min` or `max`. */
static void read_bounds(scenario_expectation *expectation, skk_yaml *node)
{
    skk_yaml *low = node;
    skk_yaml *high = node;
    skk_yaml_kind kind = skk_yaml_kind_of(node);

    if (kind == SKK_YAML_MAPPING) {
        low = skk_yaml_get(node, "min");
        high = skk_yaml_get(node, "max");
    } else if (kind == SKK_YAML_LIST && skk_yaml_count(node) == 2) {
        low = skk_yaml_item(node, 0);
        high = skk_yaml_item(node, 1);
    } else if (kind != SKK_YAML_SCALAR) {
        low = high = NULL;
    }

    expectation->low = read_bound(low, -INFINITY);
    expectation->high = read_bound(high, INFINITY);
    if (low == NULL && high == NULL) {
        skk_yaml_fail(node, "expected a number, [low, high], {min: low} or {max: high}");
    } else if (expectation->low > expectation->high) {
        skk_yaml_fail(node, "the low bound is above the high one");
    }
}

static void read_arrival(scenario_expectation *expectation, skk_yaml *node)
{
    bool is_mapping = skk_yaml_kind_of(node) == SKK_YAML_MAPPING;
    skk_yaml *at = is_mapping ? skk_yaml_need(node, "at") : node;
    skk_yaml *within = is_mapping ? skk_yaml_get(node, "within") : NULL;
    skk_yaml *by = is_mapping ? skk_yaml_get(node, "by") : NULL;

    expectation->position = skk_yaml_vec3(at, expectation->position);
    expectation->radius = skk_yaml_float(within, SMALLEST_ARRIVAL_RADIUS_M, SK_MAX_COORDINATE,
                                         USUAL_ARRIVAL_RADIUS_M);
    expectation->deadline_s = skk_yaml_number(by, 0.0, SCENARIO_MAX_SECONDS, INFINITY);
    if (expectation->unit == SK_NONE) {
        skk_yaml_fail(node, "`reaches` needs a `unit` beside it");
    }
}

/* `true`, or a mapping with `by`. */
static void read_shelling(scenario_expectation *expectation, skk_yaml *node)
{
    bool is_mapping = skk_yaml_kind_of(node) == SKK_YAML_MAPPING;
    skk_yaml *by = is_mapping ? skk_yaml_get(node, "by") : NULL;

    expectation->deadline_s = skk_yaml_number(by, 0.0, SCENARIO_MAX_SECONDS, INFINITY);
    if (!is_mapping && !skk_yaml_bool(node, true)) {
        skk_yaml_fail(node, "expected true or {by: time}; `lobs: 0` expects that none is lobbed");
    } else if (expectation->unit == SK_NONE) {
        skk_yaml_fail(node, "`shelled` needs a `unit` beside it");
    }
}

static void add_expectation(scenario *plan, scenario_expectation expectation, skk_yaml *node)
{
    expectation.line = skk_yaml_line(node);
    if (expectation.kind == EXPECT_ARRIVAL) {
        read_arrival(&expectation, node);
    } else if (expectation.kind == EXPECT_SHELLING) {
        read_shelling(&expectation, node);
    } else {
        read_bounds(&expectation, node);
    }

    if (!SKK_PUSH(plan->expectations, expectation)) {
        skk_yaml_fail(node, "out of memory");
    }
}

/* An entry names whom it is about, and then any number of things that are expected of them. */
static void read_entry(scenario *plan, skk_yaml *entry)
{
    bool is_siege = plan->siege != NULL;
    skk_yaml *unit = skk_yaml_get(entry, "unit");
    skk_yaml *team = is_siege ? NULL : skk_yaml_get(entry, "team");
    skk_yaml *group = is_siege ? NULL : skk_yaml_get(entry, "group");
    size_t subjects = (size_t)(unit != NULL) + (team != NULL) + (group != NULL);
    scenario_expectation expectation = {.kind = EXPECT_FIGURE};
    expectation.unit = read_unit_name(plan, unit);
    expectation.team = read_team(team);
    expectation.group = read_group_name(plan, group);

    if (unit != NULL && team != NULL) {
        skk_yaml_fail(team, "an expectation is about a unit or a team, not both");
    } else if (subjects > 1) {
        skk_yaml_fail(group, "an expectation about a group names no unit or team");
    } else if (team != NULL && expectation.team == SK_NO_TEAM) {
        skk_yaml_fail(team, "expected red, blue or a team's number");
    } else if (skk_yaml_pair_count(entry) == subjects) {
        skk_yaml_fail(entry, "nothing is expected here; add a figure, such as `kills: {min: 1}`");
    }

    for (const figure *row = is_siege ? siege_figures : figures; row->name != NULL; row++) {
        skk_yaml *bounds = skk_yaml_get(entry, row->name);
        if (bounds != NULL) {
            expectation.figure = row;
            add_expectation(plan, expectation, bounds);
        }
    }

    skk_yaml *place = is_siege ? NULL : skk_yaml_get(entry, "reaches");
    if (place != NULL) {
        expectation.kind = EXPECT_ARRIVAL;
        add_expectation(plan, expectation, place);
    }

    skk_yaml *shelling = is_siege ? NULL : skk_yaml_get(entry, "shelled");
    if (shelling != NULL) {
        expectation.kind = EXPECT_SHELLING;
        add_expectation(plan, expectation, shelling);
    }
}

void read_expectations(scenario *plan, skk_yaml *node)
{
    if (skk_yaml_kind_of(node) == SKK_YAML_MAPPING) {
        read_entry(plan, node);
        return;
    }

    for (size_t index = 0; index < skk_yaml_count(node); index++) {
        read_entry(plan, skk_yaml_item(node, index));
    }
}
