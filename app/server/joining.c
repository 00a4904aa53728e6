/* A client becoming a player or the game master, and ceasing to be one. */
#include "common/text.h"
#include "report/json.h"
#include "server/room.h"
#include "server/state.h"

#include <math.h>
#include <string.h>

static json_t *describe_match(const server *host)
{
    const scenario *plan = host->game->plan;
    return json_pack("{s:s, s:n, s:n, s:n, s:n, s:o, s:s, s:f, s:f, s:O}", "type", "welcome", "id",
                     "player", "name", "team", "title", to_json_text(plan->name), "mode",
                     scenario_mode_name(plan->mode), "tickRate", plan->tick_rate, "frameRate",
                     fmin(plan->tick_rate, MOST_FRAMES_A_SECOND), "assist", host->assist);
}

static void welcome_player(server *host, client *peer)
{
    json_t *welcome = describe_match(host);
    json_object_set_new(welcome, "id", to_json_id(peer->id));
    json_object_set_new(welcome, "player", to_json_id(peer->player));
    json_object_set_new(welcome, "name", to_json_text(peer->name));
    json_object_set_new(welcome, "team", json_integer(host->game->cast[peer->id].state.team));
    client_send_json(host, peer, welcome);
}

static sk_status seat_player(server *host, client *peer, const scenario_unit *unit, sk_error *error)
{
    sk_status status = match_admit(host->game, unit, &peer->id, error);
    if (status != SK_OK) {
        return status;
    }

    const match_member *member = &host->game->cast[peer->id];
    peer->role = CLIENT_PLAYER;
    peer->stay = member->stay;
    peer->player = member->player;
    memcpy(peer->name, member->unit.name, sizeof peer->name);
    host->player_count++;

    status = arena_remotes_join(host->remotes, peer->player);
    return status == SK_OK ? SK_OK : skk_fail(error, status, "%s", sk_status_text(status));
}

static void count_player(server *host)
{
    host->figures.joins++;
    if (host->player_count > host->figures.most_players) {
        host->figures.most_players = host->player_count;
    }
}

static void join_as_player(server *host, client *peer, const json_t *hello)
{
    const json_t *name = json_object_get(hello, "name");
    const json_t *team = json_object_get(hello, "team");
    json_int_t team_number = json_integer_value(team);
    uint32_t seats = host->game->plan->human_seats;

    if ((name != NULL && !json_is_string(name)) ||
        (team != NULL && team_number != 1 && team_number != 2)) {
        client_drop(host, peer, DROP_MALFORMED, "A `name` is text, and a `team` is 1 or 2.");
        return;
    }
    if (host->player_count == seats) {
        client_drop(host, peer, DROP_FULL, "The match is full. Try again later.");
        return;
    }

    scenario_unit unit = room_describe_human(host->game, (uint32_t)team_number);
    guard_clean_name(name != NULL ? json_string_value(name) : "", unit.name);

    sk_error error;
    if (seat_player(host, peer, &unit, &error) != SK_OK) {
        client_drop(host, peer, DROP_FULL, "There is no place in the match: %s.", error.message);
        return;
    }

    count_player(host);
    host->def.tell("%s joined", peer->name);
    welcome_player(host, peer);
}

/* The newer takes over, so that a page that is loaded again need not wait for its old self. */
static void join_as_master(server *host, client *peer, const json_t *hello)
{
    if (!guard_is_token(json_string_value(json_object_get(hello, "token")), host->token)) {
        client_drop(host, peer, DROP_TOKEN,
                    "The token is wrong. Open the game master's address as the server printed it.");
        return;
    }
    if (host->game_master != NULL) {
        client_drop(host, host->game_master, DROP_REPLACED, "Another game master has taken over.");
    }
    if (feed_create(FEED_FOR_INSPECTORS, &host->master_feed) != SK_OK) {
        client_drop(host, peer, DROP_FULL, "The server is out of memory.");
        return;
    }

    peer->role = CLIENT_MASTER;
    host->game_master = peer;
    feed_watch(host->master_feed, 0, FEED_DRONES);
    host->def.tell("the game master joined");

    json_t *welcome = describe_match(host);
    master_greet(host->desk, welcome);
    client_send_json(host, peer, welcome);
}

void join_with_hello(server *host, client *peer, const json_t *hello)
{
    const char *role = json_string_value(json_object_get(hello, "role"));

    if (json_integer_value(json_object_get(hello, "version")) != PROTOCOL_VERSION) {
        client_drop(host, peer, DROP_VERSION,
                    "The server speaks version %d of the protocol. Load the page again.",
                    PROTOCOL_VERSION);
    } else if (role != NULL && strcmp(role, "player") == 0) {
        join_as_player(host, peer, hello);
    } else if (role != NULL && strcmp(role, "master") == 0) {
        join_as_master(host, peer, hello);
    } else {
        client_drop(host, peer, DROP_MALFORMED, "The `role` is \"player\" or \"master\".");
    }
}

bool join_still_holds(const server *host, const client *peer)
{
    const match_member *member = &host->game->cast[peer->id];
    return member->stay == peer->stay && member->player != SK_NONE;
}

void join_undo(server *host, client *peer)
{
    if (peer->role == CLIENT_PLAYER) {
        host->player_count--;
        arena_remotes_leave(host->remotes, peer->player);
        if (join_still_holds(host, peer) && host->status == SK_OK) {
            host->status = match_dismiss(host->game, peer->id, &host->fault);
        }
    } else if (peer->role == CLIENT_MASTER) {
        master_leave(host->desk);
        feed_destroy(host->master_feed);
        host->master_feed = NULL;
        host->game_master = NULL;
    }
}
