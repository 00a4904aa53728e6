#include "fuzz/seal.h"

#include <arena/snapshot.h>
#include <skirmish/maths.h>

bool find_section_contents(blob file, size_t offset, blob *contents)
{
    if (offset + SECTION_HEAD_BYTES + CHECKSUM_BYTES > file.size) {
        return false;
    }

    uint32_t length;
    memcpy(&length, file.bytes + offset + SECTION_HEAD_BYTES - sizeof length, sizeof length);
    *contents = (blob){file.bytes + offset + SECTION_HEAD_BYTES, length};
    return length <= file.size - offset - SECTION_HEAD_BYTES - CHECKSUM_BYTES;
}

size_t offset_after(blob file, blob contents)
{
    return (size_t)(contents.bytes - file.bytes) + contents.size + CHECKSUM_BYTES;
}

static void put_checksum_after(uint8_t *bytes, size_t size)
{
    uint64_t checksum = sk_hash(0, bytes, size);
    memcpy(bytes + size, &checksum, sizeof checksum);
}

static void seal_section(blob contents)
{
    put_checksum_after(contents.bytes - SECTION_HEAD_BYTES, SECTION_HEAD_BYTES + contents.size);
}

static void visit_sections(blob file, void (*visit)(blob contents))
{
    blob contents;
    for (size_t offset = FILE_HEAD_BYTES; find_section_contents(file, offset, &contents);
         offset = offset_after(file, contents)) {
        visit(contents);
    }
}

/* A snapshot holds its tuning as a file of its own. */
static void seal_section_and_inner_file(blob contents)
{
    if (blob_starts_with(contents, "SKTN")) {
        visit_sections(contents, seal_section);
    }
    seal_section(contents);
}

void seal_sections(blob file)
{
    visit_sections(file, seal_section_and_inner_file);
}

void seal_saved_match(blob file)
{
    if (file.size < FILE_HEAD_BYTES + CHECKSUM_BYTES) {
        return;
    }
    put_checksum_after(file.bytes, file.size - CHECKSUM_BYTES);

    arena_snapshot parts;
    if (arena_snapshot_open(file.bytes, file.size, &parts, NULL) == SK_OK) {
        seal_sections((blob){file.bytes + (parts.world.from - file.bytes), parts.world.capacity});
        put_checksum_after(file.bytes, file.size - CHECKSUM_BYTES);
    }
}

/* The checksum is seeded with the layouts' fingerprint and the level's hash. A snapshot starts
 * with both. */
void seal_sync(blob state, blob snapshot)
{
    uint64_t head[2];
    memcpy(head, snapshot.bytes + FILE_HEAD_BYTES + SECTION_HEAD_BYTES, sizeof head);

    if (state.size >= sizeof(uint32_t)) {
        size_t size = state.size - sizeof(uint32_t);
        uint32_t checksum = (uint32_t)sk_hash(head[0] ^ head[1], state.bytes, size);
        memcpy(state.bytes + size, &checksum, sizeof checksum);
    }
}
