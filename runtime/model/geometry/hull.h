/* The convex hull of points. */
#ifndef GAIT_MODEL_GEOMETRY_HULL_H
#define GAIT_MODEL_GEOMETRY_HULL_H

#include "model/build/draft.h"

/* Adds the hull of finite points to `draft`. It may miss a point by a few millionths of its own
 * size. False, with nothing added, if they lie in one plane. */
bool gait_draft_add_hull(gait_draft *draft, const gait_vec3 *points, size_t count,
                         int32_t material);

#endif
