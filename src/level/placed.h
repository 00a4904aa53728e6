/* Placed waypoints: the rules and the bytes that levels and worlds share. */
#ifndef SKIRMISH_LEVEL_PLACED_H
#define SKIRMISH_LEVEL_PLACED_H

#include "base/bytes.h"

#include <skirmish/waypoints.h>

/* Copies the caller's struct, with nothing stray after the end of its texts and links. */
sk_status ski_waypoint_take(sk_waypoint *ours, const sk_waypoint *theirs);

/* What is wrong with a waypoint, or NULL. Where its links lead is the caller's to check. */
const char *ski_waypoint_fault(const sk_waypoint *waypoint);

/* Adds the links that are not there yet, or says why it cannot and changes nothing. */
const char *ski_waypoint_join(sk_waypoint *from, uint32_t from_index, sk_waypoint *to,
                              uint32_t to_index, bool both_ways);

void ski_write_waypoint(ski_writer *writer, const sk_waypoint *waypoint);
sk_waypoint ski_read_waypoint(ski_reader *reader);

#endif
