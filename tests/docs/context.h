/* What the fragments of C in the docs take for granted: the reader's own variables and functions.
 * Fragments are compiled and never linked, so none of it is defined. */
#ifndef TESTS_DOCS_CONTEXT_H
#define TESTS_DOCS_CONTEXT_H

/* Every header comes first, so a fragment's own #include only has to find its file. */
#include <arena/arena.h>
#include <skirmish/bake.h>
#include <skirmish/import.h>
#include <skirmish/recording.h>
#include <skirmish/records.h>
#include <skirmish/skirmish.h>

#include <stdio.h>

/* Any page */
extern sk_world *world, *other, *later_world;
extern sk_level *level;
extern sk_unit_id unit, bot, player, shooter, victim, killer, thief;
extern sk_unit_state state;
extern sk_input input;
extern sk_error error;
extern uint32_t weapon, team, count, capacity;
extern float dt;
extern void *bytes;
extern size_t size;

/* Embedding */
extern sk_vec3 *vertices;
extern uint32_t *indices, vertex_count, triangle_count;
extern uint8_t *blocked;
void engine_cast_rays(const sk_ray *rays, uint32_t ray_count, uint8_t *answers);

/* Action lists and bots */
extern void *character;
extern sk_vec3 post;
void walk_on(void *walker);

/* The director */
extern sk_skill_estimate saved;
extern float score;
void add_player(sk_unit_id id, const char *name, uint32_t side);
void drop_player(sk_unit_id id);

/* Squads and drones */
extern uint64_t key;
extern sk_vec3 village;
void deal_damage(const sk_drone_end *end);

/* Aim assist */
extern sk_aim *aim;
extern sk_aim_frame frame;
extern float camera_yaw, camera_pitch;
extern bool fire;

/* Levels, routes and objectives */
extern sk_vec3 gate_min, gate_max, near_bank, far_bank;
extern sk_path_finder *finder;
extern sk_path_query query;
extern sk_corner *corners;
extern sk_path path;
extern uint32_t buttons;
extern sk_vec3 first_hill, next_hill, red_base, where_it_fell;
extern sk_flag_id red_flag;

/* Ownership */
extern uint32_t my_id, server_id;

/* Drawing and recording */
extern void *engine;
void engine_debug_line(void *renderer, sk_vec3 from, sk_vec3 to, uint32_t colour);
extern sk_recorder *recorder;
extern sk_encoder *encoder;
extern sk_recorded_member member;
extern sk_recorded_state member_state;
extern uint64_t time_us;

#endif
