/* The values of a tuning, as the rest of the core reads them. table.c describes each one. */
#ifndef SKIRMISH_TUNING_VALUES_H
#define SKIRMISH_TUNING_VALUES_H

#include "tuning/drone_values.h"
#include "tuning/lob_values.h"
#include "tuning/tactics_values.h"

#include <skirmish/tuning.h>

typedef struct ski_skill {
    sk_range reaction_time;
    float field_of_view_deg;
    sk_range turn_speed_deg;
    sk_range aim_speed;
    sk_range aim_error_deg;
    sk_range lead;
    float hurt;
    sk_range burst_time;
    sk_range fire_pause;
    float engage;
    float prefer_humans;
    float turn_on_attacker;
    sk_range target_distance;
    float dodge_near;
    float dodge_far;
    float jump_near;
    float jump_far;
    float flee;
    float evade;
    float use_gadget;
    float reload_grenade;
    float reload_swap;
    float chase;
    sk_range chase_time;
    float fetch;
    sk_range run_speed;
    float weapon_classes;
    sk_range kill_rate;
} ski_skill;

/* What differs between a touch screen and a gamepad. */
typedef struct ski_assist_preset {
    float strength;
    float outer_margin;
    float rise_rate;
    float sample_gap;
} ski_assist_preset;

typedef struct ski_assist_settings {
    ski_assist_preset touch;
    ski_assist_preset gamepad;
    float decay_rate;
    float growth_rate;
    float outer_speed_deg;
    float inner_speed_deg;
    float smoothing;
    float view_cone;
    float max_distance;
    float outside_grace;
    float hidden_grace;
    float switch_time;
    float veteran_level;
    float veteran_kill_rate;
    float level_weight;
    float veteran_strength;
    float slowdown;
    float magnetism_deg;
    float fire_delay_factor;
    float fire_delay_min;
    float fire_delay_max;
    float veteran_fire_delay;
    float fire_linger;
} ski_assist_settings;

typedef struct ski_squad_settings {
    float rate;
    sk_range share_delay;
    float memory_time;
    float reduce_distance;
    float sleep_distance;
    float dead_band;
    float reduced_rate;
    float wake_check_time;
    float wakeful_time;
} ski_squad_settings;

typedef struct ski_settings {
    float level_count;
    ski_assist_settings assist;
    ski_squad_settings squad;
    ski_tactics_settings tactics;
    ski_lob_settings lob;
    ski_drone_settings drone;

    struct {
        float rate;
        float decision_rate;
        float personality;
    } think;

    struct {
        float sight_range;
        float faint_range;
        float hearing_blur;
        float suppressed_share;
        float memory_time;
        float ray_timeout;
    } senses;

    struct {
        float first_error;
        float settle_time;
    } aim;

    struct {
        float near_distance;
        sk_range strafe_time;
        float press_odds;
        float flee_odds;
        float hurt_health;
    } fight;

    struct {
        float know_state;
        float close_enough;
        float reach;
        float least_appeal;
    } pickups;

    struct {
        float pause_chance;
        sk_range pause_time;
    } roam;

    struct {
        sk_range look_time;
    } search;

    struct {
        float work_rate;
        float water_cost;
        float ledge_cost;
        float stuck_time;
    } paths;

    struct {
        sk_range replace_delay;
        sk_range join_gap;
    } backfill;

    struct {
        float lowest_level;
        float top_level;
        float level_gap;
        float window;
        float least_fights;
        float estimate_fights;
        float guess_fights;
        float human_edge;
        float look_ahead;
        float trail_margin;
        float lead_margin;
        float patience;
        float rest;
        float turn_rest;
        float bot_rest;
        float reversal_rest;
        float onboarding_matches;
        float onboarding_lead;
        float onboarding_edge;
    } director;
} ski_settings;

struct sk_tuning {
    sk_allocator allocator;
    ski_settings settings;
    ski_skill levels[SK_MAX_SKILL_LEVELS];
};

void ski_tuning_set_defaults(sk_tuning *tuning);

#endif
