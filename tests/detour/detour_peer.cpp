#include "detour_peer.h"

#include <skirmish/vec3.h>

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

constexpr uint32_t fewest_nodes = 64;
constexpr uint32_t most_nodes = 65535;
constexpr int max_steps = 2048;
constexpr unsigned short no_index = 0xFFFF;
constexpr unsigned short open_flag = 1;
constexpr float link_reach_m = 0.05f;

/* Detour stores vertices as 16-bit cells. */
constexpr float cells_across = 65000.0f;

struct detour_peer {
    dtNavMesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::array<dtPolyRef, max_steps> corridor{};
    std::array<sk_vec3, max_steps> corners{};
};

namespace
{

struct mesh_arrays {
    std::vector<unsigned short> vertices;
    std::vector<unsigned short> polygons;
    std::vector<float> link_ends;
};

void add_vertex(mesh_arrays &arrays, sk_vec3 offset, float cell)
{
    for (float metres : {offset.x, offset.y, offset.z}) {
        arrays.vertices.push_back(static_cast<unsigned short>(lroundf(metres / cell)));
    }
}

void add_polygons(mesh_arrays &arrays, const sk_level *level, const sk_level_info &info, float cell)
{
    sk_polygon polygon{};
    polygon.size = sizeof polygon;

    for (uint32_t index = 0; sk_level_get_polygon(level, index, &polygon) == SK_OK; index++) {
        for (uint32_t i = 0; i < polygon.corner_count; i++) {
            arrays.polygons.push_back(static_cast<unsigned short>(arrays.vertices.size() / 3));
            add_vertex(arrays, sk_sub(polygon.corners[i], info.min), cell);
        }
        arrays.polygons.insert(arrays.polygons.end(), SK_MAX_POLYGON_CORNERS - polygon.corner_count,
                               no_index);

        for (uint32_t neighbour : polygon.neighbours) {
            arrays.polygons.push_back(static_cast<unsigned short>(neighbour));
        }
    }
}

void add_links(mesh_arrays &arrays, const sk_level *level)
{
    sk_link link{};
    link.size = sizeof link;

    for (uint32_t index = 0; sk_level_get_link(level, index, &link) == SK_OK; index++) {
        for (sk_vec3 end : {link.start, link.end}) {
            arrays.link_ends.insert(arrays.link_ends.end(), {end.x, end.y, end.z});
        }
    }
}

bool make_tile(const sk_level *level, unsigned char **bytes, int *size)
{
    sk_level_info info{};
    info.size = sizeof info;
    sk_level_get_info(level, &info);
    float cell = sk_distance(info.min, info.max) / cells_across;

    mesh_arrays arrays;
    add_polygons(arrays, level, info, cell);
    add_links(arrays, level);

    size_t most = size_t{info.polygon_count} + info.link_count;
    std::vector<unsigned short> flags(most, open_flag);
    std::vector<unsigned char> zeros(most, 0);
    std::vector<float> reaches(most, link_reach_m);

    dtNavMeshCreateParams params{};
    params.verts = arrays.vertices.data();
    params.vertCount = static_cast<int>(arrays.vertices.size() / 3);
    params.polys = arrays.polygons.data();
    params.polyFlags = flags.data();
    params.polyAreas = zeros.data();
    params.polyCount = static_cast<int>(info.polygon_count);
    params.nvp = SK_MAX_POLYGON_CORNERS;

    params.offMeshConVerts = arrays.link_ends.data();
    params.offMeshConRad = reaches.data();
    params.offMeshConFlags = flags.data();
    params.offMeshConAreas = zeros.data();
    params.offMeshConDir = zeros.data();
    params.offMeshConCount = static_cast<int>(info.link_count);

    params.bmin[0] = info.min.x;
    params.bmin[1] = info.min.y;
    params.bmin[2] = info.min.z;
    params.bmax[0] = info.max.x;
    params.bmax[1] = info.max.y;
    params.bmax[2] = info.max.z;
    params.cs = cell;
    params.ch = cell;
    params.walkableClimb = link_reach_m;
    params.buildBvTree = true;
    return dtCreateNavMeshData(&params, bytes, size);
}

/* Detour clears a table of this size for each search, so it gets no more than it can use. */
int nodes_for(const sk_level *level)
{
    sk_level_info info{};
    info.size = sizeof info;
    sk_level_get_info(level, &info);
    uint32_t needed = info.polygon_count + info.link_count + 1;
    return static_cast<int>(std::min(std::max(needed, fewest_nodes), most_nodes));
}

} // namespace

detour_peer *detour_peer_create(const sk_level *level)
{
    auto peer = std::make_unique<detour_peer>();
    unsigned char *bytes = nullptr;
    int size = 0;

    bool is_ready = make_tile(level, &bytes, &size) &&
                    dtStatusSucceed(peer->mesh.init(bytes, size, DT_TILE_FREE_DATA)) &&
                    dtStatusSucceed(peer->query.init(&peer->mesh, nodes_for(level)));
    return is_ready ? peer.release() : nullptr;
}

void detour_peer_destroy(detour_peer *peer)
{
    delete peer;
}

dtNavMesh &detour_peer_mesh(detour_peer *peer)
{
    return peer->mesh;
}

float detour_path_length(detour_peer *peer, sk_place from, sk_place to)
{
    const dtNavMesh &mesh = peer->mesh;
    dtPolyRef base = mesh.getPolyRefBase(mesh.getTile(0));
    int steps = 0;
    peer->query.findPath(base | from.polygon, base | to.polygon, &from.position.x, &to.position.x,
                         &peer->filter, peer->corridor.data(), &steps, max_steps);
    if (steps == 0 || peer->corridor[static_cast<size_t>(steps - 1)] != (base | to.polygon)) {
        return INFINITY;
    }

    int count = 0;
    peer->query.findStraightPath(&from.position.x, &to.position.x, peer->corridor.data(), steps,
                                 &peer->corners[0].x, nullptr, nullptr, &count, max_steps);

    float length = 0.0f;
    for (size_t i = 1; i < static_cast<size_t>(count); i++) {
        length += sk_distance(peer->corners[i - 1], peer->corners[i]);
    }
    return length;
}
