/* Launchers: their rounds, who carries how many, and which are withheld. */
#include "match.h"

#include <arena/prediction.h>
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

uint32_t arena_round_launcher(uint32_t round)
{
    return round < ARENA_ROUND_COUNT ? ari_rounds[round].launcher : SK_NONE;
}

static uint32_t magazine_group_of(uint32_t launcher)
{
    return 1U << launcher;
}

static sk_status create_launcher(sk_world *world, uint32_t weapon, uint32_t mount)
{
    sk_launcher_def def;
    sk_launcher_def_init(&def, sizeof def);
    def.weapon = weapon;
    def.mount = mount;
    def.magazine_groups = magazine_group_of(weapon);

    for (uint32_t round = 0; round < ARENA_ROUND_COUNT; round++) {
        if (ari_rounds[round].launcher == weapon && ari_rounds[round].is_listed) {
            def.rounds[def.round_count++] = round;
        }
    }
    return sk_weapon_set_launcher(world, &def);
}

sk_status ari_create_launchers(sk_world *world, float gravity)
{
    sk_status status = SK_OK;

    for (uint32_t round = 0; round < ARENA_ROUND_COUNT && status == SK_OK; round++) {
        const ari_round *kind = &ari_rounds[round];
        sk_round_def def;
        sk_round_def_init(&def, sizeof def);
        def.magazine_groups = kind->is_listed ? 0U : magazine_group_of(kind->launcher);
        def.blast_radius = kind->blast_radius;
        def.muzzle_speed = ari_weapons[kind->launcher].def.muzzle_speed;
        def.gravity = gravity;

        uint32_t number;
        status = sk_round_create(world, &def, &number);
    }

    if (status == SK_OK) {
        status = create_launcher(world, ARENA_UNDER_BARREL, SK_LAUNCHER_UNDER_BARREL);
    }
    if (status == SK_OK) {
        status = create_launcher(world, ARENA_SHOULDER_LAUNCHER, SK_LAUNCHER_SHOULDER);
    }
    return status;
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

void ari_report_rounds(sk_world *world, const ari_player *player)
{
    for (uint32_t round = 0; round < ARENA_ROUND_COUNT; round++) {
        if (can_carry(player, round)) {
            sk_unit_give_rounds(world, player->unit, round, player->life.gear.rounds[round]);
        }
    }
}

static ari_player *player_of(const arena_match *match, sk_unit_id unit)
{
    return ari_find_player(match, arena_player_of_unit(match, unit));
}

void ari_read_launchers(arena_match *match)
{
    for (sk_lob lob = {.size = sizeof lob}; sk_world_next_lob(match->world, &lob);) {
        ari_player *shooter = player_of(match, sk_unit_find(match->world, lob.shooter));
        if (shooter != NULL) {
            shooter->lob = (ari_lob){true, lob.aim_point, lob.danger_radius};
        }
    }

    sk_round_event event = {.size = sizeof event};
    while (sk_world_next_round_event(match->world, &event)) {
        ari_player *player = player_of(match, event.unit);
        if (player == NULL || event.round >= ARENA_ROUND_COUNT) {
            continue;
        }

        if (event.kind == SK_ROUNDS_WITHHELD) {
            player->withheld[event.round] += event.count;
        } else {
            player->withheld[event.round] -= event.count;
        }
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
