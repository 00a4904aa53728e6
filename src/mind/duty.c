#include "mind/mind.h"

/* In shares of the duty's radius. One who holds an area turns back before its edge. */
#define LEASH 1.5f
#define HOLDING_LEASH 0.85f
#define POST 0.65f /* of the leash: coming this near is being back */

float ski_duty_leash(const ski_duty *duty)
{
    return duty->radius * (duty->task == SK_TASK_HOLD ? HOLDING_LEASH : LEASH);
}

void ski_duty_update_standing(ski_duty *duty, sk_vec3 feet)
{
    float distance = sk_distance(feet, duty->place);
    float leash = ski_duty_leash(duty);

    if (duty->task == SK_TASK_TOUCH) {
        duty->standing = SKI_DUTY_EN_ROUTE;
    } else if (distance <= leash * POST) {
        duty->standing = SKI_DUTY_ON_POST;
    } else if (distance > leash && duty->standing == SKI_DUTY_ON_POST) {
        duty->standing = duty->task == SK_TASK_HUNT ? SKI_DUTY_EN_ROUTE : SKI_DUTY_STRAYED;
    }
}
