/* How a drone moves: always along its nose, with inertia, banking into its turns. */
#include "drone/drone.h"

#define GRAVITY_MPS2 9.81f

/* The rate of turn that it wants for each radian off course, and how soon it gets it. */
#define STEERING_PER_S 4.0f
#define TURN_LAG_S 0.08f
#define ROLL_LAG_S 0.15f
#define STEEPEST_RAD (80.0f * SK_DEGREE)
#define MOST_ROLL_RAD (60.0f * SK_DEGREE)

/* Shares of its acceleration for a change of speed, and of its speed with something ahead. */
#define THRUST_SHARE 0.5f
#define WARY_SHARE 0.65f

/* The two rates share no period, so the path does not repeat. */
#define SWAY_RAD_S 1.3f
#define BOB_RAD_S 2.1f
#define BOB_SHARE 0.4f

/* The wander fades between these distances from the target. */
#define FULL_WANDER_M 70.0f
#define NO_WANDER_M 20.0f

static float fastest_turn(const sk_mind *mind, float speed)
{
    const ski_drone_settings *tuning = ski_drone_tuning(mind);
    return sk_min(tuning->turn_speed_deg * SK_DEGREE, tuning->acceleration / sk_max(speed, 1.0f));
}

float ski_drone_turn_radius(const sk_mind *mind)
{
    float speed = mind->drone->flight.speed;
    return speed / fastest_turn(mind, speed);
}

static float eased(float value, float goal, float lag_s, float dt)
{
    return value + (goal - value) * dt / (lag_s + dt);
}

static float wander(const sk_mind *mind)
{
    const ski_drone *drone = mind->drone;
    if (drone->lookout.detours) {
        return 0.0f;
    }

    float full = ski_drone_tuning(mind)->wander_deg * SK_DEGREE;
    if (drone->course != SKI_COURSE_ATTACK) {
        return full;
    }
    float distance = sk_distance(drone->flight.position, drone->quarry.middle);
    return full * sk_clamp((distance - NO_WANDER_M) / (FULL_WANDER_M - NO_WANDER_M), 0.0f, 1.0f);
}

static void turn(sk_mind *mind, sk_vec3 course, float dt)
{
    ski_flight *flight = &mind->drone->flight;
    flight->sway = sk_wrap_angle(flight->sway + SWAY_RAD_S * dt);
    flight->bob = sk_wrap_angle(flight->bob + BOB_RAD_S * dt);

    float reach = wander(mind);
    float yaw = sk_yaw_of(course) + reach * sk_sin(flight->sway);
    float pitch = sk_pitch_of(course) + reach * BOB_SHARE * sk_sin(flight->bob);
    pitch = sk_clamp(pitch, -STEEPEST_RAD, STEEPEST_RAD);

    float most = fastest_turn(mind, flight->speed);
    float yaw_rate = sk_clamp(STEERING_PER_S * sk_wrap_angle(yaw - flight->yaw), -most, most);
    float pitch_rate = sk_clamp(STEERING_PER_S * (pitch - flight->pitch), -most, most);
    flight->yaw_rate = eased(flight->yaw_rate, yaw_rate, TURN_LAG_S, dt);
    flight->pitch_rate = eased(flight->pitch_rate, pitch_rate, TURN_LAG_S, dt);
    flight->yaw = sk_wrap_angle(flight->yaw + flight->yaw_rate * dt);
    flight->pitch += flight->pitch_rate * dt;

    float bank = sk_atan2(flight->speed * flight->yaw_rate, GRAVITY_MPS2);
    flight->roll =
        eased(flight->roll, sk_clamp(bank, -MOST_ROLL_RAD, MOST_ROLL_RAD), ROLL_LAG_S, dt);
}

static void advance(float *position, float *remainder, float by)
{
    const double most = SK_MAX_COORDINATE;

    double sum = (double)*position + (double)*remainder + (double)by;
    if (fabs(sum) <= most) {
        *position = (float)sum;
        *remainder = (float)(sum - (double)*position);
    }
}

void ski_drone_fly(sk_mind *mind, sk_vec3 course, float dt)
{
    ski_drone *drone = mind->drone;
    ski_flight *flight = &drone->flight;
    const ski_lookout *lookout = &drone->lookout;
    turn(mind, lookout->detours ? lookout->detour : course, dt);

    bool is_wary = lookout->detours && lookout->blocked_ahead;
    float speed = drone->autonomy.speed * (is_wary ? WARY_SHARE : 1.0f);
    float thrust = ski_drone_tuning(mind)->acceleration * THRUST_SHARE * dt;
    flight->speed += sk_clamp(speed - flight->speed, -thrust, thrust);

    sk_vec3 move = sk_scale(ski_flight_axis(flight), flight->speed * dt);
    advance(&flight->position.x, &flight->remainder.x, move.x);
    advance(&flight->position.y, &flight->remainder.y, move.y);
    advance(&flight->position.z, &flight->remainder.z, move.z);
}
