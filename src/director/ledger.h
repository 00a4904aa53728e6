/* The director's books: kills, scores, estimates of skill, and the changes that it has made. */
#ifndef SKIRMISH_DIRECTOR_LEDGER_H
#define SKIRMISH_DIRECTOR_LEDGER_H

#include "director/director.h"

/* The director, with what it may read, for the length of one call. */
typedef struct ski_ledger {
    ski_director_state *state;
    ski_director *director;
    const ski_scene *scene;
    const ski_settings *settings;
    const ski_skill *levels;
    ski_time now;
    uint32_t lowest_level;
    uint32_t top_level;
} ski_ledger;

ski_ledger ski_ledger_open(ski_director *director, const ski_scene *scene,
                           const ski_commons *commons);

/* A copy, which is blank for a unit that is new; and the record itself. */
ski_unit_record ski_read_record(const ski_director *director, const ski_scene *scene,
                                const ski_unit *unit);
ski_unit_record *ski_record_of(const ski_ledger *ledger, const ski_unit *unit);

/* NULL when the team has no record; and when there is no room for one. */
ski_team_record *ski_find_team_record(ski_director_state *state, uint32_t team);
ski_team_record *ski_make_team_record(ski_director_state *state, uint32_t team);

/* That of the unit's side. NULL for a team that the game has said nothing of. */
ski_standing *ski_standing_of(const ski_ledger *ledger, const ski_unit *unit);

float ski_kill_rate(const ski_unit_record *record);

/* The level that a unit plays like: a bot's own, or the estimate for a human. */
float ski_playing_level(const ski_ledger *ledger, const ski_unit *unit);

/* Whether it is a bot whose level the director may change. */
bool ski_is_directed(const ski_ledger *ledger, const ski_unit *unit);

/* `killer` may be NULL. */
void ski_note_kill(const ski_ledger *ledger, const ski_unit *victim, const ski_unit *killer);
void ski_note_score(ski_team_record *team, float score);
void ski_fade_records(const ski_ledger *ledger, float seconds);

/* Sets a bot's level, and keeps the change for the game to read. */
void ski_change_level(const ski_ledger *ledger, const ski_unit *bot, uint32_t level,
                      uint32_t reason, float lead);

/* In the order of their keys. */
static inline const ski_unit *ski_unit_at(const ski_ledger *ledger, uint32_t rank)
{
    return &ledger->scene->units[ledger->scene->by_key[rank]];
}

#endif
