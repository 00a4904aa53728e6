/* DetourCrowd, steering agents over the mesh of a detour_peer. */
#ifndef SKIRMISH_BENCH_DETOUR_CROWD_H
#define SKIRMISH_BENCH_DETOUR_CROWD_H

#include "detour/detour_peer.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct detour_crowd detour_crowd;

typedef struct detour_agent {
    sk_vec3 position;
    bool holds_path;   /* its search has finished */
    bool needs_a_goal; /* it has none, has arrived, or cannot get there */
} detour_agent;

/* It borrows the peer. NULL when DetourCrowd refuses. */
detour_crowd *detour_crowd_create(detour_peer *peer, const sk_body *body, uint32_t capacity);
void detour_crowd_destroy(detour_crowd *crowd);

/* Agents are numbered from 0 as they are added. */
void detour_crowd_add(detour_crowd *crowd, sk_vec3 position);
void detour_crowd_send(detour_crowd *crowd, uint32_t agent, sk_place goal);
detour_agent detour_crowd_get(detour_crowd *crowd, uint32_t agent);

void detour_crowd_update(detour_crowd *crowd, float dt);

#ifdef __cplusplus
}
#endif

#endif
