/* A predicting client, joined to a match by a network that delays both ways. */
#ifndef SKIRMISH_TESTS_LINK_H
#define SKIRMISH_TESTS_LINK_H

#include "arena/ground.h"

#include <arena/prediction.h>

#define LINK_STEPS 64 /* the longest delay */

typedef struct parcel {
    size_t size;
    uint8_t bytes[ARENA_MAX_STATE_BYTES];
} parcel;

typedef struct network {
    ground *place;
    arena_remotes *remotes;
    arena_predictor *predictor;
    uint32_t player;
    uint32_t delay; /* each way, in steps */
    uint32_t steps;
    double seen_s; /* when the server wrote what the client last heard */
    sk_input input;

    parcel inputs[LINK_STEPS];
    parcel states[LINK_STEPS];
    double written_s[LINK_STEPS];
    sk_vec3 foreseen[LINK_STEPS]; /* where each step's input was predicted to lead */

    float worst_error_m; /* between that and where it led */
    float worst_correction_m;
    float longest_camera_move_m; /* in one step */
    uint32_t predicted_shots;
    uint32_t turns;
} network;

/* Returns once the client has heard from the server, and its first inputs have been answered. */
network *connect_player(ground *place, uint32_t player, float round_trip_s);
void disconnect(network *net);

/* Client and server each play these steps. The client holds `net->input`, and turns when told. */
void exchange(network *net, float seconds);

#endif
