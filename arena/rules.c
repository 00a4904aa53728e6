/* The rules of the modes: sides, who may hurt whom, and the score. */
#include "match.h"

#include <skirmish/backfill.h>

static const int32_t CAPTURE_POINTS = 5;

/* How many kills the director takes a capture to be worth. */
static const float CAPTURE_WORTH = 5.0f;

static bool has_sides(const arena_match *match)
{
    return match->def.mode != ARENA_DEATHMATCH;
}

static uint32_t team_size(const arena_match *match, uint32_t team)
{
    uint32_t size = 0;
    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        size += match->players[i].present && match->players[i].def.team == team;
    }
    return size;
}

uint32_t ari_choose_team(const arena_match *match, const arena_player_def *def)
{
    if (def->team != SK_NO_TEAM || !has_sides(match)) {
        return def->team;
    }

    /* With backfill, bots make way, so it is the humans who must be spread evenly. */
    uint32_t fewest_humans = sk_backfill_team_for_human(match->world);
    if (fewest_humans != SK_NO_TEAM && (!def->is_bot || def->simulates_human)) {
        return fewest_humans;
    }
    return team_size(match, 2) < team_size(match, 1) ? 2 : 1;
}

bool ari_are_enemies(const ari_player *one, const ari_player *other)
{
    return one != other && (one->def.team == SK_NO_TEAM || one->def.team != other->def.team);
}

bool ari_may_hurt(const arena_match *match, const ari_player *attacker, const ari_player *victim)
{
    return attacker == NULL || attacker == victim || match->def.friendly_fire ||
           ari_are_enemies(attacker, victim);
}

bool ari_may_spawn_at(const arena_match *match, const ari_player *player, const sk_point *spawn)
{
    if (match->def.mode == ARENA_CAPTURE_THE_FLAG) {
        return spawn->team == player->def.team;
    }
    return !has_sides(match) || spawn->team == SK_NO_TEAM || spawn->team == player->def.team;
}

void ari_report_score(const arena_match *match, uint32_t team)
{
    float worth = match->def.mode == ARENA_CAPTURE_THE_FLAG ? CAPTURE_WORTH : 1.0f;
    if (team != SK_NO_TEAM) {
        sk_report_score(match->world, team, (float)match->team_scores[team], worth);
    }
}

static void add_to_team_score(arena_match *match, uint32_t team, int32_t points)
{
    match->team_scores[team] += points;
    ari_report_score(match, team);
}

static void award(arena_match *match, ari_player *player, int32_t points)
{
    player->figures.score += points;
    if (match->def.mode != ARENA_CAPTURE_THE_FLAG) {
        add_to_team_score(match, player->def.team, points);
    }
}

void ari_score_capture(arena_match *match, ari_player *player)
{
    player->figures.captures++;
    award(match, player, CAPTURE_POINTS);
    add_to_team_score(match, player->def.team, 1);
}

void ari_score_death(arena_match *match, ari_player *victim, ari_player *killer, bool by_map)
{
    victim->figures.deaths++;
    sk_report_kill(match->world, victim->unit,
                   killer != NULL && !by_map ? killer->unit : (sk_unit_id){0});

    if (by_map) {
        victim->figures.map_deaths++;
        award(match, victim, -1);
    } else if (killer == victim) {
        victim->figures.suicides++;
        award(match, victim, -1);
    } else if (killer != NULL && ari_are_enemies(killer, victim)) {
        killer->figures.kills++;
        award(match, killer, 1);
    } else if (killer != NULL) {
        killer->figures.team_kills++;
        award(match, killer, -1);
    }
}

int32_t arena_team_score(const arena_match *match, uint32_t team)
{
    return team != SK_NO_TEAM && team <= ARENA_MAX_TEAMS ? match->team_scores[team] : 0;
}
