/* Making a changed file whole again, so that its reader goes on to what is in it. */
#ifndef SKIRMISH_TESTS_FUZZ_SEAL_H
#define SKIRMISH_TESTS_FUZZ_SEAL_H

#include "fuzz/blob.h"

enum {
    FILE_HEAD_BYTES = 8,    /* the magic number and the version */
    SECTION_HEAD_BYTES = 8, /* the tag and the length */
    CHECKSUM_BYTES = 8
};

/* Of the section at an offset, in a file of tagged sections. False unless all of it is there. */
bool find_section_contents(blob file, size_t offset, blob *contents);

/* Where the section after one with these contents starts. */
size_t offset_after(blob file, blob contents);

/* These repair every checksum of a level, route, tuning or snapshot; and of a saved match. */
void seal_sections(blob file);
void seal_saved_match(blob file);

/* `snapshot` is one of the world that the sync state is for. */
void seal_sync(blob state, blob snapshot);

#endif
