/* Finds a spot that hides a low body from the threat and lets a raised one fire, and goes there.
 * The mesh suggests spots, since it ends at obstacles, and two rays judge each. */
#include "bot/navigation.h"
#include "squad/ground.h"
#include "squad/tactics.h"
#include "squad/threats.h"

#define LOW_RAY SKI_RAY_FIRST_TACTICS
#define HIGH_RAY (SKI_RAY_FIRST_TACTICS + 1)

/* Cover must hide this share of a standing body. */
#define HIDDEN_SHARE 0.4f

#define TRIES 24U
#define SEARCH_PAUSE_S 4.0f
#define ARRIVAL_M 0.3f

/* The room that `shoot` leaves a comrade, and a little more. */
#define LANE_M 1.0f
#define LANE_SPREAD 0.05f

/* For this long after a hit, hiding matters more than firing. */
#define SHAKEN_S 4.0f

#define WORTH_OF_FIRING_COVER 3.0f
#define WORTH_OF_HIDING 2.0f
#define WORTH_OF_OPEN_GROUND 1.0f
#define WORTH_OF_NOWHERE (-1.0f)

static bool condition(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    return mind->role->part == SKI_PART_FIRE && ski_member_may(mind, SK_SQUAD_COVER) &&
           ski_is_somebody(ski_threat_to(mind).unit);
}

static bool masks(sk_vec3 body, sk_vec3 shooter, sk_vec3 enemy)
{
    sk_vec3 forward = ski_bearing(shooter, enemy);
    sk_vec3 offset = sk_sub(body, shooter);
    float along = sk_dot(offset, forward);
    return along > 0.0f && along < sk_flat_distance(shooter, enemy) &&
           fabsf(sk_dot(offset, ski_right_of(forward))) < LANE_M + along * LANE_SPREAD;
}

/* Whether a comrade is there or in front of it. Nor may a new spot be in front of a comrade. */
static bool is_taken(const sk_mind *mind, sk_vec3 spot, sk_vec3 enemy, bool is_new)
{
    const ski_squad_tactics *tactics = &ski_squad_of(mind)->tactics;
    for (uint32_t rank = 0; rank < tactics->strength; rank++) {
        sk_vec3 other = tactics->spots[rank];
        bool crowds = sk_distance(other, spot) < SKI_ELBOW_ROOM_M;
        if (rank != mind->role->rank &&
            (masks(other, spot, enemy) || (crowds && (is_new || rank < mind->role->rank)) ||
             (is_new && masks(spot, other, enemy)))) {
            return true;
        }
    }
    return false;
}

/* The length of the path to a spot, if a short search finds one. */
static float way_to(sk_mind *mind, sk_vec3 spot)
{
    const uint32_t max_work = 64;

    sk_path_query query;
    sk_path_query_init(&query, sizeof query);
    ski_changes_apply(&mind->commons->changes, &query);
    query.from = mind->place.position;
    query.to = spot;
    query.max_work = max_work;

    sk_corner corners[SKI_MAX_CORNERS];
    sk_path path = {.size = sizeof path};
    sk_status status = sk_path_find(mind->desk->finder, &query, corners, SKI_MAX_CORNERS, &path);
    mind->path_budget -= (float)path.work;
    return status == SK_OK ? path.length : INFINITY;
}

/* Getting round something long would be a run in the open. */
static bool is_walled_off(sk_mind *mind, sk_vec3 spot)
{
    if (mind->place.polygon == SK_NONE || ski_can_walk_to(mind, spot, 1.0f)) {
        return false;
    }

    float reach = ski_tactics_of(mind->commons)->cover_distance;
    return mind->path_budget <= 0.0f || way_to(mind, spot) > 1.5f * reach;
}

/* A point near the member's place, moved up to whatever stands between it and the threat. */
static sk_vec3 draw_spot(sk_mind *mind, sk_vec3 enemy)
{
    float reach = ski_tactics_of(mind->commons)->cover_distance;
    float yaw = ski_between(mind, -SK_PI, SK_PI);
    float distance = reach * sqrtf(ski_between(mind, 0.0f, 1.0f));
    sk_vec3 spot =
        ski_ground_near(mind, sk_add_scaled(mind->role->place, sk_direction(yaw, 0.0f), distance));

    const sk_level *level = mind->commons->level;
    sk_place from;
    sk_place edge;
    if (level != NULL && sk_level_locate(level, spot, SKI_SAME_FLOOR_M, SK_NONE, &from) &&
        !sk_level_walk(level, &from, sk_add_scaled(spot, ski_bearing(spot, enemy), reach), &edge) &&
        sk_flat_distance(edge.position, mind->role->place) <= reach) {
        return edge.position;
    }
    return spot;
}

/* Each search begins with the spot that it has, which a new one must then beat. */
static void ask_about_a_spot(sk_mind *mind, const ski_threat *threat)
{
    ski_cover *cover = &mind->role->cover;
    bool is_new = cover->tries++ > 0;
    if (!is_new) {
        bool is_away = cover->has_spot &&
                       sk_flat_distance(cover->spot, mind->self.position) > 2.0f * ARRIVAL_M;
        cover->best_worth = WORTH_OF_NOWHERE;
        cover->candidate = is_away ? cover->spot : mind->self.position;
    } else {
        cover->candidate = draw_spot(mind, threat->position);
    }
    if ((is_new && is_walled_off(mind, cover->candidate)) ||
        is_taken(mind, cover->candidate, threat->position, is_new)) {
        return;
    }

    sk_vec3 enemy_eye = sk_raised(threat->position, threat->height * 0.9f);
    sk_vec3 low = sk_raised(cover->candidate, mind->build->height * HIDDEN_SHARE);
    sk_vec3 high = sk_raised(cover->candidate, mind->build->eye_height);
    ski_ray_ask(mind, LOW_RAY, low, enemy_eye, SK_MASK_SHOT, threat->unit);
    ski_ray_ask(mind, HIGH_RAY, high, enemy_eye, SK_MASK_SHOT, threat->unit);
    cover->asking = true;
}

static void weigh_the_spot(sk_mind *mind, bool shelters, bool can_fire)
{
    ski_cover *cover = &mind->role->cover;
    float run = sk_flat_distance(cover->candidate, mind->self.position);
    float worth = shelters ? WORTH_OF_FIRING_COVER : WORTH_OF_OPEN_GROUND;
    if (!can_fire) {
        bool hides = shelters && run < SKI_LAST_DASH_M && ski_was_hit_within(mind, SHAKEN_S);
        worth = hides ? WORTH_OF_HIDING : 0.0f;
    }

    /* Getting there is a risk, but never as much as a step in worth. */
    float reach = ski_tactics_of(mind->commons)->cover_distance;
    worth -= 0.9f * run / (run + reach);

    if (worth > cover->best_worth) {
        cover->best_worth = worth;
        cover->best = cover->candidate;
        cover->best_shelters = shelters;
    }
}

/* It moves only when the search is over, and so does not run from spot to spot. */
static void end_search(sk_mind *mind)
{
    ski_cover *cover = &mind->role->cover;
    if (cover->best_worth > WORTH_OF_NOWHERE) {
        cover->has_spot = true;
        cover->spot = cover->best;
        cover->shelters = cover->best_shelters;
    }
    cover->tries = 0;
    cover->next_search = ski_after(mind, SEARCH_PAUSE_S);
}

/* One who is firing from shelter, or from the ground, would lose more by getting up. */
static bool is_doing_well(const sk_mind *mind)
{
    const ski_cover *cover = &mind->role->cover;
    bool is_safe = cover->shelters ||
                   (mind->self.stance == SK_STANCE_PRONE && !ski_was_hit_within(mind, SHAKEN_S));
    return cover->has_spot && is_safe && ski_since(mind, mind->triggered_at) < SEARCH_PAUSE_S;
}

static void search(sk_mind *mind)
{
    ski_cover *cover = &mind->role->cover;
    if (cover->asking) {
        uint32_t low = ski_ray_read(mind, &mind->rays[LOW_RAY]);
        uint32_t high = ski_ray_read(mind, &mind->rays[HIGH_RAY]);
        if (low == SK_RAY_PENDING || high == SK_RAY_PENDING) {
            return;
        }

        cover->asking = false;
        if (low != SK_RAY_EXPIRED && high != SK_RAY_EXPIRED) {
            weigh_the_spot(mind, low == SK_RAY_BLOCKED, high == SK_RAY_CLEAR);
        }
    }

    if (cover->tries >= TRIES || (cover->tries > 0 && cover->best_worth > WORTH_OF_HIDING)) {
        end_search(mind);
    }
    if (cover->tries > 0 || (ski_due(mind, cover->next_search) && !is_doing_well(mind))) {
        ski_threat threat = ski_threat_to(mind);
        ask_about_a_spot(mind, &threat);
    }
}

static sk_action_result update(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    ski_cover *cover = &mind->role->cover;
    search(mind);

    /* A body that has stopped is not made to shuffle for the last step. */
    bool at_rest = sk_length(sk_flat(mind->self.velocity)) < 0.5f;
    float arrival_m = at_rest ? 2.0f * ARRIVAL_M : ARRIVAL_M;
    if (cover->has_spot && sk_flat_distance(mind->self.position, cover->spot) > arrival_m &&
        ski_go_near(mind, cover->spot, 0.0f, 1.0f) == SK_TRAVEL_FAILED) {
        *cover = (ski_cover){.next_search = ski_after(mind, 1.0f)};
    }
    return SK_ACTION_BLOCK;
}

const sk_action_type ski_take_cover = {
    .id = SK_BUILTIN_TAKE_COVER,
    .name = "take cover",
    .lanes = SK_LANE_MOVE,
    .priority = SKI_PRIORITY_TAKE_COVER,
    .condition = condition,
    .update = update,
};
