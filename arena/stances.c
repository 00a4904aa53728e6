/* Standing, crouching and lying prone. */
#include "match.h"

typedef struct stance_row {
    float speed_share;
    float spread_share;
    float change_s; /* into it or out of it; the longer of the two counts */
} stance_row;

static const stance_row STANCES[] = {
    [SK_STANCE_STAND] = {1.0f, 1.0f, 0.0f},
    [SK_STANCE_CROUCH] = {0.5f, 0.7f, 0.25f},
    [SK_STANCE_PRONE] = {0.2f, 0.5f, 0.7f},
};

float ari_height(const arena_match *match, const ari_player *player)
{
    if (ari_is_vehicle(player)) {
        return ari_chassis_table[player->def.chassis].height;
    }
    if (ari_is_drone(player)) {
        return ari_drone_box(player).max.y - ari_position(player).y;
    }
    return match->shape.height * sk_stance_height_share(player->life.stance);
}

sk_vec3 ari_eye(const arena_match *match, const ari_player *player)
{
    float soldier_m = match->shape.eye_height * sk_stance_height_share(player->life.stance);
    return sk_raised(ari_position(player),
                     ari_is_vehicle(player) ? ari_height(match, player) : soldier_m);
}

ari_box ari_hit_box(const arena_match *match, const ari_player *player)
{
    if (ari_is_drone(player)) {
        return ari_drone_box(player);
    }

    sk_vec3 feet = ari_position(player);
    ari_box box = ari_body_box(&match->shape, feet);
    box.max.y = feet.y + ari_height(match, player);
    return box;
}

float ari_spread_share(const ari_player *player)
{
    return STANCES[player->life.stance].spread_share;
}

void ari_change_stance(ari_player *player, float dt)
{
    ari_life *life = &player->life;
    bool needs_limbs = life->body.footing == ARI_SWIMMING || life->body.footing == ARI_CLIMBING;
    uint32_t wanted = needs_limbs ? SK_STANCE_STAND : player->input.stance;

    if (life->downed || wanted == life->stance) {
        life->changing_s = 0.0f;
        return;
    }

    life->changing_s += dt;
    if (life->changing_s >= sk_max(STANCES[wanted].change_s, STANCES[life->stance].change_s)) {
        life->stance = wanted;
        life->changing_s = 0.0f;
    }
}

sk_input ari_effort(const ari_player *player)
{
    sk_input effort = player->input;
    if (player->life.stance == SK_STANCE_STAND) {
        return effort;
    }

    float share = player->life.downed ? 0.0f : STANCES[player->life.stance].speed_share;
    share /= sk_max(sk_length(sk_v3(effort.forward, 0.0f, effort.right)), 1.0f);
    effort.forward *= share;
    effort.right *= share;
    effort.buttons &= ~(uint32_t)SK_BUTTON_JUMP;
    return effort;
}
