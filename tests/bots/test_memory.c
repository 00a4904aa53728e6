/* What a world allocates for each bot, counted through its allocator. */
#include "stage.h"

#define MOST_BYTES_A_BOT 4096
#define MOST_BYTES_A_SQUAD_MEMBER 4864
#define SQUAD_SIZE 8

static size_t bytes_for(uint32_t bots, uint32_t squad_size)
{
    counting_allocator memory;
    counting_allocator_init(&memory);

    sk_world_def def;
    sk_world_def_init(&def, sizeof def);
    def.max_units = bots;
    def.allocator = &memory.hooks;

    sk_world *world;
    assert_ok(sk_world_create(&def, &world, NULL));

    for (uint32_t i = 0; i < bots; i++) {
        sk_unit_def unit_def;
        sk_unit_def_init(&unit_def, sizeof unit_def);
        unit_def.group = squad_size > 0 ? 1 + i / squad_size : 0;

        sk_unit_id unit;
        assert_ok(sk_unit_create(world, &unit_def, &unit));
        assert_ok(sk_bot_create(world, unit, NULL));

        if (squad_size > 0 && i % squad_size == 0) {
            sk_squad_def squad;
            sk_squad_def_init(&squad, sizeof squad);
            squad.group = unit_def.group;
            assert_ok(sk_squad_create(world, &squad));
        }
    }

    size_t held = memory.live_bytes;
    sk_world_destroy(world);
    assert_int_equal(memory.live_bytes, 0);
    return held;
}

static size_t bytes_a_bot(uint32_t squad_size)
{
    const uint32_t few = 1000;
    const uint32_t many = 10000;
    size_t bytes = (bytes_for(many, squad_size) - bytes_for(few, squad_size)) / (many - few);

    print_message("%zu bytes a bot\n", bytes);
    return bytes;
}

TEST(one_more_bot_takes_at_most_four_kilobytes)
{
    assert_in_range(bytes_a_bot(0), 1, MOST_BYTES_A_BOT);
}

TEST(a_squad_member_takes_little_more_with_its_share_of_the_squad)
{
    assert_in_range(bytes_a_bot(SQUAD_SIZE), 1, MOST_BYTES_A_SQUAD_MEMBER);
}

static void open_counted(stage *game, counting_allocator *memory)
{
    counting_allocator_init(memory);
    stage_init(game);
    game->def.allocator = &memory->hooks;
    stage_open(game);
}

static sk_status stop_shooting(const stage *game, const actor *bot)
{
    sk_action_list *list = sk_bot_actions(game->world, bot->unit);
    return sk_action_remove(list, sk_action_find(list, SK_BUILTIN_SHOOT));
}

static bool can_shoot(const stage *game, const actor *bot)
{
    return sk_action_find(sk_bot_actions(game->world, bot->unit), SK_BUILTIN_SHOOT) != 0;
}

TEST(an_edit_to_one_list_keeps_its_history_and_leaves_other_bots_alone)
{
    stage game;
    stage_open_plain(&game);
    actor *edited = stage_add_bot(&game, -5.0f, 20.0f, EAST);
    actor *other = stage_add_bot(&game, 5.0f, 20.0f, WEST);
    stage_run(&game, 2.0f);

    sk_action_list *list = sk_bot_actions(game.world, edited->unit);
    sk_action_record before = {.size = sizeof before};
    sk_action_record after = {.size = sizeof after};
    assert_ok(sk_action_list_get_record(list, 1, &before));
    assert_ok(sk_action_set_priority(list, sk_action_find(list, SK_BUILTIN_ROAM), 1.0f));
    assert_ok(sk_action_list_get_record(list, 1, &after));
    assert_memory_equal(&before, &after, sizeof before);

    assert_ok(stop_shooting(&game, edited));
    assert_false(can_shoot(&game, edited));
    assert_true(can_shoot(&game, other));
    assert_true(can_shoot(&game, stage_add_bot(&game, 0.0f, -20.0f, NORTH)));
    stage_close(&game);
}

TEST(the_room_of_an_edited_list_serves_the_next_bot)
{
    counting_allocator memory;
    stage game;
    open_counted(&game, &memory);
    actor *bot = stage_add_bot(&game, 0.0f, 20.0f, NORTH);
    assert_ok(stop_shooting(&game, bot));

    size_t calls = memory.calls;
    assert_ok(sk_bot_destroy(game.world, bot->unit));
    assert_ok(sk_bot_create(game.world, bot->unit, NULL));
    assert_true(can_shoot(&game, bot));
    assert_ok(stop_shooting(&game, bot));
    stage_run(&game, 1.0f);
    assert_int_equal(memory.calls, calls);

    stage_close(&game);
    assert_int_equal(memory.live, 0);
}

TEST(a_call_that_finds_no_memory_changes_nothing_and_can_be_repeated)
{
    counting_allocator memory;
    stage game;
    open_counted(&game, &memory);
    actor *bot = stage_add_bot(&game, 0.0f, 20.0f, NORTH);
    uint64_t hash = sk_world_hash(game.world);

    memory.fail_on = memory.calls + 1;
    assert_status(stop_shooting(&game, bot), SK_OUT_OF_MEMORY);
    memory.fail_on = memory.calls + 1;
    assert_status(sk_director_start(game.world), SK_OUT_OF_MEMORY);
    memory.fail_on = memory.calls + 1;
    assert_status(sk_unit_hand_over(game.world, bot->unit, 7), SK_OUT_OF_MEMORY);
    assert_int_equal(sk_world_hash(game.world), hash);

    assert_ok(stop_shooting(&game, bot));
    assert_ok(sk_director_start(game.world));
    assert_ok(sk_unit_hand_over(game.world, bot->unit, 7));
    stage_close(&game);
    assert_int_equal(memory.live, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_more_bot_takes_at_most_four_kilobytes),
        cmocka_unit_test(a_squad_member_takes_little_more_with_its_share_of_the_squad),
        cmocka_unit_test(an_edit_to_one_list_keeps_its_history_and_leaves_other_bots_alone),
        cmocka_unit_test(the_room_of_an_edited_list_serves_the_next_bot),
        cmocka_unit_test(a_call_that_finds_no_memory_changes_nothing_and_can_be_repeated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
