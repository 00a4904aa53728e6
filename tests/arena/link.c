#include "arena/link.h"

#include <stdlib.h>

static uint32_t slot_before(const network *net, uint32_t steps)
{
    return (net->steps + LINK_STEPS - steps) % LINK_STEPS;
}

static void hear_server(network *net)
{
    uint32_t slot = slot_before(net, net->delay + 1);
    const parcel *state = &net->states[slot];
    if (state->size == 0) {
        return;
    }

    assert_ok(arena_predictor_correct(net->predictor, state->bytes, state->size));
    net->seen_s = net->written_s[slot];
    net->worst_correction_m =
        sk_max(net->worst_correction_m, arena_predictor_get(net->predictor).correction_m);
}

static void play_client(network *net)
{
    uint32_t slot = slot_before(net, 0);
    sk_vec3 camera = arena_predictor_get(net->predictor).eye;
    hear_server(net);

    float yaw;
    if (arena_predictor_take_turn(net->predictor, &yaw)) {
        net->input.yaw = yaw;
        net->input.pitch = 0;
        net->turns++;
    }

    parcel *sent = &net->inputs[slot];
    sk_status status = arena_predictor_step(net->predictor, &net->input, net->seen_s, sent->bytes);
    sent->size = status == SK_OK ? ARENA_INPUT_BYTES : 0;

    for (arena_event event; arena_predictor_next_event(net->predictor, &event);) {
        net->predicted_shots += event.kind == ARENA_EVENT_SHOT;
    }

    arena_prediction now = arena_predictor_get(net->predictor);
    net->foreseen[slot] = now.player.position;
    net->longest_camera_move_m = sk_max(net->longest_camera_move_m, sk_distance(camera, now.eye));
}

static void play_server(network *net)
{
    uint32_t sent = slot_before(net, net->delay);
    const parcel *input = &net->inputs[sent];

    assert_ok(arena_remotes_receive(net->remotes, net->player, input->bytes, input->size));
    arena_remotes_apply(net->remotes);
    tick(net->place);

    if (input->size > 0) {
        float error = sk_distance(net->foreseen[sent], look_at(net->place, net->player).position);
        net->worst_error_m = sk_max(net->worst_error_m, error);
    }

    uint32_t slot = slot_before(net, 0);
    parcel *state = &net->states[slot];
    state->size = arena_remotes_write_state(net->remotes, net->player, state->bytes);
    net->written_s[slot] = arena_get_info(net->place->match).seconds;
}

void exchange(network *net, float seconds)
{
    for (long left = lroundf(seconds * net->place->hz); left > 0; left--) {
        play_client(net);
        play_server(net);
        net->steps++;
    }
}

network *connect_player(ground *place, uint32_t player, float round_trip_s)
{
    network *net = calloc(1, sizeof *net);
    require(net != NULL);

    net->place = place;
    net->player = player;
    net->delay = (uint32_t)lroundf(0.5f * round_trip_s * place->hz);
    net->input.weapon = SK_NONE;

    assert_ok(arena_remotes_create(place->match, &net->remotes));
    assert_ok(arena_remotes_join(net->remotes, player));
    assert_ok(arena_predictor_create(place->level, 1.0f / place->hz, &net->predictor, NULL));

    exchange(net, 2 * round_trip_s + 0.5f);
    net->worst_error_m = 0;
    net->worst_correction_m = 0;
    net->longest_camera_move_m = 0;
    return net;
}

void disconnect(network *net)
{
    arena_predictor_destroy(net->predictor);
    arena_remotes_destroy(net->remotes);
    clear_ground(net->place);
    free(net);
}
