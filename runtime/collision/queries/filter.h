/* Which colliders a filter lets a query see. */
#ifndef GAIT_COLLISION_QUERIES_FILTER_H
#define GAIT_COLLISION_QUERIES_FILTER_H

#include "collision/world/world.h"

/* True if the collider is `id`, or is attached to it. */
static inline bool gait_collider_belongs(const gait_collider *collider, gait_collider_id id)
{
    return id.slot != 0 && (gait_collider_equal(collider->id, id) ||
                            gait_collider_equal(collider->traits.owner, id));
}

/* `filter` may be NULL. */
static inline bool gait_filter_accepts(const gait_filter *filter, const gait_collider *collider)
{
    if (collider->traits.decoration) return false;
    if (!filter) return !collider->traits.trigger && !collider->ghost;
    if (collider->traits.trigger && !filter->triggers) return false;
    if (collider->ghost && !filter->ghosts) return false;
    if (filter->skip_layers & GAIT_LAYER(collider->traits.layer)) return false;
    for (size_t i = 0; i < filter->ignore_count; i++) {
        if (gait_collider_belongs(collider, filter->ignore[i])) return false;
    }
    return !filter->accept || filter->accept(filter->user, collider->id);
}

#endif
