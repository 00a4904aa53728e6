#include "squad/threats.h"

#include "squad/tactics.h"

/* A member this near to where an enemy was can tell that it has gone. */
#define CLEARED_M 6.0f

/* Each second without word of an enemy counts as this much more distance. */
#define STALENESS_M_PER_S 8.0f

/* A member goes by its own senses for this long. */
#define OWN_WORD_S 1.5f

static ski_time last_word(const ski_squad_contact *contact)
{
    return contact->heard_at > ski_time_of(contact->belief.at) ? contact->heard_at
                                                               : ski_time_of(contact->belief.at);
}

static void clear_empty_places(const ski_muster *muster)
{
    ski_squad *squad = muster->squad;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &squad->contacts[i];
        if (!contact->known || ski_squad_sees(contact)) {
            continue;
        }

        sk_vec3 place = contact->belief.position;
        if (sk_flat_distance(ski_nearest_member(muster, place)->self.position, place) < CLEARED_M) {
            squad->tactics.cleared[i] = last_word(contact);
        }
    }
}

static ski_threat worst_threat(const ski_muster *muster, const sk_mind *member, bool hunts)
{
    const ski_squad *squad = muster->squad;
    float alert_s = hunts ? INFINITY : ski_tactics_of(muster->commons)->alert_time;

    ski_threat worst = {0};
    float least = INFINITY;
    for (uint32_t i = 0; i < SKI_MAX_SQUAD_CONTACTS; i++) {
        const ski_squad_contact *contact = &squad->contacts[i];
        float age_s = ski_since(member, last_word(contact));
        if (!contact->known || age_s > alert_s || last_word(contact) <= squad->tactics.cleared[i]) {
            continue;
        }

        float remoteness = sk_distance(contact->belief.position, member->self.position) +
                           age_s * STALENESS_M_PER_S;
        if (remoteness < least) {
            least = remoteness;
            worst = (ski_threat){
                .unit = contact->unit,
                .position = contact->belief.position,
                .height = member->build->height * ski_stance_share(SK_STANCE_CROUCH),
                .seen_at =
                    contact->belief.source >= SK_CONTACT_SEEN ? contact->seen_at : SKI_LONG_AGO,
            };
        }
    }
    return worst;
}

void ski_assess_threats(const ski_muster *muster, bool hunts)
{
    const float lately_s = 2.0f;

    ski_squad_tactics *tactics = &muster->squad->tactics;
    clear_empty_places(muster);
    tactics->threat = worst_threat(muster, muster->members[0], hunts);

    bool shares = ski_squad_may(muster->squad, SK_SQUAD_SHARES);
    bool struck = muster->count < tactics->strength;
    for (uint32_t rank = 0; rank < muster->count; rank++) {
        sk_mind *member = muster->members[rank];
        member->role->briefed = true;
        member->role->rank = rank;
        member->role->threat =
            shares || rank == 0 ? worst_threat(muster, member, hunts) : (ski_threat){0};
        struck |= ski_was_hit_within(member, lately_s);
    }

    if (struck) {
        tactics->under_fire_until =
            muster->commons->now + ski_duration(ski_tactics_of(muster->commons)->alert_time);
    }
}

bool ski_is_under_fire(const ski_muster *muster)
{
    return muster->commons->now < muster->squad->tactics.under_fire_until;
}

bool ski_has_fresh_word(const ski_muster *muster)
{
    return ski_is_somebody(worst_threat(muster, muster->members[0], false).unit);
}

float ski_range_to_threat(const ski_muster *muster)
{
    sk_vec3 enemy = muster->squad->tactics.threat.position;
    return sk_flat_distance(ski_nearest_member(muster, enemy)->self.position, enemy);
}

static ski_threat perceived(const sk_mind *mind, const ski_contact *contact)
{
    bool seen = contact->belief.source >= SK_CONTACT_SEEN;
    return (ski_threat){
        .unit = contact->unit,
        .position = contact->belief.position,
        .height = seen ? contact->height : mind->build->height,
        .seen_at = seen ? ski_time_of(contact->belief.at) : SKI_LONG_AGO,
    };
}

ski_threat ski_threat_to(sk_mind *mind)
{
    const ski_contact *target = ski_target(mind);
    if (target != NULL && target->belief.source != SK_CONTACT_HEARD &&
        ski_age_of(mind, &target->belief) < OWN_WORD_S) {
        return perceived(mind, target);
    }
    if (ski_is_somebody(mind->role->threat.unit)) {
        return mind->role->threat;
    }

    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        if (contact->known && ski_age_of(mind, &contact->belief) < OWN_WORD_S) {
            return perceived(mind, contact);
        }
    }
    return (ski_threat){0};
}

bool ski_sees_its_target(sk_mind *mind)
{
    const ski_contact *target = ski_target(mind);
    return target != NULL && ski_in_sight(target);
}

bool ski_makes_contact(sk_mind *mind)
{
    const ski_squad *squad = ski_squad_of(mind);
    return ski_squad_may(squad, SK_SQUAD_REACTS) && squad->tactics.activity != SKI_SQUAD_MOVING &&
           !mind->role->in_a_fight && ski_sees_its_target(mind) &&
           sk_distance(ski_target(mind)->belief.position, mind->self.position) <
               ski_tactics_of(mind->commons)->engage_distance;
}

bool ski_was_hit_within(const sk_mind *mind, float seconds)
{
    for (uint32_t i = 0; i < SKI_MAX_CONTACTS; i++) {
        const ski_contact *contact = &mind->memory.contacts[i];
        if (contact->known && ski_due(mind, ski_time_of(contact->attacked_at)) &&
            ski_since(mind, ski_time_of(contact->attacked_at)) < seconds) {
            return true;
        }
    }
    return false;
}
