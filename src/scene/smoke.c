/* Balls of smoke, and what they hide. Two tables tell which balls lie near a line, and only those
 * are tested. */
#include "base/memory.h"
#include "base/processor.h"
#include "scene/scene.h"
#include "scene/vector4.h"

#define BALLS_A_BANK 32U
#define SLICES 64U

/* So that rounding never leaves a ball out of a slice that it reaches. */
#define SLACK_M 0.05f

/* One level axis, cut into slices. Each slice has two sets of balls, with a bit for each ball. */
typedef struct smoke_axis {
    uint32_t begun[SLICES];   /* those that begin in it or before it */
    uint32_t unended[SLICES]; /* those that end in it or after it */
} smoke_axis;

typedef struct ski_smoke_bank {
    float x[BALLS_A_BANK];
    float y[BALLS_A_BANK];
    float z[BALLS_A_BANK];
    float radius_squared[BALLS_A_BANK];

    smoke_axis along[2];             /* x and z */
    float origin[SKI_LANES];         /* of those two, and then of both again */
    float slices_a_metre[SKI_LANES]; /* likewise */
} ski_smoke_bank;

static uint32_t banks_for(uint32_t balls)
{
    return (balls + BALLS_A_BANK - 1) / BALLS_A_BANK;
}

ski_smoke_bank *ski_allocate_smoke_banks(const sk_allocator *allocator, uint32_t max_smokes)
{
    return ski_allocate(allocator, banks_for(max_smokes), sizeof(ski_smoke_bank));
}

/* `box` is a low x and z, and then a high x and z. */
static inline void slices_at(const ski_smoke_bank *bank, ski_float4 box, int32_t *slices)
{
    ski_float4 metres = ski_f4_sub(box, ski_f4_load(bank->origin));
    ski_cells_at(ski_f4_mul(metres, ski_f4_load(bank->slices_a_metre)), ski_f4_all(SLICES - 1),
                 slices);
}

static void fit_axis(ski_smoke_bank *bank, size_t axis, const ski_smoke *balls, uint32_t count)
{
    const float *centres = axis == 0 ? bank->x : bank->z;
    float low = INFINITY;
    float high = -INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        low = sk_min(low, centres[i] - balls[i].radius);
        high = sk_max(high, centres[i] + balls[i].radius);
    }

    /* The slices at the ends stay empty, and stand for all that lies beyond. */
    float margin = 1.0f + (high - low) * 2.0f / SLICES;
    for (size_t lane = axis; lane < SKI_LANES; lane += 2) {
        bank->origin[lane] = low - margin;
        bank->slices_a_metre[lane] = SLICES / (high - low + 2.0f * margin);
    }
}

static void sort_into_slices(ski_smoke_bank *bank, const ski_smoke *balls, uint32_t count)
{
    memset(bank->along, 0, sizeof bank->along);
    for (uint32_t i = 0; i < count; i++) {
        sk_vec3 centre = balls[i].centre;
        float reach = balls[i].radius + SLACK_M;

        int32_t slices[SKI_LANES];
        slices_at(
            bank,
            ski_f4_set(centre.x - reach, centre.z - reach, centre.x + reach, centre.z + reach),
            slices);
        for (size_t axis = 0; axis < 2; axis++) {
            bank->along[axis].begun[slices[axis]] |= 1U << i;
            bank->along[axis].unended[slices[axis + 2]] |= 1U << i;
        }
    }

    for (smoke_axis *axis = bank->along; axis < bank->along + 2; axis++) {
        for (uint32_t i = 1; i < SLICES; i++) {
            axis->begun[i] |= axis->begun[i - 1];
            axis->unended[SLICES - 1 - i] |= axis->unended[SLICES - i];
        }
    }
}

/* Then those that are tested together lie near each other. */
static void sort_along_x(const ski_smoke *balls, uint32_t count, ski_smoke *sorted)
{
    for (uint32_t i = 0; i < count; i++) {
        uint32_t at = i;
        for (; at > 0 && sorted[at - 1].centre.x > balls[i].centre.x; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = balls[i];
    }
}

static void fill_bank(ski_smoke_bank *bank, const ski_smoke *unsorted, uint32_t count)
{
    ski_smoke balls[BALLS_A_BANK];
    sort_along_x(unsorted, count, balls);

    /* The last ball fills the places that are left over. */
    for (uint32_t i = 0; i < BALLS_A_BANK; i++) {
        const ski_smoke *ball = &balls[i < count ? i : count - 1];
        bank->x[i] = ball->centre.x;
        bank->y[i] = ball->centre.y;
        bank->z[i] = ball->centre.z;
        bank->radius_squared[i] = ball->radius * ball->radius;
    }
    fit_axis(bank, 0, balls, count);
    fit_axis(bank, 1, balls, count);
    sort_into_slices(bank, balls, count);
}

void ski_scene_update_smoke(ski_scene *scene, ski_time now)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < scene->smoke_count; i++) {
        if (scene->smokes[i].clears_at > now) {
            scene->smokes[kept++] = scene->smokes[i];
        }
    }
    scene->smoke_count = kept;

    scene->bank_count = banks_for(kept);
    for (uint32_t first = 0; first < kept; first += BALLS_A_BANK) {
        fill_bank(&scene->banks[first / BALLS_A_BANK], &scene->smokes[first],
                  kept - first < BALLS_A_BANK ? kept - first : BALLS_A_BANK);
    }
}

/* The balls that reach into the box around a line, seen from above, and maybe a few more. */
static inline uint32_t balls_near(const ski_smoke_bank *bank, sk_vec3 from, sk_vec3 to)
{
    int32_t slices[SKI_LANES];
    slices_at(bank,
              ski_f4_set(sk_min(from.x, to.x), sk_min(from.z, to.z), sk_max(from.x, to.x),
                         sk_max(from.z, to.z)),
              slices);
    return bank->along[0].unended[slices[0]] & bank->along[1].unended[slices[1]] &
           bank->along[0].begun[slices[2]] & bank->along[1].begun[slices[3]];
}

/* Balls are tested in fours. This takes the next four out of a set, and returns their first. */
static uint32_t take_four(uint32_t *balls)
{
    uint32_t first = ski_first_bit(*balls) / SKI_LANES * SKI_LANES;
    *balls &= ~(SKI_ALL_LANES << first);
    return first;
}

static ski_vector4 centres_from(const ski_smoke_bank *bank, uint32_t first, sk_vec3 point)
{
    return ski_v4_sub(ski_v4_load(&bank->x[first], &bank->y[first], &bank->z[first]),
                      ski_v4_all(point));
}

static bool any_holds(const ski_smoke_bank *bank, uint32_t first, ski_vector4 offset)
{
    return ski_f4_at_most(ski_f4_load(&bank->radius_squared[first]), ski_v4_dot(offset, offset)) !=
           SKI_ALL_LANES;
}

bool ski_scene_in_smoke(const ski_scene *scene, sk_vec3 point)
{
    for (uint32_t i = 0; i < scene->bank_count; i++) {
        const ski_smoke_bank *bank = &scene->banks[i];
        for (uint32_t near = balls_near(bank, point, point); near != 0;) {
            uint32_t first = take_four(&near);
            if (any_holds(bank, first, centres_from(bank, first, point))) {
                return true;
            }
        }
    }
    return false;
}

static bool any_hides(const ski_smoke_bank *bank, uint32_t balls, sk_vec3 from, sk_vec3 to)
{
    sk_vec3 along = sk_sub(to, from);
    float length_squared = sk_dot(along, along);
    if (length_squared <= SKI_SMOKE_SHOWS_M * SKI_SMOKE_SHOWS_M) {
        return false;
    }

    ski_vector4 shares = ski_v4_all(sk_scale(along, 1.0f / length_squared));
    bool hides = false;
    while (balls != 0) {
        uint32_t first = take_four(&balls);
        ski_vector4 centres = centres_from(bank, first, from);
        ski_float4 share = ski_f4_max(ski_v4_dot(centres, shares), ski_f4_all(0.0f));
        ski_vector4 nearest = ski_v4_scale(ski_v4_all(along), ski_f4_min(share, ski_f4_all(1.0f)));
        hides |= any_holds(bank, first, ski_v4_sub(centres, nearest));
    }
    return hides;
}

bool ski_scene_smoke_between(const ski_scene *scene, sk_vec3 from, sk_vec3 to)
{
    for (uint32_t i = 0; i < scene->bank_count; i++) {
        uint32_t near = balls_near(&scene->banks[i], from, to);
        if (near != 0 && any_hides(&scene->banks[i], near, from, to)) {
            return true;
        }
    }
    return false;
}
