/* A Quake 3 map's entities: blocks of text that each hold keys and values. */
#ifndef SKIRMISH_KIT_QUAKE_ENTITIES_H
#define SKIRMISH_KIT_QUAKE_ENTITIES_H

#include "common/array.h"
#include "import/quake/lumps.h"

/* Each text is "" when the entity does not give it. Numbers are in the game's units. */
typedef struct bsp_entity {
    const char *classname, *targetname, *target, *team, *model;
    const char *origin, *angle, *angles, *spawnflags;
    const char *speed, *wait, *lip, *height, *health, *dmg, *count, *gravity;
    const char *gametype, *notfree, *notteam, *notq3a, *nobots;
} bsp_entity;

typedef struct bsp_entities {
    char *text; /* what the entities point into */
    SKK_ARRAY(bsp_entity) all;
} bsp_entities;

/* Keeps what capture the flag would have on a map with flags, and otherwise what deathmatch would;
 * and the spawns of both. Free them whatever this returns. */
sk_status skk_entities_read(bsp_entities *entities, const bsp_file *file, sk_error *error);
void skk_entities_free(bsp_entities *entities);

/* The first entity after `previous` (NULL starts) that `source` targets, or NULL. */
const bsp_entity *skk_entities_next_target(const bsp_entities *entities, const bsp_entity *source,
                                           const bsp_entity *previous);

bool skk_entity_is(const bsp_entity *entity, const char *classname);
bool skk_entity_has_flag(const bsp_entity *entity, uint32_t flag);
bool skk_entities_are_teamed(const bsp_entity *a, const bsp_entity *b);

/* As in the game, text that is no number is not an error. */
float skk_entity_number(const char *text, float fallback);

/* The same, for keys where zero also asks for the default. */
float skk_entity_positive(const char *text, float fallback);

/* In metres and radians, on our axes. */
sk_vec3 skk_entity_origin(const bsp_entity *entity);
sk_vec3 skk_entity_direction(const bsp_entity *entity);
float skk_entity_yaw(const bsp_entity *entity);

/* The entity's brush model, if it has one. Its bounds do not include the origin. */
bool skk_entity_model(const bsp_entity *entity, const bsp_file *file, bsp_model *model);

#endif
