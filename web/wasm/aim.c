/* Aim assist and auto-fire for the page, with what the library leaves to a game: hitboxes, sight
 * and weapons. web/src/wasm/aim.ts is the other side. */
#include "glue.h"
#include "numbers.h"

#include <arena/prediction.h>
#include <skirmish/level_queries.h>
#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <stdlib.h>
#include <string.h>

#define MAX_SMOKES 256

/* Auto-fire holds back where a weapon's shots scatter further than this from its axis. */
static const float WIDEST_SCATTER_M = 1.5f;
static const float HEAD_SHARE = 0.8f; /* of the way from a box's middle to its top */

typedef struct smoke {
    sk_vec3 centre;
    float radius;
} smoke;

typedef struct web_aim {
    sk_aim *aim;
    sk_tuning *tuning;
    const sk_level *level;
    const arena_predictor *predictor;

    uint32_t unit_count;
    uint32_t smoke_count;
    sk_aim_candidate candidates[ARENA_MAX_PLAYERS];
    sk_hitbox hitboxes[ARENA_MAX_PLAYERS];
    smoke smokes[MAX_SMOKES];
} web_aim;

WEB_EXPORT void web_aim_destroy(web_aim *self)
{
    sk_aim_destroy(self->aim);
    sk_tuning_destroy(self->tuning);
    free(self);
}

WEB_EXPORT web_aim *web_aim_create(const sk_level *level, const arena_predictor *predictor)
{
    web_aim *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return NULL;
    }

    self->level = level;
    self->predictor = predictor;
    if (sk_tuning_create(NULL, &self->tuning) != SK_OK ||
        sk_aim_create(self->tuning, NULL, &self->aim) != SK_OK) {
        web_aim_destroy(self);
        return NULL;
    }
    return self;
}

WEB_EXPORT bool web_aim_tune(web_aim *self, const char *key, float value)
{
    return sk_tuning_set(self->tuning, key, value, NULL) == SK_OK &&
           sk_aim_set_tuning(self->aim, self->tuning) == SK_OK;
}

WEB_EXPORT void web_aim_set_player(web_aim *self, bool is_touch, bool assist, bool auto_fire,
                                   float kill_rate)
{
    sk_aim_player player;
    sk_aim_player_init(&player, sizeof player);
    player.device = is_touch ? SK_DEVICE_TOUCH : SK_DEVICE_GAMEPAD;
    player.assist = assist;
    player.auto_fire = auto_fire;
    player.kill_rate = kill_rate;
    sk_aim_set_player(self->aim, &player);
}

WEB_EXPORT void web_aim_set_weapon(web_aim *self, uint32_t number)
{
    const sk_weapon_def *def = arena_weapon_def(number);
    if (def == NULL) {
        return;
    }

    sk_aim_weapon weapon;
    sk_aim_weapon_init(&weapon, sizeof weapon);
    weapon.interval_s = def->interval_s;
    weapon.range =
        def->spread > 0.0f ? sk_min(def->range, WIDEST_SCATTER_M / def->spread) : def->range;
    sk_aim_set_weapon(self->aim, &weapon);
}

WEB_EXPORT void web_aim_reset(web_aim *self)
{
    sk_aim_reset(self->aim);
}

/* From a vehicle's name in the records. Any other that is not empty is a drone's. */
WEB_EXPORT uint32_t web_chassis_find(const char *name)
{
    for (uint32_t chassis = ARENA_ON_FOOT + 1; chassis < ARENA_CHASSIS_COUNT; chassis++) {
        if (strcmp(name, arena_chassis_name((arena_chassis)chassis)) == 0) {
            return chassis;
        }
    }
    return name[0] == '\0' ? ARENA_ON_FOOT : SK_NONE;
}

/* Units and smoke are added afresh before each update. */
WEB_EXPORT void web_aim_add_unit(web_aim *self, uint32_t id, bool is_friend, uint32_t flags,
                                 uint32_t chassis, uint32_t stance, float x, float y, float z,
                                 float yaw)
{
    if (self->unit_count == ARENA_MAX_PLAYERS || (flags & (SK_UNIT_DEAD | SK_UNIT_UNTARGETABLE))) {
        return;
    }

    arena_player other = {.position = sk_v3(x, y, z), .yaw = yaw, .stance = stance};
    if (chassis == SK_NONE) {
        other.drone = ARENA_ANTI_PERSONNEL_DRONE; /* every kind is of one size */
    } else {
        other.chassis = (arena_chassis)chassis;
    }

    uint32_t index = self->unit_count++;
    self->hitboxes[index] = arena_predictor_hitbox(self->predictor, &other);
    self->candidates[index] = (sk_aim_candidate){
        .key = (uint64_t)id + 1,
        .flags = (is_friend ? SK_CANDIDATE_FRIEND : 0U) |
                 (flags & SK_UNIT_DOWNED ? SK_CANDIDATE_DOWNED : 0U),
        .first_hitbox = index,
        .hitbox_count = 1,
    };
}

WEB_EXPORT void web_aim_add_smoke(web_aim *self, float x, float y, float z, float radius)
{
    if (self->smoke_count < MAX_SMOKES) {
        self->smokes[self->smoke_count++] = (smoke){sk_v3(x, y, z), radius};
    }
}

static bool sees(const web_aim *self, sk_vec3 eye, sk_vec3 point)
{
    sk_vec3 way = sk_normalized(sk_sub(point, eye));

    for (uint32_t i = 0; i < self->smoke_count; i++) {
        const smoke *ball = &self->smokes[i];
        float along = sk_clamp(sk_dot(sk_sub(ball->centre, eye), way), 0, sk_distance(eye, point));
        if (sk_distance(sk_add_scaled(eye, way, along), ball->centre) < ball->radius) {
            return false;
        }
    }
    return !sk_level_blocked(self->level, eye, point, SK_MASK_SIGHT,
                             arena_predictor_mover_offsets(self->predictor));
}

/* With the crosshair on a body only that spot counts, or auto-fire would shoot at its cover. */
static bool is_visible(const web_aim *self, const sk_aim_frame *frame, const sk_hitbox *box)
{
    sk_vec3 view = sk_direction(frame->yaw, frame->pitch);
    sk_vec3 spot = sk_add_scaled(frame->eye, view, sk_dot(sk_sub(box->centre, frame->eye), view));
    sk_vec3 off = sk_sub(spot, box->centre);

    if (fabsf(off.y) <= box->half_size.y &&
        sk_length(sk_flat(off)) <= sk_length(sk_flat(box->half_size))) {
        return sees(self, frame->eye, spot);
    }
    return sees(self, frame->eye, box->centre) ||
           sees(self, frame->eye, sk_raised(box->centre, HEAD_SHARE * box->half_size.y));
}

static void find_visible(web_aim *self, const sk_aim_frame *frame)
{
    uint32_t shortlist[ARENA_MAX_PLAYERS];
    uint32_t count = 0;
    sk_aim_shortlist(self->aim, frame, shortlist, ARENA_MAX_PLAYERS, &count);

    for (uint32_t i = 0; i < count; i++) {
        if (is_visible(self, frame, &self->hitboxes[shortlist[i]])) {
            self->candidates[shortlist[i]].flags |= SK_CANDIDATE_VISIBLE;
        }
    }
}

static void put_rectangle(web_numbers *answer, sk_screen_rect rectangle)
{
    web_put(answer, rectangle.left);
    web_put(answer, rectangle.bottom);
    web_put(answer, rectangle.right);
    web_put(answer, rectangle.top);
}

WEB_EXPORT const web_numbers *web_aim_update(web_aim *self, float dt, float x, float y, float z,
                                             float yaw, float pitch, float field_of_view,
                                             float look_yaw, float look_pitch)
{
    sk_aim_frame frame;
    sk_aim_frame_init(&frame, sizeof frame);
    frame.dt = dt;
    frame.eye = sk_v3(x, y, z);
    frame.yaw = yaw;
    frame.pitch = pitch;
    frame.field_of_view = field_of_view;
    frame.look_yaw = look_yaw;
    frame.look_pitch = look_pitch;
    frame.candidates = self->candidates;
    frame.candidate_count = self->unit_count;
    frame.hitboxes = self->hitboxes;
    frame.hitbox_count = self->unit_count;

    sk_aim_result result = {.size = sizeof result};
    find_visible(self, &frame);
    sk_aim_update(self->aim, &frame, &result);
    self->unit_count = 0;
    self->smoke_count = 0;

    web_numbers *answer = web_begin_answer();
    web_put(answer, (result.flags & SK_AIM_FIRE) != 0);
    web_put(answer, (result.flags & SK_AIM_IN_RANGE) != 0);
    web_put(answer, (result.flags & SK_AIM_HAS_ZONES) != 0);
    web_put(answer, result.yaw);
    web_put(answer, result.pitch);
    web_put(answer, result.hold);
    web_put(answer, result.fire_progress);
    put_rectangle(answer, result.inner);
    put_rectangle(answer, result.outer);
    web_put(answer, result.sensitivity);
    web_put(answer, result.shot_yaw);
    web_put(answer, result.shot_pitch);
    return answer;
}
