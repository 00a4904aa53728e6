/* What goes out after a step. */
#include "common/text.h"
#include "match/clock.h"
#include "server/state.h"

enum {
    RECORD_HEADER_BYTES = 8
};

static const double ASSIST_CHECK_S = 0.25;

json_t *broadcast_describe_assist(const server *host)
{
    json_t *values = json_object();
    sk_tunable row = {.size = sizeof row};

    for (uint32_t index = 0; sk_tunable_get(index, &row) == SK_OK; index++) {
        sk_range value;
        if (skk_after_prefix(row.key, "assist.") != NULL &&
            sk_tuning_get(host->game->plan->tuning, row.key, &value) == SK_OK) {
            json_object_set_new(values, row.key, json_real(value.low));
        }
    }
    return values;
}

static void send_assist_if_changed(server *host)
{
    json_t *before = host->assist;
    host->assist = broadcast_describe_assist(host);
    bool has_changed = !json_equal(before, host->assist);
    json_decref(before);

    for (uint32_t index = 0; has_changed && index < host->client_capacity; index++) {
        if (host->clients[index].role == CLIENT_PLAYER) {
            client_send_json(host, &host->clients[index],
                             json_pack("{s:s, s:O}", "type", "assist", "assist", host->assist));
        }
    }
}

static void put_u32(uint8_t *bytes, uint32_t value)
{
    for (unsigned index = 0; index < sizeof value; index++) {
        bytes[index] = (uint8_t)(value >> 8 * index);
    }
}

static void send_to_player(server *host, client *peer, byte_span frame)
{
    uint8_t own[RECORD_HEADER_BYTES + ARENA_MAX_STATE_BYTES];
    size_t size = arena_remotes_write_state(host->remotes, peer->player, own + RECORD_HEADER_BYTES);

    put_u32(own, OWN_STATE_TAG);
    put_u32(own + sizeof(uint32_t), (uint32_t)size);
    client_send(host, peer, (byte_span){own, RECORD_HEADER_BYTES + size}, frame);
}

static uint64_t count_arrivals(const match *game)
{
    uint64_t arrivals = 0;
    for (uint32_t id = 0; id < game->cast_size; id++) {
        arrivals += game->cast[id].stay;
    }
    return arrivals;
}

/* A new player needs a keyframe. A new bot brings one too, or keyframes would mark the humans. */
static sk_status send_to_players(server *host, sk_error *error)
{
    uint64_t arrivals = count_arrivals(host->game);
    byte_span frame;
    sk_status status = feed_write_frame(host->player_feed, host->game, arrivals != host->arrivals,
                                        &frame.bytes, &frame.size, error);
    host->arrivals = arrivals;

    for (uint32_t index = 0; status == SK_OK && index < host->client_capacity; index++) {
        if (host->clients[index].role == CLIENT_PLAYER) {
            send_to_player(host, &host->clients[index], frame);
        }
    }
    return status;
}

/* These frames can be large, so a game master who is behind gets fewer. No event is lost. */
static sk_status send_to_master(server *host, sk_error *error)
{
    client *peer = host->game_master;
    if (peer == NULL || mailbox_has_due(&peer->outbox, lws_now_usecs())) {
        return SK_OK;
    }

    byte_span frame;
    sk_status status =
        feed_write_frame(host->master_feed, host->game, false, &frame.bytes, &frame.size, error);
    if (status == SK_OK) {
        client_send(host, peer, frame, (byte_span){0});
    }
    return status;
}

static void send_notices(server *host)
{
    for (json_t *notice = master_next_notice(host->desk); notice != NULL;
         notice = master_next_notice(host->desk)) {
        if (host->game_master != NULL) {
            client_send_json(host, host->game_master, notice);
        } else {
            json_decref(notice);
        }
    }
}

sk_status broadcast_step(server *host, sk_error *error)
{
    const match *game = host->game;
    sk_status status = SK_OK;

    feed_note_step(host->player_feed, game);
    if (host->master_feed != NULL) {
        feed_note_step(host->master_feed, game);
    }

    if (clock_take_sample(game->plan, game->time_s, 1.0 / MOST_FRAMES_A_SECOND,
                          &host->next_frame_s)) {
        status = send_to_master(host, error);
        status = status == SK_OK ? send_to_players(host, error) : status;
    }
    if (clock_take_sample(game->plan, game->time_s, ASSIST_CHECK_S, &host->next_assist_s)) {
        send_assist_if_changed(host);
    }
    send_notices(host);
    return status;
}
