#include "measures/detour_crowd.h"

#include <skirmish/vec3.h>

#include <DetourCrowd.h>

#include <memory>

/* In radii of the body. */
constexpr float avoidance_range = 12.0f;
constexpr float shortcut_range = 30.0f;

constexpr float speeding_up_s = 0.1f;
constexpr float arrival_m = 1.2f;

struct detour_crowd {
    dtCrowd crowd;
    dtCrowdAgentParams params{};
    dtPolyRef first_polygon = 0;
};

detour_crowd *detour_crowd_create(detour_peer *peer, const sk_body *body, uint32_t capacity)
{
    auto made = std::make_unique<detour_crowd>();
    const dtNavMesh &mesh = detour_peer_mesh(peer);
    made->first_polygon = mesh.getPolyRefBase(mesh.getTile(0));

    dtCrowdAgentParams &params = made->params;
    params.radius = body->radius;
    params.height = body->height;
    params.maxSpeed = body->run_speed;
    params.maxAcceleration = body->run_speed / speeding_up_s;
    params.collisionQueryRange = body->radius * avoidance_range;
    params.pathOptimizationRange = body->radius * shortcut_range;
    params.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                         DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;

    bool is_ready =
        made->crowd.init(static_cast<int>(capacity), body->radius, &detour_peer_mesh(peer));
    return is_ready ? made.release() : nullptr;
}

void detour_crowd_destroy(detour_crowd *crowd)
{
    delete crowd;
}

void detour_crowd_add(detour_crowd *crowd, sk_vec3 position)
{
    crowd->crowd.addAgent(&position.x, &crowd->params);
}

void detour_crowd_send(detour_crowd *crowd, uint32_t agent, sk_place goal)
{
    crowd->crowd.requestMoveTarget(static_cast<int>(agent), crowd->first_polygon | goal.polygon,
                                   &goal.position.x);
}

static sk_vec3 to_vector(const float *xyz)
{
    return sk_v3(xyz[0], xyz[1], xyz[2]);
}

detour_agent detour_crowd_get(detour_crowd *crowd, uint32_t agent)
{
    const dtCrowdAgent *state = crowd->crowd.getAgent(static_cast<int>(agent));
    sk_vec3 position = to_vector(state->npos);
    bool holds_path = state->targetState == DT_CROWDAGENT_TARGET_VALID;

    bool has_arrived =
        holds_path && sk_distance(position, to_vector(state->corridor.getTarget())) < arrival_m;
    bool is_idle = state->targetState == DT_CROWDAGENT_TARGET_NONE ||
                   state->targetState == DT_CROWDAGENT_TARGET_FAILED;
    return {position, holds_path, has_arrived || is_idle};
}

void detour_crowd_update(detour_crowd *crowd, float dt)
{
    crowd->crowd.update(dt, nullptr);
}
