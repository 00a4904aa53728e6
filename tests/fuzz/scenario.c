/* Scenarios, sieges, and maps of shapes. */
#include "fuzz/targets.h"
#include "fuzz/use.h"
#include "fuzz/yard.h"

#include "content/content.h"
#include "report/siege_report.h"
#include "siege/story.h"

#include <skirmish/vec3.h>

/* A file beside each input. It is the yard over a wide plain, and stands in for the built-in maps,
 * which would take seconds to bake. */
#define FIELD "field.level"

enum {
    MOST_PLAYED_UNITS = 48,
    SIEGE_STEPS = 40
};

static const char EVENTS[] =
    "map: " FIELD "\n"
    "seconds: 2\n"
    "tick_rate: 2\n"
    "seed: 7\n"
    "sight_rays: 4\n"
    "downing: true\n"
    "pinned_teams: [red, 3]\n"
    "routes: [walk.skrt]\n"
    "units:\n"
    "  - {name: Guard, team: red, at: [-14, 0, 0], level: 3, weapons: [rifle, under_barrel],\n"
    "     rounds: {fragmentation_grenade: 3}, gadgets: [smoke], armour: 50, pinned: true}\n"
    "  - {name: Runner, route: [[9, 0, 0], [15, 0, 0]], loop: true, pace: 0.5, stance: crouch,\n"
    "     respawn_after: 0.5, estimate: {skill: 0.4, certainty: 0.5, matches: 2}}\n"
    "groups: [{name: Alpha, team: blue, at: [30, 0, 0], size: 2, spacing: 3, without: [lobs]}]\n"
    "drones: [{type: anti_personnel, team: 3, at: [0, 9, 0], attack: Guard, speed: 20}]\n"
    "events:\n"
    "  - {time: 0, teleport: Guard, to: [0, 3, -6], yaw: 90}\n"
    "  - {time: 0, fire: Runner, at: [0, 0, 0], for: 2}\n"
    "  - {time: 0.5, hurt: Guard, damage: 30, by: Runner}\n"
    "  - {time: 0.5, pose: Runner, stance: prone}\n"
    "  - {time: 0.5, down: Guard}\n"
    "  - {time: 1, revive: Guard}\n"
    "  - {time: 1, order: Alpha, patrol: [[0, 0], [20, 0]], radius: 4}\n"
    "  - {time: 1, kill: Runner}\n"
    "  - {time: 1, leave: Guard}\n"
    "  - {time: 1.5, join: Guard}\n"
    "expect:\n"
    "  - {group: Alpha, kills: {min: 0, max: 2}}\n"
    "  - {unit: Runner, reaches: {at: [15, 0, 0], within: 1.5, by: 2}, shelled: true}\n";

static const char OUTDOORS[] =
    "terrain:\n"
    "  size: [40, 40]\n"
    "  cell: 10\n"
    "  roughness: {height: 1, wavelength: 30, seed: 2}\n"
    "  hills: [{at: [-10, 10], radius: 12, height: 3}]\n"
    "  flats: [{at: [0, 0], radius: 4, height: 1, blend: 5}]\n"
    "  roads: [{from: [-15, -6], to: [15, -6], width: 4}]\n"
    "houses: [{at: [0, 0], yaw: 90, size: [8, 3, 6], back_door: true}]\n"
    "walls: [{along: [[-8, 12], [8, 12], [8, 16]], height: 1.2, thickness: 0.5}]\n"
    "rocks: [{min: [10, 0], max: [18, 18], count: 1, height: [1, 2]}]\n"
    "trees: [{min: [-18, -18], max: [-9, -9], count: 1, seed: 3}]\n"
    "spawns: [[-10, 0]]\n";

static void write_field(void)
{
    static const sk_vec3 plain[] = {
        {-999, -9, -999}, {-999, -9, 999}, {999, -9, 999}, {999, -9, -999}};

    sk_level_builder *builder;
    sk_level *field;
    assert_ok(sk_level_builder_create(NULL, NULL, &builder));
    sk_level_add_level(builder, yard_level(),
                       SK_PART_GEOMETRY | SK_PART_POLYGONS | SK_PART_LINKS | SK_PART_POINTS |
                           SK_PART_WAYPOINTS);
    sk_level_add_box(builder, sk_raised(plain[0], -1.0f), plain[2], SK_MASK_SOLID, SK_NONE);
    sk_level_add_polygon(builder, plain, COUNT_OF(plain), SK_AREA_GROUND);
    assert_ok(sk_level_build(builder, &field, NULL));

    blob saved;
    BLOB_SAVE(&saved, sk_level_save, field);
    write_seed(scratch_path("").text, FIELD, saved);
    sk_level_destroy(field);
    sk_level_builder_destroy(builder);
}

static void write_files_beside_inputs(void)
{
    static bool are_written;
    if (are_written) {
        return;
    }
    are_written = true;
    write_field();

    blob saved;
    sk_route *route = yard_route();
    BLOB_SAVE(&saved, sk_route_save, route);
    write_seed(scratch_path("").text, "walk.skrt", saved);
    sk_route_destroy(route);
}

static void play_siege(const scenario *plan)
{
    siege *game;
    assert_ok(siege_create(plan->siege, plan->seed, &game));
    trace log = {.stream = nowhere(), .interval_s = 10.0};

    for (int step = 1; step <= SIEGE_STEPS; step++) {
        siege_step(game, 0.5f);
        trace_siege_step(&log, plan, game, 0.5 * step);
        story_tell_step(nowhere(), game);
    }
    story_draw(nowhere(), game);
    print_siege_summary(nowhere(), plan, game);
    json_decref(siege_to_json(plan, game));
    siege_destroy(game);
}

/* Geometry that is not baked is played without a mesh. A crowd is only seated. */
static sk_status play(scenario *plan, blob input, sk_error *error)
{
    sk_level *baked = plan->map.is_baked ? NULL : bake_now_and_then(plan->map.level, input);
    if (baked != NULL) {
        sk_level_destroy(plan->map.level);
        plan->map.level = baked;
    }
    plan->map.is_baked = true;

    match *game;
    sk_status status = match_create(plan, 1, &game, error);
    if (status == SK_OK) {
        if (game->cast_size <= MOST_PLAYED_UNITS) {
            use_match(game);
        }
        match_destroy(game);
    }
    return status;
}

static sk_status run(blob input, sk_error *error)
{
    write_files_beside_inputs();

    skk_yaml *root;
    sk_status status = skk_yaml_open_text((const char *)input.bytes, input.size,
                                          scratch_path("scenario.yaml").text, &root, error);
    if (status != SK_OK) {
        return status;
    }

    scenario plan;
    status = scenario_open_yaml(root, NULL, &plan, error);
    skk_yaml_close(root);
    if (status != SK_OK) {
        return status;
    }

    if (plan.siege != NULL) {
        play_siege(&plan);
    } else {
        status = play(&plan, input, error);
    }
    scenario_close(&plan);
    return status;
}

/* A built-in scenario, on the field if it names a map. */
static blob on_the_field(const content_file *file)
{
    const char *map = strstr(file->text, "\nmap: ");
    if (map == NULL) {
        return blob_copy(file->text, file->size);
    }

    const char *rest = strchr(map + 1, '\n');
    blob text = blob_copy(file->text, (size_t)(map - file->text));
    blob_append(&text, "\nmap: " FIELD, strlen("\nmap: " FIELD));
    blob_append(&text, rest, strlen(rest));
    return text;
}

/* The built-in maps and the largest scenarios would slow every run that came from them. */
static void write_seeds(const char *folder)
{
    const size_t most_bytes = 2048;
    for (const content_file *file = content_files; file->name != NULL; file++) {
        if (file->size <= most_bytes) {
            write_seed(folder, file->name, on_the_field(file));
        }
    }

    write_text_seed(folder, "events", EVENTS);
    write_text_seed(folder, "outdoors", OUTDOORS);
    write_text_seed(folder, "yard", YARD_SHAPES);
}

const fuzz_target scenario_target = {"scenario", run, write_seeds};
