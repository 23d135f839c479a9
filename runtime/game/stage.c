/* Making and destroying a stage and its colliders. */
#include "game/stage.h"
#include "collision/collider.h"
#include <string.h>

gait_stage *gait_stage_create(const gait_allocator *allocator, gait_store *store, gait_error *error)
{
    gait_world_desc desc = {0};
    if (allocator) desc.allocator = *allocator;
    gait_world *world = gait_world_create(&desc, error);
    if (!world) return NULL;
    gait_stage *stage = gait_allocate(allocator, sizeof *stage);
    if (!stage) {
        gait_world_destroy(world);
        gait_fail_memory(error);
        return NULL;
    }
    stage->world = world;
    stage->store = store;
    gait_dynamics_init(&stage->dynamics, world);
    if (gait_stage_make_layer(stage, "default", UINT64_MAX, error) < 0 ||
        gait_stage_make_layer(stage, "player", UINT64_MAX, error) < 0) {
        gait_stage_destroy(stage);
        return NULL;
    }
    return stage;
}

void gait_stage_destroy(gait_stage *stage)
{
    if (!stage) return;
    gait_allocator allocator = stage->world->allocator;
    gait_stage_forget_departed(stage, stage->departed.count);
    for (size_t i = 0; i < stage->props.count; i++) {
        gait_string_free(&allocator, stage->props.items[i].name);
    }
    for (size_t i = 0; i < stage->labels.count; i++) {
        gait_string_free(&allocator, stage->labels.items[i].text);
    }
    for (size_t i = 0; i < stage->layer_count; i++) gait_string_free(&allocator, stage->layers[i]);
    gait_array_free(&allocator, &stage->props);
    gait_array_free(&allocator, &stage->labels);
    gait_array_free(&allocator, &stage->attachments);
    gait_array_free(&allocator, &stage->countdowns);
    gait_array_free(&allocator, &stage->departed);
    gait_dynamics_free(&stage->dynamics);
    gait_world_destroy(stage->world);
    gait_free(&allocator, stage, sizeof *stage);
}

gait_prop_desc gait_prop_defaults(void)
{
    return (gait_prop_desc){.pose.rotation = GAIT_NO_ROTATION,
                            .look = {.color = {1.0f, 1.0f, 1.0f, 1.0f}, .visible = true},
                            .solid = true};
}

static bool is_below(size_t count, int limit, const char *what, gait_error *error)
{
    if (count < (size_t)limit) return true;
    return gait_fail(error, GAIT_ERROR_LIMIT, "a world can hold at most %d %s", limit, what);
}

/* After this, any new collider has a prop waiting for it. */
static bool make_room(gait_stage *stage, gait_motion motion, gait_error *error)
{
    const gait_dynamics *dynamics = &stage->dynamics;
    size_t bodies = motion == GAIT_BODY ? dynamics->bodies.count : 0;
    size_t walkers = motion == GAIT_WALKER ? dynamics->walkers.count : 0;
    if (!is_below(stage->world->count, GAIT_STAGE_MAX_COLLIDERS, "colliders", error) ||
        !is_below(bodies, GAIT_STAGE_MAX_BODIES, "rigid bodies", error) ||
        !is_below(walkers, GAIT_STAGE_MAX_CHARACTERS, "characters", error)) {
        return false;
    }
    while (stage->props.count < stage->world->colliders.count + 2) {
        if (!gait_array_push(&stage->world->allocator, &stage->props, (gait_prop){0})) {
            return gait_fail_memory(error);
        }
    }
    return true;
}

/* Finishes a collider that was just added to the world, or takes it out again. */
static bool take_in(gait_stage *stage, gait_collider_id id, const gait_prop_desc *desc,
                    gait_error *error)
{
    gait_prop *prop = gait_stage_prop(stage, id);
    *prop = (gait_prop){.look = desc->look, .maker = stage->maker};
    if (gait_stage_set_name(stage, id, desc->name, error) &&
        gait_dynamics_add(&stage->dynamics, id, desc->motion, desc->mass, error)) {
        return true;
    }
    gait_string_free(&stage->world->allocator, prop->name);
    *prop = (gait_prop){0};
    gait_world_remove(stage->world, id);
    return false;
}

bool gait_stage_add(gait_stage *stage, const gait_prop_desc *desc, gait_collider_id *id,
                    gait_error *error)
{
    int layer = desc->layer ? gait_stage_make_layer(stage, desc->layer, 0, error) : 0;
    if (layer < 0 || !make_room(stage, desc->motion, error)) return false;

    gait_collider_desc collider = {desc->shape, desc->pose.position, desc->pose.rotation,
                                   .traits = {.layer = (unsigned)layer,
                                              .trigger = desc->trigger,
                                              .decoration = !desc->solid && !desc->trigger}};
    if (desc->look.asset) {
        const gait_mesh *mesh =
            gait_store_mesh(stage->store, desc->look.asset, desc->look.part, error);
        if (!mesh) return false;
        collider.shape = (gait_shape){GAIT_SHAPE_MESH, .mesh = mesh};
    }
    return gait_world_add(stage->world, &collider, id, error) && take_in(stage, *id, desc, error);
}

bool gait_stage_add_character(gait_stage *stage, const gait_character_desc *desc, const char *layer,
                              gait_collider_id *id, gait_error *error)
{
    int number = layer ? gait_stage_make_layer(stage, layer, 0, error) : 1;
    if (number < 0 || !make_room(stage, GAIT_WALKER, error)) return false;

    gait_character_desc on_layer = *desc;
    on_layer.layer = (unsigned)number;
    gait_character *character = gait_character_create(stage->world, &on_layer, error);
    if (!character) return false;
    gait_prop_desc prop = gait_prop_defaults();
    prop.motion = GAIT_WALKER;
    *id = gait_character_collider(character);
    return take_in(stage, *id, &prop, error);
}

static void remove_one(gait_stage *stage, gait_collider_id id)
{
    gait_stage_detach(stage, id);
    const gait_collider *collider = gait_world_find(stage->world, id);
    gait_prop *prop = gait_stage_prop(stage, id);
    gait_departed departed = {id, prop->name, collider->traits.layer, prop->actor,
                              collider->character != NULL};
    if (!gait_array_push(&stage->world->allocator, &stage->departed, departed)) {
        gait_string_free(&stage->world->allocator, prop->name);
    }
    *prop = (gait_prop){0};
    gait_dynamics_remove(&stage->dynamics, id);
}

void gait_stage_remove(gait_stage *stage, gait_collider_id id)
{
    if (!gait_world_find(stage->world, id)) return;
    const gait_walker *walker = gait_walker_of(&stage->dynamics, id);
    while (walker && walker->attached.slot != 0) remove_one(stage, walker->attached);
    remove_one(stage, id);
}

void gait_stage_remove_made_by(gait_stage *stage, uint32_t maker)
{
    for (size_t i = stage->attachments.count; i-- > 0;) {
        const gait_attachment *attachment = &stage->attachments.items[i];
        if (attachment->maker == maker) gait_stage_detach(stage, attachment->id);
    }
    /* From the top, so that the same slots are handed out in the same order again. */
    for (size_t slot = stage->world->colliders.count; slot-- > 1;) {
        gait_collider_id id = stage->world->colliders.items[slot].id;
        if (id.slot != 0 && gait_stage_prop(stage, id)->maker == maker)
            gait_stage_remove(stage, id);
    }
    for (size_t i = stage->labels.count; i-- > 0;) {
        gait_label *label = &stage->labels.items[i];
        if (label->maker == maker) gait_stage_remove_label(stage, label);
    }
}

const gait_departed *gait_stage_departed(const gait_stage *stage, gait_collider_id id)
{
    for (size_t i = stage->departed.count; i-- > 0;) {
        if (gait_collider_equal(stage->departed.items[i].id, id)) return &stage->departed.items[i];
    }
    return NULL;
}

void gait_stage_forget_departed(gait_stage *stage, size_t count)
{
    if (count == 0) return;
    gait_departed *departed = stage->departed.items;
    for (size_t i = 0; i < count; i++) gait_string_free(&stage->world->allocator, departed[i].name);
    stage->departed.count -= count;
    memmove(departed, departed + count, stage->departed.count * sizeof *departed);
}

void gait_stage_listen(gait_stage *stage, gait_collider_id id, unsigned callback_hears,
                       unsigned actor_hears)
{
    gait_prop *prop = gait_stage_prop(stage, id);
    prop->callback_hears = callback_hears;
    prop->actor_hears = actor_hears;
    gait_events_listen(&stage->dynamics, id, callback_hears | actor_hears);
}

bool gait_stage_bounds(const gait_stage *stage, gait_bounds *bounds)
{
    bool found = false;
    for (gait_collider_id id = {0}; gait_world_next(stage->world, &id);) {
        const gait_collider *collider = gait_world_find(stage->world, id);
        if (collider->traits.trigger || collider->traits.decoration) continue;
        if (collider->traits.owner.slot != 0) continue;
        if (gait_thing_of(&stage->dynamics, id)->motion >= GAIT_BODY) continue;
        gait_bounds own = gait_collider_bounds(collider);
        *bounds = found ? gait_bounds_joined(*bounds, own) : own;
        found = true;
    }
    return found;
}

static void mark_assets(const gait_stage *stage)
{
    for (size_t i = 0; i < stage->props.count; i++) {
        gait_asset *asset = stage->props.items[i].look.asset;
        if (asset) asset->marked = true;
    }
}

gait_hold *gait_stage_hold(const gait_stage *stage)
{
    mark_assets(stage);
    return gait_store_hold_marked(stage->store);
}

void gait_stage_collect(const gait_stage *stage)
{
    mark_assets(stage);
    gait_store_free_unmarked(stage->store);
}
