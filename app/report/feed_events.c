/* What happened in a step, as records. */
#include "report/feed_parts.h"

#include "common/text.h"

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

/* Only bots get stuck, and only squads lob. */
static bool gives_a_bot_away(uint32_t kind)
{
    return kind == SK_RECORDED_STUCK || kind == SK_RECORDED_LOB;
}

static void note_event(match_feed *feed, const match *game, const arena_event *event)
{
    sk_recorded_event entry = {
        .size = sizeof entry,
        .kind = recorded_kind(event->kind),
        .time_us = feed_time_us(game),
        .id = event->player,
        .other = event->other,
        .position = rounded_point(event->position, FINE_STEP_M),
        .end = rounded_point(event->end, FINE_STEP_M),
        .amount = event->amount,
    };
    skk_copy_printable(entry.cause, sizeof entry.cause, event->cause);

    if (feed->audience == FEED_FOR_PLAYERS) {
        if (gives_a_bot_away(entry.kind)) {
            return;
        }
        /* Only an autonomous drone is after somebody. */
        entry.other = entry.kind == SK_RECORDED_DRONE_END ? SK_NONE : entry.other;
    }
    if (entry.kind != SK_NONE) {
        sk_encoder_add(feed->events, SK_TAG_EVENT, &entry);
    }
}

static void note_level_change(match_feed *feed, const match *game, const match_level_change *made)
{
    sk_recorded_event entry = {
        .size = sizeof entry,
        .kind = SK_RECORDED_LEVEL,
        .time_us = feed_time_us(game),
        .id = made->id,
        .other = SK_NONE,
        .position = game->cast[made->id].state.position,
        .amount = (float)made->change.to,
    };
    skk_copy_printable(entry.cause, sizeof entry.cause,
                       sk_director_reason_name(made->change.reason));
    sk_encoder_add(feed->events, SK_TAG_EVENT, &entry);
}

void feed_note_events(match_feed *feed, const match *game)
{
    for (size_t index = 0; index < game->events.count; index++) {
        note_event(feed, game, &game->events.items[index]);
    }

    if (feed->audience == FEED_FOR_INSPECTORS) {
        for (size_t index = 0; index < game->level_changes.count; index++) {
            note_level_change(feed, game, &game->level_changes.items[index]);
        }
    }
}
