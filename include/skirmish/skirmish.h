/* Skirmish: combat AI for multiplayer shooters. This includes every header of the core. */
#ifndef SKIRMISH_H
#define SKIRMISH_H

#include <skirmish/actions.h>
#include <skirmish/aim.h>
#include <skirmish/backfill.h>
#include <skirmish/base.h>
#include <skirmish/bots.h>
#include <skirmish/changes.h>
#include <skirmish/director.h>
#include <skirmish/draw.h>
#include <skirmish/drones.h>
#include <skirmish/launchers.h>
#include <skirmish/level.h>
#include <skirmish/level_queries.h>
#include <skirmish/maths.h>
#include <skirmish/minds.h>
#include <skirmish/objectives.h>
#include <skirmish/ownership.h>
#include <skirmish/paths.h>
#include <skirmish/pickups.h>
#include <skirmish/rays.h>
#include <skirmish/reports.h>
#include <skirmish/routes.h>
#include <skirmish/snapshots.h>
#include <skirmish/squads.h>
#include <skirmish/tuning.h>
#include <skirmish/units.h>
#include <skirmish/vec3.h>
#include <skirmish/waypoints.h>
#include <skirmish/weapons.h>
#include <skirmish/world.h>

#endif
