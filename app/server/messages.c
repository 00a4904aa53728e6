/* What each message from a client means. */
#include "report/json.h"
#include "server/state.h"

#include <string.h>

static void take_inputs(server *host, client *peer, const letter *message)
{
    if (peer->role != CLIENT_PLAYER) {
        client_drop(host, peer, DROP_MALFORMED, "Only a player sends binary messages.");
    } else if (join_still_holds(host, peer) &&
               arena_remotes_receive(host->remotes, peer->player, message->bytes, message->size) !=
                   SK_OK) {
        client_drop(host, peer, DROP_MALFORMED,
                    "Inputs must be whole, within range, and numbered upwards.");
    }
}

static void answer_ping(server *host, client *peer, const json_t *ping)
{
    double time = json_number_value(json_object_get(ping, "time"));
    client_send_json(host, peer, json_pack("{s:s, s:f}", "type", "pong", "time", time));
}

static bool is_whole_below(const json_t *value, json_int_t limit)
{
    return json_is_integer(value) && json_integer_value(value) >= 0 &&
           json_integer_value(value) < limit;
}

static void change_watch(server *host, client *peer, const json_t *watch)
{
    const json_t *layers = json_object_get(watch, "layers");
    const json_t *unit = json_object_get(watch, "unit");
    bool is_all = json_is_string(unit) && strcmp(json_string_value(unit), "all") == 0;
    bool has_unit = unit != NULL && !json_is_null(unit) && !is_all;

    if (!is_whole_below(layers, (json_int_t)UINT32_MAX + 1) ||
        (has_unit && !is_whole_below(unit, ARENA_MAX_PLAYERS))) {
        client_drop(host, peer, DROP_MALFORMED,
                    "`watch` takes bits of layers, and an id, \"all\" or null.");
        return;
    }

    uint32_t several = is_all ? FEED_EVERYONE : FEED_DRONES;
    feed_watch(host->master_feed, (uint32_t)json_integer_value(layers),
               has_unit ? (uint32_t)json_integer_value(unit) : several);
}

static void pass_on_command(server *host, client *peer, const json_t *command)
{
    sk_error error = {{0}};
    json_t *reply = json_object();
    bool worked = master_command(host->desk, command, reply, &error) == SK_OK;

    json_object_set_new(reply, "type", json_string("reply"));
    json_object_set(reply, "request", json_object_get(command, "request"));
    json_object_set_new(reply, "ok", json_boolean(worked));
    if (!worked) {
        json_object_set_new(reply, "error", to_json_text(error.message));
    }
    client_send_json(host, peer, reply);
}

static void handle_json(server *host, client *peer, const json_t *message)
{
    const char *type = json_string_value(json_object_get(message, "type"));

    if (type == NULL) {
        client_drop(host, peer, DROP_MALFORMED, "A text message is a JSON object with a `type`.");
    } else if (peer->role == CLIENT_STRANGER && strcmp(type, "hello") == 0) {
        join_with_hello(host, peer, message);
    } else if (peer->role == CLIENT_STRANGER) {
        client_drop(host, peer, DROP_MALFORMED, "The first message must be `hello`.");
    } else if (strcmp(type, "ping") == 0) {
        answer_ping(host, peer, message);
    } else if (peer->role == CLIENT_PLAYER) {
        client_drop(host, peer, DROP_MALFORMED, "A player sends only inputs and `ping`.");
    } else if (strcmp(type, "watch") == 0) {
        change_watch(host, peer, message);
    } else {
        pass_on_command(host, peer, message);
    }
}

void message_handle(server *host, client *peer, const letter *message)
{
    if (message->is_binary) {
        take_inputs(host, peer, message);
        return;
    }

    json_t *parsed =
        json_loadb((const char *)message->bytes, message->size, JSON_REJECT_DUPLICATES, NULL);
    handle_json(host, peer, parsed);
    json_decref(parsed);
}
