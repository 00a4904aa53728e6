#include "match.h"

#include <stdlib.h>

#define MOMENTS 64

/* From one step to the next. Anything longer was a teleporter, and has no places in between. */
static const float LONGEST_MOVE_M = 3.0f;

typedef struct whereabouts {
    sk_unit_id unit; /* null while it was dead */
    uint32_t deaths;
    sk_vec3 position;
} whereabouts;

typedef struct displaced {
    uint32_t number;
    double x, y, z;
} displaced;

struct ari_past {
    uint32_t max_players;
    uint64_t recorded;
    double seconds[MOMENTS];
    whereabouts *places; /* a row of max_players for each moment */
    float *lags_s;
    displaced *displaced;
    uint32_t displaced_count;
};

ari_past *ari_past_create(uint32_t max_players)
{
    ari_past *past = calloc(1, sizeof *past);
    if (past == NULL) {
        return NULL;
    }

    past->max_players = max_players;
    past->places = calloc((size_t)MOMENTS * max_players, sizeof *past->places);
    past->lags_s = calloc(max_players, sizeof *past->lags_s);
    past->displaced = calloc(max_players, sizeof *past->displaced);
    if (past->places == NULL || past->lags_s == NULL || past->displaced == NULL) {
        ari_past_destroy(past);
        return NULL;
    }
    return past;
}

void ari_past_destroy(ari_past *past)
{
    if (past != NULL) {
        free(past->places);
        free(past->lags_s);
        free(past->displaced);
        free(past);
    }
}

static whereabouts *row_of(const ari_past *past, uint64_t moment)
{
    return &past->places[(size_t)(moment % MOMENTS) * past->max_players];
}

void ari_past_record(ari_past *past, const arena_match *match)
{
    whereabouts *row = row_of(past, past->recorded);
    past->seconds[past->recorded++ % MOMENTS] = match->info.seconds;

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        const ari_player *player = &match->players[i];
        row[i] = (whereabouts){player->alive ? player->unit : (sk_unit_id){0},
                               player->figures.deaths, ari_position(player)};
    }
}

void ari_past_set_lag(ari_past *past, uint32_t player, float lag_s)
{
    past->lags_s[player] = lag_s;
}

static bool is_same_life(const ari_player *player, const whereabouts *then)
{
    return player->alive && sk_unit_equal(player->unit, then->unit) &&
           player->figures.deaths == then->deaths;
}

static void displace(ari_past *past, uint32_t number, ari_body *body, sk_vec3 to)
{
    past->displaced[past->displaced_count++] = (displaced){number, body->x, body->y, body->z};
    body->x = to.x;
    body->y = to.y;
    body->z = to.z;
}

void ari_rewind(arena_match *match, uint32_t shooter)
{
    ari_past *past = match->past;
    if (past == NULL || past->lags_s[shooter] <= 0.0f || past->recorded < 2) {
        return;
    }

    double seen_s = match->info.seconds - past->lags_s[shooter];
    uint64_t oldest = past->recorded > MOMENTS ? past->recorded - MOMENTS : 0;
    uint64_t moment = past->recorded - 2;
    while (moment > oldest && past->seconds[moment % MOMENTS] > seen_s) {
        moment--;
    }

    double from_s = past->seconds[moment % MOMENTS];
    float span_s = sk_max((float)(past->seconds[(moment + 1) % MOMENTS] - from_s), 1e-6f);
    float share = sk_clamp((float)(seen_s - from_s) / span_s, 0.0f, 1.0f);

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        ari_player *player = &match->players[i];
        const whereabouts *before = &row_of(past, moment)[i];
        const whereabouts *after = &row_of(past, moment + 1)[i];
        if (i == shooter || !is_same_life(player, before)) {
            continue;
        }

        bool leapt = sk_distance(before->position, after->position) > LONGEST_MOVE_M;
        displace(past, i, &player->life.body,
                 sk_lerp(before->position, after->position, leapt ? 0.0f : share));
    }
    match->crowd.is_fresh = false;
}

void ari_unwind(arena_match *match)
{
    ari_past *past = match->past;

    while (past != NULL && past->displaced_count > 0) {
        const displaced *was = &past->displaced[--past->displaced_count];
        ari_body *body = &match->players[was->number].life.body;
        body->x = was->x;
        body->y = was->y;
        body->z = was->z;
        match->crowd.is_fresh = false;
    }
}
