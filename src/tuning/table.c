#include "tuning/table.h"

#define SETTING(field) #field, offsetof(ski_settings, field), false
#define SKILL(field) #field, offsetof(ski_skill, field), true

/* Laid out by hand, as a table. */
/* clang-format off */
#define NUMBER(unit, low, high) SK_TUNABLE_NUMBER, unit, {low, high}
#define WHOLE(low, high) SK_TUNABLE_WHOLE, "", {low, high}
#define RANGE(unit, low, high) SK_TUNABLE_RANGE, unit, {low, high}
#define CHANCE SK_TUNABLE_CHANCE, "", {0, 1}
#define SWITCH SK_TUNABLE_SWITCH, "", {0, 1}

#define IS(value) {{value, value}}
#define EACH(first, second, third, fourth) \
    {{first, first}, {second, second}, {third, third}, {fourth, fourth}}

const ski_tunable ski_tunables[] = {
    {SETTING(level_count), WHOLE(1, SK_MAX_LEVELS),
     "How many skill levels there are.", IS(SKI_DEFAULT_LEVELS)},

    {SETTING(think.rate), NUMBER("Hz", 2, 120),
     "How often a bot senses and walks its action list.", IS(20)},
    {SETTING(think.decision_rate), NUMBER("Hz", 0.5f, 20),
     "How often it draws its ranges afresh and reconsiders.", IS(4)},
    {SETTING(think.personality), NUMBER("", 0, 1),
     "How much bots of one level differ.", IS(1)},

    {SETTING(senses.sight_range), NUMBER("m", 0, 10000),
     "How far a bot sees.", IS(120)},
    {SETTING(senses.hearing_blur), NUMBER("", 0, 1),
     "The error in placing a sound or a hit, as a share of its distance.", IS(0.12f)},
    {SETTING(senses.memory_time), NUMBER("s", 0.5f, 600),
     "How long it takes to forget an enemy.", IS(10)},
    {SETTING(senses.ray_timeout), NUMBER("s", 0.1f, 10),
     "How long a ray may wait for its answer.", IS(0.6f)},

    {SETTING(aim.first_error), NUMBER("", 1, 20),
     "How many times larger the aim error is on a new target.", IS(2.5f)},
    {SETTING(aim.settle_time), NUMBER("s", 0.01f, 10),
     "The time constant with which that error settles.", IS(0.4f)},

    {SETTING(fight.near_distance), NUMBER("m", 0, 1000),
     "Where a near fight ends and a far one begins.", IS(12)},
    {SETTING(fight.strafe_time), RANGE("s", 0.1f, 10),
     "How long a dodge goes one way.", {{0.25f, 0.8f}}},

    {SETTING(pickups.know_state), SWITCH,
     "Whether bots know which pickups are there without going to look.", IS(1)},
    {SETTING(pickups.close_enough), NUMBER("m", 0, 10),
     "How near to a pickup a partial path must end.", IS(1.5f)},
    {SETTING(pickups.reach), NUMBER("m", 0, 10000),
     "The longest way that a bot goes for a pickup.", IS(120)},

    {SETTING(roam.pause_chance), CHANCE,
     "Stopping at a waypoint to look about.", IS(0.35f)},
    {SETTING(roam.pause_time), RANGE("s", 0, 60),
     "How long that stop lasts.", {{0.4f, 1.2f}}},
    {SETTING(search.look_time), RANGE("s", 0, 60),
     "How long a bot looks around where it lost an enemy.", {{0.6f, 1.3f}}},

    {SETTING(paths.work_rate), NUMBER("polygons/s", 100, 1000000),
     "A bot's budget for path searches.", IS(4000)},
    {SETTING(paths.water_cost), NUMBER("", 1, 100),
     "The cost of a metre under water, in metres on land.", IS(3)},
    {SETTING(paths.ledge_cost), NUMBER("", 1, 100),
     "The cost of a metre beside a deadly edge.", IS(1.15f)},
    {SETTING(paths.stuck_time), NUMBER("s", 0.2f, 30),
     "How long a bot gets nowhere before it tries to free itself.", IS(0.7f)},

    {SKILL(reaction_time), RANGE("s", 0, 10),
     "From a sight, a sound or a hit to acting on it.",
     {{0.6f, 0.9f}, {0.42f, 0.6f}, {0.3f, 0.42f}, {0.2f, 0.26f}}},
    {SKILL(field_of_view_deg), NUMBER("degrees", 10, 360),
     "From the left edge of sight to the right.",
     EACH(90, 95, 100, 110)},
    {SKILL(turn_speed_deg), RANGE("degrees/s", 1, 10000),
     "The fastest that the view turns.",
     {{140, 220}, {240, 340}, {380, 500}, {600, 720}}},
    {SKILL(aim_speed), RANGE("1/s", 0.1f, 100),
     "How quickly the crosshair closes on where it should be.",
     {{3, 5}, {5, 8}, {9, 13}, {16, 22}}},
    {SKILL(aim_error_deg), RANGE("degrees", 0, 45),
     "The standard deviation of settled aim, on each axis.",
     {{4, 7}, {2.5f, 4}, {1.4f, 2.4f}, {0.6f, 1.2f}}},
    {SKILL(lead), RANGE("", 0, 2),
     "The share of a target's motion that the aim allows for.",
     {{0.1f, 0.6f}, {0.4f, 0.9f}, {0.7f, 1.05f}, {0.95f, 1.05f}}},
    {SKILL(burst_time), RANGE("s", 0.05f, 60),
     "How long the trigger is held.",
     {{0.3f, 0.7f}, {0.5f, 1}, {0.8f, 1.6f}, {1.5f, 3}}},
    {SKILL(fire_pause), RANGE("s", 0, 60),
     "The pause between bursts.",
     {{0.5f, 1.1f}, {0.3f, 0.7f}, {0.15f, 0.4f}, {0.05f, 0.15f}}},
    {SKILL(engage), CHANCE,
     "Taking on an enemy who has not attacked.",
     EACH(0.7f, 0.85f, 0.95f, 1)},
    {SKILL(prefer_humans), CHANCE,
     "Picking a human over an equally placed bot.",
     EACH(0.3f, 0.4f, 0.5f, 0.5f)},
    {SKILL(turn_on_attacker), CHANCE,
     "Leaving a target for someone who is hitting the bot.",
     EACH(0.3f, 0.45f, 0.55f, 0.6f)},
    {SKILL(target_distance), RANGE("m", 0, 1000),
     "The distance to fight at, as far as the weapon allows.",
     {{5, 12}, {6, 14}, {8, 16}, {9, 18}}},
    {SKILL(dodge_near), CHANCE,
     "Strafing in a near fight.",
     EACH(0.3f, 0.6f, 0.85f, 1)},
    {SKILL(dodge_far), CHANCE,
     "Strafing in a far fight.",
     EACH(0.1f, 0.4f, 0.75f, 1)},
    {SKILL(jump_near), CHANCE,
     "Jumping with a dodge in a near fight.",
     EACH(0.02f, 0.08f, 0.15f, 0.2f)},
    {SKILL(jump_far), CHANCE,
     "Jumping with a dodge in a far fight.",
     EACH(0, 0.03f, 0.05f, 0.05f)},
    {SKILL(chase), CHANCE,
     "Going after an enemy who was lost from sight, or heard.",
     EACH(0.5f, 0.6f, 0.7f, 0.8f)},
    {SKILL(chase_time), RANGE("s", 0, 600),
     "How long a chase may last.",
     {{2, 5}, {3, 6}, {4, 7}, {4, 8}}},
    {SKILL(fetch), CHANCE,
     "Going for a pickup that it needs, each time it thinks of one.",
     EACH(0.1f, 0.3f, 0.6f, 1)},
    {SKILL(run_speed), RANGE("", 0.05f, 1),
     "The share of full speed that it runs at.",
     {{0.65f, 0.85f}, {0.8f, 0.95f}, {0.95f, 1}, {1, 1}}},
    {SKILL(weapon_classes), WHOLE(0, 65535),
     "The weapon classes that it may use: the sum of 2 to the power of each.",
     EACH(65535, 65535, 65535, 65535)},
};
/* clang-format on */

const uint32_t ski_tunable_count = sizeof ski_tunables / sizeof ski_tunables[0];
