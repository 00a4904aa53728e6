/* Being downed, and then revived or bled out. */
#include "match.h"

static const float DEADLY_EXCESS = 50.0f; /* damage past a soldier's health that kills outright */
static const float DOWNED_HEALTH = 20.0f;
static const float REVIVED_HEALTH = 40.0f;
static const float BLEED_OUT_S = 90.0f;
static const float GIVE_UP_S = 3.0f; /* a jump any sooner was meant for the fight */
static const float REVIVE_S = 15.0f;
static const float REVIVE_REACH_M = 8.0f;

bool ari_is_downed_by(const arena_match *match, const ari_player *victim, const ari_blow *blow)
{
    const ari_life *life = &victim->life;
    return match->def.downing && life->health <= 0.0f && life->health > -DEADLY_EXCESS &&
           !life->downed && !blow->by_map && ari_is_afoot(victim);
}

void ari_down(arena_match *match, ari_player *victim, const ari_blow *blow)
{
    ari_life *life = &victim->life;
    life->downed = true;
    life->downed_by = ari_number_of(match, blow->attacker);
    life->downed_s = 0.0f;
    life->tended_s = 0.0f;
    life->health = DOWNED_HEALTH;
    life->stance = SK_STANCE_PRONE;

    victim->figures.downs++;
    ari_emit_about(match, ARENA_EVENT_DOWNED, victim, blow->attacker, blow->cause);
    ari_drop_flag(match, victim, "death");
}

static void revive(arena_match *match, ari_player *player, const ari_player *helper)
{
    player->life.downed = false;
    player->life.health = REVIVED_HEALTH;
    ari_emit_about(match, ARENA_EVENT_REVIVED, player, helper,
                   helper != NULL ? "friend" : "scenario");
}

static const ari_player *find_helper(arena_match *match, const ari_player *player)
{
    sk_vec3 feet = ari_position(player);
    ari_group near;
    ari_gather(match, ari_grown((ari_box){feet, feet}, REVIVE_REACH_M), &near);

    for (uint32_t i = 0; i < near.count; i++) {
        const ari_player *other = &match->players[near.numbers[i]];
        if (ari_is_fit(other) && !ari_are_enemies(player, other) &&
            sk_distance(feet, ari_position(other)) <= REVIVE_REACH_M) {
            return other;
        }
    }
    return NULL;
}

static bool gives_up(const ari_player *player)
{
    return !player->def.is_bot && player->life.downed_s >= GIVE_UP_S &&
           (player->input.buttons & SK_BUTTON_JUMP) != 0;
}

void ari_lie_downed(arena_match *match, ari_player *player, float dt)
{
    if (!match->def.downing) {
        return;
    }

    ari_life *life = &player->life;
    const ari_player *helper = find_helper(match, player);
    life->downed_s += dt;
    life->tended_s = helper != NULL ? life->tended_s + dt : 0.0f;

    if (life->tended_s >= REVIVE_S) {
        revive(match, player, helper);
    } else if ((life->downed_s >= BLEED_OUT_S || gives_up(player)) && !player->def.invulnerable) {
        ari_blow blow = {.attacker = ari_find_player(match, life->downed_by),
                         .weapon = SK_NONE,
                         .cause = "wounds"};
        ari_kill(match, player, &blow);
    }
}

sk_status arena_set_downed(arena_match *match, uint32_t number, bool downed)
{
    ari_player *player = ari_find_player(match, number);
    if (player == NULL) {
        return SK_NOT_FOUND;
    }
    if (ari_is_vehicle(player) || ari_is_drone(player)) {
        return SK_BAD_ARGUMENT;
    }
    if (!player->alive || player->life.downed == downed) {
        return SK_OK;
    }

    if (downed) {
        ari_down(match, player, &(ari_blow){.weapon = SK_NONE, .cause = "scenario"});
    } else {
        revive(match, player, NULL);
    }
    return SK_OK;
}
