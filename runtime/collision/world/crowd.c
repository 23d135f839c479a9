#include "collision/world/world.h"

static const double CELL = 2.0; /* metres */

/* A capsule that sticks out further than this from its centre is oversized. Every search looks at
 * all of those, so that one of them does not widen the search for all the others. */
static const double LARGEST_REACH = 2.0;

enum { CELLS_FOR_EACH = 4, LEAST_SIDE = 8 };

static uint32_t oversized_list(const gait_crowd *crowd)
{
    return crowd->side * crowd->side;
}

static uint32_t ghosts_list(const gait_crowd *crowd)
{
    return oversized_list(crowd) + 1;
}

static size_t heads_size(uint32_t side)
{
    return side ? ((size_t)side * side + 2) * sizeof(uint32_t) : 0;
}

static int32_t cell_of(double coordinate)
{
    return (int32_t)(gait_clamp(coordinate / CELL, -1e9, 1e9) + 0x1p30);
}

static uint32_t cell_list(const gait_crowd *crowd, int32_t x, int32_t z)
{
    uint32_t mask = crowd->side - 1;
    return ((uint32_t)z & mask) * crowd->side + ((uint32_t)x & mask);
}

/* Notes the character's cell, and returns the list that it belongs in. */
static uint32_t locate(gait_crowd *crowd, gait_collider *character)
{
    if (character->ghost) return ghosts_list(crowd);
    const gait_capsule *capsule = &character->capsule;
    gait_vec3 axis = v3_sub(capsule->b, capsule->a);
    double reach = 0.5 * gait_max(fabs(axis.x), fabs(axis.z)) + capsule->radius;
    if (reach > LARGEST_REACH) return oversized_list(crowd);
    crowd->reach = gait_max(crowd->reach, reach);
    character->crowd.x = cell_of(capsule->a.x + 0.5 * axis.x);
    character->crowd.z = cell_of(capsule->a.z + 0.5 * axis.z);
    return cell_list(crowd, character->crowd.x, character->crowd.z);
}

static void join(gait_world *world, uint32_t slot, uint32_t list)
{
    gait_crowd_link *link = &world->colliders.items[slot].crowd;
    link->list = list;
    link->previous = 0;
    link->next = world->crowd.heads[list];
    if (link->next) world->colliders.items[link->next].crowd.previous = slot;
    world->crowd.heads[list] = slot;
}

static void leave(gait_world *world, uint32_t slot)
{
    const gait_crowd_link *link = &world->colliders.items[slot].crowd;
    if (link->next) world->colliders.items[link->next].crowd.previous = link->previous;
    if (link->previous) {
        world->colliders.items[link->previous].crowd.next = link->next;
    } else {
        world->crowd.heads[link->list] = link->next;
    }
}

bool gait_crowd_reserve(gait_world *world)
{
    gait_crowd *crowd = &world->crowd;
    if ((crowd->count + 1) * CELLS_FOR_EACH <= oversized_list(crowd)) return true;
    uint32_t side = crowd->side ? 2 * crowd->side : LEAST_SIDE;
    uint32_t *heads = gait_allocate(&world->allocator, heads_size(side));
    if (!heads) return false;
    gait_crowd_free(world);
    crowd->heads = heads;
    crowd->side = side;
    for (uint32_t slot = 1; slot < world->colliders.count; slot++) {
        gait_collider *collider = &world->colliders.items[slot];
        if (collider->character) join(world, slot, locate(crowd, collider));
    }
    return true;
}

void gait_crowd_free(gait_world *world)
{
    gait_free(&world->allocator, world->crowd.heads, heads_size(world->crowd.side));
}

void gait_crowd_insert(gait_world *world, uint32_t slot)
{
    join(world, slot, locate(&world->crowd, &world->colliders.items[slot]));
    world->crowd.count++;
    world->crowd.ghost_count += world->colliders.items[slot].ghost;
}

void gait_crowd_remove(gait_world *world, uint32_t slot)
{
    leave(world, slot);
    world->crowd.count--;
    world->crowd.ghost_count -= world->colliders.items[slot].ghost;
}

void gait_world_set_ghost(gait_world *world, gait_collider_id id, bool ghost)
{
    gait_crowd_remove(world, id.slot);
    world->colliders.items[id.slot].ghost = ghost;
    gait_crowd_insert(world, id.slot);
}

void gait_world_place_character(gait_world *world, gait_collider_id id, const gait_capsule *capsule)
{
    gait_collider *character = &world->colliders.items[id.slot];
    character->capsule = *capsule;
    if (character->ghost) return;
    uint32_t list = locate(&world->crowd, character);
    if (list == character->crowd.list) return;
    leave(world, id.slot);
    join(world, id.slot, list);
}

typedef struct {
    const gait_world *world;
    const gait_probe *probe;
    gait_slot_visitor visit;
    void *user;
} crowd_search;

static bool offer(const crowd_search *s, uint32_t slot)
{
    gait_bounds bounds = gait_capsule_bounds(s->world->colliders.items[slot].capsule);
    return gait_probe_reach(s->probe, &bounds) > s->probe->distance || s->visit(s->user, slot);
}

static bool search_list(const crowd_search *s, uint32_t list)
{
    const gait_collider *colliders = s->world->colliders.items;
    for (uint32_t slot = s->world->crowd.heads[list]; slot; slot = colliders[slot].crowd.next) {
        if (!offer(s, slot)) return false;
    }
    return true;
}

static bool search_row(const crowd_search *s, int32_t z, int32_t first, int32_t last)
{
    const gait_crowd *crowd = &s->world->crowd;
    const gait_collider *colliders = s->world->colliders.items;
    for (int32_t x = first; x <= last; x++) {
        uint32_t slot = crowd->heads[cell_list(crowd, x, z)];
        for (; slot; slot = colliders[slot].crowd.next) {
            const gait_crowd_link *link = &colliders[slot].crowd;
            if (link->x == x && link->z == z && !offer(s, slot)) return false;
        }
    }
    return true;
}

/* The part of a moving box's way on which it is over one row of cells. */
static void way_over_row(const gait_probe *probe, gait_bounds start, int32_t z, double *from,
                         double *to)
{
    double row = ((double)z - 0x1p30) * CELL;
    *from = 0.0;
    *to = probe->distance;
    gait_probe_narrow((row - start.max.z) * probe->inverse.z,
                      (row + CELL - start.min.z) * probe->inverse.z, from, to);
}

static bool search_cells(const crowd_search *s)
{
    const gait_crowd *crowd = &s->world->crowd;
    const gait_probe *probe = s->probe;
    gait_bounds start = gait_bounds_grown(probe->start, crowd->reach);
    gait_vec3 way = v3_scale(probe->direction, probe->distance);
    gait_vec3 size = v3_add(v3_sub(start.max, start.min), v3(CELL, CELL, CELL));
    double area = size.x * size.z + fabs(way.x) * size.z + fabs(way.z) * size.x;
    if (area > CELL * CELL * oversized_list(crowd)) {
        for (uint32_t list = 0; list < oversized_list(crowd); list++) {
            if (!search_list(s, list)) return false;
        }
        return true;
    }

    int32_t last_row = cell_of(start.max.z + gait_max(way.z, 0.0));
    for (int32_t z = cell_of(start.min.z + gait_min(way.z, 0.0)); z <= last_row; z++) {
        double from = 0.0, to = 0.0;
        if (probe->moving) way_over_row(probe, start, z, &from, &to);
        if (from > to) continue;
        double a = probe->direction.x * from, b = probe->direction.x * to;
        if (!search_row(s, z, cell_of(start.min.x + gait_min(a, b)),
                        cell_of(start.max.x + gait_max(a, b)))) {
            return false;
        }
    }
    return true;
}

bool gait_crowd_search(const gait_world *world, const gait_probe *probe, bool ghosts,
                       gait_slot_visitor visit, void *user)
{
    const gait_crowd *crowd = &world->crowd;
    crowd_search s = {world, probe, visit, user};
    if (ghosts && crowd->ghost_count > 0 && !search_list(&s, ghosts_list(crowd))) return false;
    if (crowd->count == crowd->ghost_count) return true;
    return search_list(&s, oversized_list(crowd)) && search_cells(&s);
}
