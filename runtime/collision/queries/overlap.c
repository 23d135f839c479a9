/* The colliders that a sphere, a capsule or a box touches, oldest first. */
#include "collision/mesh/search/overlap.h"
#include "collision/queries/filter.h"
#include "collision/shapes/box.h"
#include "collision/shapes/validate.h"
#include "collision/world/collider.h"

typedef struct {
    const gait_world *world;
    const gait_filter *filter;
    bool first_only;
    gait_collider_id *found; /* a heap with the newest on top, until the search is over */
    size_t capacity, count;
    const gait_capsule *capsule; /* or else */
    const gait_box *box;
} overlap_query;

static uint64_t order_of(const overlap_query *o, gait_collider_id id)
{
    return o->world->colliders.items[id.slot].order;
}

/* Puts `id` in place of the top of a heap of `size`. */
static void replace_top(const overlap_query *o, size_t size, gait_collider_id id)
{
    size_t at = 0;
    for (size_t child = 1; child < size; at = child, child = 2 * at + 1) {
        child +=
            child + 1 < size && order_of(o, o->found[child + 1]) > order_of(o, o->found[child]);
        if (order_of(o, o->found[child]) < order_of(o, id)) break;
        o->found[at] = o->found[child];
    }
    o->found[at] = id;
}

static void keep(overlap_query *o, gait_collider_id id)
{
    size_t at = o->count++;
    if (at >= o->capacity) {
        bool older = o->capacity > 0 && order_of(o, id) < order_of(o, o->found[0]);
        if (older) replace_top(o, o->capacity, id);
        return;
    }
    for (; at > 0 && order_of(o, o->found[(at - 1) / 2]) < order_of(o, id); at = (at - 1) / 2) {
        o->found[at] = o->found[(at - 1) / 2];
    }
    o->found[at] = id;
}

static bool try_collider(void *user, uint32_t slot)
{
    overlap_query *o = user;
    const gait_collider *collider = &o->world->colliders.items[slot];
    if (!gait_filter_accepts(o->filter, collider)) return true;
    bool touches = o->capsule ? gait_collider_touches_capsule(o->world, collider, o->capsule)
                              : gait_collider_touches_box(o->world, collider, *o->box);
    if (touches) keep(o, collider->id);
    return !(touches && o->first_only);
}

static size_t run(overlap_query *o, gait_bounds bounds)
{
    gait_probe probe = gait_probe_still(bounds);
    gait_world_search(o->world, &probe, o->filter, try_collider, o);
    for (size_t size = o->count < o->capacity ? o->count : o->capacity; size > 1; size--) {
        gait_collider_id newest = o->found[0];
        replace_top(o, size - 1, o->found[size - 1]);
        o->found[size - 1] = newest;
    }
    return o->count;
}

static size_t run_capsule(overlap_query o, gait_capsule capsule)
{
    if (!gait_is_capsule(&capsule)) return 0;
    o.capsule = &capsule;
    return run(&o, gait_capsule_bounds(capsule));
}

static size_t run_box(overlap_query o, gait_box box)
{
    if (!gait_is_position(box.center) || !gait_are_sizes(box.half_extents) ||
        !gait_normalize_rotation(&box.rotation)) {
        return 0;
    }
    o.box = &box;
    return run(&o, gait_bounds_about(box.center, gait_box_spread(box.half_extents, box.rotation)));
}

static gait_capsule as_capsule(gait_sphere sphere)
{
    return (gait_capsule){sphere.center, sphere.center, sphere.radius};
}

size_t gait_world_overlap_capsule(const gait_world *world, gait_capsule capsule,
                                  const gait_filter *filter, gait_collider_id *found,
                                  size_t capacity)
{
    return run_capsule((overlap_query){world, filter, .found = found, .capacity = capacity},
                       capsule);
}

size_t gait_world_overlap_sphere(const gait_world *world, gait_sphere sphere,
                                 const gait_filter *filter, gait_collider_id *found,
                                 size_t capacity)
{
    return gait_world_overlap_capsule(world, as_capsule(sphere), filter, found, capacity);
}

size_t gait_world_overlap_box(const gait_world *world, gait_box box, const gait_filter *filter,
                              gait_collider_id *found, size_t capacity)
{
    return run_box((overlap_query){world, filter, .found = found, .capacity = capacity}, box);
}

GAIT_INLINE bool check(const gait_world *world, gait_capsule capsule, const gait_filter *filter)
{
    uint32_t slot = gait_world_only_slot(world, filter);
    if (!slot) return run_capsule((overlap_query){world, filter, .first_only = true}, capsule) > 0;
    const gait_collider *only = &world->colliders.items[slot];
    if (!gait_is_capsule(&capsule) || !gait_filter_accepts(filter, only)) return false;
    return gait_collider_is_plain_mesh(only)
               ? GAIT_PICK_KERNEL(world->vectors, gait_mesh_touches)(only->mesh, &capsule)
               : gait_collider_touches_capsule(world, only, &capsule);
}

bool gait_world_check_capsule(const gait_world *world, gait_capsule capsule,
                              const gait_filter *filter)
{
    return check(world, capsule, filter);
}

bool gait_world_check_sphere(const gait_world *world, gait_sphere sphere, const gait_filter *filter)
{
    return check(world, as_capsule(sphere), filter);
}

bool gait_world_check_box(const gait_world *world, gait_box box, const gait_filter *filter)
{
    return run_box((overlap_query){world, filter, .first_only = true}, box) > 0;
}
