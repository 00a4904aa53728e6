/* A tuning that is written within another file, such as a scenario. */
#ifndef SKIRMISH_KIT_YAML_TUNING_H
#define SKIRMISH_KIT_YAML_TUNING_H

#include "yaml/yaml.h"

#include <skirmish/tuning.h>

/* Sets the keys that a mapping gives. After a fault, none of them is set. */
void skk_yaml_tuning(skk_yaml *mapping, sk_tuning *tuning);

#endif
