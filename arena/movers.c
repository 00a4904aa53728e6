/* Doors, lifts and shuttles. They carry riders and push others, and turn back rather than crush. */
#include "match.h"

static const float REACH_M = 0.1f;

/* What a move of a mover would do to one body. */
typedef struct shove {
    sk_vec3 by;
    bool crushes;
} shove;

/* A sweep cannot pick its triangles. With the mover lifted clear of the level for a moment, a
 * sweep up there meets it alone, and one down here meets all but it. */
static sk_vec3 clear_of_level(const arena_match *match, const ari_mover *mover)
{
    float height = match->level_info.max.y - mover->def.min.y + fabsf(mover->def.travel.y);
    return sk_v3(0.0f, ceilf(height + 4.0f * match->shape.height), 0.0f);
}

static shove work_out_shove(arena_match *match, uint32_t index, const ari_body *body, sk_vec3 by)
{
    sk_vec3 feet = ari_feet(body);
    sk_vec3 offset = match->mover_offsets[index];
    sk_vec3 lift = clear_of_level(match, &match->movers[index]);
    bool rides = body->footing == ARI_GROUNDED && body->floor_mover == index;
    shove result = {0};

    match->mover_offsets[index] = sk_add(offset, lift);
    ari_contact met = ari_sweep(&match->around, sk_add(feet, lift), sk_scale(by, -1.0f));
    bool pushed = met.fraction < 1.0f && met.mover == index;

    if (rides || pushed) {
        sk_vec3 wanted = rides ? by : sk_scale(by, 1.0f - met.fraction);
        float free_share = ari_sweep(&match->around, feet, wanted).fraction;
        result = (shove){sk_scale(wanted, free_share), pushed && free_share < 1.0f};
    }

    match->mover_offsets[index] = offset;
    return result;
}

/* Moves nothing if anyone would be crushed. */
static bool move_to(arena_match *match, uint32_t index, float share)
{
    ari_mover *mover = &match->movers[index];
    sk_vec3 offset = sk_scale(mover->def.travel, share);
    sk_vec3 by = sk_sub(offset, match->mover_offsets[index]);
    ari_box bounds = {sk_add(mover->def.min, offset), sk_add(mover->def.max, offset)};

    ari_group near;
    ari_gather(match, ari_grown(bounds, sk_length(by) + REACH_M), &near);

    for (uint32_t i = 0; i < near.count; i++) {
        if (work_out_shove(match, index, &match->players[near.numbers[i]].life.body, by).crushes) {
            return false;
        }
    }
    for (uint32_t i = 0; i < near.count; i++) {
        ari_body *body = &match->players[near.numbers[i]].life.body;
        ari_shift(body, work_out_shove(match, index, body, by).by);
    }

    mover->share = share;
    match->mover_offsets[index] = offset;
    return true;
}

static void travel(arena_match *match, uint32_t index, float dt)
{
    ari_mover *mover = &match->movers[index];
    bool going = mover->phase == ARI_GOING;
    float pace = mover->def.speed * dt / sk_max(sk_length(mover->def.travel), 0.001f);
    float share = sk_clamp(mover->share + (going ? pace : -pace), 0.0f, 1.0f);

    if (!move_to(match, index, share)) {
        mover->phase = going ? ARI_RETURNING : ARI_GOING;
    } else if (going ? share >= 1.0f : share <= 0.0f) {
        mover->phase = going ? ARI_AT_FAR_END : ARI_AT_REST;
        mover->wait_s = mover->def.wait_s;
    }
}

static bool is_called(arena_match *match, const ari_mover *mover)
{
    ari_group inside;
    ari_gather(match, (ari_box){mover->def.trigger_min, mover->def.trigger_max}, &inside);
    return inside.count > 0;
}

static void decide(arena_match *match, ari_mover *mover, float dt)
{
    mover->wait_s = sk_max(mover->wait_s - dt, 0.0f);

    if (mover->def.kind == SK_MOVER_DOOR && is_called(match, mover)) {
        mover->phase = mover->phase == ARI_AT_FAR_END ? ARI_AT_FAR_END : ARI_GOING;
        mover->wait_s = mover->def.wait_s;
    } else if (mover->phase == ARI_AT_FAR_END && mover->wait_s <= 0.0f) {
        mover->phase = ARI_RETURNING;
    } else if (mover->phase == ARI_AT_REST) {
        bool starts =
            mover->def.kind == SK_MOVER_SHUTTLE ? mover->wait_s <= 0.0f : is_called(match, mover);
        mover->phase = starts ? ARI_GOING : ARI_AT_REST;
    }
}

void ari_update_movers(arena_match *match, float dt)
{
    for (uint32_t i = 0; i < match->level_info.mover_count; i++) {
        ari_mover *mover = &match->movers[i];

        decide(match, mover, dt);
        if (mover->phase == ARI_GOING || mover->phase == ARI_RETURNING) {
            travel(match, i, dt);
        }
    }
}
