#include "match/match.h"

#include "match/cast.h"
#include "match/clock.h"
#include "match/groups.h"
#include "match/verdict.h"
#include "match/walker.h"

#include <skirmish/waypoints.h>

#include <string.h>

bool match_is_over(const match *game)
{
    return game->step >= game->step_count;
}

static uint32_t id_of(const match *game, uint32_t player)
{
    return player < ARENA_MAX_PLAYERS ? game->id_of_player[player] : SK_NONE;
}

static bool names_two_players(arena_event_kind kind)
{
    return kind == ARENA_EVENT_HIT || kind == ARENA_EVENT_KILL || kind == ARENA_EVENT_DOWNED ||
           kind == ARENA_EVENT_REVIVED || kind == ARENA_EVENT_DISABLED ||
           kind == ARENA_EVENT_DRONE_END;
}

/* The arena gives a leaver's number to the next who joins, so this follows every change. */
static sk_status collect_events(match *game, sk_error *error)
{
    for (arena_event event; arena_next_event(game->arena, &event);) {
        sk_status status =
            event.kind == ARENA_EVENT_JOIN ? cast_adopt(game, event.player, error) : SK_OK;
        if (status != SK_OK) {
            return status;
        }

        event.player = id_of(game, event.player);
        if (event.kind == ARENA_EVENT_LEAVE) {
            cast_displace(game, event.player);
        }
        if (names_two_players(event.kind)) {
            event.other = id_of(game, event.other);
        }
        if (!SKK_PUSH(game->events, event)) {
            return skk_out_of_memory(error);
        }
    }
    return SK_OK;
}

static sk_status collect_crossings(match *game, sk_error *error)
{
    sk_world *world = arena_world(game->arena);

    for (sk_event event = {.size = sizeof event}; sk_world_next_event(world, &event);) {
        match_crossing crossing = {
            .id = id_of(game, arena_player_of_unit(game->arena, event.bot)),
            .link = event.index,
            .succeeded = event.kind == SK_EVENT_LINK_CROSSED,
            .position = event.position,
        };
        if (!SKK_PUSH(game->crossings, crossing)) {
            return skk_out_of_memory(error);
        }
    }
    return SK_OK;
}

static sk_status collect_level_changes(match *game, sk_error *error)
{
    match_level_change entry = {.change.size = sizeof entry.change};

    while (sk_director_next_change(arena_world(game->arena), &entry.change)) {
        entry.id = id_of(game, arena_player_of_unit(game->arena, entry.change.bot));
        if (entry.id == SK_NONE) {
            continue;
        }

        game->cast[entry.id].unit.player.bot_level = entry.change.to;
        if (!SKK_PUSH(game->level_changes, entry)) {
            return skk_out_of_memory(error);
        }
    }
    return SK_OK;
}

static sk_status explain(const match *game, sk_status status, const char *what, sk_error *error)
{
    if (status == SK_OK) {
        return SK_OK;
    }
    return skk_fail(error, status, "%s: at %g s the arena refused %s: %s", game->plan->source,
                    game->time_s, what, sk_status_text(status));
}

static sk_status play_cue(match *game, const scenario_cue *cue, sk_error *error)
{
    if (cue->kind == CUE_ORDER) {
        sk_status given = sk_squad_give_order(arena_world(game->arena), cue->group, &cue->order);
        return explain(game, given, "an order", error);
    }

    match_member *member = &game->cast[cue->unit];
    uint32_t attacker = cue->attacker != SK_NONE ? game->cast[cue->attacker].player : SK_NONE;
    float yaw = cue->keeps_yaw ? member->state.yaw : cue->yaw;
    sk_status status = SK_OK;

    if (member->displaced && cue->kind != CUE_JOIN) {
        return SK_OK;
    }

    switch (cue->kind) {
    case CUE_TELEPORT:
        status = arena_teleport_player(game->arena, member->player, cue->position, yaw);
        break;
    case CUE_HURT:
        status = arena_hurt_player(game->arena, member->player, attacker, cue->damage);
        break;
    case CUE_KILL:
        status = arena_kill_player(game->arena, member->player);
        break;
    case CUE_LEAVE:
        status = cast_leave(game, cue->unit);
        break;
    case CUE_DOWN:
    case CUE_REVIVE:
        status = arena_set_downed(game->arena, member->player, cue->kind == CUE_DOWN);
        break;
    case CUE_STANCE:
        member->unit.stance = cue->stance;
        break;
    case CUE_FIRE:
        member->firing_at = cue->position;
        member->firing_until_s = game->time_s + cue->firing_s;
        break;
    case CUE_ORDER:
        break;
    case CUE_JOIN:
        return cast_join(game, cue->unit, error);
    }
    return explain(game, status, "an event", error);
}

/* Brings the match up to date with its clock: what happened, and then what is due to. */
static sk_status settle(match *game, sk_error *error)
{
    const scenario *plan = game->plan;
    sk_status status = collect_events(game, error);
    if (status == SK_OK) {
        status = collect_level_changes(game, error);
    }
    if (status == SK_OK) {
        status = groups_watch(game, error);
    }
    cast_refresh(game);

    while (status == SK_OK && game->next_cue < plan->cues.count &&
           clock_has_reached(game->time_s, plan->cues.items[game->next_cue].time_s)) {
        status = play_cue(game, &plan->cues.items[game->next_cue++], error);
        if (status == SK_OK) {
            status = collect_events(game, error);
        }
        cast_refresh(game);
    }

    verdicts_watch(game);
    game->stepped_events = game->events.count;
    return status;
}

/* A full room needs a spare seat, for a human to take before a bot gives up its own. */
static uint32_t count_seats(const match *game)
{
    uint32_t room_size = game->plan->room_size;
    return game->cast_size > room_size ? game->cast_size : room_size + 1;
}

static sk_status create_arena(match *game, uint32_t thread_count, sk_error *error)
{
    const scenario *plan = game->plan;
    sk_status status = pool_create(thread_count, &game->pool, error);
    if (status != SK_OK) {
        return status;
    }

    arena_def def = arena_def_default();
    def.level = plan->map.level;
    def.tuning = plan->tuning;
    def.seed = plan->seed;
    def.max_players = count_seats(game);
    def.mode = plan->mode;
    def.friendly_fire = plan->friendly_fire;
    def.level_pickups = plan->map_pickups;
    def.gadgets = plan->gadgets;
    def.downing = plan->downing;
    def.max_sight_rays = plan->sight_rays;
    def.director = plan->director;
    def.world_events = (1U << SK_EVENT_LINK_CROSSED) | (1U << SK_EVENT_LINK_FAILED);
    def.thread_count = thread_count;
    def.enqueue_task = pool_enqueue;
    def.finish_task = pool_finish;
    def.user = game->pool;

    return skk_blame(error, arena_create(&def, &game->arena, error), plan->source);
}

/* Where idle bots go: the waypoints of the set named after the mode, and the scenario's routes. */
static sk_status guide_bots(match *game, sk_error *error)
{
    const scenario *plan = game->plan;
    sk_world *world = arena_world(game->arena);
    sk_status status = explain(game, sk_world_select_set(world, scenario_mode_name(plan->mode)),
                               "the mode's waypoints", error);

    if (status == SK_OK && plan->ways.waypoints != NULL) {
        status =
            sk_world_load_waypoints(world, plan->ways.waypoints, plan->ways.waypoints_size, error);
        status = status == SK_PARTIAL ? SK_OK : skk_blame(error, status, plan->ways.folder);
    }

    for (size_t index = 0; index < plan->routes.count && status == SK_OK; index++) {
        const scenario_route *entry = &plan->routes.items[index];
        status = skk_blame(error, sk_world_add_route(world, entry->route, NULL, 1.0f, NULL, error),
                           entry->path);
    }
    return status;
}

static void pin_teams(const match *game)
{
    for (uint32_t team = SK_NO_TEAM; team <= ARENA_MAX_TEAMS; team++) {
        if ((game->plan->pinned_teams >> team & 1U) != 0) {
            sk_director_pin_team(arena_world(game->arena), team, true);
        }
    }
}

static sk_status seat_cast(match *game, sk_error *error)
{
    sk_status status = SK_OK;
    for (uint32_t id = 0; id < game->cast_size && status == SK_OK; id++) {
        if (!game->cast[id].unit.joins_later) {
            status = cast_join(game, id, error);
        }
    }
    if (status == SK_OK) {
        status = groups_start(game, error);
    }
    if (status == SK_OK) {
        pin_teams(game);
        status = cast_start_backfill(game, error);
    }
    return status == SK_OK ? settle(game, error) : status;
}

sk_status match_create(scenario *plan, uint32_t thread_count, match **out, sk_error *error)
{
    match *game = calloc(1, sizeof *game);
    if (game == NULL) {
        return skk_out_of_memory(error);
    }
    game->plan = plan;
    game->step_count = clock_count_steps(plan);

    sk_status status = cast_create(game, error);
    if (status == SK_OK) {
        status = verdicts_prepare(game, error);
    }
    if (status == SK_OK) {
        status = map_bake(&plan->map, true, error);
    }
    if (status == SK_OK) {
        status = create_arena(game, thread_count, error);
    }
    if (status == SK_OK) {
        status = guide_bots(game, error);
    }
    if (status == SK_OK) {
        status = seat_cast(game, error);
    }

    if (status != SK_OK) {
        match_destroy(game);
        return status;
    }
    *out = game;
    return SK_OK;
}

void match_destroy(match *game)
{
    if (game == NULL) {
        return;
    }

    arena_destroy(game->arena);
    pool_destroy(game->pool);
    free(game->cast);
    free(game->events.items);
    free(game->crossings.items);
    free(game->level_changes.items);
    free(game->detail_changes.items);
    free(game->tiers);
    free(game->nearest_m);
    free(game);
}

static void drop_old_events(match *game)
{
    game->events.count -= game->stepped_events;
    if (game->events.count > 0) {
        memmove(game->events.items, game->events.items + game->stepped_events,
                game->events.count * sizeof *game->events.items);
    }
    game->stepped_events = 0;
}

sk_status match_step(match *game, sk_error *error)
{
    float dt = (float)(1.0 / game->plan->tick_rate);
    drop_old_events(game);
    game->crossings.count = 0;
    game->level_changes.count = 0;
    game->detail_changes.count = 0;

    walkers_steer(game, dt);
    sk_status status = explain(game, arena_step(game->arena, dt), "a step", error);
    if (status != SK_OK) {
        return status;
    }

    game->step++;
    game->time_s = (double)game->step / game->plan->tick_rate;
    status = collect_crossings(game, error);
    return status == SK_OK ? settle(game, error) : status;
}

sk_status match_admit(match *game, const scenario_unit *unit, uint32_t *id, sk_error *error)
{
    *id = SK_NONE;
    sk_status status = cast_admit(game, unit, id, error);
    sk_status collecting = collect_events(game, status == SK_OK ? error : NULL);

    /* It may have been seated, and then refused its route, vehicle or orders. */
    if (status != SK_OK) {
        match_dismiss(game, *id, NULL);
    }
    return status != SK_OK ? status : collecting;
}

sk_status match_dismiss(match *game, uint32_t id, sk_error *error)
{
    if (id >= game->cast_size || game->cast[id].player == SK_NONE) {
        return skk_fail(error, SK_NOT_FOUND, "nobody in the match has the id %u", id);
    }

    sk_status status = explain(game, cast_leave(game, id), "a leaver", error);
    game->cast[id].displaced = true;
    return status == SK_OK ? collect_events(game, error) : status;
}

sk_status match_play(match *game, sk_error *error)
{
    sk_status status = SK_OK;
    while (status == SK_OK && !match_is_over(game)) {
        status = match_step(game, error);
    }
    return status;
}
