#include "bake/mesh.h"
#include "bake/places.h"
#include "bake/trial.h"

#include <stdlib.h>

/* How each polygon is joined to the main region. */
typedef struct survey {
    skk_course course;
    sk_path_finder *finder;
    sk_vec3 centre;    /* somewhere in the main region */
    float *costs_back; /* from each polygon to the centre */
} survey;

static bool is_in_main_region(const survey *work, uint32_t index)
{
    sk_polygon polygon = {.size = sizeof polygon};

    return sk_level_get_polygon(work->course.level, index, &polygon) == SK_OK &&
           polygon.region == work->course.info.main_region;
}

static sk_path_query query_between(sk_vec3 from, sk_vec3 to)
{
    sk_path_query query;

    sk_path_query_init(&query, sizeof query);
    query.from = from;
    query.to = to;
    query.max_work = UINT32_MAX;
    return query;
}

static sk_status open_survey(survey *work, const sk_level *level)
{
    const sk_level_info *info = &work->course.info;
    if (skk_course_open(&work->course, level) != SK_OK ||
        sk_path_finder_create(level, NULL, &work->finder) != SK_OK) {
        return SK_OUT_OF_MEMORY;
    }

    work->costs_back = calloc(info->polygon_count + 1, sizeof *work->costs_back);
    if (!work->costs_back) {
        return SK_OUT_OF_MEMORY;
    }

    for (uint32_t i = 0; i < info->polygon_count; i++) {
        if (is_in_main_region(work, i)) {
            sk_polygon polygon = {.size = sizeof polygon};
            sk_level_get_polygon(level, i, &polygon);
            work->centre = skk_polygon_centre(&polygon);

            sk_path_query query = query_between(work->centre, work->centre);
            return sk_path_costs_to(work->finder, &query, work->costs_back, info->polygon_count);
        }
    }
    return SK_OK;
}

static bool is_flown_through(const survey *work, sk_vec3 pickup)
{
    const skk_course *course = &work->course;

    for (uint32_t i = 0; i < course->info.link_count; i++) {
        sk_link link = {.size = sizeof link};
        sk_place start;
        sk_place end;
        skk_trial trial;
        sk_level_get_link(course->level, i, &link);

        /* Only pads and teleporters take a body far from the line between a link's ends. */
        bool is_thrown = link.kind == SK_LINK_PAD || link.kind == SK_LINK_TELEPORT;
        bool is_flown = is_thrown || link.kind == SK_LINK_JUMP || link.kind == SK_LINK_DROP;
        bool is_near = sk_distance(link.start, pickup) <
                       sk_distance(link.start, link.end) + 2.0f * course->body.height;

        bool collects = link.kind == SK_LINK_LIFT ? skk_body_collects(course, link.via, pickup)
                                                  : is_flown && (is_thrown || is_near) &&
                                                        skk_try_link(course, &link, &trial) &&
                                                        skk_trial_collects(course, &trial, pickup);

        if (collects && skk_place_under(course, course->level, link.start, &start) &&
            skk_place_under(course, course->level, link.end, &end) &&
            is_in_main_region(work, start.polygon) && is_in_main_region(work, end.polygon)) {
            return true;
        }
    }
    return false;
}

static uint32_t reach_of_place(const survey *work, const sk_place *place)
{
    if (is_in_main_region(work, place->polygon)) {
        return SK_REACH_OK;
    }

    sk_path_query query = query_between(work->centre, place->position);
    sk_path path = {.size = sizeof path};
    sk_corner corner;
    return sk_path_find(work->finder, &query, &corner, 1, &path) == SK_OK ? SK_REACH_NO_WAY_OUT
                                                                          : SK_REACH_NO_WAY_IN;
}

static uint32_t reach_of_point(const survey *work, const sk_point *point)
{
    sk_place place;
    bool has_place = skk_place_of_point(&work->course, work->course.level, point, &place);

    if (point->kind == SK_POINT_SPAWN && has_place) {
        return isfinite(work->costs_back[place.polygon]) ? SK_REACH_OK : SK_REACH_NO_WAY_OUT;
    }
    if (point->kind == SK_POINT_SPAWN) {
        return SK_REACH_OFF_MESH;
    }

    uint32_t reach = has_place ? reach_of_place(work, &place) : SK_REACH_OFF_MESH;
    return reach != SK_REACH_OK && is_flown_through(work, point->position) ? SK_REACH_OK : reach;
}

sk_status sk_level_check_reach(const sk_level *level, uint32_t *reach, uint32_t count)
{
    sk_level_info info = {.size = sizeof info};
    if (sk_level_get_info(level, &info) != SK_OK || count != info.point_count ||
        (!reach && count > 0)) {
        return SK_BAD_ARGUMENT;
    }

    survey work = {0};
    sk_status status = open_survey(&work, level);

    for (uint32_t i = 0; status == SK_OK && i < count; i++) {
        sk_point point = {.size = sizeof point};
        sk_level_get_point(level, i, &point);
        reach[i] = reach_of_point(&work, &point);
    }

    free(work.costs_back);
    sk_path_finder_destroy(work.finder);
    skk_course_close(&work.course);
    return status;
}

const char *sk_reach_text(uint32_t reach)
{
    switch (reach) {
    case SK_REACH_OK:
        return "can be reached";
    case SK_REACH_OFF_MESH:
        return "no floor that bots can reach is near it";
    case SK_REACH_NO_WAY_IN:
        return "nothing leads to it";
    case SK_REACH_NO_WAY_OUT:
        return "no way leads from it to the rest of the map";
    default:
        return "unknown";
    }
}
