/* Writing actions for bots, and reading what a bot knows.
 *
 * In a bot's action list the context's `subject` is an sk_mind. An action reads the mind and tells
 * it what to want; wants last until the next update. Minds may think on several threads at once,
 * so an action must not call the world. */
#ifndef SKIRMISH_MINDS_H
#define SKIRMISH_MINDS_H

#include <skirmish/maths.h>
#include <skirmish/units.h>

typedef struct sk_mind sk_mind;

/* The lanes of a bot. Bits 16 and up are the game's own. */
enum {
    SK_LANE_MOVE = 1,
    SK_LANE_AIM = 2,    /* the view and the trigger */
    SK_LANE_WEAPON = 4, /* which weapon is in hand */
    SK_LANE_CHOICE = 8, /* decisions that other actions carry out */
    SK_LANE_STANCE = 16
};

/* The built-in action types. docs/reference/built-in-actions.md gives their lanes and priorities. A
 * later release may add some, or cease to use one, but gives no number a new meaning. */
enum {
    SK_BUILTIN_CHOOSE_TARGET = 1,
    SK_BUILTIN_CHOOSE_WEAPON = 2,
    SK_BUILTIN_CROSS_LINK = 3,
    SK_BUILTIN_UNSTICK = 4,
    SK_BUILTIN_SHOOT = 5,
    SK_BUILTIN_FIGHT = 6,
    SK_BUILTIN_FETCH = 7,
    SK_BUILTIN_SEARCH = 8,
    SK_BUILTIN_WATCH = 9,
    SK_BUILTIN_ROAM = 10,
    SK_BUILTIN_CHOOSE_PICKUP = 11,
    SK_BUILTIN_LOOK_AROUND = 12,
    SK_BUILTIN_CHOOSE_TACTIC = 13,
    SK_BUILTIN_EVADE = 14,
    SK_BUILTIN_USE_GADGET = 15,
    SK_BUILTIN_FLEE = 16,
    SK_BUILTIN_SERVE = 17,
    SK_BUILTIN_WALK_ROUTE = 18,
    SK_BUILTIN_WEAVE = 19,
    SK_BUILTIN_SQUAD = 20, /* holds the rest */
    SK_BUILTIN_LOB = 21,
    SK_BUILTIN_DUCK = 22,
    SK_BUILTIN_TAKE_COVER = 23,
    SK_BUILTIN_SUPPRESS = 24,
    SK_BUILTIN_SCREEN = 25,
    SK_BUILTIN_KEEP_PLACE = 26,
    SK_BUILTIN_KEEP_LOW = 27,
    SK_BUILTIN_COVER_ARC = 28,
    SK_BUILTIN_LAUNCH = 29
};

/* A drone's, which the same page describes. */
enum {
    SK_BUILTIN_DRONE_EXPIRE = 40,
    SK_BUILTIN_DRONE_HUNT = 41,
    SK_BUILTIN_DRONE_CIRCLE_SPOT = 42,
    SK_BUILTIN_DRONE_ATTACK = 43,
    SK_BUILTIN_DRONE_LOITER = 44,
    SK_BUILTIN_DRONE_LOOK_OUT = 45
};

enum {
    SK_CONTACT_HEARD = 0,
    SK_CONTACT_FELT = 1, /* it hit the bot */
    SK_CONTACT_SEEN = 2,
    SK_CONTACT_IN_SIGHT = 3
};

/* An enemy, as the bot believes it to be. */
typedef struct sk_contact {
    uint32_t size;
    uint32_t source; /* SK_CONTACT_*: how the bot last learned of it */
    sk_unit_id unit;
    sk_vec3 position;
    sk_vec3 velocity;
    float age_s;
    float confidence; /* fades from 1 to 0 */
} sk_contact;

enum {
    SK_TRAVEL_UNDER_WAY = 0,
    SK_TRAVEL_ARRIVED = 1,
    SK_TRAVEL_FAILED = 2 /* no path ends near enough */
};

enum {
    SK_RAY_PENDING = 0,
    SK_RAY_CLEAR = 1,
    SK_RAY_BLOCKED = 2,
    SK_RAY_EXPIRED = 3 /* or never asked */
};

#define SK_MIND_RAYS 2

/* A bot's mind, to read between steps; NULL for no bot. It is the world's. */
SK_API const sk_mind *sk_bot_mind(const sk_world *world, sk_unit_id unit);

SK_API sk_unit_id sk_mind_unit(const sk_mind *mind);
SK_API sk_status sk_mind_get_self(const sk_mind *mind, sk_unit_state *out);

/* The enemies that it has had time to react to. SK_NOT_FOUND past the end, or for no target. */
SK_API sk_status sk_mind_get_contact(const sk_mind *mind, uint32_t index, sk_contact *out);
SK_API sk_status sk_mind_get_target(const sk_mind *mind, sk_contact *out);

/* The corners that are left of its path. SK_NOT_FOUND past the end. */
SK_API sk_status sk_mind_get_corner(const sk_mind *mind, uint32_t index, sk_vec3 *out);

/* The mind's own stream, which keeps a match repeatable. */
SK_API sk_random *sk_mind_random(sk_mind *mind);

/* Finds and follows a path to within `radius` of a goal, and returns an SK_TRAVEL_* value. */
SK_API uint32_t sk_mind_go_to(sk_mind *mind, sk_vec3 goal, float radius);

/* Moves along a flat direction of length up to 1, but not off the mesh. */
SK_API void sk_mind_move(sk_mind *mind, sk_vec3 direction);

/* Turns towards a point, at the pace of the bot's hand. */
SK_API void sk_mind_look_at(sk_mind *mind, sk_vec3 point);

SK_API void sk_mind_press(sk_mind *mind, uint32_t buttons);
SK_API void sk_mind_take_stance(sk_mind *mind, uint32_t stance);
SK_API void sk_mind_hold_weapon(sk_mind *mind, uint32_t weapon);

/* Asks for a ray in one of SK_MIND_RAYS slots, and later reads an SK_RAY_* value from it. */
SK_API sk_status sk_mind_ask_ray(sk_mind *mind, uint32_t slot, sk_vec3 from, sk_vec3 to,
                                 uint32_t mask);
SK_API uint32_t sk_mind_read_ray(const sk_mind *mind, uint32_t slot);

#endif
