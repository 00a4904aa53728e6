/* What goes from one world to another: claims, sync states, snapshots and waypoints. */
#include "caller.h"

static uint64_t an_owner(void)
{
    return a_flag() ? 0 : a_key(2);
}

static const sk_claim *a_claim(void)
{
    sk_claim claim = {.owner = an_owner(), .epoch = 1 + below(6)};
    return OR_NULL(spoiled_copy(&claim, sizeof claim));
}

/* Outside callbacks, the load may go to the other world. */
static parcel send(parcel saved)
{
    if (!is_in_callback()) {
        game.world = game.worlds[below(WORLD_COUNT)];
    }
    return delivered(saved);
}

static void send_sync(void)
{
    parcel saved = an_empty_parcel();
    CALL(sk_bot_save_sync, a_world(), a_unit(), saved.bytes, saved.capacity, OR_NULL(&saved.size));
    EXPECT(saved.size <= SK_MAX_SYNC_BYTES);

    parcel come = send(saved);
    CALL(sk_world_load_sync, a_world(), come.bytes, come.size);
}

static void load_snapshot(parcel saved)
{
    parcel come = send(saved);
    CALL(sk_snapshot_get_info, come.bytes, come.size, RESULT(sk_snapshot_info), ROOM(sk_error, 1));
    CALL(sk_world_load, a_world(), come.bytes, come.size, a_whole(3), ROOM(sk_error, 1));
}

static void send_world(void)
{
    parcel saved = an_empty_parcel();
    CALL(sk_world_save, a_world(), saved.bytes, saved.capacity, OR_NULL(&saved.size));
    load_snapshot(saved);
}

static void send_group(void)
{
    parcel saved = an_empty_parcel();
    CALL(sk_group_save, a_world(), a_key(3), saved.bytes, saved.capacity, OR_NULL(&saved.size));
    load_snapshot(saved);
}

static void send_unit(void)
{
    parcel saved = an_empty_parcel();
    CALL(sk_unit_save, a_world(), a_unit(), saved.bytes, saved.capacity, OR_NULL(&saved.size));
    load_snapshot(saved);
}

static void send_waypoints(void)
{
    parcel saved = an_empty_parcel();
    CALL(sk_world_save_waypoints, a_world(), saved.bytes, saved.capacity, OR_NULL(&saved.size));

    parcel come = send(saved);
    CALL(sk_world_load_waypoints, a_world(), come.bytes, come.size, ROOM(sk_error, 1));
}

static void expect_load(parcel saved, uint32_t part, sk_status expected)
{
    sk_error error = {""};
    if (sk_world_load(game.world, saved.bytes, saved.size, part, &error) != expected) {
        fail_seed(error.message, __FILE__, __LINE__);
    }
}

/* Whatever has been done to a world, it takes back what it saves. */
static void expect_it_loads_again(void)
{
    be_careful(true);
    parcel saved = an_empty_parcel();
    uint64_t hash = sk_world_hash(game.world);
    EXPECT(sk_world_save(game.world, saved.bytes, saved.capacity, &saved.size) == SK_OK);
    if (a_flag()) {
        expect_load(saved, SK_LOAD_DURABLE, SK_PARTIAL);
    }
    expect_load(saved, SK_LOAD_EXACT, SK_OK);
    EXPECT(sk_world_hash(game.world) == hash);

    if (sk_bot_save_sync(game.world, a_unit(), saved.bytes, saved.capacity, &saved.size) == SK_OK) {
        EXPECT(sk_world_load_sync(game.world, saved.bytes, saved.size) != SK_BAD_DATA);
    }
    if (sk_unit_save(game.world, a_unit(), saved.bytes, saved.capacity, &saved.size) == SK_OK) {
        expect_load(saved, SK_LOAD_EXACT, SK_OK);
    }
    be_careful(false);
}

static void read_handovers(void)
{
    while (USE(sk_world_next_handover, a_world(), RESULT(sk_handover))) {
    }
}

void transfer_rows(turn *now)
{
    TRY(1, sk_world_set_owner, a_world(), an_owner(), an_owner());
    TRY(1, sk_unit_get_claim, a_world(), a_unit(), ROOM(sk_claim, 1));
    TRY(1, sk_unit_set_claim, a_world(), a_unit(), a_claim());
    TRY(1, sk_unit_hand_over, a_world(), a_unit(), an_owner());
    TRY(1, sk_group_hand_over, a_world(), a_key(3), an_owner());
    TRY(2, sk_unit_hand_to_server, a_world(), a_unit());
    TRY(3, sk_world_take_over, a_world(), a_key(3) - 1);
    RUN(1, read_handovers);
    TRY(1, sk_world_list_hearers, a_world(), a_unit(), a_spot(), a_number(0.0f, 200.0f),
        ROOM(sk_hearer, 4), below(5), ROOM(uint32_t, 1));

    RUN(4, send_sync);
    RUN(1, send_world);
    RUN(2, send_group);
    RUN(2, send_unit);
    RUN(1, send_waypoints);
    RUN_OUTSIDE_CALLBACKS(3, expect_it_loads_again);
}
