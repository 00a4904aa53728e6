/* The arena's vehicles, as data, and what one has beside what every player has. */
#ifndef ARENA_VEHICLES_H
#define ARENA_VEHICLES_H

#include <arena/arena.h>

typedef enum ari_face {
    ARI_FRONT,
    ARI_SIDE,
    ARI_REAR,
    ARI_TOP,
    ARI_FACE_COUNT
} ari_face;

typedef struct ari_chassis {
    const char *name;
    float length;
    float width;
    float height;
    bool tracked;
    float plating; /* as the world is told: 0 for a truck, and 1 for a tank */
    float health;
    float armour[ARI_FACE_COUNT]; /* the penetration that each face stops */
    float speed;
    uint32_t gun; /* or SK_NONE */
} ari_chassis;

extern const ari_chassis ari_chassis_table[ARENA_CHASSIS_COUNT];

typedef struct ari_route {
    sk_vec3 points[ARENA_MAX_ROUTE_POINTS];
    uint32_t count;
    bool loops;
} ari_route;

/* A vehicle's input is its turret's view and trigger. */
typedef struct ari_hull {
    float yaw;
    float speed;
    float look_wait_s; /* until the gunner next looks for a target */
    float noise_wait_s;
    uint32_t faults;     /* SK_UNIT_IMMOBILE and SK_UNIT_DISARMED */
    uint32_t route_step; /* the point that it is making for */
    uint32_t crew;       /* who were fit at the last count */
    uint32_t target;     /* a player, or SK_NONE */
} ari_hull;

void ari_fit_out_vehicle(arena_player_def *def);
void ari_describe_vehicle(arena_chassis chassis, sk_unit_def *def);

#endif
