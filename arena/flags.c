/* The flags of capture the flag: taking, dropping, returning and capturing. */
#include "match.h"

#include <skirmish/level_queries.h>

static const float LIES_FOR_S = 30.0f;
static const sk_body FLAG_SHAPE = {.radius = 0.55f, .height = 1.5f};

/* A fall starts this far up, to be clear of the floor under the carrier's feet. */
static const float LIFT_M = 0.05f;

static bool plays_for_flags(const arena_match *match)
{
    return match->def.mode == ARENA_CAPTURE_THE_FLAG;
}

static uint32_t team_of(const arena_match *match, const ari_flag *flag)
{
    return (uint32_t)(flag - match->flags) + 1;
}

static bool find_home(const arena_match *match, uint32_t team, sk_vec3 *home)
{
    for (uint32_t i = 0; i < match->level_info.point_count; i++) {
        sk_point point = {.size = sizeof point};
        sk_level_get_point(match->def.level, i, &point);

        if (point.kind == SK_POINT_FLAG && point.team == team) {
            *home = point.position;
            return true;
        }
    }
    return false;
}

sk_status ari_place_flags(arena_match *match, sk_error *error)
{
    static const char *const missing[ARI_FLAG_COUNT] = {
        "capture the flag needs a flag for each team, and the map has no red one (team 1)",
        "capture the flag needs a flag for each team, and the map has no blue one (team 2)",
    };

    for (uint32_t i = 0; i < ARI_FLAG_COUNT && plays_for_flags(match); i++) {
        ari_flag *flag = &match->flags[i];
        sk_flag_def def;
        sk_flag_def_init(&def, sizeof def);
        def.team = team_of(match, flag);

        if (!find_home(match, def.team, &def.home)) {
            return ari_fail(error, SK_BAD_DATA, missing[i]);
        }
        sk_status status = sk_flag_create(match->world, &def, &flag->id);
        if (status != SK_OK) {
            return ari_fail(error, status, "the world refused a flag");
        }
        flag->shown = (arena_flag){ARENA_FLAG_HOME, SK_NONE, def.home, def.home};
    }
    return SK_OK;
}

static void announce(arena_match *match, arena_event_kind kind, const ari_flag *flag,
                     const ari_player *player, const char *cause)
{
    ari_emit(match, (arena_event){.kind = kind,
                                  .player = ari_number_of(match, player),
                                  .other = team_of(match, flag),
                                  .weapon = SK_NONE,
                                  .cause = cause,
                                  .position = flag->shown.position});
}

static void send_home(arena_match *match, ari_flag *flag)
{
    flag->shown = (arena_flag){ARENA_FLAG_HOME, SK_NONE, flag->shown.home, flag->shown.home};
    sk_flag_set_home(match->world, flag->id);
}

static void give_back(arena_match *match, ari_flag *flag, const ari_player *player,
                      const char *cause)
{
    announce(match, ARENA_EVENT_FLAG_RETURNED, flag, player, cause);
    send_home(match, flag);
}

static bool meets_hazard(const arena_match *match, sk_vec3 top, sk_vec3 bottom)
{
    return sk_level_touches(match->def.level, bottom, sk_raised(top, LIFT_M), SK_VOLUME_HAZARD);
}

/* Moves a point straight down to the floor. False when it ends in a hazard or the void. */
static bool fall(const arena_match *match, sk_vec3 *position)
{
    sk_vec3 from = sk_raised(*position, LIFT_M);
    sk_vec3 to = sk_v3(from.x, match->level_info.min.y - 1.0f, from.z);
    sk_hit hit = {.size = sizeof hit};

    if (!sk_in_bounds(from) || from.y <= to.y ||
        !sk_level_cast_box(match->def.level, from, to, match->shape.radius, LIFT_M, SK_MASK_MOVE,
                           match->mover_offsets, &hit)) {
        return false;
    }
    *position = sk_lerp(from, to, hit.fraction);
    return !meets_hazard(match, from, *position);
}

/* The flag that a player carries, or NULL. */
static ari_flag *burden_of(arena_match *match, const ari_player *player)
{
    for (uint32_t i = 0; i < ARI_FLAG_COUNT && plays_for_flags(match); i++) {
        if (match->flags[i].shown.carrier == ari_number_of(match, player)) {
            return &match->flags[i];
        }
    }
    return NULL;
}

void ari_drop_flag(arena_match *match, const ari_player *player, const char *cause)
{
    ari_flag *flag = burden_of(match, player);
    if (flag == NULL) {
        return;
    }

    flag->shown = (arena_flag){ARENA_FLAG_DROPPED, SK_NONE, ari_position(player), flag->shown.home};
    flag->lies_for_s = LIES_FOR_S;
    bool landed = fall(match, &flag->shown.position);
    announce(match, ARENA_EVENT_FLAG_DROPPED, flag, player, cause);

    if (landed) {
        sk_flag_set_dropped(match->world, flag->id, flag->shown.position);
    } else {
        give_back(match, flag, NULL, "lost");
    }
}

void ari_report_flags(const arena_match *match)
{
    for (uint32_t i = 0; match->def.mode == ARENA_CAPTURE_THE_FLAG && i < ARI_FLAG_COUNT; i++) {
        const ari_flag *flag = &match->flags[i];
        if (flag->shown.state == ARENA_FLAG_CARRIED) {
            sk_flag_set_carried(match->world, flag->id, match->players[flag->shown.carrier].unit);
        } else if (flag->shown.state == ARENA_FLAG_DROPPED) {
            sk_flag_set_dropped(match->world, flag->id, flag->shown.position);
        } else {
            sk_flag_set_home(match->world, flag->id);
        }
    }
}

static void take(arena_match *match, ari_flag *flag, ari_player *player)
{
    flag->shown.state = ARENA_FLAG_CARRIED;
    flag->shown.carrier = ari_number_of(match, player);
    player->figures.flags_taken++;

    sk_flag_set_carried(match->world, flag->id, player->unit);
    announce(match, ARENA_EVENT_FLAG_TAKEN, flag, player, "touch");
}

/* Returns whether the touch moved the flag. */
static bool touch(arena_match *match, ari_flag *flag, ari_player *player)
{
    if (player->def.team != team_of(match, flag)) {
        take(match, flag, player);
        return true;
    }
    if (flag->shown.state == ARENA_FLAG_DROPPED) {
        player->figures.flags_returned++;
        give_back(match, flag, player, "touch");
        return true;
    }

    ari_flag *prize = burden_of(match, player);
    if (prize != NULL) {
        ari_score_capture(match, player);
        announce(match, ARENA_EVENT_CAPTURE, prize, player, "touch");
        send_home(match, prize);
    }
    return false;
}

static void update_flag(arena_match *match, ari_flag *flag, float dt)
{
    if (flag->shown.state == ARENA_FLAG_CARRIED) {
        flag->shown.position = ari_position(&match->players[flag->shown.carrier]);
        return;
    }

    ari_group near;
    ari_gather(match, ari_body_box(&FLAG_SHAPE, flag->shown.position), &near);
    for (uint32_t i = 0; i < near.count; i++) {
        if (touch(match, flag, &match->players[near.numbers[i]])) {
            return;
        }
    }

    if (flag->shown.state == ARENA_FLAG_DROPPED) {
        flag->lies_for_s -= dt;
        if (flag->lies_for_s <= 0.0f) {
            give_back(match, flag, NULL, "time");
        }
    }
}

void ari_update_flags(arena_match *match, float dt)
{
    for (uint32_t i = 0; i < ARI_FLAG_COUNT && plays_for_flags(match); i++) {
        update_flag(match, &match->flags[i], dt);
    }
}

bool arena_get_flag(const arena_match *match, uint32_t team, arena_flag *out)
{
    if (!plays_for_flags(match) || team < 1 || team > ARI_FLAG_COUNT) {
        return false;
    }
    *out = match->flags[team - 1].shown;
    return true;
}
