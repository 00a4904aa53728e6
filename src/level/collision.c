#include "level/collision.h"

#include "base/memory.h"
#include "level/bvh.h"
#include "level/wide_bvh.h"

static uint32_t tree_of(const ski_triangle *triangle)
{
    return triangle->mover == SK_NONE ? 0 : triangle->mover + 1;
}

/* Lists the triangles tree by tree, and notes where each tree's run ends. */
static void sort_by_tree(const ski_triangle *triangles, uint32_t triangle_count,
                         uint32_t tree_count, uint32_t *order, uint32_t *ends)
{
    for (uint32_t i = 0; i < triangle_count; i++) {
        ends[tree_of(&triangles[i])]++;
    }

    uint32_t start = 0;
    for (uint32_t tree = 0; tree < tree_count; tree++) {
        uint32_t count = ends[tree];
        ends[tree] = start;
        start += count;
    }

    for (uint32_t i = 0; i < triangle_count; i++) {
        order[ends[tree_of(&triangles[i])]++] = i;
    }
}

static sk_status build_trees(ski_collision *collision, const ski_triangle *triangles,
                             uint32_t triangle_count, const sk_allocator *allocator)
{
    uint32_t *order = ski_allocate(allocator, triangle_count, sizeof *order);
    uint32_t *ends = ski_allocate(allocator, collision->tree_count, sizeof *ends);

    sk_status status = SK_OUT_OF_MEMORY;
    if (order != NULL && ends != NULL) {
        sort_by_tree(triangles, triangle_count, collision->tree_count, order, ends);
        status = SK_OK;
    }
    for (uint32_t tree = 0; tree < collision->tree_count && status == SK_OK; tree++) {
        uint32_t start = tree == 0 ? 0 : ends[tree - 1];
        status = ski_bvh_build(&collision->trees[tree], triangles, order + start,
                               ends[tree] - start, allocator);
    }
    if (status == SK_OK && ski_wide_bvh_is_usable()) {
        collision->wide_tree = ski_wide_bvh_build(triangles, order, ends[0], allocator);
        status = collision->wide_tree != NULL ? SK_OK : SK_OUT_OF_MEMORY;
    }

    ski_release(allocator, order);
    ski_release(allocator, ends);
    return status;
}

sk_status ski_collision_build(ski_collision *collision, const ski_triangle *triangles,
                              uint32_t triangle_count, uint32_t mover_count,
                              const sk_allocator *allocator)
{
    *collision = (ski_collision){0};
    if (triangle_count > SKI_MAX_COLLISION_TRIANGLES || mover_count == SK_NONE) {
        return SK_FULL;
    }

    collision->trees = ski_allocate(allocator, mover_count + 1, sizeof *collision->trees);
    if (collision->trees == NULL) {
        return SK_OUT_OF_MEMORY;
    }
    collision->tree_count = mover_count + 1;

    sk_status status = build_trees(collision, triangles, triangle_count, allocator);
    if (status != SK_OK) {
        ski_collision_free(collision, allocator);
    }
    return status;
}

void ski_collision_free(ski_collision *collision, const sk_allocator *allocator)
{
    for (uint32_t tree = 0; tree < collision->tree_count; tree++) {
        ski_bvh_free(&collision->trees[tree], allocator);
    }
    ski_release(allocator, collision->trees);
    ski_release(allocator, collision->wide_tree);
    *collision = (ski_collision){0};
}
