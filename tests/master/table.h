/* A live match with a game master at its desk, and no server. */
#ifndef TESTS_TABLE_H
#define TESTS_TABLE_H

#include "support/testing.h"

#include "master/master.h"

#define FIELD "map: {boxes: [{min: [-60, -1, -60], max: [60, 0, 60]}], spawns: [[0, 0, 0]]}\n"
#define EMPTY_FIELD FIELD "mode: tdm\ntick_rate: 20\nbots: 0\n"

typedef struct table {
    scenario plan;
    sk_tuning *base;
    match *game;
    master *desk;
    json_t *reply;   /* to the last command */
    json_t *notices; /* the last of each type, by type */
} table;

/* Either path may be NULL. */
table *table_open(const char *scenario_text, const char *tuning_path, const char *ways_folder);
void table_close(table *at);

void table_play(table *at, double seconds);

/* Commands are JSON with ' for ". One must work, and gives its reply; the other must be refused. */
const json_t *command(table *at, const char *format, ...) SKK_FORMAT(2);
void refused(table *at, const char *cause, const char *format, ...) SKK_FORMAT(3);

/* The id of the first unit that a command placed. */
uint32_t first_unit(const json_t *reply);

/* A member of the last notice of a type. */
const json_t *notice(table *at, const char *type, const char *member);

const arena_player *state_of(const table *at, uint32_t id);
uint32_t player_count(const table *at);
uint32_t admit_human(table *at, sk_vec3 start);

/* Moves into a new, empty folder. */
void enter_scratch_folder(void);
void leave_scratch_folder(void);
void write_text(const char *path, const char *text);

#endif
