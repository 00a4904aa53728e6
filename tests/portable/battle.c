#include "assisted.h"
#include "forces.h"
#include "jobs.h"
#include "tally.h"

#include <arena/snapshot.h>

#include <stdlib.h>

enum {
    TICK_RATE = 30,
    HALF_S = 40,
    FIRST_DRONES_S = 5,
    LAST_DRONES_S = 36 /* of each half, so that some are in the air at the save */
};

/* What the snapshot's note holds. */
typedef struct progress {
    tally counted;
    sk_random hand;
} progress;

typedef struct battle {
    const sk_level *level;
    arena_match *match;
    progress so_far;
} battle;

/* Squads see each other from afar, and lob often enough for so short a match. */
static bool tune(sk_tuning *tuning)
{
    return sk_tuning_set(tuning, "senses.sight_range", 250, NULL) == SK_OK &&
           sk_tuning_set(tuning, "lob.unseen_time", 2, NULL) == SK_OK &&
           sk_tuning_set_range(tuning, "lob.first_delay", 1, 3, NULL) == SK_OK &&
           sk_tuning_set(tuning, "lob.pause", 8, NULL) == SK_OK;
}

static bool create_match(battle *fight, uint32_t seed)
{
    sk_tuning *tuning = NULL;
    bool ok = sk_tuning_create(NULL, &tuning) == SK_OK && tune(tuning);

    arena_def def = arena_def_default();
    def.level = fight->level;
    def.tuning = tuning;
    def.seed = seed;
    def.max_players = FORCES_MAX_PLAYERS;
    def.mode = ARENA_TEAM_DEATHMATCH;
    def.director = true;

    ok = ok && arena_create(&def, &fight->match, NULL) == SK_OK;
    sk_tuning_destroy(tuning);
    return ok;
}

static bool play_second(battle *fight, const assisted_player *player)
{
    tally *counted = &fight->so_far.counted;

    for (uint32_t tick = 0; tick < TICK_RATE; tick++) {
        sk_aim_result aimed;
        if (assisted_play(player, 1.0f / TICK_RATE, &aimed) != SK_OK ||
            arena_step(fight->match, 1.0f / TICK_RATE) != SK_OK) {
            return false;
        }
        tally_step(counted, fight->match, &aimed);
    }

    /* A difference that later fades must count too. */
    uint64_t state = arena_hash(fight->match);
    counted->hash = sk_hash(counted->hash, &state, sizeof state);
    return true;
}

/* Aim assist is the client's, and in no snapshot, so each half has its own. */
static bool play_half(battle *fight)
{
    assisted_player player = {.match = fight->match,
                              .level = fight->level,
                              .number = FORCES_ASSISTED_PLAYER,
                              .hand = &fight->so_far.hand};
    bool ok = sk_aim_create(NULL, NULL, &player.aim) == SK_OK;

    for (uint32_t second = 0; second < HALF_S && ok; second++) {
        if (second == FIRST_DRONES_S || second == LAST_DRONES_S) {
            ok = forces_launch_drones(fight->match);
        }
        ok = ok && play_second(fight, &player);
    }

    sk_aim_destroy(player.aim);
    return ok;
}

static bool save(const battle *fight, portable_job *job)
{
    const progress *note = &fight->so_far;
    size_t size = 0;
    if (arena_save(fight->match, note, sizeof *note, NULL, 0, &size) != SK_FULL) {
        return false;
    }

    job->snapshot = malloc(size);
    return job->snapshot != NULL && arena_save(fight->match, note, sizeof *note, job->snapshot,
                                               size, &job->snapshot_size) == SK_OK;
}

static const char *reach_half_time_by_playing(battle *fight, portable_job *job)
{
    sk_random_seed(&fight->so_far.hand, job->seed, 0);
    if (!forces_deploy(fight->match, fight->level)) {
        return "a unit or an order is refused";
    }
    if (!play_half(fight)) {
        return "the first half failed";
    }

    tally_living_drones(&fight->so_far.counted, fight->match);
    return save(fight, job) ? NULL : "the match cannot be saved";
}

static const char *reach_half_time_by_loading(battle *fight, portable_job *job)
{
    arena_snapshot parts;
    if (arena_snapshot_open(job->snapshot, job->snapshot_size, &parts, NULL) != SK_OK ||
        arena_load(fight->match, job->snapshot, job->snapshot_size, NULL) != SK_OK) {
        return "the snapshot does not load exactly";
    }

    ARENA_PASS(&parts.note, fight->so_far);
    return parts.note.failed ? "the snapshot's note is too short" : NULL;
}

static const char *play_to_end(const sk_level *level, portable_job *job,
                               const char *(*reach_half_time)(battle *, portable_job *))
{
    battle fight = {.level = level};
    if (!create_match(&fight, job->seed)) {
        return "the match is refused";
    }

    const char *fault = reach_half_time(&fight, job);
    if (fault == NULL) {
        fault = play_half(&fight) ? tally_missing(&fight.so_far.counted) : "the second half failed";
    }

    job->hash = sk_hash(0, &fight.so_far, sizeof fight.so_far);
    arena_destroy(fight.match);
    return fault;
}

const char *play_battle(const sk_level *level, portable_job *job)
{
    return play_to_end(level, job, reach_half_time_by_playing);
}

const char *resume_battle(const sk_level *level, portable_job *job)
{
    return play_to_end(level, job, reach_half_time_by_loading);
}
