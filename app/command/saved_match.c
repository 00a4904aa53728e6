/* What the scenario adds to the arena's snapshot goes into its note. */
#include "command/saved_match.h"

#include "command/command.h"
#include "common/text.h"
#include "match/cast.h"

#include <arena/snapshot.h>
#include <skirmish/files.h>

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static const size_t MAX_FILE_BYTES = (size_t)1 << 30;

/* What must be the same again, in words that can be shown. */
typedef struct setting {
    char text[256];
} setting;

static setting setting_of(const scenario *plan)
{
    setting ours;
    (void)snprintf(ours.text, sizeof ours.text,
                   "--mode %s --bots %u --seed %" PRIu64
                   " --tick-rate %.10g, with %zu units, %zu events and %zu expectations",
                   scenario_mode_name(plan->mode), plan->bots, plan->seed, plan->tick_rate,
                   plan->units.count, plan->cues.count, plan->expectations.count);
    return ours;
}

/* The state of one who is in the arena is read from there again. */
static void pass_member(arena_stream *stream, match_member *member)
{
    arena_pass_name(stream, member->unit.name, sizeof member->unit.name);
    arena_pass_player_def(stream, &member->unit.player);
    ARENA_PASS(stream, member->player);
    arena_pass_bool(stream, &member->has_played);
    arena_pass_bool(stream, &member->displaced);
    ARENA_PASS(stream, member->route_step);
    ARENA_PASS(stream, member->unit.stance);
    ARENA_PASS(stream, member->firing_at);
    ARENA_PASS(stream, member->firing_until_s);
    ARENA_PASS(stream, member->joined_s);

    arena_pass_figures(stream, &member->earlier.all);
    arena_pass_figures(stream, &member->earlier.of_bots);
    ARENA_PASS(stream, member->earlier.bot_s);

    arena_player *state = &member->state;
    arena_pass_name(stream, state->name, sizeof state->name);
    arena_pass_bool(stream, &state->is_bot);
    arena_pass_bool(stream, &state->simulates_human);
    arena_pass_bool(stream, &state->alive);
    ARENA_PASS(stream, state->team);
    ARENA_PASS(stream, state->group);
    ARENA_PASS(stream, state->position);
    arena_pass_figures(stream, &state->figures);

    stream->failed |= (member->player >= ARENA_MAX_PLAYERS && member->player != SK_NONE) ||
                      member->route_step > member->unit.route.count ||
                      member->unit.stance > SK_STANCE_PRONE || state->team > ARENA_MAX_TEAMS ||
                      !isfinite(member->joined_s);
}

static void pass_progress(arena_stream *stream, match *game)
{
    const scenario *plan = game->plan;
    uint64_t next_cue = game->next_cue;
    uint32_t cast_size = game->cast_size;
    ARENA_PASS(stream, game->step);
    ARENA_PASS(stream, next_cue);
    ARENA_PASS(stream, cast_size);

    uint32_t most = plan->room_size > 0 ? ARENA_MAX_PLAYERS : game->cast_size;
    if (next_cue > plan->cues.count || cast_size < game->cast_size || cast_size > most) {
        stream->failed = true;
        return;
    }
    game->next_cue = (size_t)next_cue;
    game->cast_size = cast_size;

    for (uint32_t id = 0; id < cast_size; id++) {
        pass_member(stream, &game->cast[id]);
        stream->failed |= game->cast[id].unit.player.group > plan->groups.count;
    }
    for (size_t index = 0; index < plan->groups.count; index++) {
        ARENA_PASS(stream, game->tiers[index]);
    }
    for (uint32_t player = 0; player < ARENA_MAX_PLAYERS; player++) {
        ARENA_PASS(stream, game->id_of_player[player]);
        stream->failed |= game->id_of_player[player] > 0 && game->id_of_player[player] >= cast_size;
    }
    for (size_t index = 0; index < plan->expectations.count; index++) {
        ARENA_PASS(stream, game->nearest_m[index]);
    }
}

static void write_note(arena_stream *note, const match *game)
{
    setting ours = setting_of(game->plan);
    arena_pass_name(note, ours.text, sizeof ours.text);
    pass_progress(note, (match *)game);
}

static sk_status write_file(const match *game, const arena_stream *note, const char *path,
                            sk_error *error)
{
    size_t size = 0;
    sk_status status = arena_save(game->arena, note->to, note->size, NULL, 0, &size);
    if (status != SK_FULL) {
        return skk_fail(error, status, "%s: cannot save the match: %s", path,
                        sk_status_text(status));
    }

    void *bytes = malloc(size);
    if (bytes == NULL) {
        return skk_out_of_memory(error);
    }

    status = arena_save(game->arena, note->to, note->size, bytes, size, &size);
    status = status == SK_OK ? sk_file_write(path, bytes, size, error) : status;
    free(bytes);
    return status;
}

sk_status save_match(const match *game, const char *path, sk_error *error)
{
    arena_stream measure = {0};
    write_note(&measure, game);

    arena_stream note = {.to = malloc(measure.size), .capacity = measure.size};
    if (note.to == NULL) {
        return skk_out_of_memory(error);
    }

    write_note(&note, game);
    sk_status status = write_file(game, &note, path, error);
    free(note.to);
    return status;
}

static sk_status read_note(arena_stream *note, match *game, sk_error *error)
{
    setting ours = setting_of(game->plan);
    setting saved = {0};
    arena_pass_name(note, saved.text, sizeof saved.text);
    if (strcmp(saved.text, ours.text) != 0) {
        return skk_fail(error, SK_BAD_ARGUMENT, "it was saved from %s, and this run has %s",
                        saved.text, ours.text);
    }

    pass_progress(note, game);
    if (note->failed) {
        return skk_fail(error, SK_BAD_DATA, "it was saved from another scenario");
    }

    game->time_s = (double)game->step / game->plan->tick_rate;
    if (game->step > game->step_count) {
        return skk_fail(error, SK_BAD_ARGUMENT,
                        "it was saved at %g s, and this run ends at %g s: --seconds counts from "
                        "the start of the match",
                        game->time_s, game->plan->seconds);
    }
    return SK_OK;
}

sk_status resume_match(match *game, const char *path, sk_error *error)
{
    void *bytes;
    size_t size;
    sk_status status = sk_file_read(path, MAX_FILE_BYTES, &bytes, &size, error);
    if (status != SK_OK) {
        return status;
    }

    arena_snapshot saved;
    status = arena_snapshot_open(bytes, size, &saved, error);
    if (status == SK_OK) {
        status = read_note(&saved.note, game, error);
    }
    if (status == SK_OK) {
        status = arena_load(game->arena, bytes, size, error);
    }
    sk_file_free(bytes);

    if (status == SK_PARTIAL) {
        print_message("%s is from another release, so its bots plan afresh", path);
        status = SK_OK;
    }
    if (status == SK_OK) {
        game->events.count = 0;
        game->stepped_events = 0;
        game->level_changes.count = 0;
        game->detail_changes.count = 0;
        cast_refresh(game);
    }
    return skk_blame(error, status, path);
}
