/* Saving and loading a match.
 *
 *     magic | version | note | match | world | checksum
 *
 * Each of the three parts starts with its length. */
#include "wire.h"

#include <arena/snapshot.h>

#include <stdlib.h>
#include <string.h>

static const char MAGIC[] = {'S', 'K', 'A', 'R'};

/* Raise it when anything that passes below changes, and go on reading the earlier ones. */
static const uint32_t VERSION = 1;

static const float MOST_NUMBER = 1e9f;

/* The members from `first` to `last` of a struct, which are all floats, or all whole numbers. */
#define RUN_OF(first, last) &(first), (size_t)((char *)(&(last) + 1) - (char *)&(first))
#define PASS_FLOATS(stream, value) pass_floats(stream, &(value), sizeof(value))

void arena_pass(arena_stream *stream, void *value, size_t size)
{
    bool fits = stream->size <= stream->capacity && size <= stream->capacity - stream->size;
    if (stream->from != NULL && !fits) {
        stream->failed = true;
        return;
    }

    if (stream->from != NULL) {
        memcpy(value, stream->from + stream->size, size);
    } else if (stream->to != NULL && fits && size > 0) {
        memcpy(stream->to + stream->size, value, size);
    }
    stream->size += size;
}

static void expect(arena_stream *stream, bool holds)
{
    stream->failed |= !holds;
}

/* One that is out of range is read as 0. */
static uint32_t pass_below(arena_stream *stream, uint32_t value, uint32_t limit)
{
    ARENA_PASS(stream, value);
    expect(stream, value < limit);
    return value < limit ? value : 0;
}

static void pass_index(arena_stream *stream, uint32_t *index, uint32_t count)
{
    uint32_t passed = *index;
    ARENA_PASS(stream, passed);
    *index = passed;
    expect(stream, *index < count || *index == SK_NONE);
}

void arena_pass_bool(arena_stream *stream, bool *value)
{
    *value = pass_below(stream, *value, 2) != 0;
}

void arena_pass_name(arena_stream *stream, char *text, size_t size)
{
    uint32_t length = pass_below(stream, (uint32_t)strlen(text), (uint32_t)size);
    arena_pass(stream, text, length);
    text[length] = '\0';
}

static void pass_floats(arena_stream *stream, void *floats, size_t size)
{
    arena_pass(stream, floats, size);
    for (size_t at = 0; stream->from != NULL && at < size; at += sizeof(float)) {
        float value;
        memcpy(&value, (char *)floats + at, sizeof value);
        expect(stream, fabsf(value) <= MOST_NUMBER);
    }
}

static void pass_double(arena_stream *stream, double *value)
{
    double passed = *value;
    ARENA_PASS(stream, passed);
    *value = passed;
    expect(stream, isfinite(*value));
}

void arena_pass_figures(arena_stream *stream, arena_figures *figures)
{
    arena_pass(stream, RUN_OF(figures->score, figures->captures));
    pass_double(stream, &figures->damage_dealt);
    pass_double(stream, &figures->damage_taken);
    pass_double(stream, &figures->living_s);
    pass_double(stream, &figures->stuck_s);
}

void arena_pass_player_def(arena_stream *stream, arena_player_def *def)
{
    arena_pass_bool(stream, &def->is_bot);
    ARENA_PASS(stream, def->bot_level);
    arena_pass_bool(stream, &def->simulates_human);
    ARENA_PASS(stream, def->team);
    arena_pass_bool(stream, &def->has_start);
    pass_floats(stream, RUN_OF(def->start, def->yaw));
    def->weapons = pass_below(stream, def->weapons, 1U << ARENA_WEAPON_COUNT);
    def->gadgets = pass_below(stream, def->gadgets, 1U << ARENA_ITEM_COUNT);
    arena_pass_bool(stream, &def->endless_ammo);
    pass_floats(stream, RUN_OF(def->health, def->armour));
    arena_pass_bool(stream, &def->invulnerable);
    arena_pass_bool(stream, &def->respawns);
    PASS_FLOATS(stream, def->respawn_s);
    ARENA_PASS(stream, def->group);
    arena_pass_bool(stream, &def->is_extra);
    arena_pass_bool(stream, &def->suppressed);
    ARENA_PASS(stream, def->rounds);
    def->chassis = (arena_chassis)pass_below(stream, def->chassis, ARENA_CHASSIS_COUNT);
    def->drone = (arena_drone)pass_below(stream, def->drone, ARENA_DRONE_COUNT);
    if (def->drone != ARENA_NO_DRONE) {
        def->autonomy.size = sizeof def->autonomy;
        ARENA_PASS(stream, def->autonomy.targets);
        pass_floats(stream, RUN_OF(def->autonomy.speed, def->autonomy.lifetime_s));
    }
}

void ari_pass_body(arena_stream *stream, const arena_match *match, ari_body *body)
{
    pass_double(stream, &body->x);
    pass_double(stream, &body->y);
    pass_double(stream, &body->z);
    expect(stream, fabs(body->x) + fabs(body->y) + fabs(body->z) <= MOST_NUMBER);

    PASS_FLOATS(stream, body->velocity);
    body->footing = (ari_footing)pass_below(stream, body->footing, ARI_CLIMBING + 1);
    PASS_FLOATS(stream, body->floor_normal);
    ARENA_PASS(stream, body->floor_mover);
    expect(stream,
           body->floor_mover <= match->level_info.mover_count || body->floor_mover == SK_NONE);
    pass_floats(stream, RUN_OF(body->hop_s, body->pressed_s));
    arena_pass_bool(stream, &body->jump_spent);
    arena_pass_bool(stream, &body->on_pad);
}

void ari_pass_gear(arena_stream *stream, ari_gear *gear)
{
    gear->carried = pass_below(stream, gear->carried, 1U << ARENA_ITEM_COUNT);
    gear->unreported = pass_below(stream, gear->unreported, 1U << ARENA_ITEM_COUNT);
    pass_index(stream, &gear->in_hand, ARENA_WEAPON_COUNT);
    ARENA_PASS(stream, gear->loaded);
    ARENA_PASS(stream, gear->reserve);
    ARENA_PASS(stream, gear->rounds);
    PASS_FLOATS(stream, gear->busy_s);
    arena_pass_bool(stream, &gear->reloading);
    pass_floats(stream, RUN_OF(gear->using_s, gear->gadget_wait_s));
}

static void pass_watch(arena_stream *stream, ari_stuck_watch *watch)
{
    ARENA_PASS(stream, watch->samples);
    ARENA_PASS(stream, watch->counted);
    PASS_FLOATS(stream, watch->recent);
    ARENA_PASS(stream, watch->quiet_samples);
    ARENA_PASS(stream, watch->travelled);
    ARENA_PASS(stream, watch->fruitless);
    pass_floats(stream, RUN_OF(watch->mark, watch->trail));
}

static void pass_vehicle(arena_stream *stream, const arena_match *match, ari_player *vehicle)
{
    ari_route *route = &vehicle->route;
    route->count = pass_below(stream, route->count, ARENA_MAX_ROUTE_POINTS + 1);
    PASS_FLOATS(stream, route->points);
    arena_pass_bool(stream, &route->loops);

    ari_hull *hull = &vehicle->life.hull;
    pass_floats(stream, RUN_OF(hull->yaw, hull->noise_wait_s));
    hull->faults = pass_below(stream, hull->faults, (SK_UNIT_IMMOBILE | SK_UNIT_DISARMED) + 1);
    ARENA_PASS(stream, hull->route_step);
    ARENA_PASS(stream, hull->crew);
    pass_index(stream, &hull->target, match->info.player_slots);
}

/* By key, since a world that loads only the durable part gives out other ids. */
static void pass_unit(arena_stream *stream, const arena_match *match, sk_unit_id *unit)
{
    uint64_t key = sk_unit_key(match->world, *unit);
    ARENA_PASS(stream, key);
    if (stream->from != NULL) {
        *unit = sk_unit_find(match->world, key);
    }
}

static void pass_player(arena_stream *stream, const arena_match *match, ari_player *player)
{
    arena_pass_bool(stream, &player->present);
    arena_pass_bool(stream, &player->alive);
    arena_pass_bool(stream, &player->awaits_spawn);
    PASS_FLOATS(stream, player->spawn_wait_s);
    arena_pass_name(stream, player->name, sizeof player->name);
    arena_pass_player_def(stream, &player->def);
    expect(stream, player->def.team <= ARENA_MAX_TEAMS);
    pass_unit(stream, match, &player->unit);

    arena_pass(stream, RUN_OF(player->input.size, player->input.buttons));
    expect(stream, player->input.size <= sizeof player->input);
    pass_floats(stream, RUN_OF(player->input.forward, player->input.pitch));
    arena_pass(stream, RUN_OF(player->input.weapon, player->input.round));
    expect(stream, player->input.stance <= SK_STANCE_PRONE);
    arena_pass_bool(stream, &player->travels);
    PASS_FLOATS(stream, player->destination);
    pass_index(stream, &player->vehicle, match->info.player_slots);
    ARENA_PASS(stream, player->withheld);

    ari_life *life = &player->life;
    ari_pass_body(stream, match, &life->body);
    ari_pass_gear(stream, &life->gear);
    pass_floats(stream, RUN_OF(life->health, life->watch_wait_s));
    arena_pass_bool(stream, &life->fired);
    arena_pass_bool(stream, &life->downed);
    arena_pass_bool(stream, &life->piloted);
    arena_pass_bool(stream, &life->at_rest);
    life->stance = pass_below(stream, life->stance, SK_STANCE_PRONE + 1);
    ARENA_PASS(stream, life->downed_by);
    pass_watch(stream, &life->watch);
    arena_pass_figures(stream, &player->figures);
    if (ari_is_vehicle(player)) {
        pass_vehicle(stream, match, player);
    }
}

void ari_pass_projectile(arena_stream *stream, const arena_match *match, ari_projectile *shell)
{
    shell->owner = pass_below(stream, shell->owner, match->info.player_slots);
    shell->weapon = pass_below(stream, shell->weapon, ARENA_ITEM_COUNT);
    pass_index(stream, &shell->round, ARENA_ROUND_COUNT);
    pass_floats(stream, RUN_OF(shell->position, shell->left_s));
}

static void pass_pickup(arena_stream *stream, ari_pickup *pickup)
{
    sk_pickup_def *def = &pickup->def;
    arena_pass_name(stream, pickup->label, sizeof pickup->label);
    ARENA_PASS(stream, def->size);
    def->kind = pass_below(stream, def->kind, SK_PICKUP_BOOST + 1);
    pass_floats(stream, RUN_OF(def->position, def->limit));
    pass_index(stream, &def->weapon, ARENA_ITEM_COUNT);
    expect(stream, def->weapon != SK_NONE ||
                       (def->kind != SK_PICKUP_WEAPON && def->kind != SK_PICKUP_AMMO));
    PASS_FLOATS(stream, def->respawn_s);
    ARENA_PASS(stream, pickup->id);
    PASS_FLOATS(stream, pickup->away_s);
}

static void pass_flag(arena_stream *stream, const arena_match *match, ari_flag *flag)
{
    arena_flag *shown = &flag->shown;
    shown->state = (arena_flag_state)pass_below(stream, shown->state, ARENA_FLAG_DROPPED + 1);
    ARENA_PASS(stream, shown->carrier);
    expect(stream, shown->state != ARENA_FLAG_CARRIED || shown->carrier < match->info.player_slots);
    PASS_FLOATS(stream, shown->position);
    PASS_FLOATS(stream, flag->lies_for_s);
}

static void pass_info(arena_stream *stream, arena_match *match)
{
    arena_info *info = &match->info;
    pass_double(stream, &info->seconds);
    info->player_slots = pass_below(stream, info->player_slots, match->def.max_players + 1);
    info->player_count = pass_below(stream, info->player_count, info->player_slots + 1);
    info->pickup_count = pass_below(stream, info->pickup_count, SK_MAX_PICKUPS + 1);
    info->projectile_count =
        pass_below(stream, info->projectile_count, match->projectile_capacity + 1);
    ARENA_PASS(stream, info->overflows);
}

/* What a match must have been created with, to take a snapshot in. */
static bool pass_setting(arena_stream *stream, const arena_match *match)
{
    uint64_t ours[] = {match->def.mode, match->def.max_players};
    uint64_t saved[] = {ours[0], ours[1]};
    ARENA_PASS(stream, saved);
    return memcmp(ours, saved, sizeof ours) == 0;
}

static void pass_match(arena_stream *stream, arena_match *match)
{
    ARENA_PASS(stream, match->def.seed);
    arena_pass_bool(stream, &match->def.friendly_fire);
    arena_pass_bool(stream, &match->def.gadgets);
    arena_pass_bool(stream, &match->def.director);
    arena_pass_bool(stream, &match->def.downing);
    pass_info(stream, match);
    ARENA_PASS(stream, match->random);
    ARENA_PASS(stream, match->joins);
    ARENA_PASS(stream, match->team_scores);
    arena_pass_player_def(stream, &match->backfill_bot);

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        pass_player(stream, match, &match->players[i]);
    }
    for (uint32_t i = 0; i < match->info.projectile_count; i++) {
        ari_pass_projectile(stream, match, &match->projectiles[i]);
    }
    for (uint32_t i = 0; i < match->info.pickup_count; i++) {
        pass_pickup(stream, &match->pickups[i]);
    }
    for (uint32_t i = 0; i < ARI_FLAG_COUNT; i++) {
        pass_flag(stream, match, &match->flags[i]);
    }
    for (uint32_t i = 0; i < match->level_info.mover_count; i++) {
        ari_mover *mover = &match->movers[i];
        mover->phase = (ari_mover_phase)pass_below(stream, mover->phase, ARI_RETURNING + 1);
        pass_floats(stream, RUN_OF(mover->share, mover->wait_s));
        PASS_FLOATS(stream, match->mover_offsets[i]);
    }
}

static void write_length(arena_stream *stream, uint64_t length)
{
    ARENA_PASS(stream, length);
}

sk_status arena_save(const arena_match *match, const void *note, size_t note_size, void *bytes,
                     size_t capacity, size_t *size)
{
    /* A stream that writes leaves the values that pass as they are. */
    arena_match *saved = (arena_match *)match;
    arena_stream measure = {0};
    pass_setting(&measure, match);
    pass_match(&measure, saved);

    size_t world_size;
    sk_status status = sk_world_save(match->world, NULL, 0, &world_size);
    if (status != SK_FULL) {
        return status;
    }

    arena_stream stream = {.to = bytes, .capacity = bytes != NULL ? capacity : 0};
    arena_pass(&stream, (void *)MAGIC, sizeof MAGIC);
    pass_below(&stream, VERSION, VERSION + 1);
    write_length(&stream, note_size);
    arena_pass(&stream, (void *)note, note_size);
    write_length(&stream, measure.size);
    pass_setting(&stream, match);
    pass_match(&stream, saved);
    write_length(&stream, world_size);

    *size = stream.size + world_size + sizeof(uint64_t);
    if (stream.to == NULL || *size > stream.capacity) {
        return SK_FULL;
    }

    status = sk_world_save(match->world, stream.to + stream.size, world_size, &world_size);
    stream.size += world_size;
    uint64_t checksum = sk_hash(0, bytes, stream.size);
    ARENA_PASS(&stream, checksum);
    return status;
}

bool arena_snapshot_recognise(const void *bytes, size_t size)
{
    return size >= sizeof MAGIC && memcmp(bytes, MAGIC, sizeof MAGIC) == 0;
}

static arena_stream read_part(arena_stream *file)
{
    uint64_t length = 0;
    ARENA_PASS(file, length);
    expect(file, length <= file->capacity - file->size);

    arena_stream part = {.from = file->from + file->size,
                         .capacity = file->failed ? 0 : (size_t)length};
    file->size += part.capacity;
    return part;
}

sk_status arena_snapshot_open(const void *bytes, size_t size, arena_snapshot *out, sk_error *error)
{
    uint64_t checksum;
    if (!arena_snapshot_recognise(bytes, size)) {
        return ari_fail(error, SK_BAD_DATA, "not a saved match: it does not start with \"SKAR\"");
    }
    if (size < sizeof MAGIC + sizeof checksum) {
        return ari_fail(error, SK_BAD_DATA, "the saved match is cut short");
    }

    arena_stream file = {.from = bytes, .capacity = size - sizeof checksum, .size = sizeof MAGIC};
    memcpy(&checksum, file.from + file.capacity, sizeof checksum);
    if (checksum != sk_hash(0, bytes, file.capacity)) {
        return ari_fail(error, SK_BAD_DATA,
                        "the saved match is damaged or cut short: it fails its checksum");
    }
    if (pass_below(&file, 0, UINT32_MAX) != VERSION) {
        return ari_fail(error, SK_NEEDS_NEWER_LIBRARY, "the match was saved by a later release");
    }

    out->note = read_part(&file);
    out->match = read_part(&file);
    out->world = read_part(&file);
    return file.failed ? ari_fail(error, SK_BAD_DATA, "the saved match lacks a part") : SK_OK;
}

/* Reads into a copy with arrays of its own, to see whether the real one could take it. */
static sk_status try_match(const arena_match *match, arena_stream stream, sk_error *error)
{
    size_t movers = (size_t)match->level_info.mover_count + 1;
    arena_match *copy = malloc(sizeof *copy);
    if (copy == NULL) {
        return ari_fail(error, SK_OUT_OF_MEMORY, "out of memory");
    }

    *copy = *match;
    copy->players = calloc(match->def.max_players, sizeof *copy->players);
    copy->projectiles = calloc(match->projectile_capacity, sizeof *copy->projectiles);
    copy->movers = calloc(movers, sizeof *copy->movers);
    copy->mover_offsets = calloc(movers, sizeof *copy->mover_offsets);

    bool has_memory = copy->players != NULL && copy->projectiles != NULL && copy->movers != NULL &&
                      copy->mover_offsets != NULL;
    if (has_memory) {
        pass_match(&stream, copy);
    }

    free(copy->players);
    free(copy->projectiles);
    free(copy->movers);
    free(copy->mover_offsets);
    free(copy);

    if (!has_memory) {
        return ari_fail(error, SK_OUT_OF_MEMORY, "out of memory");
    }
    bool fits = !stream.failed && stream.size == stream.capacity;
    return fits ? SK_OK : ari_fail(error, SK_BAD_DATA, "the saved match makes no sense here");
}

/* `part` receives the SK_LOAD_* value that suits it. */
static sk_status check_world(const arena_match *match, const arena_stream *world, uint32_t *part,
                             sk_error *error)
{
    sk_snapshot_info info = {.size = sizeof info};
    sk_status status = sk_snapshot_get_info(world->from, world->capacity, &info, error);
    if (status == SK_OK &&
        (info.scope != SK_SNAPSHOT_WORLD || info.level_hash != match->level_info.hash)) {
        return ari_fail(error, SK_BAD_DATA, "the match was saved on another level");
    }
    *part = info.same_version ? SK_LOAD_EXACT : SK_LOAD_DURABLE;
    return status;
}

sk_status arena_load(arena_match *match, const void *bytes, size_t size, sk_error *error)
{
    arena_snapshot saved = {0};
    uint32_t part = SK_LOAD_EXACT;
    sk_status status = arena_snapshot_open(bytes, size, &saved, error);
    if (status == SK_OK) {
        status = check_world(match, &saved.world, &part, error);
    }
    if (status == SK_OK && !pass_setting(&saved.match, match)) {
        status = ari_fail(error, SK_BAD_DATA,
                          "the match was saved with another mode or number of players");
    }
    if (status == SK_OK) {
        status = try_match(match, saved.match, error);
    }
    if (status == SK_OK) {
        status = sk_world_load(match->world, saved.world.from, saved.world.capacity, part, error);
    }
    if (status < SK_OK) {
        return status;
    }

    memset(match->players, 0, match->def.max_players * sizeof *match->players);
    pass_match(&saved.match, match);
    match->crowd.is_fresh = false;
    ari_list_vehicles(match);
    match->queue = (ari_event_queue){match->queue.events, match->queue.capacity, 0, 0, 0};
    if (part == SK_LOAD_DURABLE) {
        ari_report_standing(match);
    }
    return status;
}
