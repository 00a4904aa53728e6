/* A server's life, and its clock. */
#include "server/room.h"
#include "server/state.h"

#include <math.h>

/* A server that is further behind lets the time go, and does not race to catch up. */
static const double LONGEST_CATCH_UP_US = 250000.0;

static const lws_usec_t GOODBYE_CHECK_US = 5000;

static sk_status save_level(server *host)
{
    const sk_level *level = host->game->plan->map.level;
    sk_level_save(level, NULL, 0, &host->level_size);

    host->level_bytes = malloc(host->level_size + 1);
    return host->level_bytes != NULL
               ? sk_level_save(level, host->level_bytes, host->level_size, &host->level_size)
               : SK_OUT_OF_MEMORY;
}

static sk_status draw_secrets(server *host, sk_error *error)
{
    struct {
        uint8_t token[GUARD_TOKEN_LETTERS / 2];
        uint64_t turnover_seed;
    } drawn;
    if (lws_get_random(host->context, &drawn, sizeof drawn) != sizeof drawn) {
        return skk_fail(error, SK_IO_ERROR, "the system gave no random bytes for the token");
    }

    for (size_t index = 0; index < sizeof drawn.token; index++) {
        (void)snprintf(host->token + 2 * index, 3, "%02x", drawn.token[index]);
    }
    sk_random_seed(&host->random, drawn.turnover_seed, 0);
    return SK_OK;
}

static sk_status set_up(server *host, sk_error *error)
{
    host->client_capacity = host->game->plan->human_seats + SPARE_CONNECTIONS;
    host->clients = calloc(host->client_capacity, sizeof *host->clients);
    host->assist = broadcast_describe_assist(host);

    if (host->clients == NULL || save_level(host) != SK_OK ||
        arena_remotes_create(host->game->arena, &host->remotes) != SK_OK ||
        feed_create(FEED_FOR_PLAYERS, &host->player_feed) != SK_OK) {
        return skk_out_of_memory(error);
    }

    sk_status status = master_create(&host->def.match, &host->desk, error);
    if (status == SK_OK) {
        status = network_start(host, error);
    }
    return status == SK_OK ? draw_secrets(host, error) : status;
}

sk_status server_create(const server_def *def, server **out, sk_error *error)
{
    server *host = calloc(1, sizeof *host);
    if (host == NULL) {
        return skk_out_of_memory(error);
    }
    host->def = *def;
    host->game = def->match.game;

    sk_status status = set_up(host, error);
    if (status != SK_OK) {
        server_destroy(host);
        return status;
    }
    *out = host;
    return SK_OK;
}

/* Gives whether any is still to be told. */
static bool drop_everyone(server *host)
{
    bool is_anyone_left = false;
    for (uint32_t index = 0; index < host->client_capacity; index++) {
        if (host->clients[index].role != CLIENT_HTTP) {
            client_drop(host, &host->clients[index], DROP_STOPPED, "The server has stopped.");
            is_anyone_left = true;
        }
    }
    return is_anyone_left;
}

void server_destroy(server *host)
{
    if (host == NULL) {
        return;
    }

    if (host->context != NULL) {
        host->def.delay_s = 0.0;
        lws_usec_t deadline_us = lws_now_usecs() + GOODBYE_S * LWS_US_PER_SEC;
        while (drop_everyone(host) && lws_now_usecs() < deadline_us) {
            network_serve_until(host, lws_now_usecs() + GOODBYE_CHECK_US);
        }
        lws_context_destroy(host->context);
    }

    if (host->desk != NULL) {
        master_destroy(host->desk);
    }
    feed_destroy(host->player_feed);
    arena_remotes_destroy(host->remotes);
    json_decref(host->assist);
    free(host->level_bytes);
    free(host->clients);
    free(host);
}

const char *server_token(const server *host)
{
    return host->token;
}

static void check_clients(server *host)
{
    for (client *peer = host->clients; peer < host->clients + host->client_capacity; peer++) {
        if (peer->role == CLIENT_PLAYER && !join_still_holds(host, peer)) {
            client_drop(host, peer, DROP_REMOVED, "You were taken out of the match.");
        } else if (peer->link != NULL) {
            client_check(host, peer);
        }
    }
}

/* Bots come and go at random too, or every newcomer would be known for a human. */
static sk_status turn_bots_over(server *host, sk_error *error)
{
    const scenario *plan = host->game->plan;
    if (host->def.turnover_s <= 0.0 || host->player_count == 0 || plan->room_size == 0) {
        return SK_OK;
    }

    float chance = (float)(1.0 / (host->def.turnover_s * plan->tick_rate));
    host->owes_turnover |= sk_random_chance(&host->random, chance);
    if (!host->owes_turnover) {
        return SK_OK;
    }

    sk_status status = room_turn_over(host->game, &host->random, error);
    host->owes_turnover = status == SK_NOT_FOUND;
    return host->owes_turnover ? SK_OK : status;
}

static sk_status play_step(server *host, sk_error *error)
{
    master_step(host->desk);
    check_clients(host);
    if (host->status != SK_OK) {
        return skk_fail(error, host->status, "%s", host->fault.message);
    }

    sk_status status = turn_bots_over(host, error);
    if (status == SK_OK) {
        arena_remotes_apply(host->remotes);
        status = match_step(host->game, error);
    }
    return status == SK_OK ? broadcast_step(host, error) : status;
}

static void count_tick(server_figures *counts, lws_usec_t began_us, bool is_late)
{
    lws_usec_t working_us = lws_now_usecs() - began_us;

    counts->first_tick_us = counts->ticks == 0 ? began_us : counts->first_tick_us;
    counts->last_tick_us = began_us;
    counts->ticks++;
    counts->late_ticks += is_late;
    counts->working_us += working_us;
    if (working_us > counts->longest_tick_us) {
        counts->longest_tick_us = working_us;
    }
}

sk_status server_step(server *host, sk_error *error)
{
    double tick_us = LWS_US_PER_SEC / host->game->plan->tick_rate;
    if (host->figures.ticks == 0) {
        host->next_tick_us = (double)lws_now_usecs();
    }
    network_serve_until(host, (lws_usec_t)host->next_tick_us);

    lws_usec_t began_us = lws_now_usecs();
    bool is_late = (double)began_us > host->next_tick_us + tick_us;
    host->next_tick_us = fmax(host->next_tick_us, (double)began_us - LONGEST_CATCH_UP_US) + tick_us;

    sk_status status = play_step(host, error);
    count_tick(&host->figures, began_us, is_late);
    return status;
}
