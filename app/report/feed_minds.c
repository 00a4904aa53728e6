/* Minds and their decisions, as records. */
#include "report/feed_parts.h"

#include "common/text.h"

#include <skirmish/minds.h>

#include <string.h>

#define MOST_ACTIONS 255

/* The earlier decisions that a keyframe repeats, for one who starts there. */
static const uint32_t RECALLED_DECISIONS = 10;

/* Of a mind that is new to the reader, and may have a long past. */
static const uint32_t FIRST_DECISIONS = 32;

static const uint32_t RANKED_TARGETS = 4;

/* NULL for a member who has no mind, or whose mind the reader does not want. */
static const sk_action_list *watched_list(const match_feed *feed, const match *game, uint32_t id)
{
    const match_member *member = &game->cast[id];
    bool is_watched = feed->watched == FEED_EVERYONE || feed->watched == id ||
                      member->state.drone != ARENA_NO_DRONE;

    if (member->player == SK_NONE || !is_watched) {
        return NULL;
    }
    return sk_bot_actions(arena_world(game->arena), member->state.unit);
}

static void copy_type_name(const match *game, uint32_t type, char *to, size_t capacity)
{
    const char *name =
        sk_action_type_name(sk_world_action_registry(arena_world(game->arena)), type);
    skk_copy_printable(to, capacity, name != NULL ? name : "");
}

/* Those from age `oldest - 1` down to `newest`, as far as the list still has them. */
static void add_decisions(sk_encoder *encoder, const match *game, uint32_t id,
                          const sk_action_list *list, uint32_t oldest, uint32_t newest)
{
    sk_action_record record = {.size = sizeof record};

    for (uint32_t age = oldest; age > newest; age--) {
        if (sk_action_list_get_record(list, age - 1, &record) != SK_OK) {
            continue;
        }

        sk_recorded_decision entry = {
            .size = sizeof entry,
            .id = id,
            .time_us = (uint64_t)round(fmax(record.time_s, 0.0) * 1e6),
            .what = record.kind,
            .lanes = record.lanes,
        };
        copy_type_name(game, record.type, entry.action, sizeof entry.action);
        copy_type_name(game, record.blocker_type, entry.blocker, sizeof entry.blocker);
        skk_copy_printable(entry.why, sizeof entry.why, record.why);
        sk_encoder_add(encoder, SK_TAG_DECISION, &entry);
    }
}

void feed_note_decisions(match_feed *feed, const match *game)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        feed_member *told = &feed->members[id];
        const sk_action_list *list = watched_list(feed, game, id);
        sk_unit_id unit = list != NULL ? game->cast[id].state.unit : (sk_unit_id){0};
        uint32_t count = sk_action_list_record_count(list);

        if (!sk_unit_equal(told->unit, unit) || count < told->decision_count) {
            told->unit = unit;
            told->decision_count = count > FIRST_DECISIONS ? count - FIRST_DECISIONS : 0;
            told->written_count = told->decision_count;
        }

        add_decisions(feed->decisions, game, id, list, count - told->decision_count, 0);
        told->decision_count = count;
    }
}

void feed_write_decisions(match_feed *feed, const match *game, bool is_keyframe)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        feed_member *told = &feed->members[id];
        const sk_action_list *list = is_keyframe ? watched_list(feed, game, id) : NULL;

        if (list != NULL && sk_unit_equal(told->unit, game->cast[id].state.unit)) {
            uint32_t waiting = sk_action_list_record_count(list) - told->written_count;
            add_decisions(feed->frame, game, id, list, waiting + RECALLED_DECISIONS, waiting);
        }
        told->written_count = told->decision_count;
    }
    sk_encoder_take(feed->frame, feed->decisions);
}

static uint32_t place_of(const sk_action_info *actions, uint32_t count, sk_action_id action)
{
    for (uint32_t index = 0; index < count && action != 0; index++) {
        if (actions[index].action == action) {
            return index;
        }
    }
    return SK_NONE;
}

static void write_actions(sk_encoder *frame, const sk_action_list *list)
{
    sk_action_info actions[MOST_ACTIONS];
    uint32_t count = 0;
    for (; count < MOST_ACTIONS; count++) {
        actions[count].size = sizeof actions[count];
        if (sk_action_list_get_action(list, count, &actions[count]) != SK_OK) {
            break;
        }
    }

    for (uint32_t index = 0; index < count; index++) {
        const sk_action_info *action = &actions[index];
        sk_recorded_action entry = {
            .size = sizeof entry,
            .lanes = action->lanes,
            .status = action->status,
            .blocking = action->blocking,
            .parent = place_of(actions, count, action->parent),
            .blocker = place_of(actions, count, action->blocker),
            .priority = rounded(action->priority, COARSE_STEP),
        };
        memcpy(entry.name, action->name, sizeof entry.name);
        sk_encoder_add(frame, SK_TAG_ACTION, &entry);
    }
}

static void write_contacts(match_feed *feed, const match *game, const sk_mind *mind)
{
    sk_contact contact = {.size = sizeof contact};

    for (uint32_t index = 0; sk_mind_get_contact(mind, index, &contact) == SK_OK; index++) {
        sk_recorded_contact entry = {
            .size = sizeof entry,
            .id = feed_id_of_unit(feed, game, contact.unit),
            .source = contact.source,
            .position = rounded_point(contact.position, COARSE_STEP),
            .age_s = rounded(contact.age_s, COARSE_STEP),
            .confidence = rounded(contact.confidence, COARSE_STEP),
        };
        sk_encoder_add(feed->frame, SK_TAG_CONTACT, &entry);
    }
}

static void write_score(match_feed *feed, const match *game, sk_unit_id drone, sk_unit_id target)
{
    sk_drone_score score = {.size = sizeof score};
    if (sk_drone_get_score(arena_world(game->arena), drone, target, &score) != SK_OK) {
        return;
    }

    sk_recorded_score entry = {
        .size = sizeof entry,
        .id = feed_id_of_unit(feed, game, target),
        .total = rounded(score.total, COARSE_STEP),
        .distance = rounded(score.distance, COARSE_STEP),
        .tracked_bonus = score.tracked_bonus,
        .armour_bonus = score.armour_bonus,
        .crowd_bonus = score.crowd_bonus,
        .empty_penalty = score.empty_penalty,
        .knocked_out_penalty = score.knocked_out_penalty,
        .quota_penalty = score.quota_penalty,
        .marks = score.marks,
        .quota = score.quota,
    };
    sk_encoder_add(feed->frame, SK_TAG_SCORE, &entry);
}

/* The best few, and the one that it has marked even if that is not among them. */
static void write_scores(match_feed *feed, const match *game, sk_unit_id drone, sk_unit_id marked)
{
    sk_unit_id targets[SK_MAX_RANKED_TARGETS];
    uint32_t count =
        sk_drone_rank_targets(arena_world(game->arena), drone, targets, RANKED_TARGETS);
    bool lacks_marked = feed_id_of_unit(feed, game, marked) != SK_NONE;

    for (uint32_t index = 0; index < count; index++) {
        write_score(feed, game, drone, targets[index]);
        lacks_marked = lacks_marked && !sk_unit_equal(targets[index], marked);
    }
    if (lacks_marked) {
        write_score(feed, game, drone, marked);
    }
}

static sk_unit_id target_of(const sk_world *world, const arena_player *player)
{
    if (player->drone != ARENA_NO_DRONE) {
        sk_drone_state drone = {.size = sizeof drone};
        sk_drone_get_state(world, player->unit, &drone);
        return drone.target;
    }

    sk_contact contact = {.size = sizeof contact};
    sk_mind_get_target(sk_bot_mind(world, player->unit), &contact);
    return contact.unit;
}

static void write_mind(match_feed *feed, const match *game, uint32_t id, const sk_action_list *list)
{
    const sk_world *world = arena_world(game->arena);
    const arena_player *player = &game->cast[id].state;
    const sk_mind *mind = sk_bot_mind(world, player->unit);
    sk_unit_id target = target_of(world, player);

    sk_recorded_mind entry = {
        .size = sizeof entry,
        .id = id,
        .level = sk_bot_level(world, player->unit),
        .target = feed_id_of_unit(feed, game, target),
    };
    skk_copy_printable(entry.activity, sizeof entry.activity, sk_bot_activity(world, player->unit));

    sk_squad_info squad = {.size = sizeof squad};
    if (player->group != 0 && sk_squad_get_info(world, player->group, &squad) == SK_OK) {
        entry.detail = squad.detail;
        skk_copy_printable(entry.squad_activity, sizeof entry.squad_activity, squad.activity);
    }

    for (sk_vec3 corner; entry.corner_count < SK_MAX_DRAWN_POINTS &&
                         sk_mind_get_corner(mind, entry.corner_count, &corner) == SK_OK;) {
        entry.corners[entry.corner_count++] = rounded_point(corner, COARSE_STEP);
    }

    sk_encoder_add(feed->frame, SK_TAG_MIND, &entry);
    write_actions(feed->frame, list);
    write_contacts(feed, game, mind);
    if (player->drone != ARENA_NO_DRONE && player->alive) {
        write_scores(feed, game, player->unit, target);
    }
}

void feed_write_minds(match_feed *feed, const match *game, bool all)
{
    for (uint32_t id = 0; id < game->cast_size; id++) {
        const feed_member *told = &feed->members[id];
        bool is_due = all || told->decision_count != told->written_count;
        const sk_action_list *list = is_due ? watched_list(feed, game, id) : NULL;

        if (list != NULL) {
            write_mind(feed, game, id, list);
        }
    }
}
