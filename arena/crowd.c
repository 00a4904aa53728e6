/* Finding bodies by place: in a box, or along a shot. */
#include "match.h"

#include <string.h>

static const float CELL_M = 6.0f;

/* Bodies may have moved this far since the grid was made. */
static const float STALE_M = 1.0f;

/* A long shot is searched piece by piece, so that it looks only at the cells that it crosses. */
static const float SHOT_PIECE_M = 12.0f;

/* Looking into a cell costs about as much as looking at this many players. */
static const uint32_t PLAYERS_PER_CELL = 4;

static uint32_t column_of(float coordinate)
{
    float bounded = sk_clamp(coordinate, -SK_MAX_COORDINATE, SK_MAX_COORDINATE);
    return (uint32_t)((bounded + SK_MAX_COORDINATE) / CELL_M);
}

static uint32_t cell_at(uint32_t column, uint32_t row)
{
    return column << 16 | row;
}

static uint32_t bucket_of(uint32_t cell)
{
    return (cell * 0x9E3779B1U >> 16) % ARI_CROWD_BUCKETS;
}

static void refresh_grid(arena_match *match)
{
    ari_crowd *crowd = &match->crowd;
    memset(crowd->first, 0, sizeof crowd->first);

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        if (ari_is_afoot(&match->players[i])) {
            sk_vec3 feet = ari_position(&match->players[i]);
            crowd->cell[i] = cell_at(column_of(feet.x), column_of(feet.z));

            uint16_t *first = &crowd->first[bucket_of(crowd->cell[i])];
            crowd->next[i] = *first;
            *first = (uint16_t)(i + 1);
        }
    }
    crowd->is_fresh = true;
}

ari_box ari_grown(ari_box box, float margin)
{
    sk_vec3 by = sk_v3(margin, margin, margin);
    return (ari_box){sk_sub(box.min, by), sk_add(box.max, by)};
}

static void gather_one(const arena_match *match, uint32_t number, const ari_box *box,
                       ari_group *out)
{
    const ari_player *player = &match->players[number];
    if (!ari_is_afoot(player)) {
        return;
    }

    ari_box body = ari_body_box(&match->shape, ari_position(player));
    if (body.min.x < box->max.x && body.max.x > box->min.x && body.min.z < box->max.z &&
        body.max.z > box->min.z && body.min.y < box->max.y && body.max.y > box->min.y) {
        out->numbers[out->count++] = (uint16_t)number;
    }
}

static void gather_cell(const arena_match *match, uint32_t cell, const ari_box *box, ari_group *out)
{
    const ari_crowd *crowd = &match->crowd;

    for (uint32_t link = crowd->first[bucket_of(cell)]; link != 0; link = crowd->next[link - 1]) {
        if (crowd->cell[link - 1] == cell) {
            gather_one(match, link - 1, box, out);
        }
    }
}

void ari_gather(arena_match *match, ari_box box, ari_group *out)
{
    ari_box reach = ari_grown(box, match->shape.radius + STALE_M);
    uint32_t first_column = column_of(reach.min.x);
    uint32_t last_column = column_of(reach.max.x);
    uint32_t first_row = column_of(reach.min.z);
    uint32_t last_row = column_of(reach.max.z);
    uint32_t cells = (last_column - first_column + 1) * (last_row - first_row + 1);

    out->count = 0;
    if (cells * PLAYERS_PER_CELL >= match->info.player_slots) {
        for (uint32_t i = 0; i < match->info.player_slots; i++) {
            gather_one(match, i, &box, out);
        }
        return;
    }

    if (!match->crowd.is_fresh) {
        refresh_grid(match);
    }
    for (uint32_t column = first_column; column <= last_column; column++) {
        for (uint32_t row = first_row; row <= last_row; row++) {
            gather_cell(match, cell_at(column, row), &box, out);
        }
    }
}

/* Narrows the shares of a move that lie between two walls. */
static void clip_to_slab(float from, float by, float low, float high, sk_range *inside)
{
    if (by == 0.0f) {
        inside->high = from < low || from > high ? -1.0f : inside->high;
        return;
    }

    float at_low = (low - from) / by;
    float at_high = (high - from) / by;
    inside->low = sk_max(inside->low, sk_min(at_low, at_high));
    inside->high = sk_min(inside->high, sk_max(at_low, at_high));
}

float ari_enter_box(sk_vec3 from, sk_vec3 by, ari_box box)
{
    sk_range inside = {0.0f, 1.0f};
    clip_to_slab(from.x, by.x, box.min.x, box.max.x, &inside);
    clip_to_slab(from.y, by.y, box.min.y, box.max.y, &inside);
    clip_to_slab(from.z, by.z, box.min.z, box.max.z, &inside);
    return inside.low <= inside.high ? inside.low : INFINITY;
}

static void trace_bodies(arena_match *match, const ari_player *shooter, sk_vec3 from, sk_vec3 to,
                         ari_trace *trace)
{
    ari_group near;
    ari_gather(match, (ari_box){sk_lowest(from, to), sk_highest(from, to)}, &near);

    float nearest = INFINITY;
    for (uint32_t i = 0; i < near.count; i++) {
        ari_player *player = &match->players[near.numbers[i]];
        float share = ari_enter_box(from, sk_sub(to, from), ari_hit_box(match, player));

        if (player != shooter && share < nearest) {
            nearest = share;
            *trace = (ari_trace){.end = sk_lerp(from, to, share), .victim = player};
        }
    }
}

ari_trace ari_trace_shot(arena_match *match, const ari_player *shooter, sk_vec3 from, sk_vec3 to)
{
    /* A ray that leaves the bounds of coordinates would count as blocked at its start. */
    ari_box bounds = ari_grown((ari_box){0}, SK_MAX_COORDINATE - 1.0f);
    if (!sk_in_bounds(to)) {
        to = sk_lerp(to, from, sk_min(ari_enter_box(to, sk_sub(from, to), bounds), 1.0f));
    }

    ari_trace trace = {.end = to};
    sk_hit hit = {.size = sizeof hit};
    if (sk_level_cast_ray(match->def.level, from, to, SK_MASK_SHOT, match->mover_offsets, &hit)) {
        to = sk_lerp(from, to, hit.fraction);
        trace = (ari_trace){.end = to, .normal = hit.normal, .hit_level = true};
    }

    ari_trace_hulls(match, shooter, from, &trace);
    ari_trace_drones(match, from, &trace);
    ari_player *hull = trace.victim;
    to = trace.end;

    uint32_t pieces = (uint32_t)(sk_distance(from, to) / SHOT_PIECE_M) + 1;
    for (uint32_t piece = 0; piece < pieces && trace.victim == hull; piece++) {
        trace_bodies(match, shooter, sk_lerp(from, to, (float)piece / (float)pieces),
                     sk_lerp(from, to, (float)(piece + 1) / (float)pieces), &trace);
    }
    return trace;
}
