#include "mind/patrol.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <string.h>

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
