#include "mind/patrol.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <string.h>

void ski_waypoints_add_up(ski_waypoints *waypoints)
{
    float sums[2] = {0.0f, 0.0f};
    for (uint32_t i = 0; i < waypoints->count; i++) {
        ski_waypoint *waypoint = &waypoints->items[i];
        if (waypoint->selected) {
            sums[waypoint->generated] += ski_waypoint_weight(waypoint);
        }
        memcpy(waypoint->weights_so_far, sums, sizeof sums);
    }
}

uint32_t ski_waypoint_at_sum(const ski_waypoints *waypoints, bool generated, float sum)
{
    uint32_t low = 0;
    uint32_t high = waypoints->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (waypoints->items[middle].weights_so_far[generated] > sum) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return low < waypoints->count ? low : SK_NONE;
}

bool ski_patrols_select(const ski_patrols *patrols, const char *sets)
{
    size_t wanted_length = strlen(patrols->set);
    bool names_any = false;

    while (*sets != '\0') {
        size_t length = 0;
        while (sets[length] != '\0' && sets[length] != ' ') {
            length++;
        }
        if (length > 0 && length == wanted_length && memcmp(sets, patrols->set, length) == 0) {
            return true;
        }
        names_any |= length > 0;
        sets += length > 0 ? length : 1;
    }
    return !names_any;
}

uint32_t ski_trail_index_at(const ski_trail *trail, float time_s)
{
    uint32_t low = 0;
    uint32_t high = trail->sample_count;
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (trail->samples[middle].time_s <= time_s) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

sk_route_sample ski_trail_pose_at(const ski_trail *trail, float time_s)
{
    uint32_t index = ski_trail_index_at(trail, time_s);
    sk_route_sample pose = trail->samples[index];
    if (index + 1 == trail->sample_count || time_s <= pose.time_s) {
        return pose;
    }

    const sk_route_sample *next = &trail->samples[index + 1];
    if ((next->flags & SK_SAMPLE_BREAK) == 0) {
        float share = (time_s - pose.time_s) / (next->time_s - pose.time_s);
        pose.position = sk_lerp(pose.position, next->position, share);
        pose.yaw += sk_wrap_angle(next->yaw - pose.yaw) * share;
        pose.pitch += (next->pitch - pose.pitch) * share;
    }
    return pose;
}

uint32_t ski_trail_next_footing(const ski_trail *trail, uint32_t index)
{
    while (index < trail->sample_count && (trail->samples[index].flags & SK_SAMPLE_AIRBORNE) != 0) {
        index++;
    }
    return index < trail->sample_count ? index : SK_NONE;
}
