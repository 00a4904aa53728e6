/* A client's guess at its own player, ahead of the server. <arena/remotes.h> is the server's half.
 *
 * It plays each input at once with the arena's own code: the body, the weapon in hand, its shells,
 * and the level's movers. When the server's word comes, it starts again from that, and plays the
 * inputs that the server had not yet seen. */
#ifndef ARENA_PREDICTION_H
#define ARENA_PREDICTION_H

#include <arena/remotes.h>
#include <skirmish/aim.h>

#define ARENA_MAX_UNANSWERED_INPUTS 128

typedef struct arena_predictor arena_predictor;

/* `step_s` is the length of the server's steps. The level is borrowed. */
sk_status arena_predictor_create(const sk_level *level, float step_s, arena_predictor **out,
                                 sk_error *error);
void arena_predictor_destroy(arena_predictor *predictor);

/* Takes what arena_remotes_write_state wrote. After SK_BAD_DATA nothing has changed. */
sk_status arena_predictor_correct(arena_predictor *predictor, const void *bytes, size_t size);

/* Plays one step, and writes the ARENA_INPUT_BYTES to send for it. `seen_s` is the match's time at
 * which the others are being shown. SK_FULL, with nothing played: the server has not yet spoken, or
 * too many inputs are unanswered. */
sk_status arena_predictor_step(arena_predictor *predictor, const sk_input *input, double seen_s,
                               void *bytes);

/* The shots and gadgets of the last step. Playing an input again makes none. */
bool arena_predictor_next_event(arena_predictor *predictor, arena_event *out);

/* True once for each spawn or teleport, after which the client must look level along `yaw`. */
bool arena_predictor_take_turn(arena_predictor *predictor, float *yaw);

typedef struct arena_prediction {
    arena_player player; /* its life, health and armour are the server's; it has no figures */
    /* Where to put the camera before and after the last step. Corrections, stairs and changes of
     * stance are eased in. */
    sk_vec3 eye_before;
    sk_vec3 eye;
    uint32_t usable_weapons; /* bit 1 << weapon for each that has something to fire */
    uint32_t best_weapon;    /* of those, or SK_NONE */
    float busy_s;            /* until the weapon can act */
    float respawn_s;
    uint32_t last_input; /* the number of the last one played */
    uint32_t unanswered;
    float correction_m; /* by which the server's last word moved it; 0 for a spawn */
    float pace;         /* run the steps this much faster, to keep the server's queue short */
} arena_prediction;

arena_prediction arena_predictor_get(const arena_predictor *predictor);

/* The player's own shells in flight, and the movers, as they will be. */
bool arena_predictor_get_projectile(const arena_predictor *predictor, uint32_t index,
                                    arena_projectile *out);
const sk_vec3 *arena_predictor_mover_offsets(const arena_predictor *predictor);

/* What a shot at another player must meet. It reads the chassis, drone, stance, position and yaw.
 */
sk_hitbox arena_predictor_hitbox(const arena_predictor *predictor, const arena_player *other);

/* Of a weapon or a gadget: its properties or NULL, and how long its smoke lasts or 0. */
const sk_weapon_def *arena_weapon_def(uint32_t weapon);
float arena_smoke_seconds(uint32_t weapon);

/* The weapon that fires a round, or SK_NONE. */
uint32_t arena_round_launcher(uint32_t round);

#endif
