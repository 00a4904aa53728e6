/* Arguments for random calls. Each is a good one, unless it is spoiled; how often that happens
 * differs from seed to seed. A pointer is NULL or leads to as many bytes as the call is told, and
 * to no more, so that ASan sees any access past them. It lasts until release_arguments. */
#ifndef SKIRMISH_TESTS_ROBUSTNESS_ARGUMENTS_H
#define SKIRMISH_TESTS_ROBUSTNESS_ARGUMENTS_H

#include "support/testing.h"

#include <skirmish/maths.h>

void seed_arguments(uint32_t seed);
void release_arguments(void);

/* While this is on, nothing is spoiled. It nests. */
void be_careful(bool careful);
bool is_careful(void);

/* Whether to spoil the next argument. */
bool spoils(void);

/* Draws that are never spoiled. */
uint32_t below(uint32_t limit);
float between(float low, float high);
bool chance(float share);

/* Spoiled: NaN, infinite, denormal, huge, or at or just past a limit of the library's. */
float a_number(float low, float high);
uint32_t a_whole(uint32_t limit);
uint64_t a_key(uint32_t limit); /* from 1 */
sk_vec3 a_vector(float reach);
sk_vec3 a_spot(void); /* on the ground */
const char *a_text(const char *good);
bool a_flag(void);

#define OR_NULL(pointer) (spoils() ? NULL : (pointer))

/* Zeroed bytes; and those or NULL. */
void *scratch(size_t size);
void *room(size_t size);
#define ROOM(type, count) ((type *)room((count) * sizeof(type)))

/* A copy whose 32-bit words may be spoiled, and which is never NULL. */
void *spoiled_copy(const void *words, size_t size);

/* A struct's `size`: too small, larger than the library knows, or absurd. */
uint32_t a_size(size_t good);
void *room_for_size(uint32_t size);

/* A struct that goes in, with its size and its first `spoilable` bytes perhaps spoiled. Pointers
 * and their counts come after those. */
const void *sized_input(const void *good, size_t size, size_t spoilable);
#define IN(def) sized_input(&(def), sizeof(def), sizeof(def))
#define IN_UP_TO(def, field) \
    sized_input(&(def), sizeof(def), (size_t)((char *)&(def).field - (char *)&(def)))

/* A struct that comes out: the given one, zeroed and with its size; or else a spoiled one. */
void *sized_output(void *good, size_t size);
#define OUT(result) sized_output(&(result), sizeof(result))
#define RESULT(type) sized_output(scratch(sizeof(type)), sizeof(type))

#define DEFAULT(type, name) \
    type name;              \
    type##_init(&(name), sizeof(name))

/* Bytes on their way from a save to a load. */
typedef struct parcel {
    uint8_t *bytes;
    size_t capacity;
    size_t size;
} parcel;

/* Spoiled: too small, or NULL. */
parcel an_empty_parcel(void);

/* The same bytes. Spoiled: cut short, damaged, or NULL. */
parcel delivered(parcel sent);

#endif
