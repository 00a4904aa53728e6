/* What a squad knows: its members' word, after the time that it takes to pass on. */
#include "squad/squad.h"

static ski_squad_contact *find_contact(ski_squad *squad, sk_unit_id unit)
{
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        if (sk_unit_equal(squad->contacts[i].unit, unit)) {
            return &squad->contacts[i];
        }
    }
    return NULL;
}

static ski_time latest_word(const ski_squad_contact *contact)
{
    return contact->news_due != SKI_NEVER ? ski_time_of(contact->news.at)
                                          : ski_time_of(contact->belief.at);
}

/* A free slot, or else the stalest if it is staler than `at`. */
static ski_squad_contact *make_room(ski_squad *squad, ski_time at)
{
    ski_squad_contact *stalest = NULL;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        ski_squad_contact *contact = &squad->contacts[i];
        if (!ski_is_somebody(contact->unit)) {
            return contact;
        }
        if (latest_word(contact) < at - SKI_SECOND &&
            (stalest == NULL || latest_word(contact) < latest_word(stalest))) {
            stalest = contact;
        }
    }
    return stalest;
}

/* A sound is a rough guide, so it does not undo a sighting that it could well agree with. */
static bool is_news(const ski_muster *muster, const sk_mind *member,
                    const ski_squad_contact *contact, const ski_fix *fix)
{
    const ski_fix *best = contact->news_due != SKI_NEVER ? &contact->news : &contact->belief;
    if (fix->source >= SK_CONTACT_SEEN) {
        return ski_time_of(fix->at) > ski_time_of(best->at) || best->source < SK_CONTACT_SEEN;
    }
    if (ski_time_of(fix->at) <= ski_time_of(best->at)) {
        return false;
    }

    float blur = muster->commons->tuning.settings.senses.hearing_blur *
                 sk_distance(fix->position, member->self.position);
    return best->source < SK_CONTACT_SEEN ||
           sk_distance(fix->position, best->position) > 1.5f * blur;
}

static void hear_from(const ski_muster *muster, const sk_mind *member, const ski_contact *word)
{
    ski_squad *squad = muster->squad;
    ski_squad_contact *contact = find_contact(squad, word->unit);

    if (contact == NULL) {
        contact = make_room(squad, ski_time_of(word->belief.at));
        if (contact == NULL) {
            return;
        }
        *contact = (ski_squad_contact){
            .unit = word->unit,
            .belief.at = ski_stamp_of(SKI_LONG_AGO),
            .news_due = SKI_NEVER,
            .seen_at = ski_time_of(word->belief.at),
        };
    }

    contact->vehicle |= word->vehicle;
    if (word->belief.source >= SK_CONTACT_SEEN && ski_time_of(word->belief.at) > contact->seen_at) {
        contact->seen_at = ski_time_of(word->belief.at);
    }
    if (!is_news(muster, member, contact, &word->belief)) {
        /* It is still there, then, and so is not to be forgotten. */
        contact->heard_at = ski_time_of(word->belief.at) > contact->heard_at
                                ? ski_time_of(word->belief.at)
                                : contact->heard_at;
        return;
    }

    if (contact->news_due == SKI_NEVER) {
        sk_range delay = muster->commons->tuning.settings.squad.share_delay;
        float delay_s = sk_random_between(&squad->random, delay.low, delay.high);
        contact->news_due = muster->commons->now + ski_duration(delay_s);
    }
    contact->news = word->belief;
}

static void age_contact(const ski_commons *commons, ski_squad_contact *contact)
{
    /* Nobody has had it in sight since the squad's last two thoughts. */
    const ski_time sight_holds = SKI_SECOND * 3 / 2;

    if (commons->now >= contact->news_due) {
        contact->belief = contact->news;
        contact->news_due = SKI_NEVER;
        contact->known = true;
    }
    if (ski_squad_sees(contact) && commons->now - contact->seen_at > sight_holds) {
        contact->belief.source = SK_CONTACT_SEEN;
    }

    ski_time latest =
        latest_word(contact) > contact->heard_at ? latest_word(contact) : contact->heard_at;
    if (ski_seconds(commons->now - latest) > commons->tuning.settings.squad.memory_time) {
        *contact = (ski_squad_contact){0};
    }
}

void ski_squad_pool_knowledge(const ski_muster *muster)
{
    /* A squad that shares nothing goes by what its leader knows. */
    uint32_t speakers = ski_squad_may(muster->squad, SK_SQUAD_SHARES) ? muster->count : 1;

    for (uint32_t i = 0; i < speakers; i++) {
        const sk_mind *member = muster->members[i];
        for (uint32_t k = 0; k < SKI_MAX_CONTACTS; k++) {
            if (member->memory.contacts[k].known) {
                hear_from(muster, member, &member->memory.contacts[k]);
            }
        }
    }

    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        if (ski_is_somebody(muster->squad->contacts[i].unit)) {
            age_contact(muster->commons, &muster->squad->contacts[i]);
        }
    }
}

sk_mind *ski_nearest_member(const ski_muster *muster, sk_vec3 point)
{
    sk_mind *nearest = muster->members[0];
    for (uint32_t i = 1; i < muster->count; i++) {
        sk_mind *member = muster->members[i];
        if (sk_distance(member->self.position, point) <
            sk_distance(nearest->self.position, point)) {
            nearest = member;
        }
    }
    return nearest;
}

const ski_squad_contact *ski_nearest_contact(const ski_squad *squad)
{
    const ski_squad_contact *nearest = NULL;
    float least = INFINITY;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &squad->contacts[i];
        float distance = sk_distance(contact->belief.position, squad->position);
        if (contact->known && distance < least) {
            least = distance;
            nearest = contact;
        }
    }
    return nearest;
}
