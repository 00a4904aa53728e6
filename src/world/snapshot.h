/* The parts that snapshots and sync states are put together from. */
#ifndef SKIRMISH_WORLD_SNAPSHOT_H
#define SKIRMISH_WORLD_SNAPSHOT_H

#include "actions/list.h"
#include "world/layouts.h"

/* action_states.c */

/* The state of one action. A game's own is copied as it is, and left out of a hash. */
void ski_code_action_state(ski_codec *codec, const sk_action_type *type, void *state);

/* The name of a built-in action whose state is not as described, or NULL. */
const char *ski_action_states_gap(const sk_action_registry *registry);
uint64_t ski_action_states_fingerprint(uint64_t hash);

/* exact_mind.c: a mind, its probes and its actions. One that is read into must be blank. */
void ski_code_mind(ski_codec *codec, sk_mind *mind);
void ski_drop_unknown_errand(const sk_world *world, sk_mind *mind);
void ski_check_body(ski_codec *codec, const ski_build *build, const sk_unit_state *state);
void ski_check_contact(ski_codec *codec, const ski_contact *contact);
void ski_check_gear(ski_codec *codec, const ski_gear *gear);
void ski_check_link(ski_codec *codec, const sk_link *link);

/* exact_world.c: all of a world but its tuning. One that is read into must be new. False when
 * memory runs out. */
bool ski_code_world(ski_codec *codec, sk_world *world);

/* drone_layouts.c: what a drone keeps in a durable record and in a sync state. */
void ski_code_lasting_drone(ski_codec *codec, ski_drone *drone);

/* durable.c */

/* What a bot knows of an enemy that it has reacted to. */
void ski_code_belief(ski_codec *codec, ski_contact *contact);

void ski_write_durable_unit(ski_writer *writer, const sk_world *world, const ski_unit *unit);

typedef struct ski_durable_part {
    ski_reader records;
    uint32_t unit_count;
    ski_time shift; /* from the snapshot's clock to the world's */
    bool is_whole_world;
    ski_reader squads;
} ski_durable_part;

/* Whether loading can succeed. It changes nothing. */
sk_status ski_check_durable(const sk_world *world, const ski_durable_part *part, sk_error *error);
void ski_load_durable(sk_world *world, const ski_durable_part *part);

/* Steps to the next record, and returns the key of its unit and whether that has a bot. */
uint64_t ski_skip_durable_unit(ski_reader *records, bool *has_bot);

/* The SK_KIND_* of the unit in the next record. */
uint32_t ski_next_durable_kind(const sk_world *world, ski_reader records);

/* durable_squads.c. Preparing checks the records and makes room, and changes nothing else. */
void ski_write_durable_squad(ski_writer *writer, const sk_world *world, const ski_squad *squad);
sk_status ski_prepare_durable_squads(sk_world *world, const ski_durable_part *part,
                                     sk_error *error);
void ski_load_durable_squads(sk_world *world, const ski_durable_part *part);

#endif
