#include "level/shortcuts.h"

#include "base/memory.h"

/* It also bounds the work of building, since an item may lie over every cell. */
#define MOST_CELLS_ACROSS 128U

/* For an extent over more cells than this, the tree is the quicker way. */
#define MOST_CELLS_ASKED 9U

static const ski_node_range no_nodes = {UINT32_MAX, 0};

/* Both ends are included. */
typedef struct block {
    uint32_t first_column;
    uint32_t last_column;
    uint32_t first_row;
    uint32_t last_row;
} block;

static inline uint32_t cell_at(const ski_shortcuts *shortcuts, float cells)
{
    return (uint32_t)sk_clamp(cells, 0.0f, (float)(shortcuts->across - 1));
}

static inline block cells_under(const ski_shortcuts *shortcuts, const ski_extent *extent)
{
    sk_vec3 low = sk_sub(extent->min, shortcuts->origin);
    sk_vec3 high = sk_sub(extent->max, shortcuts->origin);
    sk_vec3 scale = shortcuts->cells_a_metre;
    return (block){cell_at(shortcuts, low.x * scale.x), cell_at(shortcuts, high.x * scale.x),
                   cell_at(shortcuts, low.z * scale.z), cell_at(shortcuts, high.z * scale.z)};
}

static inline ski_node_range joined(ski_node_range one, ski_node_range other)
{
    return (ski_node_range){one.first < other.first ? one.first : other.first,
                            one.end > other.end ? one.end : other.end};
}

static void add_leaf(ski_shortcuts *shortcuts, const ski_extent *extent, uint32_t node)
{
    block under = cells_under(shortcuts, extent);
    for (uint32_t row = under.first_row; row <= under.last_row; row++) {
        for (uint32_t column = under.first_column; column <= under.last_column; column++) {
            ski_node_range *cell = &shortcuts->cells[row * shortcuts->across + column];
            *cell = joined(*cell, (ski_node_range){node, node + 1});
        }
    }
}

bool ski_shortcuts_build(ski_shortcuts *shortcuts, const ski_box_tree *tree,
                         const sk_allocator *allocator)
{
    *shortcuts = (ski_shortcuts){0};
    if (tree->node_count == 0) {
        return true;
    }

    float across = floorf(sk_min(sqrtf((float)tree->node_count), (float)MOST_CELLS_ACROSS));
    ski_extent whole = tree->nodes[0].extent;
    sk_vec3 size = sk_highest(sk_sub(whole.max, whole.min), sk_v3(1.0f, 1.0f, 1.0f));
    shortcuts->across = (uint32_t)across;
    shortcuts->origin = whole.min;
    shortcuts->cells_a_metre = sk_v3(across / size.x, 0.0f, across / size.z);

    uint32_t count = shortcuts->across * shortcuts->across;
    shortcuts->cells = ski_allocate(allocator, count, sizeof *shortcuts->cells);
    if (shortcuts->cells == NULL) {
        return false;
    }

    for (uint32_t i = 0; i < count; i++) {
        shortcuts->cells[i] = no_nodes;
    }
    for (uint32_t node = 0; node < tree->node_count; node++) {
        if (tree->nodes[node].item != SK_NONE) {
            add_leaf(shortcuts, &tree->nodes[node].extent, node);
        }
    }
    return true;
}

ski_box_tree ski_shortcut_to(const ski_shortcuts *shortcuts, const ski_box_tree *tree,
                             const ski_extent *extent, uint32_t *cursor)
{
    *cursor = 0;
    if (shortcuts->cells == NULL) {
        return *tree;
    }

    block under = cells_under(shortcuts, extent);
    uint32_t columns = under.last_column - under.first_column + 1;
    if (columns * (under.last_row - under.first_row + 1) > MOST_CELLS_ASKED) {
        return *tree;
    }

    ski_node_range range = no_nodes;
    for (uint32_t row = under.first_row; row <= under.last_row; row++) {
        for (uint32_t column = under.first_column; column <= under.last_column; column++) {
            range = joined(range, shortcuts->cells[row * shortcuts->across + column]);
        }
    }
    *cursor = range.first;
    return (ski_box_tree){tree->nodes, range.end};
}
