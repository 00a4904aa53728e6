#include "director/director.h"

bool ski_director_create(ski_director *director, uint32_t max_units, const sk_allocator *allocator)
{
    (void)max_units;
    (void)allocator;
    director->on = false;
    return true;
}

void ski_director_destroy(ski_director *director, const sk_allocator *allocator)
{
    (void)allocator;
    director->on = false;
}

void ski_director_step(ski_director *director, const ski_scene *scene, const ski_commons *commons)
{
    (void)director;
    (void)scene;
    (void)commons;
}
