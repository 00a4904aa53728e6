/* A grid over a box tree, which spares a search near a point the long way down from the root. Each
 * cell notes the stretch of nodes in which all the items over it lie. A search of that stretch
 * finds what one of the whole tree would, in the same order. */
#ifndef SKIRMISH_LEVEL_SHORTCUTS_H
#define SKIRMISH_LEVEL_SHORTCUTS_H

#include "level/box_tree.h"

/* Empty when `first` is not below `end`. */
typedef struct ski_node_range {
    uint32_t first;
    uint32_t end;
} ski_node_range;

/* All zero is none. Free `cells` with ski_release. */
typedef struct ski_shortcuts {
    ski_node_range *cells;
    uint32_t across; /* cells along each side */
    sk_vec3 origin;
    sk_vec3 cells_a_metre;
} ski_shortcuts;

/* False when memory runs out. */
bool ski_shortcuts_build(ski_shortcuts *shortcuts, const ski_box_tree *tree,
                         const sk_allocator *allocator);

/* The part of the tree to search for what touches an extent. It sets the cursor to its start. */
ski_box_tree ski_shortcut_to(const ski_shortcuts *shortcuts, const ski_box_tree *tree,
                             const ski_extent *extent, uint32_t *cursor);

#endif
