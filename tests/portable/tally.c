#include "tally.h"

#include "forces.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <string.h>

_Static_assert(sizeof(tally) == sizeof(uint64_t) + DEED_COUNT * sizeof(uint32_t), "no padding");

static const char *const IF_MISSING[DEED_COUNT] = {
    [BOT_KILLS] = "no bot outside a squad killed",
    [WEST_SQUAD_SHOOTS] = "the western squad never shot",
    [EAST_SQUAD_SHOOTS] = "the eastern squad never shot",
    [SQUAD_LOBS] = "no squad lobbed",
    [VEHICLE_DRIVES] = "no vehicle was under way when it shot or was hit",
    [VEHICLE_SHOOTS] = "no vehicle shot",
    [DRONE_HITS_SOLDIER] = "no anti-personnel drone hit",
    [DRONE_HITS_VEHICLE] = "no anti-tank drone hit",
    [DRONE_OUTLIVES_SAVE] = "no drone was in the air at half time",
    [DIRECTOR_CHANGES_LEVEL] = "the director changed no level",
    [ASSIST_TURNS_VIEW] = "aim assist never turned the view",
    [AUTO_FIRE_HITS] = "auto-fire never hit",
};

/* All zero for nobody. */
static arena_player player_of(const arena_match *match, uint32_t number)
{
    arena_player player;
    return arena_get_player(match, number, &player) ? player : (arena_player){.team = 0};
}

static void count_event(uint32_t *deeds, const arena_match *match, const arena_event *event)
{
    arena_player player = player_of(match, event->player);
    arena_player other = player_of(match, event->other);
    bool is_vehicle = player.chassis != ARENA_ON_FOOT;
    deeds[VEHICLE_DRIVES] += is_vehicle && sk_length(player.velocity) > 1.0f;

    switch (event->kind) {
    case ARENA_EVENT_KILL:
        deeds[BOT_KILLS] += other.is_bot && other.group == 0 && other.team != player.team;
        break;
    case ARENA_EVENT_SHOT:
        deeds[WEST_SQUAD_SHOOTS] += player.group == FORCES_WEST_SQUAD;
        deeds[EAST_SQUAD_SHOOTS] += player.group == FORCES_EAST_SQUAD;
        deeds[VEHICLE_SHOOTS] += is_vehicle;
        break;
    case ARENA_EVENT_LOB:
        deeds[SQUAD_LOBS]++;
        break;
    case ARENA_EVENT_HIT:
        deeds[AUTO_FIRE_HITS] += event->other == FORCES_ASSISTED_PLAYER;
        break;
    case ARENA_EVENT_DRONE_END:
        if (strcmp(event->cause, "hit") == 0) {
            deeds[DRONE_HITS_SOLDIER] += player.drone == ARENA_ANTI_PERSONNEL_DRONE;
            deeds[DRONE_HITS_VEHICLE] += player.drone == ARENA_ANTI_TANK_DRONE;
        }
        break;
    default:
        break;
    }
}

void tally_step(tally *counted, arena_match *match, const sk_aim_result *aimed)
{
    counted->deeds[ASSIST_TURNS_VIEW] += aimed->yaw != 0.0f || aimed->pitch != 0.0f;
    counted->hash = sk_hash(counted->hash, aimed, sizeof *aimed);

    for (arena_event event; arena_next_event(match, &event);) {
        count_event(counted->deeds, match, &event);
        counted->hash = sk_hash(counted->hash, &event.position, sizeof event.position);
        counted->hash = sk_hash(counted->hash, &event.end, sizeof event.end);
    }

    sk_skill_change change = {.size = sizeof change};
    while (sk_director_next_change(arena_world(match), &change)) {
        counted->deeds[DIRECTOR_CHANGES_LEVEL]++;
        counted->hash = sk_hash(counted->hash, &change, sizeof change);
    }
}

void tally_living_drones(tally *counted, const arena_match *match)
{
    for (uint32_t number = 0; number < FORCES_MAX_PLAYERS; number++) {
        arena_player player = player_of(match, number);
        counted->deeds[DRONE_OUTLIVES_SAVE] += player.alive && player.drone != ARENA_NO_DRONE;
    }
}

const char *tally_missing(const tally *counted)
{
    for (uint32_t i = 0; i < DEED_COUNT; i++) {
        if (counted->deeds[i] == 0) {
            return IF_MISSING[i];
        }
    }
    return NULL;
}
