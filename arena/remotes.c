/* The server's half of prediction: a queue of inputs for each remote player, and its outlook. */
#include "wire.h"

#include <stdlib.h>

/* A player whose input is late waits for it, so that its prediction stays true. Waiting uses up a
 * store that refills slowly, or a client could hang in the air by holding its inputs back. */
static const float MOST_PATIENCE_S = 0.25f;
static const float PATIENCE_PER_S = 0.1f;

static const double SILENCE_S = 0.5; /* after which the last input no longer holds */

/* A queue is judged by its shortest length in each such time. One that never falls below the
 * backlog only adds delay, as after a stall in the network, and is cut. */
static const double QUEUE_WINDOW_S = 0.5;
static const uint32_t BACKLOG = 20;
static const uint32_t KEPT_OF_BACKLOG = 2;

static const float NEARBY_M = 8.0f;

typedef struct remote {
    bool joined;
    ari_numbered_input queue[ARENA_MAX_QUEUED_INPUTS];
    uint32_t first;
    uint32_t count;
    uint32_t last_received;
    uint32_t last_played;
    double played_at_s;
    double applied_at_s;
    float patience_s;

    double window_ends_s;
    uint32_t shortest_so_far;
    uint32_t shortest_queue; /* in the last whole window */

    sk_input given;
    ari_turns turns;
} remote;

struct arena_remotes {
    arena_match *match;
    remote *players;
};

sk_status arena_remotes_create(arena_match *match, arena_remotes **out)
{
    *out = NULL;
    if (match->past != NULL) {
        return SK_BAD_ARGUMENT;
    }

    arena_remotes *remotes = calloc(1, sizeof *remotes);
    if (remotes == NULL) {
        return SK_OUT_OF_MEMORY;
    }

    remotes->match = match;
    remotes->players = calloc(match->def.max_players, sizeof *remotes->players);
    match->past = ari_past_create(match->def.max_players);
    if (remotes->players == NULL || match->past == NULL) {
        arena_remotes_destroy(remotes);
        return SK_OUT_OF_MEMORY;
    }

    *out = remotes;
    return SK_OK;
}

void arena_remotes_destroy(arena_remotes *remotes)
{
    if (remotes == NULL) {
        return;
    }

    arena_match *match = remotes->match;
    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        match->players[i].awaits_input = false;
    }

    ari_past_destroy(match->past);
    match->past = NULL;
    free(remotes->players);
    free(remotes);
}

static remote *find_remote(const arena_remotes *remotes, uint32_t player)
{
    bool exists = ari_find_player(remotes->match, player) != NULL;
    return exists && remotes->players[player].joined ? &remotes->players[player] : NULL;
}

sk_status arena_remotes_join(arena_remotes *remotes, uint32_t player)
{
    const ari_player *found = ari_find_player(remotes->match, player);
    if (found == NULL) {
        return SK_NOT_FOUND;
    }
    if (found->def.is_bot || ari_is_vehicle(found) || ari_is_drone(found)) {
        return SK_BAD_ARGUMENT;
    }

    remotes->players[player] = (remote){.joined = true,
                                        .applied_at_s = remotes->match->info.seconds,
                                        .patience_s = MOST_PATIENCE_S,
                                        .given = found->input,
                                        .turns = {1, found->input.yaw}};
    return SK_OK;
}

void arena_remotes_leave(arena_remotes *remotes, uint32_t player)
{
    if (player < remotes->match->def.max_players) {
        remotes->players[player].joined = false;
        remotes->match->players[player].awaits_input = false;
        ari_past_set_lag(remotes->match->past, player, 0.0f);
    }
}

static ari_numbered_input take_oldest(remote *client)
{
    ari_numbered_input oldest = client->queue[client->first];
    client->first = (client->first + 1) % ARENA_MAX_QUEUED_INPUTS;
    client->count--;
    return oldest;
}

static bool is_sound_run(const void *bytes, size_t size, uint32_t last_number)
{
    arena_stream stream = {.from = bytes, .capacity = size};

    while (stream.size < size && !stream.failed) {
        ari_numbered_input next = {0};
        ari_pass_input(&stream, &next);
        stream.failed |= next.number <= last_number;
        last_number = next.number;
    }
    return !stream.failed;
}

sk_status arena_remotes_receive(arena_remotes *remotes, uint32_t player, const void *bytes,
                                size_t size)
{
    remote *client = find_remote(remotes, player);
    if (client == NULL) {
        return SK_NOT_FOUND;
    }
    if (size % ARENA_INPUT_BYTES != 0 || !is_sound_run(bytes, size, client->last_received)) {
        return SK_BAD_DATA;
    }

    for (arena_stream stream = {.from = bytes, .capacity = size}; stream.size < size;) {
        if (client->count == ARENA_MAX_QUEUED_INPUTS) {
            take_oldest(client);
        }

        uint32_t slot = (client->first + client->count++) % ARENA_MAX_QUEUED_INPUTS;
        ari_pass_input(&stream, &client->queue[slot]);
        client->last_received = client->queue[slot].number;
    }
    return SK_OK;
}

static void watch_queue(remote *client, double now_s)
{
    if (client->count < client->shortest_so_far) {
        client->shortest_so_far = client->count;
    }
    if (now_s < client->window_ends_s) {
        return;
    }

    client->shortest_queue = client->shortest_so_far;
    client->shortest_so_far = ARENA_MAX_QUEUED_INPUTS;
    client->window_ends_s = now_s + QUEUE_WINDOW_S;

    if (client->shortest_queue >= BACKLOG) {
        for (; client->shortest_queue > KEPT_OF_BACKLOG; client->shortest_queue--) {
            take_oldest(client);
        }
    }
}

static bool waits(remote *client, double now_s)
{
    float step_s = (float)(now_s - client->applied_at_s);
    client->applied_at_s = now_s;

    if (client->count > 0) {
        client->patience_s = sk_min(client->patience_s + PATIENCE_PER_S * step_s, MOST_PATIENCE_S);
        return false;
    }
    if (client->last_played == 0 || client->patience_s < step_s) {
        return false;
    }

    client->patience_s -= step_s;
    return true;
}

static void give_input(arena_match *match, uint32_t number, remote *client)
{
    ari_player *player = &match->players[number];
    double now_s = match->info.seconds;

    ari_note_turn(&client->turns, player, &client->given);
    watch_queue(client, now_s);
    player->awaits_input = waits(client, now_s);

    if (client->count > 0) {
        ari_numbered_input next = take_oldest(client);
        float lag_s = next.seen_ms > 0 ? (float)(now_s - next.seen_ms / 1000.0) : 0.0f;

        arena_set_input(match, number, &next.input);
        ari_past_set_lag(match->past, number, sk_clamp(lag_s, 0.0f, ARENA_MAX_REWIND_S));
        client->last_played = next.number;
        client->played_at_s = now_s;
    } else if (now_s - client->played_at_s > SILENCE_S) {
        player->input.buttons = 0;
        player->input.forward = 0.0f;
        player->input.right = 0.0f;
    }
    client->given = player->input;
}

void arena_remotes_apply(arena_remotes *remotes)
{
    arena_match *match = remotes->match;
    ari_past_record(match->past, match);

    for (uint32_t i = 0; i < match->info.player_slots; i++) {
        remote *client = find_remote(remotes, i);
        if (client != NULL) {
            give_input(match, i, client);
        }
    }
}

/* In a crowd, one that is nearer takes the place of the farthest. */
static void note_body(ari_outlook *outlook, sk_vec3 own, const ari_player *other)
{
    ari_nearby_body body = {ari_position(other), ari_true_velocity(&other->life.body),
                            other->def.team};
    if (outlook->body_count < ARI_OUTLOOK_BODIES) {
        outlook->bodies[outlook->body_count++] = body;
        return;
    }

    ari_nearby_body *farthest = &body;
    for (uint32_t i = 0; i < ARI_OUTLOOK_BODIES; i++) {
        if (sk_distance(own, outlook->bodies[i].position) > sk_distance(own, farthest->position)) {
            farthest = &outlook->bodies[i];
        }
    }
    *farthest = body;
}

static void note_bodies(arena_match *match, const ari_player *player, ari_outlook *outlook)
{
    sk_vec3 own = ari_position(player);
    ari_group near;
    ari_gather(match, ari_grown((ari_box){own, own}, NEARBY_M), &near);

    for (uint32_t i = 0; i < near.count; i++) {
        if (&match->players[near.numbers[i]] != player) {
            note_body(outlook, own, &match->players[near.numbers[i]]);
        }
    }
}

static void note_shells(const arena_match *match, uint32_t owner, ari_outlook *outlook)
{
    for (uint32_t i = 0; i < match->info.projectile_count; i++) {
        if (match->projectiles[i].owner == owner && outlook->shell_count < ARI_OUTLOOK_SHELLS) {
            outlook->shells[outlook->shell_count] = match->projectiles[i];
            outlook->shells[outlook->shell_count++].owner = 0;
        }
    }
}

static void note_movers(const arena_match *match, ari_outlook *outlook)
{
    for (uint32_t i = 0; i < match->level_info.mover_count; i++) {
        const ari_mover *mover = &match->movers[i];
        bool stirs = mover->phase != ARI_AT_REST || mover->wait_s > 0.0f;

        if (stirs && outlook->mover_count < ARI_OUTLOOK_MOVERS) {
            outlook->movers[outlook->mover_count++] =
                (ari_stirring_mover){i, mover->phase, mover->share, mover->wait_s};
        }
    }
}

size_t arena_remotes_write_state(arena_remotes *remotes, uint32_t player, void *bytes)
{
    arena_match *match = remotes->match;
    remote *client = find_remote(remotes, player);
    if (client == NULL) {
        return 0;
    }

    const ari_player *own = &match->players[player];
    ari_note_turn(&client->turns, own, &client->given);

    ari_outlook outlook = {
        .last_input = client->last_played,
        .shortest_queue = client->shortest_queue,
        .turns = client->turns,
        .team = own->def.team,
        .alive = own->alive,
        .rides = own->vehicle != SK_NONE,
        .invulnerable = own->def.invulnerable,
        .endless_ammo = own->def.endless_ammo,
        .spawn_wait_s = own->awaits_spawn ? sk_max(own->spawn_wait_s, 0.0f) : 0.0f,
        .life = own->life,
    };
    note_bodies(match, own, &outlook);
    note_shells(match, player, &outlook);
    note_movers(match, &outlook);

    arena_stream stream = {.to = bytes, .capacity = ARENA_MAX_STATE_BYTES};
    ari_pass_outlook(&stream, match, &outlook);
    return stream.size;
}
