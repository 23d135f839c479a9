#include "character/overlap/enclosure.h"

#include "collision/queries/gather.h"
#include "collision/world/collider.h"

typedef struct {
    const gait_world *world;
    gait_vec3 point;
    uint64_t order;
    gait_enclosure deepest;
} enclosure_search;

static bool find_enclosure(void *user, const gait_collider *collider)
{
    enclosure_search *search = user;
    gait_enclosure found = {.slot = collider->id.slot};
    if (!gait_collider_way_out(search->world, collider, search->point, &found.direction,
                               &found.depth)) {
        return true;
    }
    if (!search->deepest.slot || found.depth > search->deepest.depth ||
        (found.depth == search->deepest.depth && collider->order < search->order)) {
        search->deepest = found;
        search->order = collider->order;
    }
    return true;
}

gait_enclosure gait_enclosure_at(const gait_world *world, gait_vec3 point,
                                 const gait_filter *filter, gait_collider_id self)
{
    enclosure_search search = {world, .point = point};
    gait_gather_colliders(world, &(gait_region){{point, point}, filter, self}, find_enclosure,
                          &search);
    return search.deepest;
}

bool gait_encloses(const gait_world *world, uint32_t slot, gait_vec3 point)
{
    gait_vec3 direction;
    double depth;
    return gait_collider_way_out(world, &world->colliders.items[slot], point, &direction, &depth);
}
