/* The director: it keeps a match close by changing the levels of bots, and estimates how well each
 * human plays. It knows only the kills and scores that the game reports.
 *
 * Its numbers are the tuning's "director" keys. It uses the levels from "director.lowest_level" to
 * "director.top_level", and never reads or changes the level of a simulated player. */
#ifndef SKIRMISH_DIRECTOR_H
#define SKIRMISH_DIRECTOR_H

#include <skirmish/units.h>

#define SK_MAX_DIRECTED_TEAMS 64

/* What is known of a player. Keep it with their account, field by field; it holds no pointer. */
typedef struct sk_skill_estimate {
    uint32_t size;
    /* From 0, two levels below the director's lowest, to 1, one above its top; default 0.4. */
    float skill;
    float certainty;  /* from 0, a guess and the default, towards 1 */
    float kill_rate;  /* recent kills to deaths, where no deaths count as one; default 0 */
    uint32_t matches; /* played; this one counts from their first kill or death; default 0 */
} sk_skill_estimate;

enum {
    SK_REASON_ESTIMATE = 0,     /* a starting level, to suit a restored estimate */
    SK_REASON_ABOVE_BAND = 1,   /* the bot's kill rate is above its level's band */
    SK_REASON_BELOW_BAND = 2,   /* or below it */
    SK_REASON_HUMANS_TRAIL = 3, /* the humans' side is behind, or soon will be */
    SK_REASON_HUMANS_LEAD = 4,  /* it is far ahead, or soon will be */
    SK_REASON_ONBOARDING = 5    /* a new player's side is not far enough ahead */
};

typedef struct sk_skill_change {
    uint32_t size;
    uint32_t reason; /* SK_REASON_* */
    sk_unit_id bot;  /* may be stale by the time it is read */
    uint64_t time_us;
    uint32_t from;
    uint32_t to;
    float kill_rate; /* the bot's */
    float lead;      /* of the humans' side over its best rival, in points; below 0 if it trails */
} sk_skill_change;

/* It is off until started. Estimates are kept up, and levels stay, while it is off. */
SK_API sk_status sk_director_start(sk_world *world);
SK_API sk_status sk_director_stop(sk_world *world);

/* Every death. `killer` is nobody for lava or a fall. */
SK_API sk_status sk_report_kill(sk_world *world, sk_unit_id victim, sk_unit_id killer);

/* A team's score, whenever it changes. `worth` is how many kills one point is worth: 1 in team
 * deathmatch, more for a captured flag. One who has no team scores by kills, and needs no report.
 * SK_FULL past SK_MAX_DIRECTED_TEAMS teams. */
SK_API sk_status sk_report_score(sk_world *world, uint32_t team, float score, float worth);

/* The director leaves the level of a pinned bot alone, and of every bot in a pinned team. */
SK_API sk_status sk_director_pin_bot(sk_world *world, sk_unit_id bot, bool pinned);
SK_API sk_status sk_director_pin_team(sk_world *world, uint32_t team, bool pinned);

/* The changes since the last call, oldest first; false when none are left. It keeps at least the
 * last max_units of them. */
SK_API bool sk_director_next_change(sk_world *world, sk_skill_change *out);

/* "above_band", "humans_trail" and so on; "" for an unknown one. */
SK_API const char *sk_director_reason_name(uint32_t reason);

/* That of someone who has never played. */
SK_API void sk_skill_estimate_init(sk_skill_estimate *estimate, uint32_t size);

/* Both give SK_NOT_FOUND for a bot that simulates no human.
 *
 * Set it when the player joins. Before the match's first kill, that also sets the bots' starting
 * levels, at the next step. A player is onboarded only if their estimate was set, with fewer
 * matches than "director.onboarding_matches". */
SK_API sk_status sk_player_get_estimate(const sk_world *world, sk_unit_id player,
                                        sk_skill_estimate *out);
SK_API sk_status sk_player_set_estimate(sk_world *world, sk_unit_id player,
                                        const sk_skill_estimate *estimate);

#endif
