#include "mind/gear.h"

#include "base/lanes.h"
#include "mind/mind.h"

/* An enemy who dodges strays from a straight line by about this much for each second of flight. */
#define STRAY_SPEED 4.0f

/* And by this much in the time that eye and hand need to follow. */
#define TRACKING_SLIP_M 0.25f

/* A fight lasts about this long, so a slow weapon's first shot counts for more than its rate. */
#define EXCHANGE_S 2.0f

/* Its place in the pouch, or the place after the last. */
static uint32_t place_in(const ski_pouch *pouch, uint32_t round)
{
    uint32_t place = 0;
    while (place < pouch->count && pouch->kinds[place] != round) {
        place++;
    }
    return place;
}

uint32_t ski_pouch_count(const ski_pouch *pouch, uint32_t round)
{
    uint32_t place = place_in(pouch, round);
    return place < pouch->count ? pouch->counts[place] : 0;
}

static void put(ski_pouch *pouch, uint32_t place, uint32_t round, uint32_t count)
{
    pouch->kinds[place] = (uint8_t)round;
    pouch->counts[place] = (uint16_t)count;
}

bool ski_pouch_set(ski_pouch *pouch, uint32_t round, uint32_t count)
{
    uint32_t place = place_in(pouch, round);
    if (count == 0) {
        if (place < pouch->count) {
            uint32_t last = --pouch->count;
            put(pouch, place, pouch->kinds[last], pouch->counts[last]);
            put(pouch, last, 0, 0);
        }
        return true;
    }

    if (place == SK_MAX_CARRIED_ROUNDS) {
        return false;
    }
    if (place == pouch->count) {
        pouch->count++;
    }
    put(pouch, place, round, count);
    return true;
}

/* About the share of a bell curve that lies within `half_width` of its middle. */
static inline float share_within(float half_width, float variance)
{
    float square = half_width * half_width;
    return half_width / sqrtf(square + 1.2f * variance);
}

/* What a weapon's worth depends on, other than the distance. */
typedef struct gunnery {
    float reach;
    float full_worth;       /* when every shot hits */
    float angular_variance; /* of the hand and the weapon together */
    float muzzle_speed;     /* INFINITY for a shot that takes no time */
    float gravity;
    float half_width; /* of what counts as a hit */
    float half_height;
    float least_safe_m;
    float handicap;
} gunnery;

static float reach_of(const sk_weapon_def *weapon)
{
    if (weapon->muzzle_speed > 0.0f && weapon->gravity > 0.0f) {
        return sk_min(weapon->range, weapon->muzzle_speed * weapon->muzzle_speed / weapon->gravity);
    }
    return weapon->range;
}

static inline gunnery gunnery_of(const sk_mind *mind, const sk_weapon_def *weapon)
{
    const sk_body *body = &mind->commons->body;
    sk_range error_deg = ski_skill_of(mind)->aim_error_deg;
    float error = (error_deg.low + error_deg.high) * 0.5f * SK_DEGREE;
    float scatter = weapon->spread * 0.45f;
    float shots = 0.5f + EXCHANGE_S / weapon->interval_s;

    /* A blast weakens towards its edge, so a part of its radius is as good as a hit. */
    float blast = weapon->blast_radius * (weapon->gravity > 0.0f ? 0.1f : 0.3f);

    /* Nobody stays within arm's reach for long, and a near blast hurts the shooter too. */
    bool melee = ski_is_melee(weapon);
    return (gunnery){
        .reach = ski_is_gadget(weapon) ? -INFINITY : reach_of(weapon) + body->radius,
        .full_worth = weapon->damage * shots / EXCHANGE_S,
        .angular_variance = error * error + scatter * scatter,
        .muzzle_speed = weapon->muzzle_speed > 0.0f ? weapon->muzzle_speed : INFINITY,
        .gravity = weapon->gravity,
        .half_width = body->radius + blast,
        .half_height = body->height * 0.5f + blast,
        .least_safe_m = melee ? 0.0f : weapon->blast_radius,
        .handicap = melee ? 0.4f : 1.0f,
    };
}

static inline float worth_at(const gunnery *gun, float distance)
{
    float flight_s = distance / gun->muzzle_speed;
    float stray = TRACKING_SLIP_M + STRAY_SPEED * flight_s;

    /* An arc is hard to judge, and such a shell seldom bursts where it lands. */
    float variance =
        gun->angular_variance * distance * distance + gun->gravity * flight_s * flight_s * 0.25f;
    float hit_share = share_within(gun->half_width, variance + stray * stray) *
                      share_within(gun->half_height, variance);

    float safety = distance < gun->least_safe_m ? 0.3f * distance / gun->least_safe_m : 1.0f;
    float worth = gun->full_worth * hit_share * (gun->handicap * safety);
    return distance > gun->reach ? 0.0f : worth;
}

float ski_weapon_worth(const sk_mind *mind, const sk_weapon_def *weapon, float distance)
{
    gunnery gun = gunnery_of(mind, weapon);
    return worth_at(&gun, distance);
}

ski_by_range ski_weapon_worths(const sk_mind *mind, const sk_weapon_def *weapon,
                               ski_by_range distances)
{
    gunnery gun = gunnery_of(mind, weapon);
    ski_by_range worths;
    SKI_SIDE_BY_SIDE
    for (int i = 0; i < SKI_RANGES; i++) {
        worths.at[i] = worth_at(&gun, distances.at[i]);
    }
    return worths;
}

const ski_by_range *ski_usual_worths(const sk_mind *mind, uint32_t weapon)
{
    static const ski_by_range usual_ranges = {{6.0f, 14.0f, 28.0f}};

    ski_appraisal *kept = &mind->desk->appraisals[weapon];
    uint32_t step = mind->commons->step_count;
    if (kept->step != step || kept->level != mind->level) {
        ski_by_range worths = ski_weapon_worths(mind, ski_weapon_of(mind, weapon), usual_ranges);
        *kept = (ski_appraisal){worths, step, mind->level};
    }
    return &kept->worths;
}

ski_by_range ski_firepower(const sk_mind *mind)
{
    ski_by_range best = {{0}};
    for (uint32_t i = 0; i < mind->gear->count; i++) {
        const ski_carried *carried = &mind->gear->items[i];
        if (ski_usable(mind, carried) == NULL) {
            continue;
        }

        const ski_by_range *worths = ski_usual_worths(mind, carried->weapon);
        for (int range = 0; range < SKI_RANGES; range++) {
            best.at[range] = sk_max(best.at[range], worths->at[range]);
        }
    }
    return best;
}
