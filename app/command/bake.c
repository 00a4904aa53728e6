#include "command/command.h"

#include "command/outputs.h"
#include "command/target.h"
#include "report/level_report.h"
#include "scenario/scenario.h"

#include <skirmish/files.h>

static sk_status report(const arguments *given, const scenario_map *map, sk_error *error)
{
    const char *output = given->text[FLAG_OUTPUT];
    json_t *result =
        json_pack("{s:o, s:o}", "map", to_json_text(map->name), "output", to_json_text(output));
    sk_status status = level_to_json(map->level, result, error);

    if (status == SK_OK && given->has[FLAG_JSON]) {
        return print_json(result, error);
    }
    if (status == SK_OK) {
        printf("%s: baked%s%s\n", map->name, output != NULL ? " into " : "; -o FILE would keep it",
               output != NULL ? output : "");
        print_level_report(stdout, result);
    }
    json_decref(result);
    return status;
}

static sk_status bake_map(arguments *given, scenario *plan, sk_error *error)
{
    scenario_map *map = &plan->map;
    if (plan->siege != NULL) {
        flag_fail(given, FLAG_NONE, "%s: a siege has no map to bake", plan->source);
    }
    check_output(given, FLAG_OUTPUT, plan);
    sk_status status = flags_finish(given, error);

    if (status == SK_OK) {
        status = map_bake(map, false, error);
    }
    if (status == SK_OK && given->has[FLAG_OUTPUT]) {
        status = sk_level_write_file(given->text[FLAG_OUTPUT], map->level, error);
    }
    return status == SK_OK ? report(given, map, error) : status;
}

static int bake(arguments *given, sk_error *error)
{
    scenario plan;
    if (open_target(given, given->operand, &plan, error) != SK_OK) {
        return EXIT_BAD_INPUT;
    }

    sk_status status = bake_map(given, &plan, error);
    scenario_close(&plan);
    return status == SK_OK ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command bake_command = {
    .name = "bake",
    .usage = "MAP [--map NAME] -o FILE [FLAGS]",
    .summary = "Makes a level file of a map, and reports what bots cannot reach.",
    .operand = "a map",
    .flags = (const flag_id[]){FLAG_OUTPUT, FLAG_JSON, MAP_FLAGS, FLAG_HELP, FLAG_NONE},
    .run = bake,
};
