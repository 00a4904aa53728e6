#include "report/record.h"

#include "common/text.h"
#include "match/clock.h"

#include <math.h>

static const double FRAME_INTERVAL_S = 0.05;

static uint64_t time_us_of(const match *game)
{
    return (uint64_t)round(game->time_s * 1e6);
}

static void record_newcomers(match_recording *recording, const match *game)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        const match_member *member = &game->cast[id];
        if (!member->has_played || recording->is_on_roster[id]) {
            continue;
        }

        sk_recorded_member entry = {
            .size = sizeof entry,
            .id = id,
            .team = member->state.team,
            .bot_level = member->unit.player.bot_level,
            .group = member->state.group,
        };
        skk_copy_printable(entry.name, sizeof entry.name, member->unit.name);
        if (member->state.chassis != ARENA_ON_FOOT) {
            skk_copy_printable(entry.vehicle, sizeof entry.vehicle,
                               arena_chassis_name(member->state.chassis));
        } else if (member->state.drone != ARENA_NO_DRONE) {
            skk_copy_printable(entry.vehicle, sizeof entry.vehicle, "drone");
        }
        sk_recorder_set_member(recording->recorder, &entry);
        recording->is_on_roster[id] = true;
    }
}

static sk_status record_frame(sk_recorder *recorder, const match *game)
{
    sk_status status = sk_recorder_begin_frame(recorder, time_us_of(game));

    for (uint32_t id = 0; id < game->cast_size; id++) {
        const arena_player *player = &game->cast[id].state;
        if (game->cast[id].player == SK_NONE) {
            continue;
        }

        sk_recorded_state state = {
            .size = sizeof state,
            .id = id,
            .flags = player->flags,
            .weapon = player->weapon,
            .position = player->position,
            .yaw = player->yaw,
            .pitch = player->pitch,
            .health = player->health,
            .armour = player->armour,
            .stance = player->stance,
        };
        status = sk_recorder_add_state(recorder, &state);
    }
    return status;
}

static uint32_t recorded_kind(arena_event_kind kind)
{
    switch (kind) {
    case ARENA_EVENT_SPAWN:
        return SK_RECORDED_SPAWN;
    case ARENA_EVENT_SHOT:
        return SK_RECORDED_SHOT;
    case ARENA_EVENT_HIT:
        return SK_RECORDED_HIT;
    case ARENA_EVENT_KILL:
        return SK_RECORDED_KILL;
    case ARENA_EVENT_PICKUP:
        return SK_RECORDED_PICKUP;
    case ARENA_EVENT_EXPLOSION:
        return SK_RECORDED_EXPLOSION;
    case ARENA_EVENT_STUCK:
        return SK_RECORDED_STUCK;
    case ARENA_EVENT_GADGET:
        return SK_RECORDED_GADGET;
    case ARENA_EVENT_SMOKE:
        return SK_RECORDED_SMOKE;
    case ARENA_EVENT_FLAG_TAKEN:
        return SK_RECORDED_FLAG_TAKEN;
    case ARENA_EVENT_FLAG_DROPPED:
        return SK_RECORDED_FLAG_DROPPED;
    case ARENA_EVENT_FLAG_RETURNED:
        return SK_RECORDED_FLAG_RETURNED;
    case ARENA_EVENT_CAPTURE:
        return SK_RECORDED_CAPTURE;
    case ARENA_EVENT_LOB:
        return SK_RECORDED_LOB;
    case ARENA_EVENT_DOWNED:
        return SK_RECORDED_DOWNED;
    case ARENA_EVENT_REVIVED:
        return SK_RECORDED_REVIVED;
    case ARENA_EVENT_DISABLED:
        return SK_RECORDED_DISABLED;
    case ARENA_EVENT_DRONE_END:
        return SK_RECORDED_DRONE_END;
    case ARENA_EVENT_JOIN:
    case ARENA_EVENT_LEAVE:
        break; /* the roster and the frames show these */
    }
    return SK_NONE;
}

static sk_status record_event(sk_recorder *recorder, const match *game, const arena_event *event)
{
    sk_recorded_event entry = {
        .size = sizeof entry,
        .kind = recorded_kind(event->kind),
        .time_us = time_us_of(game),
        .id = event->player,
        .other = event->other,
        .position = event->position,
        .end = event->end,
        .amount = event->amount,
    };
    skk_copy_printable(entry.cause, sizeof entry.cause, event->cause);
    return entry.kind != SK_NONE ? sk_recorder_add_event(recorder, &entry) : SK_OK;
}

sk_status record_step(match_recording *recording, const match *game)
{
    sk_status status = SK_OK;
    record_newcomers(recording, game);

    if (clock_take_sample(game->plan, game->time_s, FRAME_INTERVAL_S, &recording->next_frame_s) ||
        match_is_over(game)) {
        status = record_frame(recording->recorder, game);
    }
    for (size_t index = 0; index < game->events.count; index++) {
        status = record_event(recording->recorder, game, &game->events.items[index]);
    }
    return status;
}
