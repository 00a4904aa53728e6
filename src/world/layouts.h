/* The layouts of the structs that the exact part of a snapshot holds. A struct that gains a member
 * gains a line in its layout; until it has, worlds refuse to be saved, and name the struct. */
#ifndef SKIRMISH_WORLD_LAYOUTS_H
#define SKIRMISH_WORLD_LAYOUTS_H

#include "world/codec.h"

#define SKI_WEAPON_CLASS_COUNT 16U

#define SKI_MEMBER(type, member) #member, offsetof(type, member), sizeof(((type *)0)->member)

#define SKI_FIELD(type, member, kind)                      \
    {                                                      \
        SKI_MEMBER(type, member), SKI_KIND_##kind, 0, NULL \
    }
#define SKI_POINTER(type, member)                                                 \
    {                                                                             \
#member, offsetof(type, member), sizeof(void *), SKI_KIND_WIRING, 0, NULL \
    }
#define SKI_BELOW(type, member, limit)                        \
    {                                                         \
        SKI_MEMBER(type, member), SKI_KIND_BELOW, limit, NULL \
    }
#define SKI_BELOW_OR_NONE(type, member, limit)                        \
    {                                                                 \
        SKI_MEMBER(type, member), SKI_KIND_BELOW_OR_NONE, limit, NULL \
    }
#define SKI_STRUCT(type, member, layout)                        \
    {                                                           \
        SKI_MEMBER(type, member), SKI_KIND_STRUCT, 0, &(layout) \
    }

/* The members from `first` to `last`, which are all of one kind. */
#define SKI_RUN(type, first, last, kind)                                              \
    {                                                                                 \
#first, offsetof(type, first),                                                \
            offsetof(type, last) + sizeof(((type *)0)->last) - offsetof(type, first), \
            SKI_KIND_##kind, 0, NULL                                                  \
    }

#define SKI_LAYOUT(type, ...)                                                                \
    {                                                                                        \
#type, sizeof(type), _Alignof(type),                                                 \
            (const ski_field[]){__VA_ARGS__ },                                               \
                                sizeof((const ski_field[]){__VA_ARGS__}) / sizeof(ski_field) \
    }

/* mind_layouts.c */
extern const ski_layout ski_place_layout;
extern const ski_layout ski_fix_layout;
extern const ski_layout ski_link_layout;
extern const ski_layout ski_personality_layout;
extern const ski_layout ski_mood_layout;
extern const ski_layout ski_errand_layout;
extern const ski_layout ski_glimpse_layout;
extern const ski_layout ski_route_layout;
extern const ski_layout ski_crossing_layout;
extern const ski_layout ski_probe_layout;
extern const ski_layout ski_mind_layout;
extern const ski_layout ski_unit_layout;

/* world_layouts.c */
extern const ski_layout ski_weapon_layout;
extern const ski_layout ski_pickup_layout;
extern const ski_layout ski_waypoint_layout;
extern const ski_layout ski_trail_layout;
extern const ski_layout ski_sample_layout;
extern const ski_layout ski_added_link_layout;
extern const ski_layout ski_sound_layout;
extern const ski_layout ski_projectile_layout;
extern const ski_layout ski_smoke_layout;
extern const ski_layout ski_event_layout;
extern const ski_layout ski_ray_layout;
extern const ski_layout ski_unit_record_layout;
extern const ski_layout ski_skill_change_layout;
extern const ski_layout ski_world_layout;

/* squad_layouts.c, tactics_layouts.c and lob_layouts.c */
extern const ski_layout ski_squad_layout;
extern const ski_layout ski_squad_contact_layout;
extern const ski_layout ski_observers_layout;
extern const ski_layout ski_role_layout;
extern const ski_layout ski_squad_tactics_layout;
extern const ski_layout ski_lob_task_layout;
extern const ski_layout ski_squad_lobbing_layout;
extern const ski_layout ski_armoury_layout;

/* drone_layouts.c */
extern const ski_layout ski_drone_layout;

/* What is not described in full, or NULL. */
const char *ski_layouts_gap(void);

/* Equal between builds that can read each other's exact parts and sync states. */
uint64_t ski_layouts_fingerprint(void);

#endif
