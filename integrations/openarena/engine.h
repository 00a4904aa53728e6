/* The engine's services, and the game's memory, in our own types and units. */
#ifndef OA_ENGINE_H
#define OA_ENGINE_H

#include "layout.h"

#include <skirmish/skirmish.h>

#include <string.h>

typedef intptr_t oa_engine_call(intptr_t service, ...);

/* A record in the game's memory. */
typedef uint8_t *oa_record;

void oa_engine_attach(oa_engine_call *call);

/* For the engine's own services. Every argument is passed as an intptr_t. */
intptr_t oa_call(intptr_t service, intptr_t first, intptr_t second, intptr_t third);

/* A line on the server's console. */
void oa_say(const char *format, ...) __attribute__((format(printf, 1, 2)));

void oa_cvar_register(const char *name, const char *value);
int oa_cvar_number(const char *name);
void oa_cvar_text(const char *name, char *out, size_t capacity);
void oa_cvar_set_number(const char *name, int value);

/* Reads through the engine, in which later packs override earlier ones. Free the result. */
void *oa_read_file(const char *path, size_t *size);

/* The game says where its records are each time that their number grows. */
void oa_note_records(const intptr_t arguments[5]);
bool oa_records_have_known_sizes(void);
int oa_entity_count(void);
oa_record oa_entity(int number);
oa_record oa_player(int client);

static inline int32_t oa_whole(const uint8_t *record, size_t offset)
{
    int32_t value;
    memcpy(&value, record + offset, sizeof value);
    return value;
}

static inline float oa_number(const uint8_t *record, size_t offset)
{
    float value;
    memcpy(&value, record + offset, sizeof value);
    return value;
}

static inline void oa_set_whole(oa_record record, size_t offset, int32_t value)
{
    memcpy(record + offset, &value, sizeof value);
}

/* In metres, with Y up. */
static inline sk_vec3 oa_vector(const uint8_t *record, size_t offset)
{
    float xyz[3];
    memcpy(xyz, record + offset, sizeof xyz);
    return sk_scale(sk_v3(xyz[0], xyz[2], -xyz[1]), 1.0f / OA_UNITS_A_METRE);
}

#endif
