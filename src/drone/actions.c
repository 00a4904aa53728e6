/* A drone's list of actions. They choose its course, which it then steers in every step. */
#include "actions/embedded.h"
#include "drone/drone.h"

/* A glimpse lost for less than this does not break off a run. */
#define VANISHED_S 1.0f

#define PULL_OUT_S 0.6f

/* How long past its lifetime it may go on after a target that it cannot catch. */
#define GRACE_S 60.0f

static const ski_unit *target_of(const sk_mind *mind)
{
    return ski_scene_unit(mind->desk->scene, mind->target);
}

static bool has_target(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    return ski_is_somebody(mind->target);
}

static bool is_spent(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    return mind->drone->life_left_s <= (has_target(context) ? -GRACE_S : 0.0f);
}

static sk_action_result expire(const sk_action_context *context)
{
    sk_action_explain(context, "its lifetime is over");
    ski_drone_finish(context->subject, SK_DRONE_EXPIRED, SK_NONE);
    return SK_ACTION_BLOCK;
}

/* So it bursts where its target was, among those who stood by, and does not dive into the ground.
 */
static bool is_too_late_to_pull_out(const sk_mind *mind)
{
    const ski_quarry *quarry = &mind->drone->quarry;
    return !ski_drone_is_anti_tank(mind) && !quarry->opening && quarry->circling_s <= 0.0f &&
           sk_distance(mind->drone->flight.position, quarry->middle) <
               mind->drone->flight.speed * PULL_OUT_S;
}

static sk_action_result hunt(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const ski_scene *scene = mind->desk->scene;
    const ski_unit *target = target_of(mind);

    if (target != NULL && ski_drone_may_take(&scene->units[mind->unit.slot], target)) {
        ski_drone_watch(mind, target, context->dt);
    } else if (has_target(context) && is_too_late_to_pull_out(mind)) {
        sk_action_explain(context, "too late to pull out");
    } else if (has_target(context)) {
        sk_action_explain(context, "its target is gone");
        ski_drone_drop_target(mind);
    } else if (ski_drone_choose(scene, mind, context->dt)) {
        sk_action_explain(context, "took a target");
    }
    return SK_ACTION_PASS;
}

static bool has_lost_sight(const sk_action_context *context)
{
    const sk_mind *mind = context->subject;
    const ski_quarry *quarry = &mind->drone->quarry;

    bool is_on_the_run =
        sk_flat_distance(mind->drone->flight.position, quarry->middle) < SKI_DRONE_RUN_M;
    return has_target(context) &&
           (quarry->circling_s > 0.0f || (is_on_the_run && quarry->unseen_s > VANISHED_S));
}

static sk_action_result circle_spot(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    ski_quarry *quarry = &mind->drone->quarry;
    if (quarry->circling_s <= 0.0f) {
        sk_action_explain(context, "its target vanished");
        quarry->circling_s = ski_drone_tuning(mind)->circle_time;
    }

    quarry->circling_s -= context->dt;
    if (quarry->circling_s > 0.0f) {
        mind->drone->course = SKI_COURSE_CIRCLE_SPOT;
        return SK_ACTION_BLOCK;
    }

    bool is_back = quarry->unseen_s <= VANISHED_S;
    sk_action_explain(context, is_back ? "its target is back" : "gave its target up");
    if (!is_back) {
        ski_drone_drop_target(mind);
    }
    return SK_ACTION_DONE;
}

static sk_action_result attack(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    const char *news = ski_drone_plan_attack(mind);
    if (news != NULL) {
        sk_action_explain(context, news);
    }
    mind->drone->course = SKI_COURSE_ATTACK;
    return SK_ACTION_BLOCK;
}

static sk_action_result loiter(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    mind->drone->course = SKI_COURSE_LOITER;
    return SK_ACTION_BLOCK;
}

static sk_action_result look_out(const sk_action_context *context)
{
    sk_mind *mind = context->subject;
    bool detoured = mind->drone->lookout.detours;

    ski_drone_sound_ground(mind);
    ski_drone_look_ahead(mind);
    if (mind->drone->lookout.detours && !detoured) {
        sk_action_explain(context, "the way is blocked");
    }
    return SK_ACTION_PASS;
}

/* They keep no state of their own, so they fit in the room of a soldier's. */
static const sk_action_type built_in[] = {
    {.id = SK_BUILTIN_DRONE_EXPIRE,
     .name = "expire",
     .lanes = SK_LANE_MOVE | SK_LANE_AIM | SK_LANE_CHOICE,
     .priority = 900.0f,
     .condition = is_spent,
     .update = expire},
    {.id = SK_BUILTIN_DRONE_HUNT,
     .name = "hunt",
     .lanes = SK_LANE_CHOICE,
     .priority = 800.0f,
     .update = hunt},
    {.id = SK_BUILTIN_DRONE_CIRCLE_SPOT,
     .name = "circle_spot",
     .lanes = SK_LANE_MOVE,
     .priority = 600.0f,
     .condition = has_lost_sight,
     .update = circle_spot},
    {.id = SK_BUILTIN_DRONE_ATTACK,
     .name = "attack",
     .lanes = SK_LANE_MOVE,
     .priority = 500.0f,
     .condition = has_target,
     .update = attack},
    {.id = SK_BUILTIN_DRONE_LOITER,
     .name = "loiter",
     .lanes = SK_LANE_MOVE,
     .priority = 200.0f,
     .update = loiter},
    {.id = SK_BUILTIN_DRONE_LOOK_OUT,
     .name = "look_out",
     .lanes = SK_LANE_AIM,
     .priority = 100.0f,
     .update = look_out},
};

#define BUILT_IN_COUNT (sizeof built_in / sizeof built_in[0])

sk_status ski_drone_register_actions(sk_action_registry *registry)
{
    sk_status status = SK_OK;
    for (size_t i = 0; i < BUILT_IN_COUNT && status == SK_OK; i++) {
        status = ski_action_register_built_in(registry, &built_in[i]);
    }
    return status;
}

void ski_drone_add_actions(sk_action_list *list)
{
    sk_action_def def;
    sk_action_def_init(&def, sizeof def);
    for (size_t i = 0; i < BUILT_IN_COUNT; i++) {
        def.type = built_in[i].id;
        sk_action_add(list, &def, NULL);
    }
}
