#include "collision/world/edit.h"
#include "base/error.h"
#include "collision/shapes/validate.h"
#include "collision/world/collider.h"

static bool bad_size(gait_error *error, const char *field)
{
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "%s must be from 0 to %g m", field,
                     GAIT_MAX_COORDINATE);
}

static bool bad_position(gait_error *error, const char *field)
{
    return gait_fail(error, GAIT_ERROR_ARGUMENT,
                     "%s is not a number, or is over %g m from the origin", field,
                     GAIT_MAX_COORDINATE);
}

static bool read_shape(const gait_shape *shape, gait_collider *collider, gait_error *error)
{
    collider->kind = shape->kind;
    switch (shape->kind) {
    case GAIT_SHAPE_BOX:
        collider->half_extents = shape->half_extents;
        return gait_are_sizes(shape->half_extents) || bad_size(error, "half_extents");
    case GAIT_SHAPE_SPHERE:
        collider->capsule = (gait_capsule){.radius = shape->radius};
        return gait_is_size(shape->radius) || bad_size(error, "radius");
    case GAIT_SHAPE_CAPSULE:
        collider->capsule = (gait_capsule){shape->a, shape->b, shape->radius};
        if (!gait_is_position(shape->a)) return bad_position(error, "a");
        if (!gait_is_position(shape->b)) return bad_position(error, "b");
        return gait_is_size(shape->radius) || bad_size(error, "radius");
    case GAIT_SHAPE_MESH:
        collider->mesh = shape->mesh;
        return shape->mesh || gait_fail(error, GAIT_ERROR_ARGUMENT, "mesh is NULL");
    }
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "%d is no kind of shape", (int)shape->kind);
}

static bool check_pose(gait_vec3 position, gait_quat *rotation, gait_error *error)
{
    if (!gait_is_position(position)) return bad_position(error, "position");
    return gait_normalize_rotation(rotation) ||
           gait_fail(error, GAIT_ERROR_ARGUMENT, "rotation is not a finite number");
}

static bool check_traits(const gait_collider_traits *traits, gait_error *error)
{
    return traits->layer < GAIT_LAYER_COUNT ||
           gait_fail(error, GAIT_ERROR_ARGUMENT, "layer is %u; layers go from 0 to %d",
                     traits->layer, GAIT_LAYER_COUNT - 1);
}

static void store_pose(gait_collider *collider, gait_vec3 position, gait_quat rotation)
{
    collider->position = position;
    collider->rotation = rotation;
    collider->turned = rotation.x != 0.0 || rotation.y != 0.0 || rotation.z != 0.0;
    collider->posed = collider->turned || !v3_equal(position, GAIT_ZERO);
}

static void count_on_layer(gait_world *world, const gait_collider *collider)
{
    world->on_layer[collider->traits.layer]++;
    if (collider->character) world->crowd.layers |= GAIT_LAYER(collider->traits.layer);
}

static bool is_obstacle(const gait_collider *collider)
{
    return !collider->character && !collider->traits.trigger && !collider->traits.decoration;
}

static void note_change(gait_world *world, const gait_collider *collider)
{
    if (is_obstacle(collider)) gait_changes_mark(&world->changes, gait_collider_bounds(collider));
}

static bool make_room(gait_world *world, bool for_character, gait_error *error)
{
    if (world->count >= GAIT_MAX_COLLIDERS) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "a world holds at most %d colliders",
                         GAIT_MAX_COLLIDERS);
    }
    size_t slots = world->colliders.count + (world->free_slot == 0);
    if (!gait_array_reserve(&world->allocator, &world->colliders, slots)) {
        return gait_fail_memory(error);
    }
    return (for_character ? gait_crowd_reserve(&world->crowd, world->colliders.items,
                                               world->colliders.count, &world->allocator)
                          : gait_tree_reserve(&world->tree, &world->allocator)) ||
           gait_fail_memory(error);
}

static gait_collider_id take_id(gait_world *world)
{
    uint32_t slot = world->free_slot;
    if (!slot) return (gait_collider_id){(uint32_t)world->colliders.count++, 1};
    world->free_slot = world->colliders.items[slot].newer;
    return (gait_collider_id){slot, world->colliders.items[slot].id.generation + 1};
}

static bool add(gait_world *world, const gait_collider_desc *desc, gait_character_base *character,
                gait_collider_id *id, gait_error *error)
{
    gait_collider made = {.traits = desc->traits, .character = character};
    gait_quat rotation = desc->rotation;
    if (!read_shape(&desc->shape, &made, error) || !check_pose(desc->position, &rotation, error) ||
        !check_traits(&desc->traits, error) || !make_room(world, character != NULL, error)) {
        return false;
    }
    store_pose(&made, desc->position, rotation);
    made.id = take_id(world);
    if (world->lasting_serial) {
        *world->lasting_serial = *world->lasting_serial % GAIT_MAX_LASTING_SERIAL + 1;
        made.id.generation = GAIT_LASTING_GENERATION + *world->lasting_serial;
    }
    made.order = ++world->created;

    gait_collider *colliders = world->colliders.items;
    uint32_t slot = made.id.slot;
    made.older = colliders[0].older;
    colliders[made.older].newer = colliders[0].older = slot;
    colliders[slot] = made;
    if (character) {
        gait_crowd_insert(&world->crowd, colliders, slot);
    } else {
        colliders[slot].leaf = gait_tree_insert(&world->tree, gait_collider_bounds(&made), slot);
    }
    world->count++;
    count_on_layer(world, &made);
    note_change(world, &made);
    if (id) *id = made.id;
    return true;
}

bool gait_world_add(gait_world *world, const gait_collider_desc *desc, gait_collider_id *id,
                    gait_error *error)
{
    return add(world, desc, NULL, id, error);
}

bool gait_world_add_character(gait_world *world, gait_character_base *character,
                              gait_capsule capsule, const gait_collider_traits *traits,
                              gait_collider_id *id, gait_error *error)
{
    gait_collider_desc desc = {
        .shape = {GAIT_SHAPE_CAPSULE, .radius = capsule.radius, .a = capsule.a, .b = capsule.b},
        .traits = *traits};
    return add(world, &desc, character, id, error);
}

void gait_world_place_box_character(gait_world *world, gait_collider_id id, const gait_box *box)
{
    gait_collider *collider = &world->colliders.items[id.slot];
    collider->kind = GAIT_SHAPE_BOX;
    collider->half_extents = box->half_extents;
    store_pose(collider, box->center, box->rotation);
    gait_crowd_move(&world->crowd, world->colliders.items, id.slot);
}

void gait_world_round_character(gait_world *world, gait_collider_id id, const gait_capsule *capsule)
{
    gait_collider *collider = &world->colliders.items[id.slot];
    collider->kind = GAIT_SHAPE_CAPSULE;
    store_pose(collider, GAIT_ZERO, GAIT_NO_ROTATION);
    gait_world_place_character(world, id, capsule);
}

bool gait_world_remove(gait_world *world, gait_collider_id id)
{
    if (!gait_world_find(world, id)) return false;
    gait_collider *colliders = world->colliders.items;
    gait_collider gone = colliders[id.slot];
    if (gone.character) {
        gait_crowd_remove(&world->crowd, colliders, id.slot);
    } else {
        gait_tree_remove(&world->tree, gone.leaf);
    }
    colliders[gone.older].newer = gone.newer;
    colliders[gone.newer].older = gone.older;
    colliders[id.slot] = (gait_collider){.id.generation = id.generation, .newer = world->free_slot};
    /* A slot that has run out of generations is never used again. */
    if (id.generation < UINT32_MAX) world->free_slot = id.slot;
    world->count--;
    world->on_layer[gone.traits.layer]--;
    note_change(world, &gone);
    if (gone.character) gait_character_free(world, gone.character);
    return true;
}

static gait_shape shape_of(const gait_collider *collider)
{
    gait_shape shape = {.kind = collider->kind};
    if (shape.kind == GAIT_SHAPE_BOX) {
        shape.half_extents = collider->half_extents;
    } else if (shape.kind == GAIT_SHAPE_MESH) {
        shape.mesh = collider->mesh;
    } else {
        shape.a = collider->capsule.a;
        shape.b = collider->capsule.b;
        shape.radius = collider->capsule.radius;
    }
    return shape;
}

bool gait_world_get(const gait_world *world, gait_collider_id id, gait_collider_desc *desc)
{
    const gait_collider *collider = gait_world_find(world, id);
    if (!collider) return false;
    *desc = (gait_collider_desc){shape_of(collider), collider->position, collider->rotation,
                                 collider->traits};
    return true;
}

bool gait_world_bounds(const gait_world *world, gait_collider_id id, gait_bounds *bounds)
{
    const gait_collider *collider = gait_world_find(world, id);
    if (collider) *bounds = gait_collider_bounds(collider);
    return collider != NULL;
}

static gait_collider *find_to_change(gait_world *world, gait_collider_id id, gait_error *error)
{
    if (gait_world_find(world, id)) return &world->colliders.items[id.slot];
    gait_error_set(error, GAIT_ERROR_ARGUMENT, "the collider is not in this world, or was removed");
    return NULL;
}

bool gait_world_set_pose(gait_world *world, gait_collider_id id, gait_vec3 position,
                         gait_quat rotation, gait_error *error)
{
    gait_collider *collider = find_to_change(world, id, error);
    if (!collider || !check_pose(position, &rotation, error)) return false;
    if (collider->character) {
        return gait_fail(error, GAIT_ERROR_ARGUMENT,
                         "the collider is a character's; move or teleport the character instead");
    }
    if (v3_equal(position, collider->position) && gait_quat_equal(rotation, collider->rotation)) {
        return true;
    }
    note_change(world, collider);
    store_pose(collider, position, rotation);
    gait_bounds bounds = gait_collider_bounds(collider);
    if (is_obstacle(collider)) gait_changes_mark(&world->changes, bounds);
    gait_tree_move(&world->tree, collider->leaf, bounds);
    return true;
}

bool gait_world_set_traits(gait_world *world, gait_collider_id id,
                           const gait_collider_traits *traits, gait_error *error)
{
    gait_collider *collider = find_to_change(world, id, error);
    if (!collider || !check_traits(traits, error)) return false;
    note_change(world, collider);
    world->on_layer[collider->traits.layer]--;
    collider->traits = *traits;
    count_on_layer(world, collider);
    note_change(world, collider);
    /* What blocks a character depends on its traits, so what it has gathered is out of date. */
    if (collider->character) gait_changes_mark(&world->changes, gait_collider_bounds(collider));
    return true;
}
