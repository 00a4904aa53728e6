/* Short loops whose turns the processor can work out at once. */
#ifndef SKIRMISH_BASE_LANES_H
#define SKIRMISH_BASE_LANES_H

/* Goes before such a loop, and changes no result. Without it gcc unrolls the loop first, and then
 * finds nothing to vectorise. */
#if defined(__GNUC__) && !defined(__clang__)
#define SKI_SIDE_BY_SIDE _Pragma("GCC unroll 1")
#else
#define SKI_SIDE_BY_SIDE
#endif

#endif
