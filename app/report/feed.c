/* A feed, and the part of a frame that anyone could see. */
#include "report/feed_parts.h"

#include "common/text.h"

/* Inspections are most of a recording, so they come less often in a crowd. */
static const uint32_t CROWD = 64;
static const uint64_t INSPECTION_INTERVAL_US = 250000;
static const uint64_t CROWDED_INTERVAL_US = 1000000;

sk_status feed_create(feed_audience audience, match_feed **out)
{
    match_feed *feed = calloc(1, sizeof *feed);
    if (feed == NULL || sk_encoder_create(&feed->frame) != SK_OK ||
        sk_encoder_create(&feed->events) != SK_OK || sk_encoder_create(&feed->decisions) != SK_OK) {
        feed_destroy(feed);
        return SK_OUT_OF_MEMORY;
    }

    feed->audience = audience;
    feed_watch(feed, SK_LAYER_ALL, FEED_EVERYONE);
    *out = feed;
    return SK_OK;
}

void feed_destroy(match_feed *feed)
{
    if (feed != NULL) {
        sk_encoder_destroy(feed->frame);
        sk_encoder_destroy(feed->events);
        sk_encoder_destroy(feed->decisions);
        free(feed);
    }
}

void feed_watch(match_feed *feed, uint32_t layers, uint32_t id)
{
    feed->layers = layers;
    feed->watched = id;
    feed->needs_keyframe = true;
}

uint64_t feed_time_us(const match *game)
{
    return (uint64_t)round(game->time_s * 1e6);
}

void feed_note_step(match_feed *feed, const match *game)
{
    feed_note_events(feed, game);
    if (feed->audience == FEED_FOR_INSPECTORS) {
        feed_note_decisions(feed, game);
    }
}

static uint32_t id_of_player(const match *game, uint32_t player)
{
    return player < ARENA_MAX_PLAYERS ? game->id_of_player[player] : SK_NONE;
}

uint32_t feed_id_of_unit(const match_feed *feed, const match *game, sk_unit_id unit)
{
    if (sk_unit_is_nobody(unit) || unit.slot >= ARENA_MAX_PLAYERS) {
        return SK_NONE;
    }

    uint32_t id = feed->id_of_slot[unit.slot];
    return sk_unit_equal(game->cast[id].state.unit, unit) ? id : SK_NONE;
}

static void write_match(sk_encoder *frame, const match *game)
{
    sk_recorded_match about = {.size = sizeof about};
    skk_copy_printable(about.name, sizeof about.name, game->plan->name);
    skk_copy_printable(about.mode, sizeof about.mode, scenario_mode_name(game->plan->mode));
    sk_encoder_add(frame, SK_TAG_MATCH, &about);

    for (uint32_t number = 0; number < ARENA_ITEM_COUNT; number++) {
        sk_recorded_weapon weapon = {.size = sizeof weapon, .weapon = number};
        skk_copy_printable(weapon.name, sizeof weapon.name, arena_weapon_name(number));
        sk_encoder_add(frame, SK_TAG_WEAPON, &weapon);
    }
}

static const char *vehicle_name(const arena_player *player)
{
    if (player->chassis != ARENA_ON_FOOT) {
        return arena_chassis_name(player->chassis);
    }
    return player->drone != ARENA_NO_DRONE ? "drone" : "";
}

static sk_recorded_member describe_member(const match_feed *feed, const match *game, uint32_t id)
{
    const match_member *member = &game->cast[id];
    const sk_world *world = arena_world(game->arena);
    sk_unit_def body = {.size = sizeof body};
    sk_unit_get_def(world, member->state.unit, &body);

    sk_recorded_member entry = {
        .size = sizeof entry,
        .id = id,
        .team = member->state.team,
        .radius = body.radius,
        .height = body.height,
        .eye_height = body.eye_height,
        .length = body.length,
        .max_health = body.max_health,
    };
    skk_copy_printable(entry.name, sizeof entry.name, member->unit.name);
    skk_copy_printable(entry.vehicle, sizeof entry.vehicle, vehicle_name(&member->state));

    if (feed->audience == FEED_FOR_INSPECTORS) {
        entry.bot_level = sk_bot_level(world, member->state.unit);
        entry.group = member->state.group;
    }
    return entry;
}

static bool is_news(const match_feed *feed, const match *game, uint32_t id)
{
    const feed_member *told = &feed->members[id];
    const arena_player *player = &game->cast[id].state;
    if (!sk_unit_equal(told->described, player->unit) || told->record.team != player->team) {
        return true;
    }

    return feed->audience == FEED_FOR_INSPECTORS &&
           (told->record.group != player->group ||
            told->record.bot_level != sk_bot_level(arena_world(game->arena), player->unit));
}

/* An inspector's keyframe repeats those who have left, since recent events may name them. */
static void write_members(match_feed *feed, const match *game, bool is_keyframe)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        feed_member *told = &feed->members[id];
        const match_member *member = &game->cast[id];
        bool is_present = member->player != SK_NONE;
        bool has_changed = is_present && is_news(feed, game, id);

        if (is_present) {
            feed->id_of_slot[member->state.unit.slot] = id;
        }
        if (has_changed) {
            told->record = describe_member(feed, game, id);
            told->described = member->state.unit;
        }

        bool is_listed =
            is_present || (feed->audience == FEED_FOR_INSPECTORS && told->record.size > 0);
        if (has_changed || (is_keyframe && is_listed)) {
            sk_encoder_add(feed->frame, SK_TAG_MEMBER, &told->record);
        }
    }
}

static void write_state(match_feed *feed, const match *game, uint32_t id)
{
    const arena_player *player = &game->cast[id].state;
    uint32_t hidden = feed->audience == FEED_FOR_PLAYERS ? SK_UNIT_PILOTED : 0;

    sk_recorded_state state = {
        .size = sizeof state,
        .id = id,
        .flags = player->flags & ~hidden,
        .weapon = player->weapon,
        .position = rounded_point(player->position, FINE_STEP_M),
        .yaw = rounded(player->yaw, FINE_STEP_RAD),
        .pitch = rounded(player->pitch, FINE_STEP_RAD),
        .health = ceilf(player->health),
        .armour = ceilf(player->armour),
        .stance = player->stance,
        .roll = rounded(player->roll, FINE_STEP_RAD),
        .turret_yaw = rounded(player->turret_yaw, FINE_STEP_RAD),
        .rides_in = id_of_player(game, player->vehicle),
        .score = player->figures.score,
        .kills = player->figures.kills,
        .deaths = player->figures.deaths,
    };
    sk_encoder_add(feed->frame, SK_TAG_STATE, &state);
}

static void write_teams(match_feed *feed, const match *game)
{
    uint32_t teams = 0;
    for (uint32_t id = 0; id < game->cast_size; id++) {
        const match_member *member = &game->cast[id];
        if (member->has_played && member->state.team <= ARENA_MAX_TEAMS) {
            teams |= 1U << member->state.team;
        }
    }

    for (uint32_t team = 1; team <= ARENA_MAX_TEAMS; team++) {
        if (game->plan->mode != ARENA_DEATHMATCH && (teams >> team & 1U) != 0) {
            sk_recorded_team entry = {sizeof entry, team, arena_team_score(game->arena, team)};
            sk_encoder_add(feed->frame, SK_TAG_TEAM, &entry);
        }
    }
}

static void write_flags(sk_encoder *frame, const match *game)
{
    static const uint32_t states[] = {
        [ARENA_FLAG_HOME] = SK_RECORDED_FLAG_IS_HOME,
        [ARENA_FLAG_CARRIED] = SK_RECORDED_FLAG_IS_CARRIED,
        [ARENA_FLAG_DROPPED] = SK_RECORDED_FLAG_IS_DROPPED,
    };

    arena_flag flag;
    for (uint32_t team = 1; arena_get_flag(game->arena, team, &flag); team++) {
        sk_recorded_flag entry = {
            .size = sizeof entry,
            .team = team,
            .state = states[flag.state],
            .carrier = id_of_player(game, flag.carrier),
            .position = rounded_point(flag.position, FINE_STEP_M),
            .home = flag.home,
        };
        sk_encoder_add(frame, SK_TAG_FLAG, &entry);
    }
}

static void write_projectiles(sk_encoder *frame, const match *game)
{
    arena_projectile shell;
    for (uint32_t index = 0; arena_get_projectile(game->arena, index, &shell); index++) {
        sk_recorded_projectile entry = {
            .size = sizeof entry,
            .owner = id_of_player(game, shell.owner),
            .weapon = shell.weapon,
            .position = rounded_point(shell.position, FINE_STEP_M),
            .velocity = rounded_point(shell.velocity, COARSE_STEP),
        };
        sk_encoder_add(frame, SK_TAG_PROJECTILE, &entry);
    }
}

static void write_pickups(sk_encoder *frame, const match *game)
{
    arena_pickup pickup;
    for (uint32_t index = 0; arena_get_pickup(game->arena, index, &pickup); index++) {
        sk_recorded_pickup entry = {sizeof entry, index, pickup.active, pickup.position, ""};
        skk_copy_printable(entry.label, sizeof entry.label, pickup.label);
        sk_encoder_add(frame, SK_TAG_PICKUP, &entry);
    }
}

static void write_movers(sk_encoder *frame, const match *game)
{
    const sk_vec3 *offsets = arena_mover_offsets(game->arena);
    sk_level_info level = {.size = sizeof level};
    sk_level_get_info(game->plan->map.level, &level);

    for (uint32_t index = 0; index < level.mover_count; index++) {
        sk_recorded_mover entry = {sizeof entry, index, offsets[index]};
        sk_encoder_add(frame, SK_TAG_MOVER, &entry);
    }
}

static void write_inspection(match_feed *feed, const match *game, bool is_keyframe)
{
    uint64_t now_us = feed_time_us(game);
    bool is_due = is_keyframe || now_us >= feed->next_inspection_us;

    if (is_due) {
        sk_recorded_inspection inspection = {sizeof inspection, feed->layers};
        sk_encoder_add(feed->frame, SK_TAG_INSPECTION, &inspection);
        feed_write_shapes(feed, game);

        bool is_crowded = arena_get_info(game->arena).player_count > CROWD;
        feed->next_inspection_us =
            now_us + (is_crowded ? CROWDED_INTERVAL_US : INSPECTION_INTERVAL_US);
    }
    feed_write_minds(feed, game, is_due);
    feed_write_decisions(feed, game, is_keyframe);
}

sk_status feed_write_frame(match_feed *feed, const match *game, bool is_keyframe,
                           const void **bytes, size_t *size, sk_error *error)
{
    sk_encoder *frame = feed->frame;
    is_keyframe = is_keyframe || feed->needs_keyframe;
    feed->needs_keyframe = false;

    sk_encoder_clear(frame);
    sk_encoder_add_frame(frame, feed_time_us(game), is_keyframe);
    if (is_keyframe) {
        write_match(frame, game);
    }
    write_members(feed, game, is_keyframe);

    for (uint32_t id = 0; id < game->cast_size; id++) {
        if (game->cast[id].player != SK_NONE) {
            write_state(feed, game, id);
        }
    }
    write_teams(feed, game);
    write_flags(frame, game);
    write_projectiles(frame, game);
    write_pickups(frame, game);
    write_movers(frame, game);
    sk_encoder_take(frame, feed->events);

    if (feed->audience == FEED_FOR_INSPECTORS) {
        write_inspection(feed, game, is_keyframe);
    }
    return sk_encoder_get_bytes(frame, bytes, size, error);
}
