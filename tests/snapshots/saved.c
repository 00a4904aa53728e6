#include "saved.h"

#define FILE_HEAD_BYTES 8
#define SECTION_HEAD_BYTES 8
#define TAG_BYTES 4

saved save_world(const sk_world *world)
{
    saved snapshot;
    assert_status(sk_world_save(world, NULL, 0, &snapshot.size), SK_FULL);
    snapshot.bytes = malloc(snapshot.size);
    require(snapshot.bytes != NULL);
    assert_ok(sk_world_save(world, snapshot.bytes, snapshot.size, &snapshot.size));
    return snapshot;
}

bool saves_as(const sk_world *world, saved expected)
{
    saved now = save_world(world);
    bool same = now.size == expected.size && memcmp(now.bytes, expected.bytes, now.size) == 0;
    free(now.bytes);
    return same;
}

uint8_t *section_of(saved snapshot, const char *tag, size_t *size)
{
    for (size_t at = FILE_HEAD_BYTES;;) {
        require(at < snapshot.size);
        uint32_t length;
        memcpy(&length, snapshot.bytes + at + TAG_BYTES, sizeof length);

        if (memcmp(snapshot.bytes + at, tag, TAG_BYTES) == 0) {
            if (size != NULL) {
                *size = length;
            }
            return snapshot.bytes + at + SECTION_HEAD_BYTES;
        }
        at += SECTION_HEAD_BYTES + length + sizeof(uint64_t);
    }
}

void reseal(saved snapshot, const char *tag)
{
    size_t size;
    uint8_t *contents = section_of(snapshot, tag, &size);
    uint64_t checksum = sk_hash(0, contents - SECTION_HEAD_BYTES, SECTION_HEAD_BYTES + size);
    memcpy(contents + size, &checksum, sizeof checksum);
}

void start_fight(stage *game)
{
    stage_add_bot(game, -8.0f, 15.0f, EAST);
    stage_add_bot(game, 8.0f, 15.0f, WEST);
    stage_add_bot(game, 0.0f, -20.0f, NORTH);
    stage_add_pickup(game, SK_PICKUP_ARMOUR, 20.0f, -20.0f);

    assert_ok(sk_report_smoke(game->world, sk_v3(-25.0f, 1.0f, -25.0f), 3.0f, 6.0f));
    assert_ok(sk_world_add_zone(game->world, sk_v3(15.0f, -1.0f, -0.1f), sk_v3(16.0f, 1.0f, 0.1f),
                                3.0f, NULL));
    assert_ok(sk_world_add_walkway(game->world, sk_v3(-20.0f, 0.0f, -5.0f),
                                   sk_v3(-20.0f, 0.0f, 5.0f), NULL));
    stage_run(game, 2.0f);
    require(game->actors[0].firing_s > 0.0f);
}

void copy_actors(stage *to, const stage *from)
{
    to->actor_count = from->actor_count;
    for (uint32_t i = 0; i < from->actor_count; i++) {
        to->actors[i] = from->actors[i];
        to->actors[i].unit =
            sk_unit_find(to->world, sk_unit_key(from->world, from->actors[i].unit));
        to->actors[i].firing_s = 0.0f;
    }
}
