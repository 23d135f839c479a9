#include "collision/queries/gather.h"

#include "collision/mesh/search/overlap.h"
#include "collision/queries/filter.h"
#include "collision/shapes/box.h"
#include "collision/world/collider.h"

typedef struct {
    const gait_world *world;
    const gait_region *region;
    gait_collider_visitor visit;
    void *user;
} collider_gather;

static bool lets_through(const collider_gather *gather, const gait_collider *collider)
{
    if (!collider->traits.blocks) return false;
    const gait_collider *self = gait_world_find(gather->world, gather->region->self);
    gait_filter blocks = *collider->traits.blocks;
    blocks.ghosts = true; /* obstacles stop characters that are not solid too */
    return self && !gait_filter_accepts(&blocks, self);
}

static bool offer_collider(void *user, uint32_t slot)
{
    const collider_gather *gather = user;
    const gait_collider *collider = &gather->world->colliders.items[slot];
    return gait_collider_belongs(collider, gather->region->self) ||
           !gait_filter_accepts(gather->region->filter, collider) ||
           lets_through(gather, collider) || gather->visit(gather->user, collider);
}

bool gait_gather_colliders(const gait_world *world, const gait_region *region,
                           gait_collider_visitor visit, void *user)
{
    gait_probe probe = gait_probe_still(region->bounds);
    collider_gather gather = {world, region, visit, user};
    return gait_tree_search(&world->tree, &probe, offer_collider, &gather);
}

bool gait_gather_characters(const gait_world *world, const gait_region *region,
                            gait_collider_visitor visit, void *user)
{
    if (!gait_world_shows_characters(world, region->filter)) return true;
    bool ghosts = region->filter && region->filter->ghosts;
    gait_probe probe = gait_probe_still(region->bounds);
    collider_gather gather = {world, region, visit, user};
    return gait_crowd_search(&world->crowd, world->colliders.items, &probe, ghosts, offer_collider,
                             &gather);
}

typedef struct {
    const gait_world *world;
    gait_bounds bounds;
    gait_piece_visitor visit;
    void *user;
    const gait_collider *collider;
} piece_gather;

GAIT_INLINE bool offer_triangle(const piece_gather *gather, uint32_t triangle,
                                const gait_vec3 corners[3])
{
    const gait_collider *collider = gather->collider;
    gait_piece piece;
    piece.kind = GAIT_PIECE_TRIANGLE;
    piece.index = triangle;
    piece.collider = collider;
    if (collider->turned) {
        for (int i = 0; i < 3; i++) piece.corners[i] = gait_collider_to_world(collider, corners[i]);
    } else {
        for (int i = 0; i < 3; i++) piece.corners[i] = v3_add(corners[i], collider->position);
    }
    return gather->visit(gather->user, &piece);
}

static bool offer_leaf(void *user, const gait_mesh_leaf *leaf, unsigned lanes)
{
    const piece_gather *gather = user;
    while (lanes) {
        unsigned lane = gait_take_lane(&lanes);
        gait_vec3 corners[3];
        gait_mesh_triangle(gather->collider->mesh, leaf, lane, corners);
        if (!offer_triangle(gather, leaf->triangles[lane], corners)) return false;
    }
    return true;
}

static bool offer_box(piece_gather *gather, gait_bounds local)
{
    for (uint32_t i = 0; i < GAIT_BOX_TRIANGLES; i++) {
        gait_vec3 corners[3];
        gait_box_triangle(gather->collider->half_extents, i, corners);
        if (gait_bounds_touch(gait_triangle_bounds(corners), local) &&
            !offer_triangle(gather, i, corners))
            return false;
    }
    return true;
}

static bool offer_pieces(void *user, const gait_collider *collider)
{
    piece_gather *gather = user;
    gather->collider = collider;
    if (collider->kind == GAIT_SHAPE_SPHERE || collider->kind == GAIT_SHAPE_CAPSULE) {
        gait_piece piece = {GAIT_PIECE_CAPSULE, 0, collider,
                            .capsule = gait_collider_capsule(collider)};
        return !gait_bounds_touch(gait_capsule_bounds(piece.capsule), gather->bounds) ||
               gather->visit(gather->user, &piece);
    }
    bool box = collider->kind == GAIT_SHAPE_BOX;
    if (box || collider->mesh->info.convex) {
        gait_piece inside = {GAIT_PIECE_INSIDE, 0, collider,
                             .bounds = gait_collider_bounds(collider)};
        if (!gait_bounds_touch(inside.bounds, gather->bounds)) return true;
        if (!gather->visit(gather->user, &inside)) return false;
    }
    gait_bounds local = gait_collider_bounds_to_local(collider, gather->bounds);
    if (box) return offer_box(gather, local);
    return GAIT_PICK_KERNEL(gather->world->vectors, gait_mesh_visit_leaves)(collider->mesh, &local,
                                                                            offer_leaf, gather);
}

bool gait_collider_pieces(const gait_world *world, const gait_collider *collider,
                          gait_bounds bounds, gait_piece_visitor visit, void *user)
{
    piece_gather gather = {world, gait_bounds_grown(bounds, GAIT_PROBE_SLACK), visit, user, NULL};
    return offer_pieces(&gather, collider);
}

bool gait_gather_pieces(const gait_world *world, const gait_region *region,
                        gait_piece_visitor visit, void *user)
{
    piece_gather gather = {world, gait_bounds_grown(region->bounds, GAIT_PROBE_SLACK), visit, user,
                           NULL};
    return gait_gather_colliders(world, region, offer_pieces, &gather);
}
