/* Bots: minds attached to units. A bot answers with the input that a player's client would send. */
#ifndef SKIRMISH_BOTS_H
#define SKIRMISH_BOTS_H

#include <skirmish/actions.h>
#include <skirmish/units.h>

typedef struct sk_bot_def {
    uint32_t size;
    uint32_t level; /* of skill, from 1; 0, the default, is the tuning's top level */
    /* 1 makes it a simulated player, for tests and studies: other bots and the director take it for
     * a human. Default 0. */
    uint32_t simulates_human;
} sk_bot_def;

enum {
    SK_BUTTON_FIRE = 1,
    SK_BUTTON_JUMP = 2, /* also swims upwards */
    SK_BUTTON_CROUCH = 4,
    SK_BUTTON_RELOAD = 8,
    SK_BUTTON_USE = 16,
    SK_BUTTON_GADGET = 32
};

enum {
    /* The shot is meant to be seen and heard, but not to hurt. The bot aims it wide, and a game
     * that wants to be sure lets it do no damage. */
    SK_INPUT_FOR_SHOW = 1
};

typedef struct sk_input {
    uint32_t size;
    uint32_t buttons; /* SK_BUTTON_* that are down */
    float forward;    /* in shares of running speed; with `right`, no longer than 1, to 0.2% */
    float right;
    float yaw;
    float pitch;
    uint32_t weapon; /* wanted in hand, or SK_NONE */
    uint32_t gadget; /* the one that SK_BUTTON_GADGET uses */
    uint32_t flags;  /* SK_INPUT_* */
    uint32_t stance; /* SK_STANCE_* wanted */
    uint32_t round;  /* the kind that a launcher is to fire, or SK_NONE */
} sk_input;

enum {
    SK_INTENT_TRAVELS = 1, /* `destination` is set */
    SK_INTENT_LOOKS = 2    /* `look_point` is set */
};

/* What lies behind the input, for games that move their characters in their own way. */
typedef struct sk_intent {
    uint32_t size;
    uint32_t flags; /* SK_INTENT_* */
    sk_vec3 destination;
    sk_vec3 velocity;
    sk_vec3 look_point;
    sk_unit_id target; /* or nobody */
    uint32_t link;     /* the link being crossed, or SK_NONE */
    float path_left;   /* metres to the destination */
    uint32_t stance;   /* SK_STANCE_* */
} sk_intent;

SK_API void sk_bot_def_init(sk_bot_def *def, uint32_t size);

/* An input that asks for nothing: `weapon`, `gadget` and `round` are SK_NONE. */
SK_API void sk_input_init(sk_input *input, uint32_t size);

/* Gives a unit a mind, and takes it away. A NULL def takes the defaults. Functions on a unit that
 * has no bot give SK_NOT_FOUND. */
SK_API sk_status sk_bot_create(sk_world *world, sk_unit_id unit, const sk_bot_def *def);
SK_API sk_status sk_bot_destroy(sk_world *world, sk_unit_id unit);

SK_API sk_status sk_bot_set_level(sk_world *world, sk_unit_id unit, uint32_t level);
SK_API uint32_t sk_bot_level(const sk_world *world, sk_unit_id unit); /* 0 for no bot */

/* The bots that the last step ran, dead ones too, in the order of their keys: all but those that
 * another world owns or that sleep (squads.h). One that falls asleep is listed a last time, with an
 * input that stands still, so a game need read, move and report no others. Returns how many. The
 * array is the world's, until the next step or load. */
SK_API uint32_t sk_world_awake_bots(const sk_world *world, const sk_unit_id **bots);

/* As of the last step. */
SK_API sk_status sk_bot_get_input(const sk_world *world, sk_unit_id unit, sk_input *out);
SK_API sk_status sk_bot_get_intent(const sk_world *world, sk_unit_id unit, sk_intent *out);

/* An input's move axes as a flat vector in the world. */
SK_API sk_vec3 sk_input_direction(const sk_input *input);

/* The name of the action that moves the bot, such as "roam"; else "". The text is the world's. */
SK_API const char *sk_bot_activity(const sk_world *world, sk_unit_id unit);

/* The bot's action list, to read or to change (see minds.h); NULL for no bot. The world updates
 * and owns it. Its first edit may allocate, and give SK_OUT_OF_MEMORY. */
SK_API sk_action_list *sk_bot_actions(sk_world *world, sk_unit_id unit);

#endif
