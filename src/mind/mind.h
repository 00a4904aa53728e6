/* One bot's mind: what it has perceived, and what it means to do.
 *
 * The senses write the first, and actions the second. Nothing here leads to the true state of
 * another unit, which is why a bot cannot cheat and why minds can think at the same time. */
#ifndef SKIRMISH_MIND_MIND_H
#define SKIRMISH_MIND_MIND_H

#include "base/random.h"
#include "mind/commons.h"
#include "mind/drone.h"
#include "mind/gear.h"
#include "mind/memory.h"
#include "mind/probes.h"
#include "mind/rays.h"
#include "mind/route.h"

#include <skirmish/actions.h>
#include <skirmish/bots.h>
#include <skirmish/vec3.h>
#include <skirmish/world.h>

#define SKI_MAX_ALLIES 6
#define SKI_MAX_MISSED_PICKUPS 6

typedef struct ski_ally {
    sk_vec3 position;
    sk_vec3 velocity;
} ski_ally;

/* Who its nearest allies are. In a crowd, the senses keep this from one thought to the next. */
typedef struct ski_company {
    uint16_t slots[SKI_MAX_ALLIES];
    bool complete; /* else the slots mean nothing */
} ski_company;

/* What a thread lends to the mind that it is working on. */
typedef struct ski_desk {
    sk_path_finder *finder;
    ski_ray_batch batch;
    ski_probe *probes; /* for minds that have none of their own */
    sk_event *events;
    uint32_t event_count;
    uint32_t event_capacity;
    uint32_t wanted_events;
    sk_world_stats stats;
    const struct ski_scene *scene; /* NULL unless a drone is thinking */

    /* Those nearest to the mind. Each thought begins by sensing them. */
    ski_ally allies[SKI_MAX_ALLIES];
    uint32_t ally_count;

    /* What holds for a whole step, and is worked out by the first mind that needs it. */
    ski_appraisal appraisals[SK_MAX_WEAPONS];
    uint32_t least_ways_step;
    float least_ways[SK_MAX_PICKUPS];
} ski_desk;

/* The size of a unit's body, and what it can take. */
typedef struct ski_build {
    float radius;
    float height;
    float eye_height;
    float max_health;
    float max_armour;
    float length;
    float plating;
    uint32_t kind;
    uint32_t traits;
} ski_build;

/* A pickup that the mind found missing, or could not get. */
typedef struct ski_missed_pickup {
    uint16_t slot;
    ski_stamp until;
} ski_missed_pickup;

/* How this bot differs from others of its level. Each trait is from -1 to 1. */
typedef struct ski_personality {
    float boldness;   /* fights nearer and chases more */
    float liveliness; /* jumps more and pauses less */
    float deftness;   /* leans to the better end of its level's ranges */
    uint32_t favourite_class;
} ski_personality;

/* What was last drawn from the ranges that change a few times a second. */
typedef struct ski_mood {
    ski_time until;
    bool fresh; /* drawn in this thought: the time to reconsider things */
    float turn_speed;
    float aim_speed;
    float lead;
    float run_speed;
    float target_distance;
} ski_mood;

/* The shell or grenade that most threatens it. */
typedef struct ski_danger {
    ski_time seen_at;
    ski_time noticed_at; /* when the mind reacts to it */
    sk_vec3 position;
    sk_vec3 velocity;
    uint32_t weapon;
} ski_danger;

enum {
    SKI_TACTIC_HOLD,
    SKI_TACTIC_PRESS,
    SKI_TACTIC_FLEE,
    SKI_TACTIC_MELEE
};

/* The pickup that it means to fetch. */
typedef struct ski_errand {
    sk_pickup_id pickup; /* all zero for none */
    float appeal;        /* what it gives, in points of health, for each second that it takes */
} ski_errand;

enum {
    SKI_MOVE_NONE,
    SKI_MOVE_ROUTE,
    SKI_MOVE_DIRECT,
    SKI_MOVE_FREEING /* direct, to get unstuck on the way to a goal */
};

/* What the actions asked for in the last thought. Legs and hand act on it in every step. */
typedef struct ski_wants {
    uint32_t move;
    sk_vec3 direction; /* for a direct move; on a route, a push to the side */
    uint32_t buttons;
    uint32_t weapon;
    uint32_t round;
    uint8_t stance;

    bool looks;
    bool alert; /* turns at full speed, rather than casually */
    bool for_show;
    uint32_t trigger; /* the button to press when the view is within `tolerance` of its goal */
    uint32_t gadget;
    sk_vec3 look_point;    /* at the time of the thought */
    sk_vec3 look_velocity; /* of that point */
    float yaw_error;       /* the hand's, which it does not know of */
    float pitch_error;
    float tolerance;
} ski_wants;

struct sk_mind {
    /* Wiring, which the world sets. Everything after it is plain data. */
    const ski_commons *commons;
    ski_desk *desk; /* NULL between steps */
    sk_action_list *actions;
    ski_probe *probes;      /* NULL when the level answers rays */
    const ski_build *build; /* its own unit's */
    const ski_gear *gear;   /* likewise */
    ski_role *role;         /* given by its squad; NULL in a world that has had no squads */
    ski_lob_task *lob;      /* likewise */
    ski_drone *drone;       /* NULL unless it is a drone's */
    uint32_t probe_count;
    uint32_t squad; /* its place among the commons' squads, from 1; or 0 */
    sk_unit_id unit;

    /* What every step touches comes first, and lies together. */
    ski_time next_thought;
    ski_time thought_at;
    uint32_t level; /* from 1 */
    bool simulates_human;
    bool alive;
    bool died;           /* since the last step */
    uint8_t target_hint; /* the contact that the target last was; it changes no result */
    sk_unit_state self;
    sk_unit_id target;
    ski_mood mood;
    ski_wants wants;

    /* Put out. */
    float turn_rate; /* radians a second, in the last step */
    sk_vec3 heading; /* the move axes, in the world */
    sk_input input;
    ski_time triggered_at;

    /* Its way. */
    sk_place place;   /* on the mesh; nowhere when far from it */
    sk_place footing; /* where it last stood on the mesh */
    ski_route route;
    ski_crossing crossing;

    /* Perceived. */
    ski_memory memory;
    ski_danger danger;
    ski_sight sight;
    ski_company company;
    ski_ray_slot rays[SKI_RAY_FIRST_PROBE];
    ski_missed_pickup missed[SKI_MAX_MISSED_PICKUPS];

    /* Intended. */
    ski_errand errand;
    uint32_t tactic;
    float path_budget;   /* polygons that it may still search */
    ski_time ran_dry_at; /* when its magazine last emptied in sight of an enemy */
    ski_duty duty;       /* given by the world, and kept from life to life */
    ski_shunned_link shunned_links[SKI_MAX_SHUNNED_LINKS];

    sk_random random;
    ski_personality personality;
    uint32_t thought_count;
    bool wants_waypoint_nearby;
};

static inline ski_time ski_now(const sk_mind *mind)
{
    return mind->commons->now;
}

static inline ski_time ski_after(const sk_mind *mind, float seconds)
{
    return ski_now(mind) + ski_duration(seconds);
}

static inline float ski_since(const sk_mind *mind, ski_time then)
{
    return ski_seconds(ski_now(mind) - then);
}

static inline float ski_age_of(const sk_mind *mind, const ski_fix *fix)
{
    return ski_since(mind, ski_time_of(fix->at));
}

static inline bool ski_due(const sk_mind *mind, ski_time time)
{
    return ski_now(mind) >= time;
}

static inline const ski_settings *ski_settings_of(const sk_mind *mind)
{
    return &mind->commons->tuning.settings;
}

static inline const ski_skill *ski_skill_of(const sk_mind *mind)
{
    return &mind->commons->tuning.levels[mind->level - 1];
}

/* NULL for SK_NONE. A loaded mind may remember a weapon that this world lacks: that is all zero. */
static inline const sk_weapon_def *ski_weapon_of(const sk_mind *mind, uint32_t weapon)
{
    return weapon < SK_MAX_WEAPONS ? &mind->commons->weapons[weapon] : NULL;
}

/* Whether the mind's skill level lets it use the weapon. */
static inline bool ski_class_allowed(const sk_mind *mind, const sk_weapon_def *weapon)
{
    return ((uint32_t)ski_skill_of(mind)->weapon_classes >> weapon->weapon_class & 1U) != 0;
}

/* And whether it is the mind's to use as it likes, which a launcher is not. */
static inline bool ski_weapon_allowed(const sk_mind *mind, const sk_weapon_def *weapon)
{
    const ski_commons *commons = mind->commons;
    return ski_class_allowed(mind, weapon) &&
           ski_launcher_of(&commons->armoury, (uint32_t)(weapon - commons->weapons)) == NULL;
}

/* The weapon of something carried, if it is allowed and has rounds left; else NULL. */
static inline const sk_weapon_def *ski_usable(const sk_mind *mind, const ski_carried *carried)
{
    const sk_weapon_def *weapon = &mind->commons->weapons[carried->weapon];
    return ski_weapon_allowed(mind, weapon) && ski_rounds_left(weapon, carried) > 0 ? weapon : NULL;
}

/* The share of its standing height that a body has. */
static inline float ski_stance_share(uint32_t stance)
{
    if (stance == SK_STANCE_STAND) {
        return 1.0f;
    }
    return stance == SK_STANCE_CROUCH ? 0.65f : 0.25f;
}

static inline sk_vec3 ski_eye(const sk_mind *mind)
{
    return sk_raised(mind->self.position,
                     mind->build->eye_height * ski_stance_share(mind->self.stance));
}

/* NULL for a bot that acts alone. */
static inline const ski_squad *ski_squad_of(const sk_mind *mind)
{
    const ski_squads *squads = &mind->commons->squads;
    return mind->squad > 0 && mind->squad <= squads->count ? &squads->items[mind->squad - 1] : NULL;
}

static inline uint32_t ski_detail_of(const sk_mind *mind)
{
    const ski_squad *squad = ski_squad_of(mind);
    return squad != NULL ? squad->detail : SK_DETAIL_FULL;
}

static inline bool ski_is_asleep(const sk_mind *mind)
{
    return ski_detail_of(mind) == SK_DETAIL_ASLEEP;
}

static inline bool ski_airborne(const sk_mind *mind)
{
    const uint32_t supported = SK_UNIT_SWIMMING | SK_UNIT_CLIMBING;
    return (mind->self.flags & (SK_UNIT_AIRBORNE | supported)) == SK_UNIT_AIRBORNE;
}

/* Whether it stands where no way leads to the waypoints. */
static inline bool ski_is_stranded(const sk_mind *mind)
{
    return mind->footing.polygon != SK_NONE && !mind->commons->leads_home[mind->footing.polygon];
}

static inline bool ski_chance(sk_mind *mind, float chance)
{
    return ski_random_share(&mind->random) < chance;
}

static inline float ski_between(sk_mind *mind, float low, float high)
{
    return low + (high - low) * ski_random_share(&mind->random);
}

static inline float ski_draw(sk_mind *mind, sk_range range)
{
    return ski_between(mind, range.low, range.high);
}

/* Gives a new mind its random stream, its personality and its turn to think. */
void ski_mind_seed(sk_mind *mind, uint64_t seed, uint64_t key);

/* Wipes what belongs to one life. */
void ski_mind_clear(sk_mind *mind);

/* A draw that a trait bends towards the high end (1) or the low (-1), but never past either. */
float ski_draw_leaning(sk_mind *mind, sk_range range, float trait);

/* A chance that a trait bends likewise. Never and always stay as they are. */
bool ski_chance_leaning(sk_mind *mind, float chance, float trait);

ski_time ski_reaction_time(sk_mind *mind);

/* Draws a new mood when the last has run out. */
void ski_mind_update_mood(sk_mind *mind);

/* NULL when there is none. */
static inline ski_contact *ski_target(sk_mind *mind)
{
    ski_contact *contact = &mind->memory.contacts[mind->target_hint];
    if (!sk_unit_equal(contact->unit, mind->target)) {
        contact = ski_is_somebody(mind->target) ? ski_memory_find(mind, mind->target) : NULL;
        if (contact == NULL) {
            return NULL;
        }
        mind->target_hint = (uint8_t)(contact - mind->memory.contacts);
    }
    return contact->known ? contact : NULL;
}

/* A bit for each contact. Who is in sight is anyone's guess, so a loop over the bits beats a test
 * of each contact. */
static inline uint32_t ski_contacts_in_sight(const sk_mind *mind)
{
    uint32_t bits = 0;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        bits |= (uint32_t)(contact->known & (contact->belief.source == SK_CONTACT_IN_SIGHT)) << i;
    }
    return bits;
}

/* Likewise for those that were seen or felt less than so long ago. */
static inline uint32_t ski_contacts_met_within(const sk_mind *mind, float seconds)
{
    uint32_t bits = 0;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        bool met = contact->known & (contact->belief.source != SK_CONTACT_HEARD);
        bits |= (uint32_t)(met & (ski_age_of(mind, &contact->belief) < seconds)) << i;
    }
    return bits;
}

/* When a pickup is back, if the tuning lets minds know that; else 0, as for one that is there. */
static inline ski_time ski_known_return(const sk_mind *mind, const ski_pickup *pickup)
{
    return ski_settings_of(mind)->pickups.know_state != 0.0f ? pickup->returns_at : 0;
}

/* Seconds until the mind expects a pickup to be there; 0 when it thinks that it is. */
float ski_pickup_wait(const sk_mind *mind, uint32_t slot);
void ski_pickup_give_up(sk_mind *mind, uint32_t slot, float seconds);

void ski_mind_emit(sk_mind *mind, uint32_t kind, sk_unit_id other, sk_vec3 position,
                   uint32_t index);

#endif
