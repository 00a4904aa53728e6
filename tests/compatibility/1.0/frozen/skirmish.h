/* The headers of release 1.0, made by scripts/record-release. */
#ifndef SKIRMISH_BASE_H
#define SKIRMISH_BASE_H 
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#ifndef SK_EXPORT
#if defined(_WIN32) && defined(SK_BUILDING)
#define SK_EXPORT __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SK_EXPORT __attribute__((visibility("default")))
#else
#define SK_EXPORT 
#endif
#endif
#ifdef __cplusplus
#define SK_API extern "C" SK_EXPORT
#else
#define SK_API SK_EXPORT
#endif
#define SK_VERSION "1.0.0"
#define SK_VERSION_NUMBER 10000
#define SK_NONE 0xFFFFFFFFU
#define SK_MAX_COORDINATE 32768.0f
typedef int32_t sk_status;
enum {
    SK_OK = 0,
    SK_PARTIAL = 1,
    SK_BAD_ARGUMENT = -1,
    SK_STALE_ID = -2,
    SK_NEEDS_NEWER_LIBRARY = -3,
    SK_OUT_OF_MEMORY = -4,
    SK_FULL = -5,
    SK_NOT_FOUND = -6,
    SK_BAD_DATA = -7,
    SK_IO_ERROR = -8,
    SK_OUTDATED = -9
};
typedef struct sk_error {
    char message[512];
} sk_error;
typedef struct sk_allocator {
    void *(*allocate)(size_t bytes, void *user);
    void (*release)(void *memory, void *user);
    void *user;
} sk_allocator;
typedef struct sk_vec3 {
    float x, y, z;
} sk_vec3;
SK_API const char *sk_version(void);
SK_API uint32_t sk_version_number(void);
SK_API const char *sk_status_text(sk_status status);
#endif
#ifndef SKIRMISH_VEC3_H
#define SKIRMISH_VEC3_H 
#include <math.h>
static inline float sk_min(float a, float b)
{
    return a < b ? a : b;
}
static inline float sk_max(float a, float b)
{
    return a > b ? a : b;
}
static inline float sk_clamp(float value, float low, float high)
{
    return sk_min(sk_max(value, low), high);
}
static inline sk_vec3 sk_v3(float x, float y, float z)
{
    sk_vec3 v = {x, y, z};
    return v;
}
static inline sk_vec3 sk_add(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(a.x + b.x, a.y + b.y, a.z + b.z);
}
static inline sk_vec3 sk_sub(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(a.x - b.x, a.y - b.y, a.z - b.z);
}
static inline sk_vec3 sk_scale(sk_vec3 v, float factor)
{
    return sk_v3(v.x * factor, v.y * factor, v.z * factor);
}
static inline sk_vec3 sk_add_scaled(sk_vec3 a, sk_vec3 b, float factor)
{
    return sk_add(a, sk_scale(b, factor));
}
static inline sk_vec3 sk_lerp(sk_vec3 a, sk_vec3 b, float share)
{
    return sk_add_scaled(a, sk_sub(b, a), share);
}
static inline sk_vec3 sk_raised(sk_vec3 v, float height)
{
    return sk_v3(v.x, v.y + height, v.z);
}
static inline sk_vec3 sk_flat(sk_vec3 v)
{
    return sk_v3(v.x, 0.0f, v.z);
}
static inline sk_vec3 sk_lowest(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(sk_min(a.x, b.x), sk_min(a.y, b.y), sk_min(a.z, b.z));
}
static inline sk_vec3 sk_highest(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(sk_max(a.x, b.x), sk_max(a.y, b.y), sk_max(a.z, b.z));
}
static inline float sk_dot(sk_vec3 a, sk_vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
static inline sk_vec3 sk_cross(sk_vec3 a, sk_vec3 b)
{
    return sk_v3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
static inline float sk_length(sk_vec3 v)
{
    return sqrtf(sk_dot(v, v));
}
static inline float sk_distance(sk_vec3 a, sk_vec3 b)
{
    return sk_length(sk_sub(a, b));
}
static inline float sk_flat_distance(sk_vec3 a, sk_vec3 b)
{
    return sk_length(sk_flat(sk_sub(a, b)));
}
static inline sk_vec3 sk_normalized(sk_vec3 v)
{
    float length = sk_length(v);
    return length > 1e-6f ? sk_scale(v, 1.0f / length) : sk_v3(0.0f, 0.0f, 0.0f);
}
static inline bool sk_in_bounds(sk_vec3 v)
{
    return fabsf(v.x) <= SK_MAX_COORDINATE && fabsf(v.y) <= SK_MAX_COORDINATE &&
           fabsf(v.z) <= SK_MAX_COORDINATE;
}
#endif
#ifndef SKIRMISH_UNITS_H
#define SKIRMISH_UNITS_H 
typedef struct sk_world sk_world;
typedef struct sk_unit_id {
    uint32_t slot, generation;
} sk_unit_id;
static inline bool sk_unit_equal(sk_unit_id a, sk_unit_id b)
{
    return a.slot == b.slot && a.generation == b.generation;
}
static inline bool sk_unit_is_nobody(sk_unit_id unit)
{
    return unit.generation == 0;
}
#define SK_NO_TEAM 0
enum {
    SK_KIND_SOLDIER = 0,
    SK_KIND_VEHICLE = 1,
    SK_KIND_AIRCRAFT = 2,
    SK_KIND_DRONE = 3
};
enum {
    SK_TRAIT_SCRIPTED = 1,
    SK_TRAIT_TRACKED = 2,
    SK_TRAIT_ANTI_TANK = 4,
    SK_TRAIT_SEATLESS = 8
};
enum {
    SK_STANCE_STAND = 0,
    SK_STANCE_CROUCH = 1,
    SK_STANCE_PRONE = 2
};
typedef struct sk_unit_def {
    uint32_t size;
    uint32_t team;
    uint64_t key;
    float radius;
    float height;
    float eye_height;
    float max_health;
    float max_armour;
    uint32_t kind;
    uint64_t group;
    uint32_t traits;
    float length;
    float plating;
    uint32_t unused;
} sk_unit_def;
enum {
    SK_UNIT_DEAD = 1,
    SK_UNIT_AIRBORNE = 2,
    SK_UNIT_SWIMMING = 4,
    SK_UNIT_CLIMBING = 8,
    SK_UNIT_RELOADING = 16,
    SK_UNIT_FAINT = 32,
    SK_UNIT_DOWNED = 64,
    SK_UNIT_UNTARGETABLE = 128,
    SK_UNIT_IMMOBILE = 256,
    SK_UNIT_DISARMED = 512,
    SK_UNIT_PILOTED = 1024
};
typedef struct sk_unit_state {
    uint32_t size;
    uint32_t flags;
    sk_vec3 position;
    sk_vec3 velocity;
    float yaw;
    float pitch;
    float health;
    float armour;
    uint32_t weapon;
    uint32_t stance;
} sk_unit_state;
SK_API void sk_unit_def_init(sk_unit_def *def, uint32_t size);
SK_API void sk_unit_state_init(sk_unit_state *state, uint32_t size);
SK_API float sk_stance_height_share(uint32_t stance);
SK_API sk_status sk_unit_create(sk_world *world, const sk_unit_def *def, sk_unit_id *out);
SK_API sk_status sk_unit_get_def(const sk_world *world, sk_unit_id unit, sk_unit_def *out);
SK_API sk_status sk_unit_destroy(sk_world *world, sk_unit_id unit);
SK_API bool sk_unit_exists(const sk_world *world, sk_unit_id unit);
SK_API sk_status sk_unit_set_state(sk_world *world, sk_unit_id unit, const sk_unit_state *state);
SK_API sk_status sk_unit_get_state(const sk_world *world, sk_unit_id unit, sk_unit_state *out);
SK_API sk_status sk_unit_set_team(sk_world *world, sk_unit_id unit, uint32_t team);
#define SK_MAX_PEACE_TEAM 31
SK_API sk_status sk_world_set_hostile(sk_world *world, uint32_t team, uint32_t other, bool hostile);
SK_API sk_status sk_unit_set_group(sk_world *world, sk_unit_id unit, uint64_t group);
SK_API sk_status sk_unit_set_vehicle(sk_world *world, sk_unit_id unit, sk_unit_id vehicle);
SK_API sk_status sk_unit_set_spectator(sk_world *world, sk_unit_id unit, bool spectator);
SK_API sk_unit_id sk_unit_find(const sk_world *world, uint64_t key);
SK_API uint64_t sk_unit_key(const sk_world *world, sk_unit_id unit);
#endif
#ifndef SKIRMISH_TUNING_H
#define SKIRMISH_TUNING_H 
#define SK_MAX_SKILL_LEVELS 255
typedef struct sk_tuning sk_tuning;
typedef struct sk_range {
    float low, high;
} sk_range;
enum {
    SK_TUNABLE_NUMBER = 0,
    SK_TUNABLE_WHOLE = 1,
    SK_TUNABLE_SWITCH = 2,
    SK_TUNABLE_CHANCE = 3,
    SK_TUNABLE_RANGE = 4
};
typedef struct sk_tunable {
    uint32_t size;
    uint32_t type;
    uint32_t per_level;
    uint32_t unused;
    sk_range allowed;
    const char *key;
    const char *unit;
    const char *help;
} sk_tunable;
SK_API sk_status sk_tuning_create(const sk_allocator *allocator, sk_tuning **out);
SK_API void sk_tuning_destroy(sk_tuning *tuning);
SK_API sk_status sk_tuning_copy(sk_tuning *to, const sk_tuning *from);
SK_API sk_status sk_tuning_set(sk_tuning *tuning, const char *key, float value, sk_error *error);
SK_API sk_status sk_tuning_set_range(sk_tuning *tuning, const char *key, float low, float high,
                                     sk_error *error);
SK_API sk_status sk_tuning_get(const sk_tuning *tuning, const char *key, sk_range *out);
SK_API uint32_t sk_tuning_level_count(const sk_tuning *tuning);
SK_API sk_status sk_tuning_change(sk_tuning *tuning, const char *const *keys,
                                  const char *const *values, uint32_t count, uint32_t *refused,
                                  sk_error *error);
SK_API sk_status sk_tunable_get(uint32_t index, sk_tunable *out);
SK_API sk_status sk_tunable_find(const char *key, sk_tunable *out, sk_error *error);
SK_API sk_status sk_tuning_save(const sk_tuning *tuning, void *bytes, size_t capacity,
                                size_t *size);
SK_API sk_status sk_tuning_load(sk_tuning *tuning, const void *bytes, size_t size, sk_error *error);
#endif
#ifndef SKIRMISH_MATHS_H
#define SKIRMISH_MATHS_H 
#define SK_PI 3.14159265358979f
#define SK_DEGREE (SK_PI / 180.0f)
SK_API float sk_sin(float angle);
SK_API float sk_cos(float angle);
SK_API float sk_atan2(float y, float x);
SK_API float sk_wrap_angle(float angle);
SK_API float sk_exp(float x);
SK_API sk_vec3 sk_direction(float yaw, float pitch);
SK_API float sk_yaw_of(sk_vec3 direction);
SK_API float sk_pitch_of(sk_vec3 direction);
typedef struct sk_random {
    uint64_t state;
} sk_random;
SK_API void sk_random_seed(sk_random *random, uint64_t seed, uint64_t stream);
SK_API uint32_t sk_random_bits(sk_random *random);
SK_API uint32_t sk_random_below(sk_random *random, uint32_t limit);
SK_API float sk_random_between(sk_random *random, float low, float high);
SK_API float sk_random_normal(sk_random *random);
SK_API bool sk_random_chance(sk_random *random, float chance);
SK_API uint64_t sk_hash(uint64_t hash, const void *bytes, size_t count);
#endif
#ifndef SKIRMISH_LEVEL_H
#define SKIRMISH_LEVEL_H 
typedef struct sk_level sk_level;
typedef struct sk_level_builder sk_level_builder;
enum {
    SK_MASK_SIGHT = 1,
    SK_MASK_SHOT = 2,
    SK_MASK_MOVE = 4,
    SK_MASK_SOLID = 7
};
typedef struct sk_body {
    uint32_t size;
    float radius;
    float height;
    float eye_height;
    float step_height;
    float max_slope;
    float run_speed;
    float jump_speed;
    float gravity;
    float air_acceleration;
    float max_drop;
} sk_body;
enum {
    SK_AREA_GROUND = 0,
    SK_AREA_WATER = 1,
    SK_AREA_DOOR = 2,
    SK_AREA_LEDGE = 3,
    SK_AREA_FIRST_CUSTOM = 8,
    SK_AREA_SLOTS = 16
};
enum {
    SK_LINK_WALK = 0,
    SK_LINK_DROP = 1,
    SK_LINK_JUMP = 2,
    SK_LINK_PAD = 3,
    SK_LINK_TELEPORT = 4,
    SK_LINK_LADDER = 5,
    SK_LINK_LIFT = 6,
    SK_LINK_SWIM = 7
};
typedef struct sk_link {
    uint32_t size;
    uint32_t kind;
    sk_vec3 start;
    sk_vec3 end;
    sk_vec3 via;
    float speed;
    float coast_s;
    float cost;
    uint32_t mover;
} sk_link;
enum {
    SK_POINT_SPAWN = 0,
    SK_POINT_PICKUP = 1,
    SK_POINT_FLAG = 2,
    SK_POINT_WAYPOINT = 3
};
typedef struct sk_point {
    uint32_t size;
    uint32_t kind;
    sk_vec3 position;
    float yaw;
    uint32_t team;
    float weight;
    float amount;
    char label[32];
} sk_point;
enum {
    SK_VOLUME_HAZARD = 0,
    SK_VOLUME_PAD = 1,
    SK_VOLUME_TELEPORT = 2,
    SK_VOLUME_WATER = 3,
    SK_VOLUME_LADDER = 4
};
typedef struct sk_volume {
    uint32_t size;
    uint32_t kind;
    sk_vec3 min;
    sk_vec3 max;
    sk_vec3 vector;
    float yaw;
    float damage;
} sk_volume;
typedef struct sk_plane {
    sk_vec3 normal;
    float offset;
} sk_plane;
enum {
    SK_MOVER_DOOR = 0,
    SK_MOVER_LIFT = 1,
    SK_MOVER_SHUTTLE = 2
};
typedef struct sk_mover {
    uint32_t size;
    uint32_t kind;
    sk_vec3 travel;
    float speed;
    float wait_s;
    sk_vec3 trigger_min;
    sk_vec3 trigger_max;
    sk_vec3 min;
    sk_vec3 max;
} sk_mover;
typedef struct sk_triangle {
    uint32_t size;
    sk_vec3 corners[3];
    uint32_t mask;
    uint32_t mover;
} sk_triangle;
#define SK_MAX_POLYGON_CORNERS 6
typedef struct sk_polygon {
    uint32_t size;
    uint32_t corner_count;
    sk_vec3 corners[SK_MAX_POLYGON_CORNERS];
    uint32_t neighbours[SK_MAX_POLYGON_CORNERS];
    uint32_t area;
    uint32_t island;
    uint32_t region;
} sk_polygon;
typedef struct sk_level_info {
    uint32_t size;
    uint32_t triangle_count;
    uint32_t polygon_count;
    uint32_t link_count;
    uint32_t point_count;
    uint32_t volume_count;
    uint32_t mover_count;
    sk_vec3 min;
    sk_vec3 max;
    uint32_t main_region;
    uint64_t hash;
} sk_level_info;
SK_API void sk_body_init(sk_body *body, uint32_t size);
SK_API void sk_link_init(sk_link *link, uint32_t size);
SK_API void sk_point_init(sk_point *point, uint32_t size);
SK_API void sk_volume_init(sk_volume *volume, uint32_t size);
SK_API void sk_mover_init(sk_mover *mover, uint32_t size);
SK_API sk_status sk_level_builder_create(const sk_body *body, const sk_allocator *allocator,
                                         sk_level_builder **out);
SK_API void sk_level_builder_destroy(sk_level_builder *builder);
SK_API sk_status sk_level_add_triangles(sk_level_builder *builder, const sk_vec3 *vertices,
                                        uint32_t vertex_count, const uint32_t *indices,
                                        uint32_t triangle_count, uint32_t mask, uint32_t mover);
SK_API sk_status sk_level_add_box(sk_level_builder *builder, sk_vec3 min, sk_vec3 max,
                                  uint32_t mask, uint32_t mover);
SK_API sk_status sk_level_add_polygon(sk_level_builder *builder, const sk_vec3 *corners,
                                      uint32_t corner_count, uint32_t area);
SK_API sk_status sk_level_add_nav_triangles(sk_level_builder *builder, const sk_vec3 *vertices,
                                            uint32_t vertex_count, const uint32_t *indices,
                                            uint32_t triangle_count, const uint32_t *areas);
SK_API sk_status sk_level_add_link(sk_level_builder *builder, const sk_link *link);
SK_API sk_status sk_level_add_point(sk_level_builder *builder, const sk_point *point);
SK_API sk_status sk_level_add_volume(sk_level_builder *builder, const sk_volume *volume,
                                     const sk_plane *planes, uint32_t plane_count);
SK_API sk_status sk_level_add_mover(sk_level_builder *builder, const sk_mover *mover);
enum {
    SK_PART_GEOMETRY = 1,
    SK_PART_POLYGONS = 2,
    SK_PART_LINKS = 4,
    SK_PART_POINTS = 8,
    SK_PART_WAYPOINTS = 16
};
SK_API sk_status sk_level_add_level(sk_level_builder *builder, const sk_level *level,
                                    uint32_t parts);
SK_API sk_status sk_level_build(const sk_level_builder *builder, sk_level **out, sk_error *error);
SK_API sk_status sk_level_save(const sk_level *level, void *bytes, size_t capacity, size_t *size);
SK_API sk_status sk_level_load(const void *bytes, size_t size, const sk_allocator *allocator,
                               sk_level **out, sk_error *error);
SK_API void sk_level_destroy(sk_level *level);
SK_API sk_status sk_level_get_info(const sk_level *level, sk_level_info *out);
SK_API sk_status sk_level_get_body(const sk_level *level, sk_body *out);
SK_API sk_status sk_level_get_triangle(const sk_level *level, uint32_t index, sk_triangle *out);
SK_API sk_status sk_level_get_polygon(const sk_level *level, uint32_t index, sk_polygon *out);
SK_API sk_status sk_level_get_link(const sk_level *level, uint32_t index, sk_link *out);
SK_API sk_status sk_level_get_point(const sk_level *level, uint32_t index, sk_point *out);
SK_API sk_status sk_level_get_volume(const sk_level *level, uint32_t index, sk_volume *out);
SK_API sk_status sk_level_get_mover(const sk_level *level, uint32_t index, sk_mover *out);
#endif
#ifndef SKIRMISH_ACTIONS_H
#define SKIRMISH_ACTIONS_H 
typedef struct sk_action_registry sk_action_registry;
typedef struct sk_action_list sk_action_list;
typedef uint32_t sk_action_id;
typedef struct sk_action_context {
    sk_action_list *list;
    void *state;
    void *subject;
    void *user;
    sk_action_id action;
    float dt;
} sk_action_context;
typedef uint32_t sk_action_result;
enum {
    SK_ACTION_PASS = 0,
    SK_ACTION_BLOCK = 1,
    SK_ACTION_DONE = 2,
    SK_ACTION_REMOVE = 3
};
enum {
    SK_ACTION_GROUP = 0,
    SK_FIRST_CUSTOM_ACTION = 0x1000
};
typedef struct sk_action_type {
    uint32_t size;
    uint32_t id;
    uint32_t version;
    uint32_t state_size;
    uint32_t lanes;
    float priority;
    char name[32];
    bool (*condition)(const sk_action_context *context);
    void (*start)(const sk_action_context *context);
    sk_action_result (*update)(const sk_action_context *context);
    void (*stop)(const sk_action_context *context);
    void (*suspend)(const sk_action_context *context);
    void (*resume)(const sk_action_context *context);
    float (*urgency)(const sk_action_context *context);
    void *user;
} sk_action_type;
typedef struct sk_action_def {
    uint32_t size;
    uint32_t type;
    uint32_t lanes;
    float priority;
    sk_action_id parent;
    uint32_t state_size;
    const void *state;
} sk_action_def;
typedef struct sk_action_list_def {
    uint32_t size;
    uint32_t max_actions;
    uint32_t max_state_bytes;
    uint32_t max_history;
    void *subject;
} sk_action_list_def;
enum {
    SK_ACTION_IS_WAITING = 0,
    SK_ACTION_IS_RUNNING = 1,
    SK_ACTION_IS_BLOCKED = 2,
    SK_ACTION_IS_SUSPENDED = 3
};
typedef struct sk_action_info {
    uint32_t size;
    sk_action_id action;
    sk_action_id parent;
    sk_action_id blocker;
    uint32_t type;
    uint32_t lanes;
    uint32_t status;
    uint32_t blocking;
    float priority;
    char name[32];
} sk_action_info;
enum {
    SK_HISTORY_STARTED = 0,
    SK_HISTORY_SUSPENDED = 1,
    SK_HISTORY_RESUMED = 2,
    SK_HISTORY_FINISHED = 3,
    SK_HISTORY_LAPSED = 4,
    SK_HISTORY_REMOVED = 5,
    SK_HISTORY_NOTED = 6
};
typedef struct sk_action_record {
    uint32_t size;
    uint32_t kind;
    double time_s;
    uint32_t type;
    uint32_t blocker_type;
    uint32_t lanes;
    char why[28];
} sk_action_record;
SK_API void sk_action_type_init(sk_action_type *type, uint32_t size);
SK_API void sk_action_def_init(sk_action_def *def, uint32_t size);
SK_API void sk_action_list_def_init(sk_action_list_def *def, uint32_t size);
SK_API sk_status sk_action_registry_create(const sk_allocator *allocator, sk_action_registry **out);
SK_API void sk_action_registry_destroy(sk_action_registry *registry);
SK_API sk_status sk_action_register(sk_action_registry *registry, const sk_action_type *type);
SK_API const char *sk_action_type_name(const sk_action_registry *registry, uint32_t type);
SK_API sk_status sk_action_list_create(const sk_action_registry *registry,
                                       const sk_action_list_def *def, sk_action_list **out);
SK_API void sk_action_list_destroy(sk_action_list *list);
SK_API sk_status sk_action_list_update(sk_action_list *list, float dt);
SK_API sk_status sk_action_list_reset(sk_action_list *list);
SK_API sk_status sk_action_add(sk_action_list *list, const sk_action_def *def, sk_action_id *out);
SK_API sk_status sk_action_remove(sk_action_list *list, sk_action_id action);
SK_API sk_status sk_action_set_priority(sk_action_list *list, sk_action_id action, float priority);
SK_API sk_status sk_action_replace(sk_action_list *list, sk_action_id action, uint32_t type,
                                   sk_action_id *out);
SK_API sk_action_id sk_action_find(const sk_action_list *list, uint32_t type);
SK_API void sk_action_explain(const sk_action_context *context, const char *why);
SK_API sk_status sk_action_list_get_action(const sk_action_list *list, uint32_t index,
                                           sk_action_info *out);
SK_API sk_status sk_action_list_get_record(const sk_action_list *list, uint32_t index,
                                           sk_action_record *out);
SK_API uint32_t sk_action_list_record_count(const sk_action_list *list);
#endif
#ifndef SKIRMISH_WEAPONS_H
#define SKIRMISH_WEAPONS_H 
#define SK_MAX_WEAPONS 255
#define SK_MAX_CARRIED 16
enum {
    SK_OCCASION_ENEMY_IN_SIGHT = 1,
    SK_OCCASION_ENEMY_GROUP = 2,
    SK_OCCASION_ENEMY_HIDDEN = 4,
    SK_OCCASION_MAGAZINE_EMPTY = 8,
    SK_OCCASION_FLEEING = 16,
    SK_OCCASION_HURT = 32,
    SK_OCCASION_QUIET = 64
};
enum {
    SK_GADGET_AT_ENEMY = 0,
    SK_GADGET_BETWEEN = 1,
    SK_GADGET_ON_SELF = 2
};
typedef struct sk_weapon_def {
    uint32_t size;
    uint32_t weapon_class;
    float damage;
    float interval_s;
    float range;
    float spread;
    float muzzle_speed;
    float gravity;
    float loft;
    float blast_radius;
    float switch_s;
    float reload_s;
    float loudness;
    uint32_t magazine;
    uint32_t max_ammo;
    uint32_t occasions;
    uint32_t gadget_aim;
} sk_weapon_def;
typedef struct sk_carried {
    uint32_t weapon;
    uint32_t loaded;
    uint32_t reserve;
} sk_carried;
SK_API void sk_weapon_def_init(sk_weapon_def *def, uint32_t size);
SK_API sk_status sk_weapon_create(sk_world *world, const sk_weapon_def *def, uint32_t *out);
SK_API sk_status sk_unit_give_weapon(sk_world *world, sk_unit_id unit, uint32_t weapon,
                                     uint32_t loaded, uint32_t reserve);
SK_API sk_status sk_unit_set_weapons(sk_world *world, sk_unit_id unit, const sk_carried *weapons,
                                     uint32_t count);
SK_API sk_status sk_unit_take_weapon(sk_world *world, sk_unit_id unit, uint32_t weapon);
#endif
#ifndef SKIRMISH_SNAPSHOTS_H
#define SKIRMISH_SNAPSHOTS_H 
enum {
    SK_SNAPSHOT_WORLD = 0,
    SK_SNAPSHOT_GROUP = 1,
    SK_SNAPSHOT_UNIT = 2
};
enum {
    SK_LOAD_BEST = 0,
    SK_LOAD_EXACT = 1,
    SK_LOAD_DURABLE = 2
};
typedef struct sk_snapshot_info {
    uint32_t size;
    uint32_t scope;
    uint64_t time_us;
    uint64_t level_hash;
    uint32_t unit_count;
    uint32_t bot_count;
    uint32_t same_version;
    uint32_t unused;
} sk_snapshot_info;
SK_API sk_status sk_world_save(const sk_world *world, void *bytes, size_t capacity, size_t *size);
SK_API sk_status sk_group_save(const sk_world *world, uint64_t group, void *bytes, size_t capacity,
                               size_t *size);
SK_API sk_status sk_unit_save(const sk_world *world, sk_unit_id unit, void *bytes, size_t capacity,
                              size_t *size);
SK_API sk_status sk_world_load(sk_world *world, const void *bytes, size_t size, uint32_t part,
                               sk_error *error);
SK_API sk_status sk_snapshot_get_info(const void *bytes, size_t size, sk_snapshot_info *out,
                                      sk_error *error);
#endif
#ifndef SKIRMISH_ROUTES_H
#define SKIRMISH_ROUTES_H 
typedef struct sk_route sk_route;
#define SK_MAX_ROUTE_SAMPLES 65536
#define SK_MAX_ROUTES 256
enum {
    SK_SAMPLE_JUMP = 1,
    SK_SAMPLE_AIRBORNE = 2,
    SK_SAMPLE_BREAK = 4
};
typedef struct sk_route_sample {
    uint32_t size;
    uint32_t flags;
    float time_s;
    sk_vec3 position;
    float speed;
    float yaw;
    float pitch;
} sk_route_sample;
SK_API sk_status sk_route_create(uint32_t max_samples, const sk_allocator *allocator,
                                 sk_route **out);
SK_API void sk_route_destroy(sk_route *route);
SK_API sk_status sk_route_record(sk_route *route, const sk_unit_state *state, uint32_t buttons,
                                 float dt);
SK_API sk_status sk_route_get_sample(const sk_route *route, uint32_t index, sk_route_sample *out);
SK_API sk_status sk_route_save(const sk_route *route, void *bytes, size_t capacity, size_t *size);
SK_API sk_status sk_route_load(const void *bytes, size_t size, const sk_allocator *allocator,
                               sk_route **out, sk_error *error);
SK_API sk_status sk_world_add_route(sk_world *world, const sk_route *route, const char *sets,
                                    float weight, uint32_t *index, sk_error *error);
SK_API sk_status sk_world_remove_route(sk_world *world, uint32_t index);
#endif
#ifndef SKIRMISH_REPORTS_H
#define SKIRMISH_REPORTS_H 
SK_API sk_status sk_report_sound(sk_world *world, sk_unit_id source, sk_vec3 position, float range);
SK_API sk_status sk_report_shot(sk_world *world, sk_unit_id shooter, uint32_t weapon,
                                bool suppressed);
SK_API sk_status sk_report_hit(sk_world *world, sk_unit_id victim, sk_unit_id attacker,
                               float damage);
SK_API sk_status sk_report_respawn(sk_world *world, sk_unit_id unit);
SK_API sk_status sk_report_projectile(sk_world *world, sk_unit_id owner, uint32_t weapon,
                                      sk_vec3 position, sk_vec3 velocity);
SK_API sk_status sk_report_smoke(sk_world *world, sk_vec3 centre, float radius, float duration_s);
SK_API sk_status sk_report_mover(sk_world *world, uint32_t mover, sk_vec3 offset);
#endif
#ifndef SKIRMISH_RAYS_H
#define SKIRMISH_RAYS_H 
enum {
    SK_RAYS_BY_LEVEL = 0,
    SK_RAYS_BY_CALLBACK = 1,
    SK_RAYS_BY_GAME = 2
};
typedef struct sk_ray {
    uint64_t ticket;
    sk_vec3 from;
    sk_vec3 to;
    sk_unit_id asker;
    sk_unit_id ignore;
    uint32_t mask;
    uint32_t unused;
} sk_ray;
typedef void sk_ray_callback(const sk_ray *rays, uint32_t count, uint8_t *blocked, void *user);
SK_API uint32_t sk_world_rays(const sk_world *world, const sk_ray **rays);
SK_API sk_status sk_world_answer_ray(sk_world *world, uint64_t ticket, bool blocked);
SK_API sk_status sk_world_answer_rays(sk_world *world, const sk_ray *rays, uint32_t count,
                                      const uint8_t *blocked);
#endif
#ifndef SKIRMISH_PICKUPS_H
#define SKIRMISH_PICKUPS_H 
#define SK_MAX_PICKUPS 512
typedef struct sk_pickup_id {
    uint32_t slot, generation;
} sk_pickup_id;
enum {
    SK_PICKUP_HEALTH = 0,
    SK_PICKUP_ARMOUR = 1,
    SK_PICKUP_WEAPON = 2,
    SK_PICKUP_AMMO = 3,
    SK_PICKUP_BOOST = 4
};
typedef struct sk_pickup_def {
    uint32_t size;
    uint32_t kind;
    sk_vec3 position;
    float amount;
    float limit;
    uint32_t weapon;
    float respawn_s;
} sk_pickup_def;
SK_API void sk_pickup_def_init(sk_pickup_def *def, uint32_t size);
SK_API sk_status sk_pickup_create(sk_world *world, const sk_pickup_def *def, sk_pickup_id *out);
SK_API sk_status sk_pickup_destroy(sk_world *world, sk_pickup_id pickup);
SK_API sk_status sk_pickup_set_active(sk_world *world, sk_pickup_id pickup, bool active);
#endif
#ifndef SKIRMISH_OWNERSHIP_H
#define SKIRMISH_OWNERSHIP_H 
#define SK_MAX_SYNC_BYTES 256
typedef struct sk_claim {
    uint64_t owner;
    uint32_t epoch;
    uint32_t unused;
} sk_claim;
typedef struct sk_handover {
    uint32_t size;
    uint32_t epoch;
    uint64_t owner;
    uint64_t key;
    uint64_t group;
} sk_handover;
typedef struct sk_hearer {
    uint64_t owner;
    uint64_t key;
} sk_hearer;
SK_API sk_status sk_world_set_owner(sk_world *world, uint64_t self, uint64_t server);
SK_API sk_status sk_unit_get_claim(const sk_world *world, sk_unit_id unit, sk_claim *out);
SK_API sk_status sk_unit_set_claim(sk_world *world, sk_unit_id unit, const sk_claim *claim);
SK_API sk_status sk_unit_hand_over(sk_world *world, sk_unit_id unit, uint64_t owner);
SK_API sk_status sk_group_hand_over(sk_world *world, uint64_t group, uint64_t owner);
SK_API sk_status sk_unit_hand_to_server(sk_world *world, sk_unit_id unit);
SK_API sk_status sk_world_take_over(sk_world *world, uint64_t vanished);
SK_API bool sk_world_next_handover(sk_world *world, sk_handover *out);
SK_API sk_status sk_bot_save_sync(const sk_world *world, sk_unit_id unit, void *bytes,
                                  size_t capacity, size_t *size);
SK_API sk_status sk_world_load_sync(sk_world *world, const void *bytes, size_t size);
SK_API sk_status sk_world_list_hearers(const sk_world *world, sk_unit_id source, sk_vec3 position,
                                       float range, sk_hearer *out, uint32_t capacity,
                                       uint32_t *count);
SK_API sk_status sk_report_heard(sk_world *world, sk_unit_id listener, sk_unit_id source,
                                 sk_vec3 position);
#endif
#ifndef SKIRMISH_OBJECTIVES_H
#define SKIRMISH_OBJECTIVES_H 
#define SK_MAX_OBJECTIVES 256
#define SK_MAX_FLAGS 8
#define SK_ROLE_BYTES 32
typedef struct sk_objective_id {
    uint32_t slot, generation;
} sk_objective_id;
enum {
    SK_TASK_TOUCH = 0,
    SK_TASK_GUARD = 1,
    SK_TASK_HOLD = 2,
    SK_TASK_ESCORT = 3,
    SK_TASK_HUNT = 4
};
enum {
    SK_PRESSING_NOT = 0,
    SK_PRESSING_OVER_PICKUPS = 1,
    SK_PRESSING_OVER_SEARCH = 2,
    SK_PRESSING_OVER_FIGHT = 3
};
typedef struct sk_objective_def {
    uint32_t size;
    uint32_t team;
    uint32_t task;
    uint32_t pressing;
    sk_vec3 position;
    float radius;
    sk_unit_id unit;
    sk_unit_id assignee;
    float priority;
    float share;
    uint32_t least;
    uint32_t most;
    char role[SK_ROLE_BYTES];
} sk_objective_def;
SK_API void sk_objective_def_init(sk_objective_def *def, uint32_t size);
SK_API sk_status sk_objective_create(sk_world *world, const sk_objective_def *def,
                                     sk_objective_id *out);
SK_API sk_status sk_objective_set(sk_world *world, sk_objective_id objective,
                                  const sk_objective_def *def);
SK_API sk_status sk_objective_get(const sk_world *world, sk_objective_id objective,
                                  sk_objective_def *out);
SK_API sk_status sk_objective_destroy(sk_world *world, sk_objective_id objective);
SK_API sk_objective_id sk_bot_objective(const sk_world *world, sk_unit_id unit);
SK_API const char *sk_bot_role(const sk_world *world, sk_unit_id unit);
typedef struct sk_flag_id {
    uint32_t slot, generation;
} sk_flag_id;
typedef struct sk_flag_def {
    uint32_t size;
    uint32_t team;
    sk_vec3 home;
} sk_flag_def;
SK_API void sk_flag_def_init(sk_flag_def *def, uint32_t size);
SK_API sk_status sk_flag_create(sk_world *world, const sk_flag_def *def, sk_flag_id *out);
SK_API sk_status sk_flag_destroy(sk_world *world, sk_flag_id flag);
SK_API sk_status sk_flag_set_home(sk_world *world, sk_flag_id flag);
SK_API sk_status sk_flag_set_carried(sk_world *world, sk_flag_id flag, sk_unit_id carrier);
SK_API sk_status sk_flag_set_dropped(sk_world *world, sk_flag_id flag, sk_vec3 position);
#endif
#ifndef SKIRMISH_DRONES_H
#define SKIRMISH_DRONES_H 
enum {
    SK_HUNT_INFANTRY = 1,
    SK_HUNT_VEHICLES = 2
};
typedef struct sk_drone_def {
    uint32_t size;
    uint32_t targets;
    float speed;
    float search_radius;
    float height;
    float lifetime_s;
} sk_drone_def;
typedef struct sk_drone_selection {
    uint32_t size;
    uint32_t linked_count;
    sk_unit_id named;
    sk_vec3 centre;
    float radius;
    const sk_unit_id *linked;
} sk_drone_selection;
enum {
    SK_APPROACH_UNDECIDED = 0,
    SK_APPROACH_STRAIGHT = 1,
    SK_APPROACH_LEFT_QUARTER = 2,
    SK_APPROACH_RIGHT_QUARTER = 3,
    SK_APPROACH_ABOVE = 4
};
typedef struct sk_drone_state {
    uint32_t size;
    uint32_t approach;
    sk_unit_id target;
    sk_vec3 position;
    sk_vec3 velocity;
    float yaw;
    float pitch;
    float roll;
    float life_left_s;
} sk_drone_state;
typedef struct sk_drone_score {
    uint32_t size;
    float total;
    float distance;
    float tracked_bonus;
    float armour_bonus;
    float crowd_bonus;
    float empty_penalty;
    float knocked_out_penalty;
    float quota_penalty;
    uint32_t marks;
    uint32_t quota;
} sk_drone_score;
enum {
    SK_DRONE_BURST = 0,
    SK_DRONE_STRUCK = 1,
    SK_DRONE_EXPIRED = 2
};
enum {
    SK_HULL_FRONT = 0,
    SK_HULL_SIDE = 1,
    SK_HULL_REAR = 2,
    SK_HULL_TOP = 3
};
typedef struct sk_drone_end {
    uint32_t size;
    uint32_t outcome;
    sk_unit_id drone;
    sk_unit_id target;
    sk_vec3 position;
    sk_vec3 axis;
    uint32_t face;
    float radius;
} sk_drone_end;
SK_API void sk_drone_def_init(sk_drone_def *def, uint32_t size);
SK_API void sk_drone_selection_init(sk_drone_selection *selection, uint32_t size);
SK_API sk_status sk_drone_create(sk_world *world, sk_unit_id unit, const sk_drone_def *def);
SK_API sk_status sk_drones_enable(sk_world *world, const sk_drone_selection *selection,
                                  const sk_drone_def *def, uint32_t *count);
SK_API sk_status sk_drones_disable(sk_world *world, const sk_drone_selection *selection,
                                   uint32_t *count);
SK_API sk_status sk_drone_hunt_at(sk_world *world, sk_unit_id drone, sk_vec3 point);
SK_API sk_status sk_drone_attack(sk_world *world, sk_unit_id drone, sk_unit_id target);
SK_API sk_status sk_drone_get_state(const sk_world *world, sk_unit_id drone, sk_drone_state *out);
SK_API sk_status sk_drone_get_score(const sk_world *world, sk_unit_id drone, sk_unit_id target,
                                    sk_drone_score *out);
#define SK_MAX_RANKED_TARGETS 16
SK_API uint32_t sk_drone_rank_targets(const sk_world *world, sk_unit_id drone, sk_unit_id *out,
                                      uint32_t capacity);
SK_API sk_status sk_drone_report_mark(sk_world *world, sk_unit_id drone, sk_unit_id target);
SK_API bool sk_world_next_drone_end(sk_world *world, sk_drone_end *out);
#endif
#ifndef SKIRMISH_DIRECTOR_H
#define SKIRMISH_DIRECTOR_H 
#define SK_MAX_DIRECTED_TEAMS 64
typedef struct sk_skill_estimate {
    uint32_t size;
    float skill;
    float certainty;
    float kill_rate;
    uint32_t matches;
} sk_skill_estimate;
enum {
    SK_REASON_ESTIMATE = 0,
    SK_REASON_ABOVE_BAND = 1,
    SK_REASON_BELOW_BAND = 2,
    SK_REASON_HUMANS_TRAIL = 3,
    SK_REASON_HUMANS_LEAD = 4,
    SK_REASON_ONBOARDING = 5
};
typedef struct sk_skill_change {
    uint32_t size;
    uint32_t reason;
    sk_unit_id bot;
    uint64_t time_us;
    uint32_t from;
    uint32_t to;
    float kill_rate;
    float lead;
} sk_skill_change;
SK_API sk_status sk_director_start(sk_world *world);
SK_API sk_status sk_director_stop(sk_world *world);
SK_API sk_status sk_report_kill(sk_world *world, sk_unit_id victim, sk_unit_id killer);
SK_API sk_status sk_report_score(sk_world *world, uint32_t team, float score, float worth);
SK_API sk_status sk_director_pin_bot(sk_world *world, sk_unit_id bot, bool pinned);
SK_API sk_status sk_director_pin_team(sk_world *world, uint32_t team, bool pinned);
SK_API bool sk_director_next_change(sk_world *world, sk_skill_change *out);
SK_API const char *sk_director_reason_name(uint32_t reason);
SK_API void sk_skill_estimate_init(sk_skill_estimate *estimate, uint32_t size);
SK_API sk_status sk_player_get_estimate(const sk_world *world, sk_unit_id player,
                                        sk_skill_estimate *out);
SK_API sk_status sk_player_set_estimate(sk_world *world, sk_unit_id player,
                                        const sk_skill_estimate *estimate);
#endif
#ifndef SKIRMISH_BACKFILL_H
#define SKIRMISH_BACKFILL_H 
#define SK_MAX_BACKFILL_TEAMS 16
#define SK_MAX_NAMES 1024
#define SK_NAME_BYTES 64
typedef struct sk_backfill_def {
    uint32_t size;
    uint32_t room_size;
    uint32_t team_count;
    uint32_t level;
    uint32_t unused;
    uint32_t name_count;
    const char *const *names;
} sk_backfill_def;
enum {
    SK_BACKFILL_JOIN = 0,
    SK_BACKFILL_LEAVE = 1
};
typedef struct sk_backfill_request {
    uint32_t size;
    uint32_t kind;
    sk_unit_id unit;
    uint64_t key;
    uint32_t team;
    uint32_t level;
    char name[SK_NAME_BYTES];
} sk_backfill_request;
SK_API void sk_backfill_def_init(sk_backfill_def *def, uint32_t size);
SK_API sk_status sk_backfill_start(sk_world *world, const sk_backfill_def *def);
SK_API sk_status sk_backfill_stop(sk_world *world);
SK_API bool sk_backfill_next_request(sk_world *world, sk_backfill_request *out);
SK_API uint32_t sk_backfill_team_for_human(const sk_world *world);
#endif
#ifndef SKIRMISH_AIM_H
#define SKIRMISH_AIM_H 
#define SK_MAX_AIM_CANDIDATES 4096
#define SK_MAX_HITBOXES 64
#define SK_MAX_CURVE_POINTS 16
typedef struct sk_aim sk_aim;
enum {
    SK_DEVICE_TOUCH = 0,
    SK_DEVICE_GAMEPAD = 1
};
typedef struct sk_aim_player {
    uint32_t size;
    uint32_t device;
    uint32_t assist;
    uint32_t auto_fire;
    float account_level;
    float kill_rate;
    float skill;
} sk_aim_player;
typedef struct sk_aim_weapon {
    uint32_t size;
    float interval_s;
    float range;
    float hip_strength;
    float sights_strength;
    float linger_s;
} sk_aim_weapon;
typedef struct sk_hitbox {
    sk_vec3 centre;
    sk_vec3 half_size;
    float yaw;
} sk_hitbox;
enum {
    SK_CANDIDATE_VISIBLE = 1,
    SK_CANDIDATE_FRIEND = 2,
    SK_CANDIDATE_DOWNED = 4
};
typedef struct sk_aim_candidate {
    uint64_t key;
    uint32_t flags;
    uint32_t first_hitbox;
    uint32_t hitbox_count;
    uint32_t unused;
} sk_aim_candidate;
enum {
    SK_AIM_DOWN_SIGHTS = 1
};
typedef struct sk_aim_frame {
    uint32_t size;
    uint32_t flags;
    float dt;
    sk_vec3 eye;
    float yaw;
    float pitch;
    float field_of_view;
    float look_yaw;
    float look_pitch;
    uint32_t candidate_count;
    uint32_t candidate_stride;
    uint32_t hitbox_count;
    const sk_aim_candidate *candidates;
    const sk_hitbox *hitboxes;
} sk_aim_frame;
typedef struct sk_screen_rect {
    float left, bottom, right, top;
} sk_screen_rect;
enum {
    SK_AIM_FIRE = 1,
    SK_AIM_IN_RANGE = 2,
    SK_AIM_HAS_ZONES = 4
};
typedef struct sk_aim_result {
    uint32_t size;
    uint32_t flags;
    uint64_t target;
    float yaw;
    float pitch;
    float hold;
    float fire_progress;
    sk_screen_rect inner;
    sk_screen_rect outer;
    float sensitivity;
    float shot_yaw;
    float shot_pitch;
    uint32_t unused;
} sk_aim_result;
typedef struct sk_curve_point {
    float distance;
    float strength;
} sk_curve_point;
SK_API void sk_aim_player_init(sk_aim_player *player, uint32_t size);
SK_API void sk_aim_weapon_init(sk_aim_weapon *weapon, uint32_t size);
SK_API void sk_aim_frame_init(sk_aim_frame *frame, uint32_t size);
SK_API sk_status sk_aim_create(const sk_tuning *tuning, const sk_allocator *allocator,
                               sk_aim **out);
SK_API void sk_aim_destroy(sk_aim *aim);
SK_API sk_status sk_aim_set_tuning(sk_aim *aim, const sk_tuning *tuning);
SK_API sk_status sk_aim_set_player(sk_aim *aim, const sk_aim_player *player);
SK_API sk_status sk_aim_set_weapon(sk_aim *aim, const sk_aim_weapon *weapon);
SK_API sk_status sk_aim_set_curve(sk_aim *aim, const sk_curve_point *points, uint32_t count);
SK_API void sk_aim_reset(sk_aim *aim);
SK_API sk_status sk_aim_shortlist(const sk_aim *aim, const sk_aim_frame *frame, uint32_t *indices,
                                  uint32_t capacity, uint32_t *count);
SK_API sk_status sk_aim_update(sk_aim *aim, const sk_aim_frame *frame, sk_aim_result *out);
#endif
#ifndef SKIRMISH_MINDS_H
#define SKIRMISH_MINDS_H 
typedef struct sk_mind sk_mind;
enum {
    SK_LANE_MOVE = 1,
    SK_LANE_AIM = 2,
    SK_LANE_WEAPON = 4,
    SK_LANE_CHOICE = 8,
    SK_LANE_STANCE = 16
};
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
    SK_BUILTIN_SQUAD = 20,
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
    SK_CONTACT_FELT = 1,
    SK_CONTACT_SEEN = 2,
    SK_CONTACT_IN_SIGHT = 3
};
typedef struct sk_contact {
    uint32_t size;
    uint32_t source;
    sk_unit_id unit;
    sk_vec3 position;
    sk_vec3 velocity;
    float age_s;
    float confidence;
} sk_contact;
enum {
    SK_TRAVEL_UNDER_WAY = 0,
    SK_TRAVEL_ARRIVED = 1,
    SK_TRAVEL_FAILED = 2
};
enum {
    SK_RAY_PENDING = 0,
    SK_RAY_CLEAR = 1,
    SK_RAY_BLOCKED = 2,
    SK_RAY_EXPIRED = 3
};
#define SK_MIND_RAYS 2
SK_API const sk_mind *sk_bot_mind(const sk_world *world, sk_unit_id unit);
SK_API sk_unit_id sk_mind_unit(const sk_mind *mind);
SK_API sk_status sk_mind_get_self(const sk_mind *mind, sk_unit_state *out);
SK_API sk_status sk_mind_get_contact(const sk_mind *mind, uint32_t index, sk_contact *out);
SK_API sk_status sk_mind_get_target(const sk_mind *mind, sk_contact *out);
SK_API sk_status sk_mind_get_corner(const sk_mind *mind, uint32_t index, sk_vec3 *out);
SK_API sk_random *sk_mind_random(sk_mind *mind);
SK_API uint32_t sk_mind_go_to(sk_mind *mind, sk_vec3 goal, float radius);
SK_API void sk_mind_move(sk_mind *mind, sk_vec3 direction);
SK_API void sk_mind_look_at(sk_mind *mind, sk_vec3 point);
SK_API void sk_mind_press(sk_mind *mind, uint32_t buttons);
SK_API void sk_mind_take_stance(sk_mind *mind, uint32_t stance);
SK_API void sk_mind_hold_weapon(sk_mind *mind, uint32_t weapon);
SK_API sk_status sk_mind_ask_ray(sk_mind *mind, uint32_t slot, sk_vec3 from, sk_vec3 to,
                                 uint32_t mask);
SK_API uint32_t sk_mind_read_ray(const sk_mind *mind, uint32_t slot);
#endif
#ifndef SKIRMISH_IMPORT_H
#define SKIRMISH_IMPORT_H 
enum {
    SK_FORMAT_UNKNOWN = 0,
    SK_FORMAT_BSP = 1,
    SK_FORMAT_PACK = 2,
    SK_FORMAT_MESH = 3,
    SK_FORMAT_SHAPES = 4
};
enum {
    SK_UP_AUTO = 0,
    SK_UP_Y = 1,
    SK_UP_Z = 2
};
typedef struct sk_import_options {
    uint32_t size;
    float scale;
    uint32_t up;
    uint32_t unused;
    const sk_body *body;
    const char *map;
} sk_import_options;
SK_API void sk_import_options_init(sk_import_options *options, uint32_t size);
SK_API uint32_t sk_import_format(const char *path);
SK_API sk_status sk_import_file(const char *path, const sk_import_options *options, sk_level **out,
                                sk_error *error);
SK_API sk_status sk_import_bsp(const void *bytes, size_t size, const char *name,
                               const sk_import_options *options, sk_level **out, sk_error *error);
SK_API sk_status sk_import_shapes(const char *text, size_t size, const char *name,
                                  const sk_import_options *options, sk_level **out,
                                  sk_error *error);
SK_API sk_status sk_import_list_maps(const char *path, void (*visit)(const char *map, void *user),
                                     void *user, sk_error *error);
#endif
#ifndef SKIRMISH_FILES_H
#define SKIRMISH_FILES_H 
SK_API sk_status sk_file_read(const char *path, size_t max_size, void **bytes, size_t *size,
                              sk_error *error);
SK_API void sk_file_free(void *bytes);
SK_API sk_status sk_file_write(const char *path, const void *bytes, size_t size, sk_error *error);
SK_API sk_status sk_level_read_file(const char *path, sk_level **out, sk_error *error);
SK_API sk_status sk_level_write_file(const char *path, const sk_level *level, sk_error *error);
#endif
#ifndef SKIRMISH_BAKE_H
#define SKIRMISH_BAKE_H 
typedef struct sk_bake_options {
    uint32_t size;
    uint32_t link_kinds;
    float cell_size;
    float cell_height;
    uint32_t place_spawns;
    uint32_t place_pickups;
    const char *cache_folder;
} sk_bake_options;
SK_API void sk_bake_options_init(sk_bake_options *options, uint32_t size);
SK_API sk_status sk_bake(const sk_level *geometry, const sk_bake_options *options, sk_level **out,
                         sk_error *error);
SK_API sk_status sk_bake_cached(const sk_level *geometry, const sk_bake_options *options,
                                sk_level **out, bool *was_cached, sk_error *error);
enum {
    SK_REACH_OK = 0,
    SK_REACH_OFF_MESH = 1,
    SK_REACH_NO_WAY_IN = 2,
    SK_REACH_NO_WAY_OUT = 3
};
SK_API sk_status sk_level_check_reach(const sk_level *level, uint32_t *reach, uint32_t count);
SK_API const char *sk_reach_text(uint32_t reach);
#endif
#ifndef SKIRMISH_WAYPOINTS_H
#define SKIRMISH_WAYPOINTS_H 
#define SK_MAX_WAYPOINTS 4096
#define SK_MAX_WAYPOINT_LINKS 16
enum {
    SK_WAYPOINT_GENERATED = 1,
    SK_WAYPOINT_OFF_MESH = 2,
    SK_WAYPOINT_SELECTED = 4
};
typedef struct sk_waypoint {
    uint32_t size;
    uint32_t flags;
    sk_vec3 position;
    float weight;
    float learned;
    float fights;
    char name[32];
    char sets[64];
    uint32_t link_count;
    uint32_t links[SK_MAX_WAYPOINT_LINKS];
} sk_waypoint;
SK_API void sk_waypoint_init(sk_waypoint *waypoint, uint32_t size);
SK_API sk_status sk_level_add_waypoint(sk_level_builder *builder, const sk_waypoint *waypoint,
                                       uint32_t *index);
SK_API sk_status sk_level_link_waypoints(sk_level_builder *builder, uint32_t from, uint32_t to,
                                         bool both_ways);
SK_API sk_status sk_level_get_waypoint(const sk_level *level, uint32_t index, sk_waypoint *out);
SK_API sk_status sk_waypoint_create(sk_world *world, const sk_waypoint *waypoint, uint32_t *index);
SK_API sk_status sk_waypoint_set(sk_world *world, uint32_t index, const sk_waypoint *waypoint);
SK_API sk_status sk_waypoint_link(sk_world *world, uint32_t from, uint32_t to, bool both_ways);
SK_API sk_status sk_waypoint_destroy(sk_world *world, uint32_t index);
SK_API uint32_t sk_world_waypoint_count(const sk_world *world);
SK_API sk_status sk_waypoint_get(const sk_world *world, uint32_t index, sk_waypoint *out);
SK_API uint32_t sk_waypoint_find(const sk_world *world, const char *name);
SK_API sk_status sk_world_select_set(sk_world *world, const char *name);
SK_API sk_status sk_report_fight(sk_world *world, sk_vec3 position, float amount);
SK_API sk_status sk_world_count_hits_as_fights(sk_world *world, bool on);
SK_API sk_status sk_world_apply_fights(sk_world *world, float trust);
SK_API sk_status sk_world_save_waypoints(const sk_world *world, void *bytes, size_t capacity,
                                         size_t *size);
SK_API sk_status sk_world_load_waypoints(sk_world *world, const void *bytes, size_t size,
                                         sk_error *error);
#endif
#ifndef SKIRMISH_PATHS_H
#define SKIRMISH_PATHS_H 
typedef struct sk_place {
    sk_vec3 position;
    uint32_t polygon;
} sk_place;
SK_API bool sk_level_locate(const sk_level *level, sk_vec3 position, float reach, uint32_t hint,
                            sk_place *out);
SK_API bool sk_level_walk(const sk_level *level, const sk_place *from, sk_vec3 to,
                          sk_place *reached);
typedef struct sk_path_finder sk_path_finder;
#define SK_AVOID_LINK_SLOTS 4
#define SK_MAX_ADDED_LINKS 256
typedef struct sk_added_link {
    sk_place start;
    sk_place end;
    uint32_t kind;
    float cost;
} sk_added_link;
typedef struct sk_path_query {
    uint32_t size;
    uint32_t max_work;
    sk_vec3 from;
    sk_vec3 to;
    float reach;
    uint32_t link_kinds;
    float area_costs[SK_AREA_SLOTS];
    uint32_t avoid_links[SK_AVOID_LINK_SLOTS];
    const uint8_t *closed_links;
    const uint8_t *closed_polygons;
    const float *polygon_costs;
    const sk_added_link *added_links;
    uint32_t added_link_count;
    uint32_t unused;
} sk_path_query;
typedef struct sk_corner {
    sk_vec3 position;
    uint32_t link;
} sk_corner;
typedef struct sk_path {
    uint32_t size;
    uint32_t corner_count;
    uint32_t has_more;
    uint32_t work;
    float length;
    sk_vec3 end;
} sk_path;
SK_API sk_status sk_path_finder_create(const sk_level *level, const sk_allocator *allocator,
                                       sk_path_finder **out);
SK_API void sk_path_finder_destroy(sk_path_finder *finder);
SK_API void sk_path_query_init(sk_path_query *query, uint32_t size);
SK_API sk_status sk_path_find(sk_path_finder *finder, const sk_path_query *query,
                              sk_corner *corners, uint32_t capacity, sk_path *out);
SK_API sk_status sk_path_costs_to(sk_path_finder *finder, const sk_path_query *query, float *costs,
                                  uint32_t count);
#endif
#ifndef SKIRMISH_LEVEL_QUERIES_H
#define SKIRMISH_LEVEL_QUERIES_H 
typedef struct sk_hit {
    uint32_t size;
    float fraction;
    sk_vec3 normal;
    uint32_t mover;
    uint32_t started_deep;
} sk_hit;
SK_API bool sk_level_blocked(const sk_level *level, sk_vec3 from, sk_vec3 to, uint32_t mask,
                             const sk_vec3 *mover_offsets);
SK_API bool sk_level_cast_ray(const sk_level *level, sk_vec3 from, sk_vec3 to, uint32_t mask,
                              const sk_vec3 *mover_offsets, sk_hit *hit);
SK_API bool sk_level_ground_at(const sk_level *level, float x, float z, sk_vec3 *ground);
SK_API bool sk_level_cast_capsule(const sk_level *level, sk_vec3 from, sk_vec3 to, float radius,
                                  float height, uint32_t mask, const sk_vec3 *mover_offsets,
                                  sk_hit *hit);
SK_API bool sk_level_cast_box(const sk_level *level, sk_vec3 from, sk_vec3 to, float radius,
                              float height, uint32_t mask, const sk_vec3 *mover_offsets,
                              sk_hit *hit);
SK_API uint32_t sk_level_touched_volumes(const sk_level *level, sk_vec3 min, sk_vec3 max,
                                         uint32_t *indices, uint32_t capacity);
SK_API bool sk_level_touches(const sk_level *level, sk_vec3 min, sk_vec3 max, uint32_t kind);
SK_API sk_vec3 sk_body_steer_in_air(const sk_body *body, sk_vec3 position, sk_vec3 velocity,
                                    sk_vec3 target);
#endif
#ifndef SKIRMISH_DRAW_H
#define SKIRMISH_DRAW_H 
#define SK_MAX_DRAWN_POINTS 25
enum {
    SK_LAYER_MESH = 1,
    SK_LAYER_LINKS = 2,
    SK_LAYER_WAYPOINTS = 4,
    SK_LAYER_VIEW_CONES = 8,
    SK_LAYER_PATHS = 16,
    SK_LAYER_CONTACTS = 32,
    SK_LAYER_COVER = 64,
    SK_LAYER_LOBS = 128,
    SK_LAYER_DETAIL = 256,
    SK_LAYER_DRONE_SCORES = 512,
    SK_LAYER_SWARM = 1024,
    SK_LAYER_ALL = 2047
};
enum {
    SK_INK_ATTACHED = 1
};
typedef struct sk_ink {
    uint32_t size;
    uint32_t layer;
    uint32_t colour;
    uint32_t flags;
    sk_unit_id unit;
} sk_ink;
typedef struct sk_cone {
    uint32_t size;
    sk_vec3 apex;
    float yaw;
    float pitch;
    float angle;
    float range;
} sk_cone;
typedef struct sk_drawer {
    uint32_t size;
    uint32_t layers;
    sk_unit_id unit;
    void (*line)(const sk_ink *ink, const sk_vec3 *points, uint32_t count, void *user);
    void (*polygon)(const sk_ink *ink, const sk_vec3 *corners, uint32_t count, void *user);
    void (*circle)(const sk_ink *ink, sk_vec3 centre, float radius, void *user);
    void (*cone)(const sk_ink *ink, const sk_cone *cone, void *user);
    void (*arc)(const sk_ink *ink, sk_vec3 from, sk_vec3 to, float rise, void *user);
    void (*point)(const sk_ink *ink, sk_vec3 position, void *user);
    void (*text)(const sk_ink *ink, sk_vec3 position, const char *text, void *user);
    void *user;
} sk_drawer;
SK_API void sk_drawer_init(sk_drawer *drawer, uint32_t size);
SK_API sk_status sk_level_draw(const sk_level *level, const sk_drawer *drawer);
SK_API sk_status sk_world_draw(const sk_world *world, const sk_drawer *drawer);
#endif
#ifndef SKIRMISH_BOTS_H
#define SKIRMISH_BOTS_H 
typedef struct sk_bot_def {
    uint32_t size;
    uint32_t level;
    uint32_t simulates_human;
} sk_bot_def;
enum {
    SK_BUTTON_FIRE = 1,
    SK_BUTTON_JUMP = 2,
    SK_BUTTON_CROUCH = 4,
    SK_BUTTON_RELOAD = 8,
    SK_BUTTON_USE = 16,
    SK_BUTTON_GADGET = 32
};
enum {
    SK_INPUT_FOR_SHOW = 1
};
typedef struct sk_input {
    uint32_t size;
    uint32_t buttons;
    float forward;
    float right;
    float yaw;
    float pitch;
    uint32_t weapon;
    uint32_t gadget;
    uint32_t flags;
    uint32_t stance;
    uint32_t round;
} sk_input;
enum {
    SK_INTENT_TRAVELS = 1,
    SK_INTENT_LOOKS = 2
};
typedef struct sk_intent {
    uint32_t size;
    uint32_t flags;
    sk_vec3 destination;
    sk_vec3 velocity;
    sk_vec3 look_point;
    sk_unit_id target;
    uint32_t link;
    float path_left;
    uint32_t stance;
} sk_intent;
SK_API void sk_bot_def_init(sk_bot_def *def, uint32_t size);
SK_API void sk_input_init(sk_input *input, uint32_t size);
SK_API sk_status sk_bot_create(sk_world *world, sk_unit_id unit, const sk_bot_def *def);
SK_API sk_status sk_bot_destroy(sk_world *world, sk_unit_id unit);
SK_API sk_status sk_bot_set_level(sk_world *world, sk_unit_id unit, uint32_t level);
SK_API uint32_t sk_bot_level(const sk_world *world, sk_unit_id unit);
SK_API uint32_t sk_world_awake_bots(const sk_world *world, const sk_unit_id **bots);
SK_API sk_status sk_bot_get_input(const sk_world *world, sk_unit_id unit, sk_input *out);
SK_API sk_status sk_bot_get_intent(const sk_world *world, sk_unit_id unit, sk_intent *out);
SK_API sk_vec3 sk_input_direction(const sk_input *input);
SK_API const char *sk_bot_activity(const sk_world *world, sk_unit_id unit);
SK_API sk_action_list *sk_bot_actions(sk_world *world, sk_unit_id unit);
#endif
#ifndef SKIRMISH_LAUNCHERS_H
#define SKIRMISH_LAUNCHERS_H 
#define SK_MAX_ROUNDS 64
#define SK_MAX_LAUNCHERS 32
#define SK_MAX_OWN_ROUNDS 8
#define SK_MAX_CARRIED_ROUNDS 8
typedef struct sk_round_def {
    uint32_t size;
    uint32_t magazine_groups;
    float blast_radius;
    float muzzle_speed;
    float gravity;
} sk_round_def;
enum {
    SK_LAUNCHER_UNDER_BARREL = 0,
    SK_LAUNCHER_SHOULDER = 1
};
typedef struct sk_launcher_def {
    uint32_t size;
    uint32_t weapon;
    uint32_t mount;
    uint32_t cluster;
    uint32_t magazine_groups;
    uint32_t round_count;
    uint32_t rounds[SK_MAX_OWN_ROUNDS];
} sk_launcher_def;
typedef struct sk_lob {
    uint32_t size;
    uint32_t team;
    uint64_t shooter;
    uint64_t group;
    uint32_t weapon;
    uint32_t round;
    sk_vec3 position;
    sk_vec3 aim_point;
    float danger_radius;
    float flight_s;
} sk_lob;
enum {
    SK_ROUNDS_WITHHELD = 0,
    SK_ROUNDS_RETURNED = 1
};
typedef struct sk_round_event {
    uint32_t size;
    uint32_t kind;
    sk_unit_id unit;
    uint32_t round;
    uint32_t count;
} sk_round_event;
SK_API void sk_round_def_init(sk_round_def *def, uint32_t size);
SK_API void sk_launcher_def_init(sk_launcher_def *def, uint32_t size);
SK_API sk_status sk_round_create(sk_world *world, const sk_round_def *def, uint32_t *out);
SK_API sk_status sk_weapon_set_launcher(sk_world *world, const sk_launcher_def *def);
SK_API sk_status sk_unit_give_rounds(sk_world *world, sk_unit_id unit, uint32_t round,
                                     uint32_t count);
SK_API bool sk_world_next_lob(sk_world *world, sk_lob *out);
SK_API sk_status sk_report_lob(sk_world *world, const sk_lob *lob);
SK_API bool sk_world_next_round_event(sk_world *world, sk_round_event *out);
#endif
#ifndef SKIRMISH_WORLD_H
#define SKIRMISH_WORLD_H 
typedef void sk_task(void *task_data);
enum {
    SK_TURNS_TOGETHER = 0,
    SK_TURNS_BY_KEY = 1
};
typedef struct sk_world_def {
    uint32_t size;
    uint32_t max_units;
    uint64_t seed;
    uint32_t max_bots;
    uint32_t max_pickups;
    uint32_t max_sounds;
    uint32_t max_projectiles;
    uint32_t max_sight_rays;
    uint32_t max_custom_actions;
    uint32_t max_custom_bytes;
    uint32_t max_history;
    uint32_t events;
    uint32_t ray_source;
    uint32_t thread_count;
    uint32_t max_smokes;
    uint32_t turn_order;
    uint32_t unused;
    const sk_level *level;
    const sk_body *body;
    const sk_tuning *tuning;
    const sk_allocator *allocator;
    sk_ray_callback *cast_rays;
    void *(*enqueue_task)(sk_task *task, void *task_data, void *user);
    void (*finish_task)(void *handle, void *user);
    void (*log)(sk_status status, const char *message, void *user);
    void *user;
} sk_world_def;
enum {
    SK_EVENT_ENEMY_SPOTTED = 0,
    SK_EVENT_STUCK = 1,
    SK_EVENT_LINK_CROSSED = 2,
    SK_EVENT_LINK_FAILED = 3
};
typedef struct sk_event {
    uint32_t size;
    uint32_t kind;
    sk_unit_id bot;
    sk_unit_id other;
    sk_vec3 position;
    uint32_t index;
} sk_event;
typedef struct sk_world_stats {
    uint32_t size;
    uint32_t unused;
    uint64_t time_us;
    uint64_t thoughts;
    uint64_t rays;
    uint64_t path_searches;
    uint64_t path_work;
    uint64_t overflows;
} sk_world_stats;
SK_API void sk_world_def_init(sk_world_def *def, uint32_t size);
SK_API sk_status sk_world_create(const sk_world_def *def, sk_world **out, sk_error *error);
SK_API void sk_world_destroy(sk_world *world);
SK_API sk_status sk_world_step(sk_world *world, float dt);
SK_API sk_status sk_world_set_tuning(sk_world *world, const sk_tuning *tuning);
SK_API sk_status sk_world_change_tuning(sk_world *world, const char *const *keys,
                                        const char *const *values, uint32_t count,
                                        uint32_t *refused, sk_error *error);
SK_API const sk_tuning *sk_world_tuning(const sk_world *world);
SK_API bool sk_world_next_event(sk_world *world, sk_event *out);
SK_API sk_action_registry *sk_world_action_registry(sk_world *world);
SK_API uint64_t sk_world_hash(const sk_world *world);
SK_API sk_status sk_world_get_stats(const sk_world *world, sk_world_stats *out);
#endif
#ifndef SKIRMISH_SQUADS_H
#define SKIRMISH_SQUADS_H 
#define SK_MAX_SQUAD_SIZE 16
#define SK_MAX_ORDER_POINTS 8
#define SK_MAX_OBSERVERS 256
enum {
    SK_FORMATION_WEDGE = 0,
    SK_FORMATION_LINE = 1,
    SK_FORMATION_COLUMN = 2
};
enum {
    SK_SQUAD_SHARES = 1,
    SK_SQUAD_REACTS = 2,
    SK_SQUAD_COVER = 4,
    SK_SQUAD_SUPPRESSES = 8,
    SK_SQUAD_SMOKE = 16,
    SK_SQUAD_FLANKS = 32,
    SK_SQUAD_CALLS = 64,
    SK_SQUAD_LOBS = 128,
    SK_SQUAD_WITHHOLDS = 256,
    SK_SQUAD_SLEEPS = 512,
    SK_SQUAD_TACTICS = 127,
    SK_SQUAD_EVERYTHING = 1023
};
typedef struct sk_squad_def {
    uint32_t size;
    uint32_t abilities;
    uint64_t group;
    uint32_t formation;
    float spacing;
} sk_squad_def;
enum {
    SK_ORDER_HOLD = 0,
    SK_ORDER_MOVE = 1,
    SK_ORDER_PATROL = 2,
    SK_ORDER_ATTACK = 3
};
typedef struct sk_order {
    uint32_t size;
    uint32_t kind;
    uint32_t point_count;
    float radius;
    sk_vec3 points[SK_MAX_ORDER_POINTS];
} sk_order;
enum {
    SK_DETAIL_FULL = 0,
    SK_DETAIL_REDUCED = 1,
    SK_DETAIL_ASLEEP = 2
};
typedef struct sk_squad_info {
    uint32_t size;
    uint32_t team;
    uint64_t group;
    sk_unit_id leader;
    uint32_t member_count;
    uint32_t detail;
    sk_vec3 position;
    uint32_t order_point;
    uint64_t helping;
    char activity[24];
} sk_squad_info;
SK_API void sk_squad_def_init(sk_squad_def *def, uint32_t size);
SK_API void sk_order_init(sk_order *order, uint32_t size);
SK_API sk_status sk_squad_create(sk_world *world, const sk_squad_def *def);
SK_API sk_status sk_squad_set(sk_world *world, const sk_squad_def *def);
SK_API sk_status sk_squad_destroy(sk_world *world, uint64_t group);
SK_API sk_status sk_squad_give_order(sk_world *world, uint64_t group, const sk_order *order);
SK_API sk_status sk_squad_get_order(const sk_world *world, uint64_t group, sk_order *out);
SK_API sk_status sk_squad_get_info(const sk_world *world, uint64_t group, sk_squad_info *out);
SK_API sk_status sk_squad_get_contact(const sk_world *world, uint64_t group, uint32_t index,
                                      sk_contact *out);
SK_API sk_status sk_world_set_observers(sk_world *world, const sk_vec3 *points, uint32_t count);
#endif
#ifndef SKIRMISH_CHANGES_H
#define SKIRMISH_CHANGES_H 
#define SK_MAX_ZONES 256
SK_API sk_status sk_world_set_link_open(sk_world *world, uint32_t link, bool open);
SK_API sk_status sk_world_add_link(sk_world *world, const sk_link *link, uint32_t *index);
SK_API sk_status sk_world_add_walkway(sk_world *world, sk_vec3 one_end, sk_vec3 other_end,
                                      uint32_t links[2]);
SK_API sk_status sk_world_remove_link(sk_world *world, uint32_t link);
SK_API sk_status sk_world_get_link(const sk_world *world, uint32_t link, sk_link *out, bool *open);
SK_API sk_status sk_world_add_zone(sk_world *world, sk_vec3 min, sk_vec3 max, float cost,
                                   uint32_t *index);
SK_API sk_status sk_world_set_zone_cost(sk_world *world, uint32_t zone, float cost);
SK_API sk_status sk_world_remove_zone(sk_world *world, uint32_t zone);
SK_API sk_status sk_world_prepare_query(const sk_world *world, sk_path_query *query);
#endif
#ifndef SKIRMISH_RECORDS_H
#define SKIRMISH_RECORDS_H 
#define SK_RECORDING_MAX_MEMBERS 65536
enum {
    SK_TAG_LEVEL = 1,
    SK_TAG_KEYFRAME = 2,
    SK_TAG_FRAME = 3,
    SK_TAG_END = 7,
    SK_TAG_MEMBER = 4,
    SK_TAG_STATE = 5,
    SK_TAG_EVENT = 6,
    SK_TAG_MATCH = 8,
    SK_TAG_WEAPON = 9,
    SK_TAG_TEAM = 10,
    SK_TAG_PROJECTILE = 11,
    SK_TAG_PICKUP = 12,
    SK_TAG_FLAG = 13,
    SK_TAG_MOVER = 14,
    SK_TAG_INSPECTION = 15,
    SK_TAG_MIND = 16,
    SK_TAG_ACTION = 17,
    SK_TAG_CONTACT = 18,
    SK_TAG_SCORE = 19,
    SK_TAG_DECISION = 20,
    SK_TAG_SHAPE = 21,
    SK_FIRST_CUSTOM_TAG = 100
};
typedef struct sk_recorded_match {
    uint32_t size;
    char name[128];
    char mode[16];
} sk_recorded_match;
typedef struct sk_recorded_weapon {
    uint32_t size;
    uint32_t weapon;
    char name[32];
} sk_recorded_weapon;
typedef struct sk_recorded_member {
    uint32_t size;
    uint32_t id;
    uint32_t team;
    uint32_t bot_level;
    char name[64];
    uint32_t group;
    char vehicle[28];
    float radius;
    float height;
    float eye_height;
    float length;
    float max_health;
} sk_recorded_member;
typedef struct sk_recorded_state {
    uint32_t size;
    uint32_t id;
    uint32_t flags;
    uint32_t weapon;
    sk_vec3 position;
    float yaw;
    float pitch;
    float health;
    float armour;
    uint32_t stance;
    float roll;
    float turret_yaw;
    uint32_t rides_in;
    int32_t score;
    uint32_t kills;
    uint32_t deaths;
} sk_recorded_state;
typedef struct sk_recorded_team {
    uint32_t size;
    uint32_t team;
    int32_t score;
} sk_recorded_team;
typedef struct sk_recorded_projectile {
    uint32_t size;
    uint32_t owner;
    uint32_t weapon;
    sk_vec3 position;
    sk_vec3 velocity;
} sk_recorded_projectile;
typedef struct sk_recorded_pickup {
    uint32_t size;
    uint32_t index;
    uint32_t is_there;
    sk_vec3 position;
    char label[32];
} sk_recorded_pickup;
enum {
    SK_RECORDED_FLAG_IS_HOME = 0,
    SK_RECORDED_FLAG_IS_CARRIED = 1,
    SK_RECORDED_FLAG_IS_DROPPED = 2
};
typedef struct sk_recorded_flag {
    uint32_t size;
    uint32_t team;
    uint32_t state;
    uint32_t carrier;
    sk_vec3 position;
    sk_vec3 home;
} sk_recorded_flag;
typedef struct sk_recorded_mover {
    uint32_t size;
    uint32_t index;
    sk_vec3 offset;
} sk_recorded_mover;
enum {
    SK_RECORDED_SPAWN = 0,
    SK_RECORDED_SHOT = 1,
    SK_RECORDED_HIT = 2,
    SK_RECORDED_KILL = 3,
    SK_RECORDED_PICKUP = 4,
    SK_RECORDED_EXPLOSION = 5,
    SK_RECORDED_STUCK = 6,
    SK_RECORDED_GADGET = 7,
    SK_RECORDED_SMOKE = 8,
    SK_RECORDED_FLAG_TAKEN = 9,
    SK_RECORDED_FLAG_DROPPED = 10,
    SK_RECORDED_FLAG_RETURNED = 11,
    SK_RECORDED_CAPTURE = 12,
    SK_RECORDED_LOB = 13,
    SK_RECORDED_DOWNED = 14,
    SK_RECORDED_REVIVED = 15,
    SK_RECORDED_DISABLED = 16,
    SK_RECORDED_DRONE_END = 17,
    SK_RECORDED_LEVEL = 18
};
typedef struct sk_recorded_event {
    uint32_t size;
    uint32_t kind;
    uint64_t time_us;
    uint32_t id;
    uint32_t other;
    sk_vec3 position;
    sk_vec3 end;
    float amount;
    char cause[36];
} sk_recorded_event;
typedef struct sk_recorded_inspection {
    uint32_t size;
    uint32_t layers;
} sk_recorded_inspection;
typedef struct sk_recorded_mind {
    uint32_t size;
    uint32_t id;
    uint32_t level;
    uint32_t target;
    uint32_t detail;
    char activity[32];
    char squad_activity[24];
    uint32_t corner_count;
    sk_vec3 corners[SK_MAX_DRAWN_POINTS];
} sk_recorded_mind;
typedef struct sk_recorded_action {
    uint32_t size;
    uint32_t lanes;
    uint32_t status;
    uint32_t blocking;
    uint32_t parent;
    uint32_t blocker;
    float priority;
    char name[32];
} sk_recorded_action;
typedef struct sk_recorded_contact {
    uint32_t size;
    uint32_t id;
    uint32_t source;
    sk_vec3 position;
    float age_s;
    float confidence;
} sk_recorded_contact;
typedef struct sk_recorded_score {
    uint32_t size;
    uint32_t id;
    float total;
    float distance;
    float tracked_bonus;
    float armour_bonus;
    float crowd_bonus;
    float empty_penalty;
    float knocked_out_penalty;
    float quota_penalty;
    uint32_t marks;
    uint32_t quota;
} sk_recorded_score;
typedef struct sk_recorded_decision {
    uint32_t size;
    uint32_t id;
    uint64_t time_us;
    uint32_t what;
    uint32_t lanes;
    char action[32];
    char blocker[32];
    char why[32];
} sk_recorded_decision;
enum {
    SK_SHAPE_LINE = 0,
    SK_SHAPE_POLYGON = 1,
    SK_SHAPE_CIRCLE = 2,
    SK_SHAPE_CONE = 3,
    SK_SHAPE_ARC = 4,
    SK_SHAPE_POINT = 5,
    SK_SHAPE_TEXT = 6
};
typedef struct sk_recorded_shape {
    uint32_t size;
    uint32_t kind;
    uint32_t layer;
    uint32_t colour;
    uint32_t flags;
    uint32_t id;
    uint32_t point_count;
    sk_vec3 points[SK_MAX_DRAWN_POINTS];
    float extent;
    float yaw;
    float pitch;
    float angle;
    char text[48];
} sk_recorded_shape;
typedef struct sk_encoder sk_encoder;
SK_API sk_status sk_encoder_create(sk_encoder **out);
SK_API void sk_encoder_destroy(sk_encoder *encoder);
SK_API sk_status sk_encoder_add_level(sk_encoder *encoder, const sk_level *level);
SK_API sk_status sk_encoder_add_frame(sk_encoder *encoder, uint64_t time_us, bool is_keyframe);
SK_API sk_status sk_encoder_add(sk_encoder *encoder, uint32_t tag, const void *record);
SK_API sk_status sk_encoder_take(sk_encoder *encoder, sk_encoder *other);
SK_API sk_status sk_encoder_get_bytes(const sk_encoder *encoder, const void **bytes, size_t *size,
                                      sk_error *error);
SK_API void sk_encoder_clear(sk_encoder *encoder);
#endif
#ifndef SKIRMISH_TUNING_FILE_H
#define SKIRMISH_TUNING_FILE_H 
SK_API sk_status sk_tuning_read_file(sk_tuning *tuning, const char *path, sk_error *error);
SK_API sk_status sk_tuning_read_text(sk_tuning *tuning, const char *text, size_t size,
                                     const char *name, sk_error *error);
SK_API sk_status sk_world_read_tuning_file(sk_world *world, const char *path, sk_error *error);
SK_API sk_status sk_world_read_tuning_text(sk_world *world, const char *text, size_t size,
                                           const char *name, sk_error *error);
#endif
#ifndef SKIRMISH_H
#define SKIRMISH_H 
#endif
#ifndef SKIRMISH_RECORDING_H
#define SKIRMISH_RECORDING_H 
typedef struct sk_recorder sk_recorder;
SK_API sk_status sk_recorder_create(const char *path, const sk_level *level, sk_recorder **out,
                                    sk_error *error);
SK_API bool sk_recorder_wants_keyframe(const sk_recorder *recorder, uint64_t time_us);
SK_API sk_status sk_recorder_write(sk_recorder *recorder, const void *bytes, size_t size);
SK_API sk_status sk_recorder_close(sk_recorder *recorder, uint64_t state_hash, sk_error *error);
typedef struct sk_recording_visitor {
    uint32_t size;
    uint32_t unused;
    void (*level)(const void *bytes, size_t size, void *user);
    void (*frame)(uint64_t time_us, bool is_keyframe, void *user);
    void (*member)(const sk_recorded_member *member, void *user);
    void (*state)(const sk_recorded_state *state, void *user);
    void (*event)(const sk_recorded_event *event, void *user);
    void (*record)(uint32_t tag, const void *record, void *user);
    void (*chunk)(size_t offset, size_t size, void *user);
    void *user;
} sk_recording_visitor;
typedef struct sk_recording_info {
    uint32_t size;
    uint32_t member_count;
    uint64_t time_us;
    uint64_t frame_count;
    uint64_t keyframe_count;
    uint64_t event_count;
    uint64_t state_hash;
} sk_recording_info;
SK_API bool sk_recording_recognise(const void *bytes, size_t size);
SK_API sk_status sk_recording_read(const void *bytes, size_t size,
                                   const sk_recording_visitor *visitor, sk_recording_info *info,
                                   sk_error *error);
#endif
