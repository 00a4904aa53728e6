/* Maps written in place as boxes, ramps and so on. docs/reference/map-files.md has the format. */
#ifndef SKIRMISH_KIT_SHAPES_H
#define SKIRMISH_KIT_SHAPES_H

#include "yaml/yaml.h"

#include <skirmish/level.h>

/* The geometry that a mapping describes, for `body` (NULL is the default one) as the mapping's own
 * `body` changes it. NULL after a failure, which skk_yaml_finish reports. */
sk_level *skk_shapes_import(skk_yaml *mapping, const sk_body *body);

/* Changes the fields of `body` that a mapping names. */
void skk_shapes_read_body(skk_yaml *mapping, sk_body *body);

/* Adds a mapping's shapes to a builder that was made for `body`. */
void skk_shapes_add(skk_yaml *mapping, const sk_body *body, sk_level_builder *builder);

#endif
