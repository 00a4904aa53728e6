#include "director/backfill.h"

#include "base/text.h"

/* So many names are checked in one walk over the units. */
#define NAMES_AT_ONCE 4096U

/* Without teams, everyone is counted as the first. */
typedef struct head_count {
    uint32_t humans[SK_MAX_BACKFILL_TEAMS];
    uint32_t bots[SK_MAX_BACKFILL_TEAMS];
    uint32_t sides;
} head_count;

/* SK_NONE for one who is not in the room, such as a monster on a team of its own. */
static uint32_t side_of(const ski_backfill_state *state, const ski_unit *unit)
{
    if (!ski_is_player(unit) || (unit->build.traits & SK_TRAIT_SEATLESS) != 0) {
        return SK_NONE;
    }
    if (state->team_count == 0) {
        return unit->team == SK_NO_TEAM ? 0 : SK_NONE;
    }
    return unit->team >= 1 && unit->team <= state->team_count ? unit->team - 1 : SK_NONE;
}

static head_count count_heads(const ski_backfill_state *state, const ski_scene *scene)
{
    head_count heads = {.sides = state->team_count > 0 ? state->team_count : 1};
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        const ski_unit *unit = &scene->units[scene->by_key[rank]];
        uint32_t side = side_of(state, unit);
        if (side != SK_NONE) {
            (ski_is_human(unit) ? heads.humans : heads.bots)[side]++;
        }
    }
    return heads;
}

static uint32_t size_of(const head_count *heads, uint32_t side)
{
    return heads->humans[side] + heads->bots[side];
}

static uint32_t total_of(const head_count *heads)
{
    uint32_t total = 0;
    for (uint32_t side = 0; side < heads->sides; side++) {
        total += size_of(heads, side);
    }
    return total;
}

static uint32_t smallest_side(const head_count *heads)
{
    uint32_t smallest = 0;
    for (uint32_t side = 1; side < heads->sides; side++) {
        smallest = size_of(heads, side) < size_of(heads, smallest) ? side : smallest;
    }
    return smallest;
}

/* SK_NONE when there are no bots. */
static uint32_t largest_side_with_a_bot(const head_count *heads)
{
    uint32_t largest = SK_NONE;
    for (uint32_t side = 0; side < heads->sides; side++) {
        if (heads->bots[side] > 0 &&
            (largest == SK_NONE || size_of(heads, side) > size_of(heads, largest))) {
            largest = side;
        }
    }
    return largest;
}

/* The bot that will be missed least: one that is dead, or else not in a fight. */
static ski_unit *choose_leaver(const ski_backfill_state *state, const ski_scene *scene,
                               uint32_t side)
{
    ski_unit *leaver = NULL;
    uint32_t least = UINT32_MAX;
    for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
        ski_unit *unit = &scene->units[scene->by_key[rank]];
        if (ski_is_human(unit) || side_of(state, unit) != side) {
            continue;
        }

        uint32_t missed = 0;
        if (ski_in_play(unit)) {
            missed = ski_is_somebody(unit->mind->target) ? 2U : 1U;
        }
        if (missed <= least) {
            least = missed;
            leaver = unit;
        }
    }
    return leaver;
}

static ski_time after_delay(ski_backfill_state *state, const ski_commons *commons, sk_range delay)
{
    return commons->now + ski_duration(sk_random_between(&state->random, delay.low, delay.high));
}

static bool is_time_to_join(ski_backfill_state *state, const ski_commons *commons)
{
    const ski_settings *settings = &commons->tuning.settings;
    if (state->filling) {
        return true;
    }
    if (state->next_join == SKI_NEVER) {
        state->next_join = after_delay(state, commons, settings->backfill.replace_delay);
    }
    if (commons->now < state->next_join) {
        return false;
    }

    state->next_join = after_delay(state, commons, settings->backfill.join_gap);
    return true;
}

ski_backfill_move ski_backfill_decide(ski_backfill *backfill, const ski_scene *scene,
                                      const ski_commons *commons)
{
    ski_backfill_state *state = &backfill->state;
    head_count heads = count_heads(state, scene);
    uint32_t total = total_of(&heads);
    uint32_t smallest = smallest_side(&heads);
    uint32_t crowded = largest_side_with_a_bot(&heads);

    if (total > state->room_size && crowded != SK_NONE) {
        return (ski_backfill_move){choose_leaver(state, scene, crowded), SK_NONE};
    }

    /* No team waits while it is two short. In a full room, a bot of another makes way first. */
    uint32_t team = state->team_count > 0 ? smallest + 1 : SK_NO_TEAM;
    bool two_short = false;
    for (uint32_t side = 0; side < heads.sides; side++) {
        two_short |= size_of(&heads, side) > size_of(&heads, smallest) + 1;
    }
    if (total < state->room_size && (two_short || is_time_to_join(state, commons))) {
        return (ski_backfill_move){NULL, team};
    }
    if (crowded != SK_NONE && size_of(&heads, crowded) > size_of(&heads, smallest) + 1) {
        return (ski_backfill_move){choose_leaver(state, scene, crowded), SK_NONE};
    }

    if (total >= state->room_size) {
        state->filling = false;
        state->next_join = SKI_NEVER;
    }
    return (ski_backfill_move){NULL, SK_NONE};
}

/* The order in which names are tried: from `start`, round and round the list of `count`. Each round
 * adds a higher number to the names. */
typedef struct name_order {
    uint32_t start;
    uint32_t count;
} name_order;

static uint32_t number_at(name_order order, uint32_t turn)
{
    return turn / order.count * order.count + (order.start + turn) % order.count + 1;
}

/* `taken` stands for NAMES_AT_ONCE turns, from `first`. */
static void strike_off(bool *taken, uint32_t first, name_order order, uint32_t number)
{
    uint32_t place = (number - 1) % order.count;
    uint32_t turn = number - 1 - place + (place + order.count - order.start) % order.count;
    if (number != 0 && turn - first < NAMES_AT_ONCE) {
        taken[turn - first] = true;
    }
}

uint32_t ski_backfill_draw_name(ski_backfill *backfill, const ski_scene *scene)
{
    name_order order = {.count = backfill->name_count > 0 ? backfill->name_count : 1};
    order.start = sk_random_below(&backfill->state.random, order.count);

    for (uint32_t first = 0;; first += NAMES_AT_ONCE) {
        bool taken[NAMES_AT_ONCE] = {0};
        for (uint32_t rank = 0; rank < scene->unit_count; rank++) {
            strike_off(taken, first, order, ski_scene_ranked(scene, rank)->name);
        }

        /* A bot that has just left would seem to have come straight back. */
        strike_off(taken, first, order, backfill->state.last_leaver);

        for (uint32_t i = 0; i < NAMES_AT_ONCE; i++) {
            if (!taken[i]) {
                return number_at(order, first + i);
            }
        }
    }
}

void ski_backfill_spell_name(const ski_backfill *backfill, uint32_t number,
                             char text[SK_NAME_BYTES])
{
    if (number == 0) {
        ski_copy_text(text, SK_NAME_BYTES, "");
    } else if (backfill->name_count == 0) {
        ski_format(text, SK_NAME_BYTES, "Player %u", (unsigned)number);
    } else if (number <= backfill->name_count) {
        ski_copy_text(text, SK_NAME_BYTES, backfill->names[number - 1].text);
    } else {
        char stem[SK_NAME_BYTES - sizeof "65536"];
        ski_copy_text(stem, sizeof stem, backfill->names[(number - 1) % backfill->name_count].text);
        ski_format(text, SK_NAME_BYTES, "%s%u", stem,
                   (unsigned)((number - 1) / backfill->name_count + 1));
    }
}

uint32_t ski_backfill_team_for_human(const ski_backfill *backfill, const ski_scene *scene)
{
    head_count heads = count_heads(&backfill->state, scene);
    uint32_t best = 0;
    for (uint32_t side = 1; side < heads.sides; side++) {
        bool as_few = heads.humans[side] == heads.humans[best];
        if (heads.humans[side] < heads.humans[best] ||
            (as_few && heads.bots[side] < heads.bots[best])) {
            best = side;
        }
    }
    return backfill->state.team_count > 0 ? best + 1 : SK_NO_TEAM;
}
