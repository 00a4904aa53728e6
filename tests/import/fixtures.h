/* Scratch files, and short ways to read a level back. */
#ifndef SKIRMISH_TESTS_IMPORT_FIXTURES_H
#define SKIRMISH_TESTS_IMPORT_FIXTURES_H

#include "support/testing.h"

#include <skirmish/import.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#define assert_at(vector, x, y, z) assert_between(sk_distance(vector, sk_v3(x, y, z)), 0.0, 0.02)

/* A group's set-up and tear-down: its tests run in an empty folder. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

void write_text(const char *path, const char *text);

/* These fail the test unless the import succeeds, or for `_fault` unless it fails. */
sk_level *import_file(const char *path, const sk_import_options *options);
sk_level *import_shapes(const char *text);
const char *file_fault(const char *path, const sk_import_options *options);
const char *shapes_fault(const char *text);

sk_import_options default_options(void);
sk_level_info info_of(const sk_level *level);
sk_body body_of(const sk_level *level);
sk_point point_of(const sk_level *level, uint32_t index);
sk_volume volume_of(const sk_level *level, uint32_t index);
sk_mover mover_of(const sk_level *level, uint32_t index);

/* The height of the highest thing that stops movement at a place, or NaN. */
float top_at(const sk_level *level, float x, float z);

/* What the triangles enclose. It is negative if they are wound inside out. */
float enclosed_volume(const sk_level *level);

/* Where a body that is thrown from `start` is after `seconds`. */
sk_vec3 thrown(const sk_level *level, sk_vec3 start, sk_vec3 velocity, float seconds);

#endif
