/* Open ground is one layer of large floor triangles with nothing on, over or under it. Those
 * triangles serve as polygons, so only the patches between need Recast's fine cells. */
#ifndef SKIRMISH_BAKE_OPEN_GROUND_H
#define SKIRMISH_BAKE_OPEN_GROUND_H

#include "bake/course.h"
#include "common/array.h"
#include "import/box.h"

/* The side of a tile of Recast's, at most. */
#define SKK_TILE_CELLS 384

typedef struct skk_face {
    sk_vec3 corners[3];
    sk_vec3 min;
    sk_vec3 max;
    bool is_floor;
} skk_face;

/* The map seen from above, in square blocks. */
typedef struct skk_survey {
    const skk_course *course;
    const skk_face *faces;
    size_t face_count;
    float cell_size;
    sk_vec3 corner; /* of the first block */
    int32_t columns;
    int32_t rows;
    struct skk_block *blocks;
    SKK_ARRAY(skk_box) patches; /* of whole cells, no larger than a tile, by rising least z */
    float open_area;            /* square metres; 0 if there is too little to be worth it */
} skk_survey;

/* Takes a survey whose first four fields are set. Close it even if this fails. */
sk_status skk_survey_take(skk_survey *survey, skk_box floors);
void skk_survey_close(skk_survey *survey);

/* Adds polygons for the floor outside the patches. */
sk_status skk_survey_lay_open_ground(const skk_survey *survey, sk_level_builder *builder);

#endif
