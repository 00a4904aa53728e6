#include "match.h"

#include <string.h>

void ari_emit(arena_match *match, arena_event event)
{
    ari_event_queue *queue = &match->queue;

    if (queue->count == queue->capacity) {
        match->info.overflows++;
        return;
    }
    queue->events[queue->count++] = event;
}

void ari_emit_about(arena_match *match, arena_event_kind kind, const ari_player *player,
                    const ari_player *other, const char *cause)
{
    ari_emit(match, (arena_event){.kind = kind,
                                  .player = ari_number_of(match, player),
                                  .other = ari_number_of(match, other),
                                  .weapon = SK_NONE,
                                  .cause = cause,
                                  .position = ari_position(player)});
}

/* Unread events from calls since the last step are kept for after the next. */
void ari_drop_old_events(ari_event_queue *queue)
{
    uint32_t old = queue->read > queue->stepped ? queue->read : queue->stepped;

    queue->count -= old;
    memmove(queue->events, queue->events + old, queue->count * sizeof *queue->events);
    queue->read = 0;
    queue->stepped = 0;
}

bool arena_next_event(arena_match *match, arena_event *out)
{
    ari_event_queue *queue = &match->queue;

    if (queue->read == queue->count) {
        return false;
    }
    *out = queue->events[queue->read++];
    return true;
}
