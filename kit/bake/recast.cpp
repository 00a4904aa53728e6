#include "bake/recast.h"

#include <skirmish/maths.h>
#include <skirmish/vec3.h>

#include <recastnavigation/Recast.h>

#include <memory>

namespace
{

/* In cells. */
constexpr float OUTLINE_ERROR = 1.1f;
constexpr int LONGEST_EDGE = 48;
constexpr int MERGED_REGION_AREA = 400;
constexpr float HEIGHT_SAMPLE_SPACING = 4.0f;

/* In steps: how far a polygon may stray from the floor before it is split. */
constexpr float HEIGHT_ERROR = 0.6f;

/* Recast keeps 0 for "no floor". */
constexpr uint32_t AREA_OFFSET = 1;

template <typename Thing> using owned = std::unique_ptr<Thing, void (*)(Thing *)>;

bool rasterize(rcContext *context, const skk_tile &tile, rcHeightfield &solid)
{
    const int width = static_cast<int>(lroundf((tile.max.x - tile.min.x) / tile.cell_size));
    const int depth = static_cast<int>(lroundf((tile.max.z - tile.min.z) / tile.cell_size));
    if (!rcCreateHeightfield(context, solid, width, depth, &tile.min.x, &tile.max.x, tile.cell_size,
                             tile.cell_height)) {
        return false;
    }

    const int indices[3] = {0, 1, 2};
    for (size_t i = 0; i < tile.triangle_count; i++) {
        const sk_vec3 *corners = &tile.vertices[3 * i];
        unsigned char area = RC_NULL_AREA;

        rcMarkWalkableTriangles(context, tile.max_slope / SK_DEGREE, &corners->x, 3, indices, 1,
                                &area);
        if (!rcRasterizeTriangles(context, &corners->x, &area, 1, solid, tile.step_cells)) {
            return false;
        }
    }

    /* Recast's ledge filter is left out: erosion keeps bodies from edges, and both together would
     * wipe out narrow bridges. */
    rcFilterLowHangingWalkableObstacles(context, tile.step_cells, solid);
    rcFilterWalkableLowHeightSpans(context, tile.height_cells, solid);
    return true;
}

void mark_column(const skk_tile &tile, int x, int z, rcCompactHeightfield &floors)
{
    const rcCompactCell &cell = floors.cells[x + z * floors.width];

    for (int i = cell.index; i < cell.index + cell.count; i++) {
        if (floors.areas[i] == RC_NULL_AREA) {
            continue;
        }

        const sk_vec3 offset = sk_v3((static_cast<float>(x) + 0.5f) * tile.cell_size,
                                     static_cast<float>(floors.spans[i].y - 1) * tile.cell_height,
                                     (static_cast<float>(z) + 0.5f) * tile.cell_size);
        const uint32_t area = tile.area_at(tile.user, sk_add(tile.min, offset));
        floors.areas[i] =
            area == SK_NONE ? RC_NULL_AREA : static_cast<unsigned char>(area + AREA_OFFSET);
    }
}

bool find_floors(rcContext *context, const skk_tile &tile, rcCompactHeightfield &floors)
{
    const owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    if (!solid || !rasterize(context, tile, *solid) ||
        !rcBuildCompactHeightfield(context, tile.height_cells, tile.step_cells, *solid, floors) ||
        !rcErodeWalkableArea(context, tile.radius_cells, floors)) {
        return false;
    }

    for (int z = 0; z < floors.height; z++) {
        for (int x = 0; x < floors.width; x++) {
            mark_column(tile, x, z, floors);
        }
    }
    return true;
}

/* Recast rounds floors up to the next cell, and its detail mesh adds another. */
sk_vec3 detail_vertex(const skk_tile &tile, const rcPolyMeshDetail &detail, size_t index)
{
    const float *vertex = &detail.verts[3 * index];
    return sk_v3(vertex[0], vertex[1] - 1.5f * tile.cell_height, vertex[2]);
}

bool is_flat(const sk_vec3 *corners, uint32_t count, float tolerance)
{
    sk_vec3 normal = sk_v3(0.0f, 0.0f, 0.0f);
    for (uint32_t i = 2; i < count; i++) {
        normal = sk_add(
            normal, sk_cross(sk_sub(corners[i - 1], corners[0]), sk_sub(corners[i], corners[0])));
    }

    for (uint32_t i = 1; i < count; i++) {
        if (fabsf(sk_dot(normal, sk_sub(corners[i], corners[0]))) > tolerance * fabsf(normal.y)) {
            return false;
        }
    }
    return true;
}

/* A polygon stays whole where it follows the floor; elsewhere its detail triangles replace it. */
void hand_over(const skk_tile &tile, const rcPolyMesh &mesh, const rcPolyMeshDetail &detail,
               size_t index)
{
    const unsigned short *outline = &mesh.polys[index * 2 * SK_MAX_POLYGON_CORNERS];
    const size_t first_vertex = detail.meshes[4 * index];
    const size_t vertex_count = detail.meshes[4 * index + 1];
    const size_t first_triangle = detail.meshes[4 * index + 2];
    const size_t triangle_count = detail.meshes[4 * index + 3];
    const uint32_t area = mesh.areas[index] - AREA_OFFSET;

    sk_vec3 corners[SK_MAX_POLYGON_CORNERS];
    uint32_t count = 0;
    for (; count < SK_MAX_POLYGON_CORNERS && outline[count] != RC_MESH_NULL_IDX; count++) {
        corners[count] = detail_vertex(tile, detail, first_vertex + count);
    }

    const float step = static_cast<float>(tile.step_cells) * tile.cell_height;
    if (vertex_count == count && is_flat(corners, count, 0.5f * HEIGHT_ERROR * step)) {
        tile.add_polygon(tile.user, corners, count, area);
        return;
    }

    for (size_t i = first_triangle; i < first_triangle + triangle_count; i++) {
        for (size_t corner = 0; corner < 3; corner++) {
            corners[corner] =
                detail_vertex(tile, detail, first_vertex + detail.tris[4 * i + corner]);
        }
        tile.add_polygon(tile.user, corners, 3, area);
    }
}

} // namespace

bool skk_recast_tile(const skk_tile *tile)
{
    rcContext context(false);
    const owned<rcCompactHeightfield> floors(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const owned<rcContourSet> outlines(rcAllocContourSet(), rcFreeContourSet);
    const owned<rcPolyMesh> mesh(rcAllocPolyMesh(), rcFreePolyMesh);
    const owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    if (!floors || !outlines || !mesh || !detail) {
        return false;
    }

    const float step = static_cast<float>(tile->step_cells) * tile->cell_height;
    const bool built =
        find_floors(&context, *tile, *floors) && rcBuildDistanceField(&context, *floors) &&
        rcBuildRegions(&context, *floors, tile->border_cells, 0, MERGED_REGION_AREA) &&
        rcBuildContours(&context, *floors, OUTLINE_ERROR, LONGEST_EDGE, *outlines) &&
        rcBuildPolyMesh(&context, *outlines, SK_MAX_POLYGON_CORNERS, *mesh) &&
        rcBuildPolyMeshDetail(&context, *mesh, *floors, HEIGHT_SAMPLE_SPACING * tile->cell_size,
                              rcMax(HEIGHT_ERROR * step, 2.0f * tile->cell_height), *detail);

    for (int i = 0; built && i < detail->nmeshes; i++) {
        hand_over(*tile, *mesh, *detail, static_cast<size_t>(i));
    }
    return built;
}
