#include "collision/world/crowd.h"

#include "collision/shapes/box.h"

static const double CELL = 2.0; /* metres */

/* A character that sticks out further than this from its centre is oversized. Every search looks at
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

/* Cells are numbered from 2^30 at zero, so that the cast rounds down. */
static int32_t cell_of(double coordinate)
{
    return (int32_t)(gait_clamp(coordinate / CELL, -1e9, 1e9) + 0x1p30);
}

static uint32_t cell_list(const gait_crowd *crowd, int32_t x, int32_t z)
{
    uint32_t mask = crowd->side - 1;
    return ((uint32_t)z & mask) * crowd->side + ((uint32_t)x & mask);
}

static gait_vec3 spread_of(const gait_collider *box)
{
    return box->turned ? gait_box_spread(box->half_extents, box->rotation) : box->half_extents;
}

/* Notes the character's cell, and returns the list that it belongs in. */
static uint32_t locate(gait_crowd *crowd, gait_collider *character)
{
    if (character->ghost) return ghosts_list(crowd);
    gait_vec3 center;
    double reach;
    if (character->kind == GAIT_SHAPE_BOX) {
        gait_vec3 spread = spread_of(character);
        center = character->position;
        reach = gait_max(spread.x, spread.z);
    } else {
        const gait_capsule *capsule = &character->capsule;
        gait_vec3 axis = v3_sub(capsule->b, capsule->a);
        center = v3_along(capsule->a, axis, 0.5);
        reach = 0.5 * gait_max(fabs(axis.x), fabs(axis.z)) + capsule->radius;
    }
    if (reach > LARGEST_REACH) return oversized_list(crowd);
    crowd->reach = gait_max(crowd->reach, reach);
    character->crowd.x = cell_of(center.x);
    character->crowd.z = cell_of(center.z);
    return cell_list(crowd, character->crowd.x, character->crowd.z);
}

static void join(gait_crowd *crowd, gait_collider *colliders, uint32_t slot, uint32_t list)
{
    gait_crowd_link *link = &colliders[slot].crowd;
    link->list = list;
    link->previous = 0;
    link->next = crowd->heads[list];
    if (link->next) colliders[link->next].crowd.previous = slot;
    crowd->heads[list] = slot;
}

static void leave(gait_crowd *crowd, gait_collider *colliders, uint32_t slot)
{
    const gait_crowd_link *link = &colliders[slot].crowd;
    if (link->next) colliders[link->next].crowd.previous = link->previous;
    if (link->previous) {
        colliders[link->previous].crowd.next = link->next;
    } else {
        crowd->heads[link->list] = link->next;
    }
}

bool gait_crowd_reserve(gait_crowd *crowd, gait_collider *colliders, size_t slot_count,
                        const gait_allocator *allocator)
{
    if ((crowd->count + 1) * CELLS_FOR_EACH <= oversized_list(crowd)) return true;
    uint32_t side = crowd->side ? 2 * crowd->side : LEAST_SIDE;
    uint32_t *heads = gait_allocate(allocator, heads_size(side));
    if (!heads) return false;
    gait_crowd_free(crowd, allocator);
    crowd->heads = heads;
    crowd->side = side;
    for (uint32_t slot = 1; slot < slot_count; slot++) {
        gait_collider *collider = &colliders[slot];
        if (collider->character) join(crowd, colliders, slot, locate(crowd, collider));
    }
    return true;
}

void gait_crowd_free(gait_crowd *crowd, const gait_allocator *allocator)
{
    gait_free(allocator, crowd->heads, heads_size(crowd->side));
}

void gait_crowd_insert(gait_crowd *crowd, gait_collider *colliders, uint32_t slot)
{
    join(crowd, colliders, slot, locate(crowd, &colliders[slot]));
    crowd->count++;
    crowd->ghost_count += colliders[slot].ghost;
}

void gait_crowd_remove(gait_crowd *crowd, gait_collider *colliders, uint32_t slot)
{
    leave(crowd, colliders, slot);
    crowd->count--;
    crowd->ghost_count -= colliders[slot].ghost;
}

void gait_crowd_move(gait_crowd *crowd, gait_collider *colliders, uint32_t slot)
{
    gait_collider *character = &colliders[slot];
    if (character->ghost) return;
    uint32_t list = locate(crowd, character);
    if (list == character->crowd.list) return;
    leave(crowd, colliders, slot);
    join(crowd, colliders, slot, list);
}

typedef struct {
    const gait_crowd *crowd;
    const gait_collider *colliders;
    const gait_probe *probe;
    gait_slot_visitor visit;
    void *user;
} crowd_search;

static bool visit_if_touched(const crowd_search *s, uint32_t slot)
{
    const gait_collider *character = &s->colliders[slot];
    gait_bounds bounds = character->kind == GAIT_SHAPE_BOX
                             ? gait_bounds_about(character->position, spread_of(character))
                             : gait_capsule_bounds(character->capsule);
    return gait_probe_reach(s->probe, &bounds) > s->probe->distance || s->visit(s->user, slot);
}

static bool search_list(const crowd_search *s, uint32_t list)
{
    const gait_collider *colliders = s->colliders;
    for (uint32_t slot = s->crowd->heads[list]; slot; slot = colliders[slot].crowd.next) {
        if (!visit_if_touched(s, slot)) return false;
    }
    return true;
}

static bool search_row(const crowd_search *s, int32_t z, int32_t first, int32_t last)
{
    const gait_crowd *crowd = s->crowd;
    const gait_collider *colliders = s->colliders;
    for (int32_t x = first; x <= last; x++) {
        uint32_t slot = crowd->heads[cell_list(crowd, x, z)];
        for (; slot; slot = colliders[slot].crowd.next) {
            const gait_crowd_link *link = &colliders[slot].crowd;
            if (link->x == x && link->z == z && !visit_if_touched(s, slot)) return false;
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
    const gait_crowd *crowd = s->crowd;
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

bool gait_crowd_search(const gait_crowd *crowd, const gait_collider *colliders,
                       const gait_probe *probe, bool ghosts, gait_slot_visitor visit, void *user)
{
    crowd_search s = {crowd, colliders, probe, visit, user};
    if (ghosts && crowd->ghost_count > 0 && !search_list(&s, ghosts_list(crowd))) return false;
    if (crowd->count == crowd->ghost_count) return true;
    return search_list(&s, oversized_list(crowd)) && search_cells(&s);
}
