/* The least and the most of vectors, lane by lane and across lanes. Only Clang has them built in.
 */
#ifndef VECTORS_H
#define VECTORS_H

#include "core/cards.h"

#ifdef __clang__
#define LEAST_OF(x, y) __builtin_elementwise_min(x, y)
#define MOST_OF(x, y) __builtin_elementwise_max(x, y)
#define LEAST_LANE(x) __builtin_reduce_min(x)
#else
#define WHERE(condition, x, y) ((y) ^ (((x) ^ (y)) & (__typeof__(x))(condition)))
#define LEAST_OF(x, y) WHERE((x) < (y), x, y)
#define MOST_OF(x, y) WHERE((x) > (y), x, y)
#define LEAST_LANE(x) \
    ({ \
        uint32_t least_lane = (x)[0]; \
        for (size_t lane = 1; lane < sizeof(x) / sizeof(x)[0]; lane++) \
            least_lane = (uint32_t)least(least_lane, (x)[lane]); \
        least_lane; \
    })
#endif

#endif
