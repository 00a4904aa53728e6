/* Worlds: making them, stepping them, and checking what comes of each step. */
#include "caller.h"

#define MOST_FRAMES 30

static uint32_t steps_under_way;

sk_world *a_world(void)
{
    return chance(0.5f) && spoils() ? NULL : game.world;
}

static void check_rays(const sk_ray *rays, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        FINITE(XYZ(rays[i].from), XYZ(rays[i].to));
    }
}

static void cast_rays(const sk_ray *rays, uint32_t count, uint8_t *blocked, void *user)
{
    check_rays(rays, count);
    for (uint32_t i = 0; i < count; i++) {
        blocked[i] = (uint8_t)(chance(0.8f) ? 0 : a_whole(2));
    }

    if (spoils()) {
        sk_world_destroy(*(sk_world **)user); /* which a world in its step must not heed */
    }
    meddle();
}

static void *run_task(sk_task *task, void *task_data, void *user)
{
    meddle();
    task(task_data);
    return user;
}

static void finish_task(void *handle, void *user)
{
    EXPECT(handle == user);
    meddle();
}

static void hear_refusal(sk_status status, const char *message, void *user)
{
    (void)user;
    EXPECT(status < SK_OK && strlen(message) > 0);
    meddle();
}

void destroy_worlds(void)
{
    be_careful(true);
    for (uint32_t i = 0; i < WORLD_COUNT; i++) {
        USE(sk_world_destroy, game.worlds[i]);
        game.worlds[i] = NULL;
    }
    sk_path_finder_destroy(game.finder);
    game.finder = NULL;
    be_careful(false);
}

static sk_world_def a_good_world_def(void)
{
    DEFAULT(sk_world_def, def);
    def.seed = a_key(1000);
    def.max_units = 16 + below(8);
    def.max_bots = a_flag() ? 0 : 12;
    def.max_pickups = 8;
    def.max_sounds = chance(0.8f) ? 0 : 2;
    def.max_projectiles = 4;
    def.max_smokes = 4;
    def.events = 15;
    def.ray_source = below(3);
    def.thread_count = 1 + below(3);
    def.turn_order = below(2);
    def.cast_rays = cast_rays;
    def.enqueue_task = run_task;
    def.finish_task = finish_task;
    def.log = hear_refusal;
    def.allocator = game_allocator();
    return def;
}

/* Spoiled defs are tried until one is taken. NULL for the def would lose the level. */
static void create_world(sk_world_def def, sk_world **out)
{
    def.user = out;
    for (;;) {
        def.tuning = a_flag() ? game.tuning : NULL;
        def.body = a_flag() ? a_body() : NULL;
        const sk_world_def *spoiled = IN_UP_TO(def, level);
        if (spoiled != NULL &&
            CALL(sk_world_create, spoiled, OR_NULL(out), ROOM(sk_error, 1)) == SK_OK) {
            return;
        }
    }
}

/* Both have the same level and keys, so that what one saves can be of use to the other. */
void renew_worlds(void)
{
    stop_watching();
    destroy_worlds();
    game.level = chance(0.15f) ? NULL : game.built != NULL && a_flag() ? game.built : game.field;
    sk_path_finder_create(game.level, NULL, &game.finder);

    sk_world_def def = a_good_world_def();
    def.level = game.level;
    for (uint32_t i = 0; i < WORLD_COUNT; i++) {
        create_world(def, &game.worlds[i]);
        register_actions(sk_world_action_registry(game.worlds[i]));
    }
    for (uint32_t i = 0; i < WORLD_COUNT; i++) {
        game.world = game.worlds[i];
        populate();
    }
}

static void check_bot(sk_unit_id bot)
{
    sk_input input = {.size = sizeof input};
    sk_intent intent = {.size = sizeof intent};
    sk_bot_get_input(game.world, bot, &input);
    sk_bot_get_intent(game.world, bot, &intent);

    FINITE(input.yaw, input.pitch, XYZ(intent.destination), XYZ(intent.velocity),
           XYZ(intent.look_point), intent.path_left);
    EXPECT(hypotf(input.forward, input.right) <= 1.002f);
    EXPECT(input.stance <= SK_STANCE_PRONE);
    check_mind(sk_bot_mind(game.world, bot));
}

static void read_events(void)
{
    for (sk_event event; USE(sk_world_next_event, a_world(), OUT(event));) {
        FINITE(XYZ(event.position));
    }
    for (sk_lob lob; USE(sk_world_next_lob, a_world(), OUT(lob));) {
        FINITE(XYZ(lob.position), XYZ(lob.aim_point), lob.danger_radius, lob.flight_s);
    }
}

static void answer_rays(void)
{
    const sk_ray *rays = NULL;
    uint32_t count = USE(sk_world_rays, a_world(), OR_NULL(&rays));
    if (count == 0 || rays == NULL) {
        return;
    }

    check_rays(rays, count);
    sk_ray *kept = spoiled_copy(rays, count * sizeof *rays);
    CALL(sk_world_answer_ray, a_world(), spoils() ? a_key(9) : kept[0].ticket, a_flag());
    CALL(sk_world_answer_rays, a_world(), OR_NULL(kept), count, ROOM(uint8_t, count));
}

static void play_frame(float dt)
{
    steps_under_way++;
    sk_status status = CALL(sk_world_step, a_world(), dt);
    steps_under_way--;
    stop_watching();
    if (status != SK_OK) {
        return;
    }

    const sk_unit_id *awake = NULL;
    uint32_t count = USE(sk_world_awake_bots, a_world(), OR_NULL(&awake));
    sk_unit_id *bots = scratch(count * sizeof *bots);
    for (uint32_t i = 0; awake != NULL && i < count; i++) {
        bots[i] = awake[i];
    }

    be_careful(true);
    for (uint32_t i = 0; i < count; i++) {
        check_bot(bots[i]);
        field_move_bot(game.world, bots[i], dt);
    }
    check_drone(a_unit_of(SK_KIND_DRONE));
    be_careful(false);

    answer_rays();
    read_events();
}

void play_frames(void)
{
    uint32_t count = steps_under_way > 0 ? 1 : 1 + below(MOST_FRAMES);
    for (uint32_t i = 0; i < count; i++) {
        play_frame(chance(0.8f) ? 0.1f : a_number(0.001f, 0.3f));
    }
}

static void change_tuning(void)
{
    setting one = a_setting();
    CALL(sk_world_change_tuning, a_world(), OR_NULL(&one.key), OR_NULL(&one.text), 1,
         ROOM(uint32_t, 1), ROOM(sk_error, 1));
}

void world_rows(turn *now)
{
    RUN(40, play_frames);
    RUN_OUTSIDE_CALLBACKS(1, renew_worlds);
    RUN(20, change_tuning);
    TRY(3, sk_world_set_tuning, a_world(), OR_NULL(game.tuning));
    TRY(6, sk_world_draw, a_world(), a_drawer());
    TRY(2, sk_world_get_stats, a_world(), RESULT(sk_world_stats));
    TRY(2, sk_world_answer_ray, a_world(), a_key(1000), a_flag());
    ASK(2, sk_world_hash, a_world());
}
