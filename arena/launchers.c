/* Launchers: their rounds, who carries how many, and which are withheld. */
#include "match.h"

#include <skirmish/launchers.h>

/* clang-format off */
const ari_round ari_rounds[ARENA_ROUND_COUNT] = {
    /* name                   launcher                 listed blast damage pierces load */
    {"fragmentation_grenade", ARENA_UNDER_BARREL,      true,  8,    150,   12,     8},
    {"thermobaric_grenade",   ARENA_UNDER_BARREL,      false, 6,    220,   12,     2},
    {"anti_tank_rocket",      ARENA_SHOULDER_LAUNCHER, true,  2.5f, 550,   400,    2},
    {"fragmentation_rocket",  ARENA_SHOULDER_LAUNCHER, false, 12,   170,   15,     2},
    {"thermobaric_rocket",    ARENA_SHOULDER_LAUNCHER, false, 10,   280,   20,     1},
};
/* clang-format on */

const char *arena_round_name(uint32_t round)
{
    return round < ARENA_ROUND_COUNT ? ari_rounds[round].name : NULL;
}

static bool can_carry(const ari_player *player, uint32_t round)
{
    return (player->def.weapons >> ari_rounds[round].launcher & 1U) != 0;
}

void ari_load_rounds(ari_player *player)
{
    for (uint32_t round = 0; round < ARENA_ROUND_COUNT; round++) {
        player->life.gear.rounds[round] = can_carry(player, round) ? player->def.rounds[round] : 0;
    }
}

/* The one that the input asks for; with SK_NONE, the first that is in reach. */
static uint32_t choose_round(const ari_player *player)
{
    const ari_gear *gear = &player->life.gear;

    for (uint32_t round = 0; round < ARENA_ROUND_COUNT; round++) {
        bool is_wanted = player->input.round == round || player->input.round == SK_NONE;
        if (is_wanted && ari_rounds[round].launcher == gear->in_hand &&
            gear->rounds[round] > player->withheld[round]) {
            return round;
        }
    }
    return SK_NONE;
}

bool ari_fire_launcher(arena_match *match, ari_player *player)
{
    ari_gear *gear = &player->life.gear;
    uint32_t round = choose_round(player);
    if (round == SK_NONE || player->life.stance == SK_STANCE_PRONE) {
        return false;
    }

    gear->rounds[round] -= player->def.endless_ammo ? 0 : 1;
    gear->unreported |= 1U << gear->in_hand;
    ari_fire(match, player, round);

    if (player->lob.is_meant) {
        player->figures.lobs++;
        ari_emit(match, (arena_event){.kind = ARENA_EVENT_LOB,
                                      .player = ari_number_of(match, player),
                                      .other = round,
                                      .weapon = gear->in_hand,
                                      .cause = ari_weapons[gear->in_hand].name,
                                      .position = ari_eye(match, player),
                                      .end = player->lob.aim_point,
                                      .amount = player->lob.danger_radius});
    }
    return true;
}
