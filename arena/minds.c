/* The traffic with the world: the truth goes in, and the bots' inputs come out. */
#include "match.h"

void ari_make_sound(arena_match *match, const ari_player *player, float range)
{
    sk_report_sound(match->world, player->unit, ari_position(player), range);
}

static void report_gear(sk_world *world, ari_player *player)
{
    ari_gear *gear = &player->life.gear;
    if (gear->unreported == 0) {
        return;
    }

    for (uint32_t weapon = 0; gear->unreported >> weapon != 0; weapon++) {
        uint32_t bit = 1U << weapon;
        if (gear->unreported & gear->carried & bit) {
            sk_unit_give_weapon(world, player->unit, weapon, gear->loaded[weapon],
                                gear->reserve[weapon]);
        } else if (gear->unreported & bit) {
            sk_unit_take_weapon(world, player->unit, weapon);
        }
    }
    ari_report_rounds(world, player);
    gear->unreported = 0;
}

void ari_report_player(sk_world *world, ari_player *player)
{
    const ari_life *life = &player->life;
    sk_unit_state state = {
        .size = sizeof state,
        .flags = ari_unit_flags(player),
        .position = ari_position(player),
        .velocity = ari_true_velocity(&life->body),
        .yaw = ari_is_vehicle(player) ? life->hull.yaw : player->input.yaw,
        .pitch = player->input.pitch,
        .health = life->health,
        .armour = life->armour,
        .weapon = life->gear.in_hand,
        .stance = life->stance,
    };

    /* One who fell out of bounds has no position that the world would take. */
    if (!sk_in_bounds(state.position)) {
        state.position = sk_v3(0.0f, 0.0f, 0.0f);
    }

    sk_unit_set_state(world, player->unit, &state);
    if (player->def.is_bot) {
        report_gear(world, player);
    }
}

void ari_report_standing(const arena_match *match)
{
    for (uint32_t i = 0; i < match->info.pickup_count; i++) {
        sk_pickup_set_active(match->world, match->pickups[i].id, match->pickups[i].away_s <= 0.0f);
    }
    for (uint32_t team = 1; team <= ARENA_MAX_TEAMS; team++) {
        if (match->team_scores[team] != 0) {
            ari_report_score(match, team);
        }
    }
    ari_report_flags(match);
}

static void report_things(arena_match *match)
{
    for (uint32_t i = 0; i < match->info.projectile_count; i++) {
        const ari_projectile *shell = &match->projectiles[i];
        if (ari_weapons[shell->weapon].def.blast_radius > 0.0f) {
            sk_report_projectile(match->world, match->players[shell->owner].unit, shell->weapon,
                                 shell->position, shell->velocity);
        }
    }

    for (uint32_t i = 0; i < match->level_info.mover_count; i++) {
        sk_report_mover(match->world, i, match->mover_offsets[i]);
    }
}

static void read_bot(const sk_world *world, ari_player *player)
{
    sk_intent intent = {.size = sizeof intent};

    sk_bot_get_input(world, player->unit, &player->input);
    sk_bot_get_intent(world, player->unit, &intent);
    player->travels = (intent.flags & SK_INTENT_TRAVELS) != 0;
    player->destination = intent.destination;
    player->lob.is_meant = false;
}

sk_status ari_think(arena_match *match, float dt)
{
    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        if (match->players[i].present) {
            ari_report_player(match->world, &match->players[i]);
        }
    }
    report_things(match);

    sk_status status = sk_world_step(match->world, dt);

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        if (match->players[i].alive && match->players[i].def.is_bot) {
            read_bot(match->world, &match->players[i]);
        }
    }
    ari_read_launchers(match);
    ari_read_drones(match, dt);
    return status;
}
