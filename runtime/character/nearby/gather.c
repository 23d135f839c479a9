#include "character/nearby/gather.h"

#include "collision/mesh/search/overlap.h"
#include "collision/queries/gather.h"
#include "collision/world/collider.h"

gait_bounds gait_bounds_in_world(const gait_character *character, const gait_bounds *bounds)
{
    if (!character->tilted) return *bounds;
    gait_vec3 half = gait_bounds_half_extents(*bounds), reach = GAIT_ZERO;
    gait_vec3 axes[3] = {{half.x, 0.0, 0.0}, {0.0, half.y, 0.0}, {0.0, 0.0, half.z}};
    for (int i = 0; i < 3; i++)
        reach = v3_add(reach, v3_abs(gait_character_to_world(character, axes[i])));
    gait_vec3 center = gait_character_to_world(character, gait_bounds_center(*bounds));
    return gait_bounds_grown(gait_bounds_about(center, reach), character->state.skin);
}

static gait_region region_of(const gait_character *character, const gait_bounds *bounds)
{
    return (gait_region){gait_bounds_in_world(character, bounds), &character->base.filter,
                         character->id};
}

static void set_capsule(gait_surface *surface, const gait_character *character,
                        gait_capsule capsule)
{
    capsule.a = gait_character_to_local(character, capsule.a);
    capsule.b = gait_character_to_local(character, capsule.b);
    gait_surface_set_round(surface, capsule);
}

static inline void set_piece(gait_surface *surface, const gait_character *character,
                             const gait_piece *piece)
{
    surface->slot = piece->collider->id.slot;
    surface->index = piece->index;
    surface->character = false;
    if (piece->kind == GAIT_PIECE_CAPSULE) {
        set_capsule(surface, character, piece->capsule);
    } else if (character->tilted) {
        gait_vec3 corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = gait_character_to_local(character, piece->corners[i]);
        }
        gait_surface_set_triangle(surface, corners);
    } else {
        gait_surface_set_triangle(surface, piece->corners);
    }
}

static void set_character(gait_surface *surface, const gait_character *character,
                          const gait_collider *other)
{
    *surface = (gait_surface){.slot = other->id.slot, .character = true};
    if (other->kind != GAIT_SHAPE_BOX) {
        set_capsule(surface, character, other->capsule);
        return;
    }
    gait_box box = gait_collider_box(other);
    box.center = gait_character_to_local(character, box.center);
    box.rotation =
        gait_quat_equal(box.rotation, character->state.basis)
            ? GAIT_NO_ROTATION
            : gait_quat_multiply(gait_quat_inverse(character->state.basis), box.rotation);
    gait_surface_set_box(surface, box);
}

/* ---- Into a list ---- */

typedef struct {
    const gait_character *character;
    gait_surface_list *list;
    const gait_bounds *bounds; /* in the world's frame */
} listing;

static bool list_piece(void *user, const gait_piece *piece)
{
    const listing *to = user;
    if (piece->kind == GAIT_PIECE_INSIDE) return true;
    if (to->list->count == to->list->capacity) return false;
    set_piece(&to->list->items[to->list->count++], to->character, piece);
    return true;
}

static bool list_obstacle(void *user, const gait_collider *collider)
{
    const listing *to = user;
    const gait_world *world = to->character->world;
    if (collider->kind != GAIT_SHAPE_MESH || collider->turned || to->character->tilted)
        return gait_collider_pieces(world, collider, *to->bounds, list_piece, user);
    gait_bounds local =
        gait_collider_bounds_to_local(collider, gait_bounds_grown(*to->bounds, GAIT_PROBE_SLACK));
    return GAIT_PICK_KERNEL(world->vectors, gait_mesh_visit_leaves)(
        collider->mesh, &local, GAIT_PICK_KERNEL(world->vectors, gait_list_leaf),
        &(gait_leaf_listing){collider, to->list});
}

static bool list_character(void *user, const gait_collider *other)
{
    const listing *to = user;
    if (to->list->count == to->list->capacity) return false;
    set_character(&to->list->items[to->list->count++], to->character, other);
    return true;
}

bool gait_list_obstacles(const gait_character *character, const gait_bounds *bounds,
                         gait_surface_list *list)
{
    gait_region region = region_of(character, bounds);
    return gait_gather_colliders(character->world, &region, list_obstacle,
                                 &(listing){character, list, &region.bounds});
}

bool gait_list_characters(const gait_character *character, const gait_bounds *bounds,
                          gait_surface_list *list)
{
    gait_region region = region_of(character, bounds);
    return gait_gather_characters(character->world, &region, list_character,
                                  &(listing){character, list, &region.bounds});
}

/* ---- One at a time ---- */

typedef struct {
    const gait_character *character;
    gait_surface_visitor visit;
    void *user;
} visiting;

static bool visit_piece(void *user, const gait_piece *piece)
{
    const visiting *to = user;
    if (piece->kind == GAIT_PIECE_INSIDE) return true;
    gait_surface surface;
    set_piece(&surface, to->character, piece);
    to->visit(to->user, &surface);
    return true;
}

static bool visit_character(void *user, const gait_collider *other)
{
    const visiting *to = user;
    gait_surface surface;
    set_character(&surface, to->character, other);
    to->visit(to->user, &surface);
    return true;
}

void gait_visit_surfaces(const gait_character *character, const gait_bounds *bounds,
                         bool characters, gait_surface_visitor visit, void *user)
{
    gait_region region = region_of(character, bounds);
    visiting to = {character, visit, user};
    gait_gather_pieces(character->world, &region, visit_piece, &to);
    if (characters) gait_gather_characters(character->world, &region, visit_character, &to);
}
