/* Tunings as YAML, as compiled bytes, and as a remote-config service's keys and values. */
#include "fuzz/seal.h"
#include "fuzz/targets.h"
#include "fuzz/use.h"
#include "fuzz/yard.h"

#include "scenario/tunings.h"

#include <skirmish/aim.h>
#include <skirmish/snapshots.h>

/* After this line, each is "key=value". */
#define PAIRS_MAGIC "pairs\n"

enum {
    MOST_PAIRS = 256,
    ROWS_IN_A_SEED = 24,
    AIM_FRAMES = 8
};

static const char NESTED[] = "%YAML 1.2\n"
                             "---\n"
                             "senses: {sight_range: \"80\"} # metres\n"
                             "levels:\n"
                             "  - &slow\n"
                             "    reaction_time: [0.5, 0.8]\n"
                             "  - <<: *slow\n"
                             "  - {Reaction-Time: !!str 0.2..0.3}\n";

static sk_status change_by_pairs(sk_tuning *tuning, blob input, sk_error *error)
{
    const char *keys[MOST_PAIRS];
    const char *values[MOST_PAIRS];
    uint32_t count = 0;

    char *text = blob_text(input);
    char *rest;
    char *key = strtok_r(text + strlen(PAIRS_MAGIC), "=", &rest);
    for (; key != NULL && count < MOST_PAIRS; key = strtok_r(NULL, "=", &rest)) {
        const char *value = strtok_r(NULL, "\n", &rest);
        keys[count] = key;
        values[count++] = value != NULL ? value : "";
    }

    sk_status status = sk_tuning_change(tuning, keys, values, count, NULL, error);
    free(text);
    return status;
}

static void assist_aim(const sk_tuning *tuning)
{
    sk_aim *aim;
    assert_ok(sk_aim_create(tuning, NULL, &aim));

    sk_hitbox body = {.centre = {0.0f, 0.0f, -10.0f}, .half_size = {0.4f, 0.9f, 0.4f}};
    sk_aim_candidate target = {.key = 1, .flags = SK_CANDIDATE_VISIBLE, .hitbox_count = 1};
    sk_aim_frame frame;
    sk_aim_frame_init(&frame, sizeof frame);
    frame.candidates = &target;
    frame.candidate_count = 1;
    frame.hitboxes = &body;
    frame.hitbox_count = 1;
    frame.look_yaw = 0.001f;

    for (int count = 0; count < AIM_FRAMES; count++) {
        sk_aim_result result = {.size = sizeof result};
        body.centre.x += 0.05f;
        assert_ok(sk_aim_update(aim, &frame, &result));
        require(isfinite(result.yaw + result.pitch + result.hold + result.sensitivity));
    }
    sk_aim_destroy(aim);
}

/* The tuning comes to a match in the thick of its fighting, as a live one does. */
static void play(const sk_tuning *tuning)
{
    static scenario plan;
    static match *game;
    static blob fighting;
    if (game == NULL) {
        yard_open(&plan);
        game = start_match(&plan);
        play_until(game, 3.0);
        BLOB_SAVE(&fighting, sk_world_save, arena_world(game->arena));
    }

    sk_world *world = arena_world(game->arena);
    assert_ok(sk_world_load(world, fighting.bytes, fighting.size, SK_LOAD_EXACT, NULL));
    assert_ok(sk_world_set_tuning(world, tuning));
    use_world(world);
}

static sk_status run(blob input, sk_error *error)
{
    sk_tuning *tuning;
    assert_ok(sk_tuning_create(NULL, &tuning));
    if (tuning_is_compiled(input.bytes, input.size)) {
        seal_sections(input);
    }

    sk_status status = blob_starts_with(input, PAIRS_MAGIC)
                           ? change_by_pairs(tuning, input, error)
                           : tuning_apply_bytes(tuning, input.bytes, input.size, "tuning", error);
    if (status == SK_OK) {
        assist_aim(tuning);
        play(tuning);
    }
    sk_tuning_destroy(tuning);
    return status;
}

/* Some rows of the table from `first` on, each at one end of what it allows. */
static blob list_rows(uint32_t first, bool at_most, const char *heading, const char *between)
{
    blob text = blob_copy(heading, strlen(heading));
    sk_tunable row = {.size = sizeof row};

    for (uint32_t index = first;
         index < first + ROWS_IN_A_SEED && sk_tunable_get(index, &row) == SK_OK; index++) {
        char line[256];
        (void)snprintf(line, sizeof line, "%s%s%s%.7g\n", row.per_level ? "levels.4." : "", row.key,
                       between, (double)(at_most ? row.allowed.high : row.allowed.low));
        blob_append(&text, line, strlen(line));
    }
    return text;
}

static blob in_utf16(const char *text)
{
    blob wide = blob_copy("\xFF\xFE", 2);
    for (; *text != '\0'; text++) {
        blob_append(&wide, (char[]){*text, 0}, 2);
    }
    return wide;
}

static void write_seeds(const char *folder)
{
    sk_tunable row = {.size = sizeof row};
    for (uint32_t first = 0; sk_tunable_get(first, &row) == SK_OK; first += ROWS_IN_A_SEED) {
        char name[32];
        (void)snprintf(name, sizeof name, "least from row %u", first);
        write_seed(folder, name, list_rows(first, false, "", ": "));
        (void)snprintf(name, sizeof name, "most from row %u", first);
        write_seed(folder, name, list_rows(first, true, PAIRS_MAGIC, "="));
    }

    write_text_seed(folder, "nested", NESTED);
    write_seed(folder, "utf-16", in_utf16(NESTED));
    write_text_seed(folder, "json", "{\"level_count\": 2, \"senses\": {\"sight_range\": 8e1}}");
    write_text_seed(folder, "ranges",
                    PAIRS_MAGIC "levels.1.reaction_time=\"[0.2, 0.3]\"\n"
                                "LEVELS-5-REACTION-TIME=0.2..0.3\n");

    sk_tuning *tuning;
    blob compiled;
    assert_ok(sk_tuning_create(NULL, &tuning));
    BLOB_SAVE(&compiled, sk_tuning_save, tuning);
    write_seed(folder, "compiled", compiled);
    sk_tuning_destroy(tuning);
}

const fuzz_target tuning_target = {"tuning", run, write_seeds};
