#include "command/command.h"

#include "command/outputs.h"
#include "command/target.h"
#include "common/text.h"
#include "match/match.h"
#include "report/level_report.h"
#include "scenario/tunings.h"
#include "yaml/tuning.h"

#include <arena/snapshot.h>
#include <skirmish/files.h>
#include <skirmish/recording.h>

#include <string.h>

static const size_t MAX_FILE_BYTES = (size_t)1 << 30;
static const char LEVEL_MAGIC[] = {'S', 'K', 'L', 'V'};
static const char SNAPSHOT_MAGIC[] = {'S', 'K', 'S', 'N'};

/* A check fills in `findings`, starting with the file's `kind`. */
typedef struct inspection {
    arguments *given;
    const char *path;
    map_options options;
    json_t *findings;
    sk_error *error;
} inspection;

static void note(const inspection *job, const char *key, json_t *value)
{
    json_object_set_new(job->findings, key, value);
}

static void note_count(const inspection *job, const char *key, uint64_t count)
{
    note(job, key, json_integer((json_int_t)count));
}

static sk_status note_kind(const inspection *job, const char *kind)
{
    note(job, "kind", json_string(kind));
    if (job->given->has[FLAG_OUTPUT] && strcmp(kind, "tuning") != 0) {
        flag_fail(job->given, FLAG_OUTPUT, "only a tuning is compiled, and %s is a %s",
                  skk_short_path(job->path), kind);
    }
    return flags_finish(job->given, job->error);
}

/* From `root` if there is one, and otherwise from compiled bytes. */
static sk_status check_tuning(const inspection *job, skk_yaml *root, const void *bytes, size_t size)
{
    sk_tuning *tuning;
    if (sk_tuning_create(NULL, &tuning) != SK_OK) {
        return skk_out_of_memory(job->error);
    }

    sk_status status;
    if (root != NULL) {
        skk_yaml_tuning(root, tuning);
        status = skk_yaml_finish(root, job->error);
    } else {
        status = skk_blame(job->error, sk_tuning_load(tuning, bytes, size, job->error), job->path);
    }

    note_kind(job, "tuning");
    note_count(job, "levels", sk_tuning_level_count(tuning));

    const char *output = job->given->text[FLAG_OUTPUT];
    if (status == SK_OK && output != NULL) {
        status = tuning_write_compiled(tuning, output, job->error);
        note(job, "output", to_json_text(output));
    }
    sk_tuning_destroy(tuning);
    return status;
}

/* Reading a siege has checked all of it. Closes the scenario. */
static sk_status sum_up_siege(const inspection *job, scenario *plan)
{
    flags_refuse_for_siege(job->given);
    sk_status status = note_kind(job, "scenario");

    note(job, "name", to_json_text(plan->name));
    note(job, "mode", json_string("siege"));
    note(job, "seconds", to_json_number(plan->seconds));
    note_count(job, "columns", plan->siege->fort.columns);
    note_count(job, "rows", plan->siege->fort.rows);
    note_count(job, "attackers", plan->siege->attacker_count);
    note_count(job, "expectations", plan->expectations.count);

    scenario_close(plan);
    return status;
}

/* Some faults show only once the map is baked and the match is set up. Closes the scenario. */
static sk_status try_out(const inspection *job, scenario *plan, bool is_bare_map)
{
    if (plan->siege != NULL) {
        return sum_up_siege(job, plan);
    }

    advise_on_map(&plan->map);

    match *game = NULL;
    sk_status status = note_kind(job, is_bare_map ? "map" : "scenario");
    if (status == SK_OK) {
        status = match_create(plan, 1, &game, job->error);
    }

    if (status == SK_OK && is_bare_map) {
        status = level_to_json(plan->map.level, job->findings, job->error);
    } else if (status == SK_OK) {
        note(job, "name", to_json_text(plan->name));
        note(job, "map", to_json_text(plan->map.name));
        note(job, "seconds", to_json_number(plan->seconds));
        note_count(job, "units", plan->units.count);
        note_count(job, "bots", plan->bots);
        note_count(job, "events", plan->cues.count);
        note_count(job, "expectations", plan->expectations.count);
    }

    match_destroy(game);
    scenario_close(plan);
    return status;
}

static sk_status check_yaml(const inspection *job, const char *text, size_t size)
{
    skk_yaml *root;
    sk_status status = skk_yaml_open_text(text, size, job->path, &root, job->error);
    if (status != SK_OK) {
        return status;
    }

    bool is_bare_map = map_is_described_by(root);
    if (is_bare_map || scenario_is_described_by(root)) {
        scenario plan;
        status = scenario_open_yaml(root, &job->options, &plan, job->error);
        status = status == SK_OK ? try_out(job, &plan, is_bare_map) : status;
    } else {
        status = check_tuning(job, root, NULL, 0);
    }
    skk_yaml_close(root);
    return status;
}

static sk_status check_level(const inspection *job, const void *bytes, size_t size)
{
    sk_level *level;
    sk_status status = sk_level_load(bytes, size, NULL, &level, job->error);
    if (status != SK_OK) {
        return skk_blame(job->error, status, job->path);
    }

    status = note_kind(job, "level");
    if (status == SK_OK) {
        status = level_to_json(level, job->findings, job->error);
    }
    sk_level_destroy(level);
    return status;
}

typedef struct replay {
    sk_status level_status;
    sk_error level_fault;
    uint64_t deaths;
} replay;

static void visit_level(const void *bytes, size_t size, void *user)
{
    replay *seen = user;
    sk_level *level = NULL;
    seen->level_status = sk_level_load(bytes, size, NULL, &level, &seen->level_fault);
    sk_level_destroy(level);
}

static void visit_event(const sk_recorded_event *event, void *user)
{
    replay *seen = user;
    seen->deaths += event->kind == SK_RECORDED_KILL;
}

static sk_status check_recording(const inspection *job, const void *bytes, size_t size)
{
    replay seen = {.level_status = SK_BAD_DATA, .level_fault = {"the recording holds no level"}};
    sk_recording_visitor visitor = {
        .size = sizeof visitor, .level = visit_level, .event = visit_event, .user = &seen};
    sk_recording_info info = {.size = sizeof info};

    sk_status status = sk_recording_read(bytes, size, &visitor, &info, job->error);
    if (status == SK_OK && seen.level_status != SK_OK) {
        status = seen.level_status;
        *job->error = seen.level_fault;
    }
    if (status != SK_OK) {
        return skk_blame(job->error, SK_BAD_DATA, job->path);
    }

    status = note_kind(job, "recording");
    note(job, "seconds", to_json_number((double)info.time_us / 1e6));
    note_count(job, "players", info.member_count);
    note_count(job, "frames", info.frame_count);
    note_count(job, "keyframes", info.keyframe_count);
    note_count(job, "events", info.event_count);
    note_count(job, "deaths", seen.deaths);
    note(job, "state_hash", to_json_hash(info.state_hash));
    return status;
}

static sk_status check_snapshot(const inspection *job, const void *bytes, size_t size,
                                const char *kind)
{
    static const char *const scopes[] = {"world", "group", "unit"};

    sk_snapshot_info info = {.size = sizeof info};
    sk_status status = sk_snapshot_get_info(bytes, size, &info, job->error);
    if (status != SK_OK) {
        return skk_blame(job->error, status, job->path);
    }

    status = note_kind(job, kind);
    note(job, "scope", json_string(scopes[info.scope]));
    note(job, "seconds", to_json_number((double)info.time_us / 1e6));
    note_count(job, "units", info.unit_count);
    note_count(job, "bots", info.bot_count);
    note(job, "level_hash", to_json_hash(info.level_hash));
    note(job, "version", json_string(info.same_version ? "this one" : "another"));
    return status;
}

static sk_status check_saved_match(const inspection *job, const void *bytes, size_t size)
{
    arena_snapshot saved;
    sk_status status = arena_snapshot_open(bytes, size, &saved, job->error);
    return status == SK_OK
               ? check_snapshot(job, saved.world.from, saved.world.capacity, "saved match")
               : skk_blame(job->error, status, job->path);
}

static sk_status check_by_content(const inspection *job)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(job->path, MAX_FILE_BYTES, &bytes, &size, job->error);
    if (status != SK_OK) {
        return status;
    }

    if (size == 0) {
        status = skk_fail(job->error, SK_BAD_DATA, "%s: the file is empty", job->path);
    } else if (sk_recording_recognise(bytes, size)) {
        status = check_recording(job, bytes, size);
    } else if (size >= sizeof LEVEL_MAGIC && memcmp(bytes, LEVEL_MAGIC, sizeof LEVEL_MAGIC) == 0) {
        status = check_level(job, bytes, size);
    } else if (size >= sizeof SNAPSHOT_MAGIC &&
               memcmp(bytes, SNAPSHOT_MAGIC, sizeof SNAPSHOT_MAGIC) == 0) {
        status = check_snapshot(job, bytes, size, "snapshot");
    } else if (arena_snapshot_recognise(bytes, size)) {
        status = check_saved_match(job, bytes, size);
    } else if (tuning_is_compiled(bytes, size)) {
        status = check_tuning(job, NULL, bytes, size);
    } else {
        status = check_yaml(job, bytes, size);
    }
    sk_file_free(bytes);
    return status;
}

static sk_status check_target(const inspection *job)
{
    target_kind kind = target_kind_of(job->path);
    if (kind != TARGET_BUILT_IN && kind != TARGET_IMPORTED) {
        return check_by_content(job);
    }

    scenario plan;
    sk_status status = scenario_open(job->path, &job->options, &plan, job->error);
    return status == SK_OK ? try_out(job, &plan, kind == TARGET_IMPORTED) : status;
}

static void print_findings(const char *path, json_t *findings)
{
    printf("%s: a valid %s\n", path, json_string_value(json_object_get(findings, "kind")));
    if (json_object_get(findings, "polygons") != NULL) {
        print_level_report(stdout, findings);
        return;
    }

    json_object_del(findings, "file");
    json_object_del(findings, "kind");

    const char *key;
    json_t *value;
    json_object_foreach (findings, key, value) {
        if (json_is_number(value)) {
            printf("  %-13s %.10g\n", key, json_number_value(value));
        } else if (json_is_string(value)) {
            printf("  %-13s %s\n", key, json_string_value(value));
        }
    }
}

static int check(arguments *given, sk_error *error)
{
    inspection job = {.given = given, .path = given->operand, .error = error};
    job.options = flags_read_map_options(given);
    check_output(given, FLAG_OUTPUT, NULL);
    if (flags_finish(given, error) != SK_OK) {
        return EXIT_BAD_INPUT;
    }

    job.findings = json_pack("{s:o}", "file", to_json_text(job.path));
    sk_status status = check_target(&job);

    if (status == SK_OK && given->has[FLAG_JSON]) {
        status = print_json(json_incref(job.findings), error);
    } else if (status == SK_OK) {
        print_findings(job.path, job.findings);
    }
    json_decref(job.findings);
    return status == SK_OK ? EXIT_DONE : EXIT_BAD_INPUT;
}

const command check_command = {
    .name = "check",
    .usage = "FILE [FLAGS]",
    .summary =
        "Validates a tuning, scenario, map, level, recording or snapshot; -o compiles a tuning.",
    .operand = "a file",
    .flags = (const flag_id[]){FLAG_OUTPUT, FLAG_JSON, MAP_FLAGS, FLAG_HELP, FLAG_NONE},
    .run = check,
};
