/* Reports the players: their states, the sounds that they make and the hits that they take. */
#include "match.h"

/* The game's sounds fade out at about 40 m; the quiet ones are lost in the din well before. */
#define SHOT_HEARD_M 40.0f
#define THUMP_HEARD_M 25.0f
#define FOOTSTEP_HEARD_M 18.0f

/* Health and armour above their limits each decay by a point a second. */
#define DECAY 2

#define ENDLESS_AMMO 200

static sk_vec3 feet_of(const uint8_t *player)
{
    return sk_raised(oa_vector(player, OA_PLAYER_ORIGIN), -OA_FEET_BELOW_ORIGIN / OA_UNITS_A_METRE);
}

static bool is_swimming(const oa_match *match, sk_vec3 feet)
{
    const float waist_m = 0.8f;

    sk_vec3 waist = sk_raised(feet, waist_m);
    return sk_level_touches(match->level, waist, waist, SK_VOLUME_WATER);
}

static int32_t powerup(const uint8_t *player, size_t kind)
{
    return oa_whole(player, OA_PLAYER_POWERUPS + kind * sizeof(int32_t));
}

static uint32_t flags_of(const oa_match *match, const oa_client *client, const uint8_t *player)
{
    if (oa_whole(player, OA_PLAYER_MOVEMENT) != OA_MOVEMENT_NORMAL ||
        oa_whole(player, OA_PLAYER_HEALTH) <= 0 ||
        oa_whole(player, OA_PLAYER_TEAM) == OA_TEAM_SPECTATOR) {
        return SK_UNIT_DEAD;
    }

    uint32_t flags = oa_whole(player, OA_PLAYER_GROUND) == OA_NO_ENTITY ? SK_UNIT_AIRBORNE : 0U;
    if (powerup(player, OA_POWERUP_INVISIBILITY) != 0) {
        flags |= SK_UNIT_FAINT;
    }
    if (client->ours && is_swimming(match, feet_of(player))) {
        flags |= SK_UNIT_SWIMMING;
    }
    return flags;
}

static void report_ammo(const oa_match *match, const oa_client *client, const uint8_t *player)
{
    int32_t owned = oa_whole(player, OA_PLAYER_WEAPONS);
    sk_carried carried[OA_WEAPON_SLOTS];
    uint32_t count = 0;

    for (size_t number = 0; number < OA_WEAPON_SLOTS; number++) {
        int32_t ammo = oa_whole(player, OA_PLAYER_AMMO + number * sizeof ammo);
        uint32_t weapon = match->weapons[number];
        if ((owned >> number & 1) != 0 && weapon != SK_NONE) {
            carried[count++] = (sk_carried){weapon, 0, ammo < 0 ? ENDLESS_AMMO : (uint32_t)ammo};
        }
    }
    sk_unit_set_weapons(match->world, client->unit, carried, count);
}

static float loudness_of(int32_t event)
{
    if (event == OA_EVENT_FIRE) {
        return SHOT_HEARD_M;
    }
    if (event >= OA_EVENT_FIRST_FALL && event <= OA_EVENT_LAST_PICKUP) {
        return THUMP_HEARD_M;
    }
    return event >= OA_EVENT_FIRST_FOOTSTEP && event <= OA_EVENT_LAST_FOOTSTEP ? FOOTSTEP_HEARD_M
                                                                               : 0.0f;
}

static void report_sounds(const oa_match *match, oa_client *client, const uint8_t *player)
{
    int32_t count = oa_whole(player, OA_PLAYER_EVENT_COUNT);
    int32_t first = count - client->event_count > 2 ? count - 2 : client->event_count;
    client->event_count = count;

    float range = 0.0f;
    for (int32_t i = first; i < count; i++) {
        size_t place = OA_PLAYER_EVENTS + (size_t)(i & 1) * sizeof(int32_t);
        range = sk_max(range, loudness_of(oa_whole(player, place) & 0xFF));
    }
    if (range > 0.0f) {
        sk_report_sound(match->world, client->unit, feet_of(player), range);
    }
}

static void report_hit(const oa_match *match, oa_client *client, const uint8_t *player)
{
    int32_t vitality = oa_whole(player, OA_PLAYER_HEALTH) + oa_whole(player, OA_PLAYER_ARMOUR);
    int32_t lost = client->vitality - vitality;
    client->vitality = vitality;

    int32_t attacker = oa_whole(player, OA_PLAYER_ATTACKER);
    if (lost > DECAY && attacker >= 0 && attacker < OA_MAX_CLIENTS) {
        sk_report_hit(match->world, client->unit, match->clients[attacker].unit, (float)lost);
    }
}

static void report_state(const oa_match *match, oa_client *client, const uint8_t *player)
{
    sk_unit_state state;
    sk_unit_state_init(&state, sizeof state);

    /* A player can be put back at a spawn without ever being seen dead. */
    int32_t spawn_count = oa_whole(player, OA_PLAYER_SPAWN_COUNT);
    if (spawn_count != client->spawn_count) {
        client->spawn_count = spawn_count;
        client->vitality = 0;
        sk_report_respawn(match->world, client->unit);
    }

    /* The game's yaw 0 looks along +X, and its pitch grows downwards. */
    state.flags = flags_of(match, client, player);
    state.position = feet_of(player);
    state.velocity = oa_vector(player, OA_PLAYER_VELOCITY);
    state.pitch = -oa_number(player, OA_PLAYER_VIEW) * SK_DEGREE;
    state.yaw = (oa_number(player, OA_PLAYER_VIEW + sizeof(float)) - 90.0f) * SK_DEGREE;
    state.health = (float)oa_whole(player, OA_PLAYER_HEALTH);
    state.armour = (float)oa_whole(player, OA_PLAYER_ARMOUR);
    state.weapon = match->weapons[oa_whole(player, OA_PLAYER_WEAPON) & (OA_WEAPON_SLOTS - 1)];
    sk_unit_set_state(match->world, client->unit, &state);

    int32_t team = match->has_teams ? oa_whole(player, OA_PLAYER_TEAM) : SK_NO_TEAM;
    sk_unit_set_team(match->world, client->unit, (uint32_t)team);
}

void oa_report_players(oa_match *match)
{
    for (int number = 0; number < match->client_count; number++) {
        oa_client *client = &match->clients[number];
        if (client->playing) {
            report_state(match, client, oa_player(number));
        }
    }

    /* After all the states, as a hit is felt from where the attacker is now. */
    for (int number = 0; number < match->client_count; number++) {
        oa_client *client = &match->clients[number];
        if (!client->playing) {
            continue;
        }

        const uint8_t *player = oa_player(number);
        report_sounds(match, client, player);
        report_hit(match, client, player);
        if (client->ours) {
            report_ammo(match, client, player);
        }
    }
}
