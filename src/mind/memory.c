#include "mind/memory.h"

#include "base/processor.h"
#include "mind/mind.h"

/* An enemy who is out of sight for less than this, as behind a pillar, is no new stimulus. */
#define GLIMPSE_GAP_S 0.3f

/* Keeps a crowd from pushing each other out of mind before any is reacted to. */
#define CROWDING_MARGIN_M 10.0f

#define DRIFT_TIME_S 0.7f
#define MAX_EXTRAPOLATION_S 0.25f

ski_contact *ski_memory_find(sk_mind *mind, sk_unit_id unit)
{
    /* It goes through them all, which is faster than a guess at where to stop. */
    uint32_t found = SKI_MAX_CONTACTS;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        found = sk_unit_equal(mind->memory.contacts[i].unit, unit) ? i : found;
    }
    return found < SKI_MAX_CONTACTS && ski_is_somebody(unit) ? &mind->memory.contacts[found] : NULL;
}

static float handicap_of(uint8_t source)
{
    static const float metres[SK_CONTACT_IN_SIGHT + 1] = {
        [SK_CONTACT_HEARD] = 40.0f,
        [SK_CONTACT_SEEN] = 40.0f,
    };
    return metres[source];
}

/* Low for what matters: sight before sound, near before far, new before old. */
static float remoteness(const sk_mind *mind, const ski_fix *fix, float distance)
{
    const float metres_a_second = 20.0f;
    return distance + handicap_of(fix->source) + ski_age_of(mind, fix) * metres_a_second;
}

static bool awaits_reaction_in_sight(const ski_contact *contact)
{
    return (contact->news_due != SKI_NEVER) & (contact->news.source == SK_CONTACT_IN_SIGHT);
}

static float distance_to(const sk_mind *mind, const ski_contact *contact)
{
    return sk_distance(ski_latest_fix(contact)->position, mind->self.position);
}

/* The most remote contact makes way for a new one. The target never does. A sighting that awaits
 * its reaction goes last, or a stream of enemies could keep the bot from reacting to any. */
static inline float remoteness_of(const sk_mind *mind, const ski_contact *contact, float distance)
{
    /* Indices choose here, since branches would be guesses. */
    float kept[] = {remoteness(mind, ski_latest_fix(contact), distance), 0.0f};
    float spared[] = {kept[awaits_reaction_in_sight(contact)], -INFINITY};
    return spared[sk_unit_equal(contact->unit, mind->target)];
}

/* A bit for each. */
static uint32_t free_slots(const sk_mind *mind)
{
    uint32_t slots = 0;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        slots |= (uint32_t)!ski_is_somebody(mind->memory.contacts[i].unit) << i;
    }
    return slots;
}

float ski_memory_reach(const sk_mind *mind, uint8_t source)
{
    if (free_slots(mind) != 0) {
        return INFINITY;
    }

    float most_remote = -INFINITY;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        most_remote = sk_max(most_remote, remoteness_of(mind, contact, distance_to(mind, contact)));
    }
    return most_remote - CROWDING_MARGIN_M - handicap_of(source);
}

/* The contact that a new one would replace in a full memory. */
typedef struct vacancy {
    uint32_t index;
    float remoteness;
    float nearest_watched_m; /* INFINITY when the eyes are on nobody */
} vacancy;

static vacancy find_vacancy(const sk_mind *mind)
{
    float remote[SKI_MAX_CONTACTS];
    vacancy least = {0, -INFINITY, INFINITY};
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        float distance = distance_to(mind, contact);
        float watched[] = {INFINITY, distance};
        bool is_watched = ski_latest_fix(contact)->source == SK_CONTACT_IN_SIGHT;

        remote[i] = remoteness_of(mind, contact, distance);
        least.remoteness = sk_max(least.remoteness, remote[i]);
        least.nearest_watched_m = sk_min(least.nearest_watched_m, watched[is_watched]);
    }
    for (uint32_t i = SKI_MAX_CONTACTS; i-- > 0;) {
        least.index = remote[i] >= least.remoteness ? i : least.index;
    }
    return least;
}

static ski_contact *make_room(sk_mind *mind, const ski_fix *fix)
{
    uint32_t slots = free_slots(mind);
    if (slots != 0) {
        return &mind->memory.contacts[ski_first_bit(slots)];
    }

    vacancy least = find_vacancy(mind);
    float distance = sk_distance(fix->position, mind->self.position);

    bool nearest_in_sight =
        fix->source == SK_CONTACT_IN_SIGHT && distance < least.nearest_watched_m;
    bool matters_more = least.remoteness > remoteness(mind, fix, distance) + CROWDING_MARGIN_M;
    return nearest_in_sight || matters_more ? &mind->memory.contacts[least.index] : NULL;
}

static void follow(ski_contact *contact, const ski_fix *fix)
{
    float share =
        sk_clamp(ski_seconds(ski_time_of(fix->at) - ski_time_of(contact->belief.at)) / DRIFT_TIME_S,
                 0.0f, 1.0f);
    ski_set_drift(contact, sk_lerp(ski_drift_of(contact), fix->velocity, share));
    contact->belief = *fix;
    contact->news_due = SKI_NEVER;
}

static bool continues_sight(const ski_contact *contact, const ski_fix *fix)
{
    if (fix->source != SK_CONTACT_IN_SIGHT || !contact->known) {
        return false;
    }
    return ski_in_sight(contact) ||
           (contact->belief.source == SK_CONTACT_SEEN &&
            ski_seconds(ski_time_of(fix->at) - ski_time_of(contact->belief.at)) < GLIMPSE_GAP_S);
}

ski_contact *ski_memory_perceive(sk_mind *mind, sk_unit_id unit, const ski_fix *fix)
{
    ski_contact *contact = ski_memory_find(mind, unit);
    if (contact == NULL) {
        contact = make_room(mind, fix);
        if (contact == NULL) {
            return NULL;
        }
        *contact = (ski_contact){
            .unit = unit, .news_due = SKI_NEVER, .attacked_at = ski_stamp_of(SKI_LONG_AGO)};
    }

    if (continues_sight(contact, fix)) {
        if (ski_time_of(fix->at) > ski_time_of(contact->belief.at)) {
            follow(contact, fix);
        }
        return contact;
    }

    bool waiting = contact->news_due != SKI_NEVER;
    bool seen = fix->source == SK_CONTACT_IN_SIGHT;
    if (seen && waiting && contact->news.source >= SK_CONTACT_SEEN) {
        contact->news = *fix;
    } else if (!ski_in_sight(contact) && (!waiting || fix->source > contact->news.source)) {
        contact->news = *fix;
        contact->news_due = ski_time_of(fix->at) + ski_reaction_time(mind);
    }
    return contact;
}

void ski_memory_react_as_one(sk_mind *mind)
{
    ski_contact *contacts = mind->memory.contacts;
    ski_time first_due = SKI_NEVER;
    uint32_t just_seen = 0;

    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_fix *fix = ski_latest_fix(&contacts[i]);
        if (fix->source >= SK_CONTACT_SEEN && ski_age_of(mind, fix) < GLIMPSE_GAP_S) {
            ski_time due = contacts[i].news_due != SKI_NEVER ? contacts[i].news_due : ski_now(mind);
            first_due = due < first_due ? due : first_due;
            just_seen++;
        }
    }
    if (just_seen < SKI_SEEN_AS_ONE) {
        return;
    }

    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        if (awaits_reaction_in_sight(&contacts[i]) && first_due < contacts[i].news_due) {
            contacts[i].news_due = first_due;
        }
    }
}

void ski_memory_lose_sight(ski_contact *contact)
{
    if (contact->belief.source == SK_CONTACT_IN_SIGHT) {
        contact->belief.source = SK_CONTACT_SEEN;
    }
    if (contact->news.source == SK_CONTACT_IN_SIGHT) {
        contact->news.source = SK_CONTACT_SEEN;
    }
}

void ski_memory_forget(ski_contact *contact)
{
    *contact = (ski_contact){.news_due = SKI_NEVER};
}

static void react(sk_mind *mind, ski_contact *contact)
{
    contact->belief = contact->news;
    contact->news_due = SKI_NEVER;
    ski_set_drift(contact, sk_scale(contact->belief.velocity, 0.6f));
    contact->known = true;

    if (ski_in_sight(contact)) {
        ski_mind_emit(mind, SK_EVENT_ENEMY_SPOTTED, contact->unit, contact->belief.position,
                      SK_NONE);
    }
}

void ski_memory_update(sk_mind *mind)
{
    /* Few are due or old, and picking them out first spares a guess at each of the rest. */
    const float old_share = 0.99f;
    ski_time old_by =
        ski_now(mind) - ski_duration(old_share * ski_settings_of(mind)->senses.memory_time);
    uint32_t set = 0;
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        bool is_due = ski_due(mind, contact->news_due);
        bool is_old =
            (contact->news_due == SKI_NEVER) & (ski_time_of(contact->belief.at) <= old_by);
        set |= (uint32_t)(ski_is_somebody(contact->unit) & (is_due | is_old)) << i;
    }

    for (; set != 0; set &= set - 1) {
        ski_contact *contact = &mind->memory.contacts[ski_first_bit(set)];
        if (contact->news_due != SKI_NEVER) {
            react(mind, contact);
        } else if (ski_confidence(mind, contact) <= 0.0f) {
            ski_memory_forget(contact);
        }
    }
}

float ski_confidence(const sk_mind *mind, const ski_contact *contact)
{
    float faded = ski_age_of(mind, &contact->belief) / ski_settings_of(mind)->senses.memory_time;
    return sk_max(1.0f - faded, 0.0f);
}

sk_vec3 ski_expected_position(const sk_mind *mind, const ski_contact *contact)
{
    const ski_fix *belief = &contact->belief;
    float seconds = sk_min(ski_age_of(mind, belief), MAX_EXTRAPOLATION_S);
    return sk_add_scaled(belief->position, belief->velocity, seconds);
}
