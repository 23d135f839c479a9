/* Finding what each awake body touches, in an order that owes nothing to the shape of a tree. */
#include "collision/queries/gather.h"
#include "collision/shapes/geometry.h"
#include "collision/world/collider.h"
#include "dynamics/bodies/substep.h"
#include "dynamics/manifolds/patch.h"
#include "dynamics/platforms/platform.h"
#include "dynamics/walker.h"

/* A heap of bodies in one place would otherwise cost the square of their number. */
enum { MAX_NEIGHBOURS = 24 };

/* Of the pieces that one body comes near, only the nearest are kept. */
enum { MAX_PATCHES = 2048 };

/* For each collider whose bounds a body meets, each piece that it tries, and each contact. */
enum { COLLIDER_WORK = 100, PIECE_WORK = 400, CONTACT_WORK = 1000 };

typedef struct {
    gait_substep *substep;
    uint32_t place; /* of the body among the actives */
    const gait_collider *self;
    gait_convex shape;
    gait_bounds bounds;

    const gait_collider *neighbours[MAX_NEIGHBOURS]; /* the oldest bodies near it, in order */
    size_t neighbour_count;
    gait_patches patches; /* on all that it cannot move */
    double margin;        /* for the collider in hand */
} contact_search;

static double reach_of(const gait_substep *substep, const gait_collider *collider)
{
    const gait_dynamics *dynamics = substep->dynamics;
    const gait_body *body = gait_body_of(dynamics, collider->id);
    uint32_t place = body ? substep->places[body - dynamics->bodies.items] : 0;
    if (place > 0) return substep->actives[place - 1].reach;

    double speed = 0.0;
    const gait_platform *platform = gait_platform_of(dynamics, collider->id);
    if (platform && platform->moving) speed = gait_platform_speed(dynamics, platform);
    const gait_walker *walker = gait_walker_of(dynamics, collider->id);
    if (walker) speed = v3_length(gait_walker_ground_velocity(dynamics, walker));
    return gait_min(speed * substep->dt, substep->furthest_reach);
}

static double margin_for(const contact_search *near, const gait_collider *other)
{
    return near->substep->actives[near->place].reach + reach_of(near->substep, other);
}

/* A contact holds a body back from a whole plane, which a fast ball would hit even where it clears
 * the edge that the plane was drawn through. */
static bool flies_past(const contact_search *near, const gait_manifold *manifold)
{
    const gait_active *active = &near->substep->actives[near->place];
    if (!active->fast || near->self->kind != GAIT_SHAPE_SPHERE || manifold->on_face) return false;
    gait_vec3 from = near->self->position, edge = manifold->points[0].position;
    gait_vec3 to = v3_along(from, active->body->velocity.linear, active->time);
    return v3_distance(gait_nearest_on_segment(edge, from, to), edge) >
           active->body->inner_radius + GAIT_SLOP;
}

static void add_patch(contact_search *near, const gait_collider *other, uint32_t index,
                      const gait_convex *piece)
{
    gait_patch patch;
    gait_manifold_find(&near->shape, piece, near->margin, &patch.manifold);
    if (patch.manifold.count == 0 || flies_past(near, &patch.manifold)) return;
    patch.collider = other;
    patch.index = index;
    patch.piece = *piece;
    patch.margin = near->margin;
    if (near->patches.count == 2 * (size_t)MAX_PATCHES)
        gait_patches_keep_nearest(&near->patches, MAX_PATCHES);
    near->substep->failed |= !gait_array_push(NULL, &near->patches, patch);
}

static bool add_triangle(void *user, const gait_piece *piece)
{
    contact_search *near = user;
    if (piece->kind != GAIT_PIECE_TRIANGLE) return true;
    const gait_vec3 *corners = piece->corners;
    gait_bounds bounds = {v3_min(corners[0], v3_min(corners[1], corners[2])),
                          v3_max(corners[0], v3_max(corners[1], corners[2]))};
    if (!gait_bounds_touch(bounds, gait_bounds_grown(near->bounds, near->margin))) return true;
    gait_convex triangle;
    if (gait_convex_triangle(corners, near->self->position, &triangle)) {
        add_patch(near, piece->collider, piece->index, &triangle);
    }
    return gait_dynamics_spend(near->substep->dynamics, PIECE_WORK);
}

/* Seen from inside, a hull's faces would hold the body in. */
static bool add_way_out(contact_search *near, const gait_collider *hull)
{
    gait_vec3 direction, center = near->self->position;
    double depth;
    if (!gait_collider_way_out(near->substep->dynamics->world, hull, center, &direction, &depth)) {
        return false;
    }
    double radius = near->substep->actives[near->place].body->inner_radius;
    gait_manifold_point found = {v3_along(center, direction, depth), direction, -depth - radius};
    gait_patch patch = {.collider = hull, .manifold = {{found}, 1, false}};
    near->substep->failed |= !gait_array_push(NULL, &near->patches, patch);
    return true;
}

static void add_neighbour(contact_search *near, const gait_collider *other)
{
    size_t at = near->neighbour_count;
    if (at < MAX_NEIGHBOURS) near->neighbour_count++;
    for (; at > 0 && near->neighbours[at - 1]->order > other->order; at--) {
        if (at < MAX_NEIGHBOURS) near->neighbours[at] = near->neighbours[at - 1];
    }
    if (at < MAX_NEIGHBOURS) near->neighbours[at] = other;
}

static bool consider(void *user, const gait_collider *other)
{
    contact_search *near = user;
    const gait_substep *substep = near->substep;
    const gait_body *body = gait_body_of(substep->dynamics, other->id);
    if (body) {
        /* An earlier body has already dealt with the pair. */
        uint32_t place = substep->places[body - substep->dynamics->bodies.items];
        if (place > 0 && place - 1 <= near->place) return true;
    }
    near->margin = margin_for(near, other);
    gait_bounds bounds = gait_bounds_grown(near->bounds, near->margin);
    if (!gait_bounds_touch(bounds, gait_collider_bounds(other))) return true;
    if (!gait_dynamics_spend(substep->dynamics, body ? COLLIDER_WORK : PIECE_WORK)) return false;
    if (!gait_dynamics_meet(substep->dynamics, near->self, other)) return true;

    if (body) {
        add_neighbour(near, other);
    } else if (other->kind != GAIT_SHAPE_MESH) {
        gait_convex whole = gait_convex_of(other);
        add_patch(near, other, 0, &whole);
    } else if (!add_way_out(near, other)) {
        gait_collider_pieces(substep->dynamics->world, other, bounds, add_triangle, near);
    }
    return true;
}

static double rolling_arm(const gait_body *body, const gait_collider *collider)
{
    return collider->kind == GAIT_SHAPE_BOX ? 0.0 : body->rolling_friction * body->inner_radius;
}

/* All but the geometry. */
static gait_body_contact contact_with(contact_search *near, const gait_collider *other)
{
    gait_dynamics *dynamics = near->substep->dynamics;
    const gait_entity *own = gait_entity_of(dynamics, near->self->id);
    const gait_entity *theirs = gait_entity_of(dynamics, other->id);
    gait_body_contact contact = {
        .constraint = {near->place, GAIT_IMMOVABLE,
                       .friction = sqrt(own->friction * theirs->friction),
                       .rolling_arm =
                           rolling_arm(gait_body_of(dynamics, near->self->id), near->self)},
        .other = other->id,
        .bounce = gait_max(own->bounce, theirs->bounce)};

    gait_body *body = gait_body_of(dynamics, other->id);
    if (body) {
        contact.constraint.second = gait_substep_activate(near->substep, body);
        contact.constraint.rolling_arm =
            gait_max(contact.constraint.rolling_arm, rolling_arm(body, other));
    }
    const gait_walker *walker = gait_walker_of(dynamics, other->id);
    contact.from_rider = walker && gait_collider_equal(walker->state->ground, near->self->id);
    if (walker) contact.constraint.surface_velocity = gait_walker_ground_velocity(dynamics, walker);
    return contact;
}

static void add_contacts(contact_search *near, const gait_collider *other,
                         const gait_manifold_point *points, size_t count)
{
    if (count == 0) return;
    gait_substep *substep = near->substep;
    gait_dynamics_spend(substep->dynamics, CONTACT_WORK * count);
    gait_body_contact contact = contact_with(near, other);
    const gait_platform *platform = gait_platform_of(substep->dynamics, other->id);
    for (size_t i = 0; i < count; i++) {
        contact.gap = points[i].gap;
        contact.constraint.normal = points[i].normal;
        contact.constraint.point = v3_along(points[i].position, points[i].normal, points[i].gap);
        if (platform && platform->moving) {
            gait_vec3 center = near->self->position;
            contact.constraint.surface_velocity = gait_velocity_at(
                gait_platform_velocity_near(substep->dynamics, platform, center, substep->dt),
                v3_sub(contact.constraint.point, center));
        }
        substep->failed |= !gait_array_push(NULL, &substep->contacts, contact);
    }
}

static void find_for_one(contact_search *near)
{
    gait_substep *substep = near->substep;
    const gait_active *active = &substep->actives[near->place];
    near->self = active->collider;
    if (near->self->traits.decoration) return;
    near->shape = gait_convex_of(near->self);
    near->bounds = gait_collider_bounds(near->self);
    near->neighbour_count = near->patches.count = 0;
    gait_region region = {
        .bounds = gait_bounds_grown(near->bounds, active->reach + substep->furthest_reach)};
    gait_gather_colliders(substep->dynamics->world, &region, consider, near);
    gait_gather_characters(substep->dynamics->world, &region, consider, near);

    gait_facet facets[GAIT_MAX_FACETS];
    gait_patches_keep_nearest(&near->patches, MAX_PATCHES);
    size_t count = gait_patches_reduce(&near->patches, &near->shape, facets);
    for (size_t i = 0; i < count; i++) {
        add_contacts(near, facets[i].collider, facets[i].points, facets[i].count);
    }
    for (size_t i = 0; i < near->neighbour_count; i++) {
        const gait_collider *other = near->neighbours[i];
        gait_convex whole = gait_convex_of(other);
        gait_manifold manifold;
        gait_manifold_find(&near->shape, &whole, margin_for(near, other), &manifold);
        add_contacts(near, other, manifold.points,
                     gait_points_thin(manifold.points, (size_t)manifold.count));
    }
}

void gait_substep_find_contacts(gait_substep *substep)
{
    contact_search near = {.substep = substep};
    for (; near.place < substep->count && gait_dynamics_spend(substep->dynamics, PIECE_WORK);
         near.place++) {
        find_for_one(&near);
    }
    gait_array_free(NULL, &near.patches);
}
