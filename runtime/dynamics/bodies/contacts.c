#include "dynamics/bodies/contacts.h"

#include "collision/queries/gather.h"
#include "collision/shapes/geometry.h"
#include "collision/world/collider.h"
#include "dynamics/bodies/contact_points.h"
#include "dynamics/platforms/platform.h"
#include "dynamics/sort.h"
#include "dynamics/walker.h"

/* In a heap of bodies made in one place, each is pushed out of only so many others at a time. */
enum { MAX_DEEP_NEIGHBOURS = 24 };

/* Of the pieces that one body comes near, only the nearest are kept. */
enum { MAX_PATCHES = 2048 };

enum {
    COLLIDER_WORK = 100, /* for each body whose bounds another comes near */
    SORTING_WORK = 150,  /* more, if they are on course to meet */
    RECHECK_WORK = 10,   /* or for each later look at whether they are */
    PIECE_WORK = 400,    /* for each pair of shapes that is tried */
};

/* The search for the contacts of one body. */
typedef struct {
    gait_contact_finder *finder;
    gait_active_set *set;
    gait_active *active;
    const gait_collider *self;
    gait_convex shape;
    double margin; /* for the collider in hand */
} contact_search;

static const gait_allocator *allocator_of(const gait_active_set *set)
{
    return &set->world->allocator;
}

/* Of anything but a body. */
static double reach_of(const gait_active_set *set, const gait_collider *collider)
{
    const gait_dynamics *dynamics = set->dynamics;
    double speed = 0.0;
    const gait_platform *platform = gait_platform_of(dynamics, collider->id);
    if (platform && platform->moving) speed = gait_platform_speed(dynamics, platform);
    const gait_walker *walker = gait_walker_of(dynamics, collider->id);
    if (walker) speed = v3_length(gait_walker_ground_velocity(dynamics, walker));
    return gait_min(speed * set->dt, set->furthest_reach);
}

/* ---- Other bodies ---- */

static int by_age(const void *first, const void *second)
{
    const gait_body_pair *a = first, *b = second;
    if (a->active != b->active) return a->active < b->active ? -1 : 1; /* both are in one array */
    return (a->other->order > b->other->order) - (a->other->order < b->other->order);
}

static double travel_of(const gait_active *active)
{
    if (!active) return 0.0;
    if (active->outlook.fast) return active->outlook.reach;
    double solved = v3_length(active->state.velocity.linear) * active->outlook.time;
    return gait_max(active->outlook.reach, gait_min(solved, active->body->outer_radius));
}

/* True if they are deep in each other. */
static bool join_pair(gait_active_set *set, gait_body_pair pair)
{
    gait_dynamics *dynamics = set->dynamics;
    const gait_collider *newer = pair.active->collider, *older = pair.other;
    if (!gait_dynamics_spend(dynamics, PIECE_WORK)) return false;
    double margin = travel_of(pair.active) +
                    travel_of(gait_active_of(set, gait_body_of(dynamics, pair.other->id)));
    if (newer->order < older->order) {
        older = newer;
        newer = pair.other;
    }
    gait_convex shapes[2] = {gait_convex_of(newer), gait_convex_of(older)};
    gait_manifold manifold;
    gait_manifold_find(&shapes[0], &shapes[1], margin, &manifold);
    if (manifold.count == 0) return false;

    bool deep = manifold.points[0].gap < -GAIT_DEEP_OVERLAP;
    gait_contacts_add(set, gait_activate(set, gait_body_of(dynamics, newer->id)), older,
                      manifold.points, (size_t)manifold.count);
    return deep;
}

static void join_meeting_pairs(gait_contact_finder *finder)
{
    gait_body_pairs *pairs = &finder->meeting;
    if (!gait_dynamics_spend(finder->set->dynamics, SORTING_WORK * pairs->count)) return;
    gait_sort(pairs->items, pairs->count, sizeof *pairs->items, by_age);
    uint32_t deep = 0;
    for (size_t i = 0; i < pairs->count && gait_active_set_is_sound(finder->set); i++) {
        if (i > 0 && pairs->items[i].active != pairs->items[i - 1].active) deep = 0;
        if (deep < MAX_DEEP_NEIGHBOURS) deep += join_pair(finder->set, pairs->items[i]);
    }
    pairs->count = 0;
}

static bool note_body_pair(contact_search *near, const gait_body *body, const gait_collider *other)
{
    gait_active_set *set = near->set;
    const gait_active *own = near->active, *theirs = gait_active_of(set, body);
    if (theirs && theirs <= own) return true; /* an earlier search has dealt with the pair */

    gait_bounds bounds = theirs ? theirs->bounds : gait_collider_bounds(other);
    double margin = own->outlook.reach + (theirs ? theirs->outlook.reach : 0.0);
    if (!gait_bounds_touch(gait_bounds_grown(own->bounds, margin), bounds)) return true;
    if (!gait_dynamics_spend(set->dynamics, COLLIDER_WORK)) return false;
    if (!gait_dynamics_meet(set->dynamics, near->self, other)) return true;

    bool meeting = gait_bounds_touch(own->swept, theirs ? theirs->swept : bounds);
    gait_body_pairs *pairs = meeting ? &near->finder->meeting : &near->finder->near;
    set->out_of_memory |=
        !gait_array_push(allocator_of(set), pairs, (gait_body_pair){near->active, other});
    return true;
}

/* ---- All that a body cannot move ---- */

/* A contact holds a body back from a whole plane, which a fast ball would hit even where it clears
 * the edge that the plane was drawn through. */
static bool flies_past(const contact_search *near, const gait_manifold *manifold)
{
    const gait_active *active = near->active;
    if (!active->outlook.fast || near->self->kind != GAIT_SHAPE_SPHERE || manifold->on_face)
        return false;
    gait_vec3 from = near->self->position, edge = manifold->points[0].position;
    gait_vec3 to = v3_along(from, active->body->velocity.linear, active->outlook.time);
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
    if (near->finder->patches.count == 2 * (size_t)MAX_PATCHES)
        gait_patches_keep_nearest(&near->finder->patches, MAX_PATCHES);
    near->set->out_of_memory |=
        !gait_array_push(allocator_of(near->set), &near->finder->patches, patch);
}

static bool add_triangle(void *user, const gait_piece *piece)
{
    contact_search *near = user;
    if (piece->kind != GAIT_PIECE_TRIANGLE) return true;
    const gait_vec3 *corners = piece->corners;
    gait_bounds bounds = {v3_min(corners[0], v3_min(corners[1], corners[2])),
                          v3_max(corners[0], v3_max(corners[1], corners[2]))};
    if (!gait_bounds_touch(bounds, gait_bounds_grown(near->active->bounds, near->margin)))
        return true;
    gait_convex triangle;
    if (gait_convex_triangle(corners, near->self->position, &triangle)) {
        add_patch(near, piece->collider, piece->index, &triangle);
    }
    return gait_dynamics_spend(near->set->dynamics, PIECE_WORK);
}

/* Seen from inside, a hull's faces would hold the body in. */
static bool add_way_out(contact_search *near, const gait_collider *hull)
{
    gait_vec3 direction, center = near->self->position;
    double depth;
    if (!gait_collider_way_out(near->set->world, hull, center, &direction, &depth)) {
        return false;
    }
    double radius = near->active->body->inner_radius;
    gait_manifold_point found = {v3_along(center, direction, depth), direction, -depth - radius};
    gait_patch patch = {.collider = hull, .manifold = {{found}, 1, false}};
    near->set->out_of_memory |=
        !gait_array_push(allocator_of(near->set), &near->finder->patches, patch);
    return true;
}

static bool visit_neighbour(void *user, const gait_collider *other)
{
    contact_search *near = user;
    gait_dynamics *dynamics = near->set->dynamics;
    const gait_body *body = gait_body_of(dynamics, other->id);
    if (body) return note_body_pair(near, body, other);

    near->margin = near->active->outlook.reach + reach_of(near->set, other);
    gait_bounds bounds = gait_bounds_grown(near->active->bounds, near->margin);
    if (!gait_bounds_touch(bounds, gait_collider_bounds(other))) return true;
    if (!gait_dynamics_spend(dynamics, PIECE_WORK)) return false;
    if (!gait_dynamics_meet(dynamics, near->self, other)) return true;

    if (other->kind != GAIT_SHAPE_MESH) {
        gait_convex whole = gait_convex_of(other);
        add_patch(near, other, 0, &whole);
    } else if (!add_way_out(near, other)) {
        gait_collider_pieces(near->set->world, other, bounds, add_triangle, near);
    }
    return true;
}

static void find_contacts_of(gait_contact_finder *finder, gait_active *active)
{
    gait_active_set *set = finder->set;
    if (active->collider->traits.decoration) return;
    contact_search near = {finder, set, active, active->collider,
                           .shape = gait_convex_of(active->collider)};
    gait_region region = {
        .bounds = gait_bounds_grown(active->bounds, active->outlook.reach + set->furthest_reach)};
    finder->patches.count = 0;
    gait_gather_colliders(set->world, &region, visit_neighbour, &near);
    gait_gather_characters(set->world, &region, visit_neighbour, &near);
    if (!gait_active_set_is_sound(set)) return;

    gait_facet facets[GAIT_MAX_FACETS];
    gait_patches_keep_nearest(&finder->patches, MAX_PATCHES);
    size_t count = gait_patches_reduce(&finder->patches, &near.shape, facets);
    for (size_t i = 0; i < count; i++) {
        gait_contacts_add(set, active, facets[i].collider, facets[i].points, facets[i].count);
    }
    join_meeting_pairs(finder);
}

void gait_contacts_find(gait_contact_finder *finder)
{
    gait_active_set *set = finder->set;
    while (finder->searched < set->count && gait_active_set_is_sound(set)) {
        gait_dynamics_spend(set->dynamics, PIECE_WORK);
        find_contacts_of(finder, &set->actives[finder->searched++]);
    }
}

bool gait_contacts_find_more(gait_contact_finder *finder)
{
    gait_active_set *set = finder->set;
    bool extended = false;
    for (uint32_t i = 0; i < set->count; i++) extended |= gait_active_extend(&set->actives[i]);
    if (!extended) return false;

    size_t kept = 0, known = set->contacts.count;
    gait_dynamics_spend(set->dynamics, RECHECK_WORK * finder->near.count);
    for (size_t i = 0; i < finder->near.count; i++) {
        gait_body_pair pair = finder->near.items[i];
        const gait_active *theirs =
            gait_active_of(set, gait_body_of(set->dynamics, pair.other->id));
        if (gait_bounds_touch(pair.active->swept,
                              theirs ? theirs->swept : gait_collider_bounds(pair.other))) {
            set->out_of_memory |= !gait_array_push(allocator_of(set), &finder->meeting, pair);
        } else {
            finder->near.items[kept++] = pair;
        }
    }
    finder->near.count = kept;
    join_meeting_pairs(finder);
    gait_contacts_find(finder);
    return set->contacts.count > known;
}

void gait_contact_finder_free(gait_contact_finder *finder)
{
    gait_array_free(allocator_of(finder->set), &finder->patches);
    gait_array_free(allocator_of(finder->set), &finder->near);
    gait_array_free(allocator_of(finder->set), &finder->meeting);
}
