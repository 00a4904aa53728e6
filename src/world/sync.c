/* Sync states: the little that another owner needs to carry on for a bot.
 *
 *     head | mind | enemy | as many running actions as fit | checksum
 *
 * A drone has its orders and its target between the head and the checksum.
 * The route is left out. The action that moves the bot keeps its goal, and finds the way again. */
#include "drone/drone.h"
#include "world/snapshot.h"

#include <string.h>

#define CHECKSUM_BYTES sizeof(uint32_t)
#define MOST_STATE_BYTES 256U

typedef struct sync_head {
    uint64_t key;
    sk_claim claim;
    uint32_t thought_count; /* tells a later state from an earlier one */
    bool is_drone;
} sync_head;

/* The version and the level are folded in, so that a state from others fails too. */
static uint32_t checksum_of(const sk_world *world, const void *bytes, size_t size)
{
    return (uint32_t)sk_hash(world->sync_seed, bytes, size);
}

static void code_head(ski_codec *codec, sync_head *head)
{
    SKI_CODE(codec, BITS, head->key);
    SKI_CODE(codec, BITS, head->claim.owner);
    SKI_CODE(codec, BITS, head->claim.epoch);
    SKI_CODE(codec, BITS, head->thought_count);
    SKI_CODE(codec, BOOL, head->is_drone);
}

/* Its target, or else an enemy that its eyes are on, or else any that it knows of. */
static const ski_contact *foremost_enemy(sk_mind *mind)
{
    const ski_contact *foremost = ski_target(mind);
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS && ski_target(mind) == NULL; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        if (ski_is_somebody(contact->unit) && (foremost == NULL || ski_eyes_on(contact))) {
            foremost = contact;
        }
    }
    return foremost;
}

/* There is room for one fix: the belief, or else news that it has yet to react to. */
static ski_contact with_one_fix(const ski_contact *contact)
{
    ski_contact brief = contact != NULL ? *contact : (ski_contact){0};
    if (brief.known) {
        brief.news_due = SKI_NEVER;
    } else {
        brief.belief = brief.news;
    }
    return brief;
}

static void code_enemy(ski_codec *codec, sk_mind *mind)
{
    ski_contact enemy = with_one_fix(ski_is_reading(codec) ? NULL : foremost_enemy(mind));
    bool is_target = sk_unit_equal(enemy.unit, mind->target);
    ski_time news_due = enemy.news_due;
    uint64_t key = sk_unit_key(codec->world, enemy.unit);
    SKI_CODE(codec, BITS, key);
    if (key == 0) {
        return;
    }

    SKI_CODE(codec, BOOL, is_target);
    SKI_CODE(codec, TIME, news_due);
    ski_code_belief(codec, &enemy);
    enemy.unit = sk_unit_find(codec->world, key);
    codec->known_unit = enemy.unit;
    if (!ski_is_reading(codec) || !ski_is_somebody(enemy.unit)) {
        return;
    }

    enemy.news = enemy.belief;
    enemy.news_due = news_due;
    enemy.known = news_due == SKI_NEVER;
    mind->memory.contacts[0] = enemy;
    mind->target = is_target ? enemy.unit : (sk_unit_id){0};
}

/* A clear line of fire counts as a late answer, so a burst goes on while that is fresh. */
static void code_line_of_fire(ski_codec *codec, ski_ray_slot *ray)
{
    bool is_clear = ray->used && ray->state == SK_RAY_CLEAR;
    SKI_CODE(codec, BOOL, is_clear);
    if (ski_is_reading(codec)) {
        *ray = (ski_ray_slot){(uint32_t)codec->world->commons.now, 0, SK_RAY_CLEAR, is_clear};
    }
}

static void code_mind(ski_codec *codec, sk_mind *mind)
{
    const ski_commons *commons = &codec->world->commons;

    SKI_CODE(codec, BOOL, mind->alive);
    SKI_CODE(codec, BOOL, mind->simulates_human);
    SKI_CODE_BELOW(codec, mind->level, sk_tuning_level_count(&commons->tuning) + 1);
    SKI_CODE(codec, BITS, mind->random);
    ski_code_items(codec, &ski_personality_layout, &mind->personality, 1);
    ski_code_items(codec, &ski_mood_layout, &mind->mood, 1);
    ski_code_items(codec, &ski_errand_layout, &mind->errand, 1);
    SKI_CODE_BELOW(codec, mind->tactic, SKI_TACTIC_MELEE + 1);
    SKI_CODE(codec, FLOAT, mind->turn_rate);
    SKI_CODE(codec, FLOAT, mind->heading.x);
    SKI_CODE(codec, FLOAT, mind->heading.z);
    code_line_of_fire(codec, &mind->rays[SKI_RAY_LINE_OF_FIRE]);
    code_enemy(codec, mind);

    ski_expect(codec, mind->level >= 1, "a bot's level");
    if (ski_is_reading(codec)) {
        ski_drop_unknown_errand(codec->world, mind);
    }
}

static void code_drone(ski_codec *codec, sk_mind *mind)
{
    codec->compact = false;
    codec->by_key = true;
    SKI_CODE(codec, BITS, mind->random);
    ski_code_items(codec, &ski_personality_layout, &mind->personality, 1);
    SKI_CODE(codec, UNIT, mind->target);

    /* An end is told once, on the machine where it happened. */
    ski_drone drone = ski_is_reading(codec) ? (ski_drone){0} : *mind->drone;
    drone.end_unread = false;
    ski_code_lasting_drone(codec, &drone);
    if (ski_is_reading(codec)) {
        mind->level = 1;
        *mind->drone = drone;
    }
}

/* Leaves out an action that does not fit. It will start afresh. */
static void write_action(ski_codec *codec, const sk_action_list *list, const ski_action *action)
{
    const sk_action_type *type = ski_action_type(list, action);
    if (!ski_action_is_started(list, action) || type->id >= SK_FIRST_CUSTOM_ACTION ||
        type->state_size == 0) {
        return;
    }

    size_t start = codec->writer->size;
    uint8_t index = action->type;
    SKI_CODE(codec, BITS, index);
    ski_code_action_state(codec, type, ski_action_state(list, action));
    if (codec->writer->size > SK_MAX_SYNC_BYTES - CHECKSUM_BYTES) {
        codec->writer->size = start;
    }
}

/* First those that move and aim the bot, and then the others. */
static void write_actions(ski_codec *codec, const sk_action_list *list)
{
    uint8_t mover = ski_action_blocker(list, SK_LANE_MOVE);
    uint8_t aimer = ski_action_blocker(list, SK_LANE_AIM);

    for (uint32_t pass = 0; pass < 2; pass++) {
        const ski_action *action;
        for (uint32_t at = 0; (action = ski_action_next(list, SKI_NO_SLOT, &at)) != NULL;) {
            uint8_t slot = ski_action_slot(action);
            if ((slot == mover || slot == aimer) == (pass == 0)) {
                write_action(codec, list, action);
            }
        }
    }
}

/* Built-in types have the same index in every registry. A NULL list only checks them. */
static void read_actions(ski_codec *codec, sk_action_list *list)
{
    const sk_action_registry *registry = codec->world->registry;

    while (codec->reader.left > 0) {
        uint8_t index = 0;
        SKI_CODE_BELOW(codec, index, registry->count);
        const sk_action_type *type = &registry->types[index];
        if (!ski_expect(codec,
                        type->id < SK_FIRST_CUSTOM_ACTION && type->state_size <= MOST_STATE_BYTES,
                        "an action")) {
            return;
        }

        uint64_t state[MOST_STATE_BYTES / sizeof(uint64_t)] = {0};
        ski_code_action_state(codec, type, state);

        sk_action_id id = list != NULL ? sk_action_find(list, type->id) : 0;
        if (id != 0) {
            const ski_action *action = &list->actions[(uint8_t)(id - 1U)];
            memcpy(ski_action_state(list, action), state, type->state_size);
            ski_progress_of(list, action)->status = SK_ACTION_IS_RUNNING;
        }
    }
}

sk_status sk_bot_save_sync(const sk_world *world, sk_unit_id unit, void *bytes, size_t capacity,
                           size_t *size)
{
    ski_unit *found;
    sk_status status = size != NULL ? ski_find_unit(world, unit, &found) : SK_BAD_ARGUMENT;
    if (status != SK_OK) {
        return status;
    }
    if (found->mind == NULL) {
        return ski_refuse(world, SK_NOT_FOUND, "that unit has no bot");
    }

    sk_mind *mind = found->mind;
    sync_head head = {found->key, found->claim, mind->thought_count, ski_is_autonomous(found)};
    uint8_t state[SK_MAX_SYNC_BYTES];
    ski_writer writer = {state, sizeof state, 0};
    ski_codec codec = {SKI_WRITING, world, &writer, .compact = true};

    code_head(&codec, &head);
    if (head.is_drone) {
        code_drone(&codec, mind);
    } else {
        code_mind(&codec, mind);
        write_actions(&codec, mind->actions);
    }
    ski_write_u32(&writer, checksum_of(world, state, writer.size));

    *size = writer.size;
    if (bytes == NULL || capacity < writer.size) {
        return SK_FULL;
    }
    memcpy(bytes, state, writer.size);
    return SK_OK;
}

static bool is_whole(const sk_world *world, const uint8_t *bytes, size_t size)
{
    if (size < CHECKSUM_BYTES || size > SK_MAX_SYNC_BYTES) {
        return false;
    }
    ski_reader end = {bytes + size - CHECKSUM_BYTES, CHECKSUM_BYTES, false};
    return ski_read_u32(&end) == checksum_of(world, bytes, size - CHECKSUM_BYTES);
}

static void read_body(ski_codec *codec, const sync_head *head, sk_mind *mind)
{
    if (head->is_drone) {
        code_drone(codec, mind);
    } else {
        code_mind(codec, mind);
        read_actions(codec, mind->actions);
    }
}

/* Tries what follows the head on a mind that nobody has. */
static bool makes_sense(ski_codec codec, const sync_head *head)
{
    ski_drone drone;
    sk_mind trial = {.drone = &drone};
    read_body(&codec, head, &trial);
    return ski_codec_finish(&codec);
}

static bool is_outdated(const sync_head *head, const ski_unit *unit)
{
    bool same_claim = !ski_claim_loses(unit->claim, head->claim);
    return ski_claim_loses(head->claim, unit->claim) ||
           (same_claim && head->thought_count < unit->least_sync);
}

sk_status sk_world_load_sync(sk_world *world, const void *bytes, size_t size)
{
    sk_status status = bytes != NULL ? ski_check_world(world) : SK_BAD_ARGUMENT;
    if (status != SK_OK) {
        return status;
    }
    if (!is_whole(world, bytes, size)) {
        return ski_refuse(world, SK_BAD_DATA,
                          "the sync state is damaged, or from another version or level");
    }

    sync_head head = {0};
    ski_codec codec = {SKI_READING, world, .compact = true};
    codec.reader = (ski_reader){bytes, size - CHECKSUM_BYTES, false};
    code_head(&codec, &head);
    if (!makes_sense(codec, &head)) {
        return ski_refuse(world, SK_BAD_DATA, "the sync state does not fit this world");
    }

    ski_unit *unit = ski_scene_find_key(&world->scene, head.key);
    if (unit == NULL) {
        return ski_refuse(world, SK_NOT_FOUND, "no unit has the key of the sync state");
    }
    if (head.is_drone != (unit->build.kind == SK_KIND_DRONE)) {
        return ski_refuse(world, SK_BAD_DATA, "the sync state is for another kind of unit");
    }
    if (is_outdated(&head, unit) || (head.is_drone && (unit->state.flags & SK_UNIT_PILOTED) != 0)) {
        return ski_refuse(world, SK_OUTDATED, "the sync state is from an earlier owner or time");
    }
    if (unit->mind == NULL && world->bot_count == world->def.max_bots) {
        return ski_refuse(world, SK_FULL, "the world has max_bots bots");
    }

    ski_set_claim(&world->scene, unit, head.claim);
    unit->least_sync = head.thought_count;

    sk_mind *mind = ski_world_fresh_mind(world, unit);
    mind->thought_count = head.thought_count;
    read_body(&codec, &head, mind);
    world->scene.roster_changed |= unit->looks_human != ski_is_human(unit);
    if (head.is_drone) {
        ski_drone_mark(&world->scene, unit, mind->target, &world->commons);
    }
    return SK_OK;
}
