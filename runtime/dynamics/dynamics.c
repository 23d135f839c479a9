/* Keeping the lists of what moves in step with the world's colliders. */
#include "dynamics/dynamics.h"

#include "base/error.h"

static size_t filter_size(size_t ignore_count)
{
    return sizeof(gait_kept_filter) + ignore_count * sizeof(gait_collider_id);
}

static void free_filter(gait_dynamics *dynamics, gait_kept_filter *kept)
{
    if (kept) gait_free(&dynamics->world->allocator, kept, filter_size(kept->filter.ignore_count));
}

void gait_dynamics_init(gait_dynamics *dynamics, gait_world *world)
{
    *dynamics = (gait_dynamics){.world = world, .gravity = 9.81};
}

void gait_dynamics_free(gait_dynamics *dynamics)
{
    const gait_allocator *allocator = &dynamics->world->allocator;
    for (size_t i = 0; i < dynamics->entities.count; i++) {
        free_filter(dynamics, dynamics->entities.items[i].filter);
    }
    for (size_t i = 0; i < dynamics->bodies.count; i++) {
        gait_array_free(allocator, &dynamics->bodies.items[i].contacts);
    }
    gait_array_free(allocator, &dynamics->entities);
    gait_array_free(allocator, &dynamics->platforms);
    gait_array_free(allocator, &dynamics->bodies);
    gait_array_free(allocator, &dynamics->walkers);
    gait_array_free(allocator, &dynamics->events.touches);
    gait_array_free(allocator, &dynamics->events.noted);
    gait_array_free(allocator, &dynamics->events.queue);
}

static gait_walker new_walker(const gait_collider *collider)
{
    const gait_character_state *state = gait_character_get(collider->character);
    return (gait_walker){.id = collider->id,
                         .character = collider->character,
                         .state = state,
                         .previous_position = state->position,
                         .previous_basis = state->basis};
}

static bool enlist(gait_dynamics *dynamics, const gait_collider *collider, gait_entity *entity,
                   double mass)
{
    const gait_allocator *allocator = &dynamics->world->allocator;
    gait_pose pose = {collider->position, collider->rotation};
    switch (entity->motion) {
    case GAIT_PLATFORM:
        entity->index = (uint32_t)dynamics->platforms.count;
        return gait_array_push(allocator, &dynamics->platforms,
                               (gait_platform){collider->id, pose, pose, .target = pose});
    case GAIT_BODY:
        entity->index = (uint32_t)dynamics->bodies.count;
        return gait_array_push(allocator, &dynamics->bodies, gait_body_new(collider, mass));
    case GAIT_WALKER:
        entity->index = (uint32_t)dynamics->walkers.count;
        return gait_array_push(allocator, &dynamics->walkers, new_walker(collider));
    default: return true;
    }
}

bool gait_dynamics_add(gait_dynamics *dynamics, gait_collider_id id, gait_motion motion,
                       double mass, gait_error *error)
{
    const gait_collider *collider = gait_world_find(dynamics->world, id);
    if (motion == GAIT_BODY && !gait_body_check(collider, mass, error)) return false;
    while (dynamics->entities.count <= id.slot) {
        if (!gait_array_push(&dynamics->world->allocator, &dynamics->entities, (gait_entity){0})) {
            return gait_fail_memory(error);
        }
    }
    gait_entity entity = {.motion = motion, .friction = 0.6};
    if (!enlist(dynamics, collider, &entity, mass)) return gait_fail_memory(error);
    *gait_entity_of(dynamics, id) = entity;
    dynamics->events.trigger_count += collider->traits.trigger;
    dynamics->events.trigger_changes += collider->traits.trigger;
    gait_dynamics_wake_near(dynamics, id);
    return true;
}

/* The last of the list takes its place. */
#define DELIST(dynamics, list, place)                                      \
    do {                                                                   \
        (list).items[place] = (list).items[--(list).count];                \
        gait_entity_of(dynamics, (list).items[place].id)->index = (place); \
    } while (0)

void gait_dynamics_remove(gait_dynamics *dynamics, gait_collider_id id)
{
    gait_dynamics_wake_near(dynamics, id);
    gait_events_listen(dynamics, id, 0);
    dynamics->events.trigger_count -= gait_world_find(dynamics->world, id)->traits.trigger;

    gait_entity entity = *gait_entity_of(dynamics, id);
    if (entity.motion == GAIT_BODY) {
        gait_array_free(&dynamics->world->allocator,
                        &dynamics->bodies.items[entity.index].contacts);
        DELIST(dynamics, dynamics->bodies, entity.index);
    }
    if (entity.motion == GAIT_PLATFORM) DELIST(dynamics, dynamics->platforms, entity.index);
    if (entity.motion == GAIT_WALKER) DELIST(dynamics, dynamics->walkers, entity.index);
    *gait_entity_of(dynamics, id) = (gait_entity){0};
    gait_world_remove(dynamics->world, id);
    free_filter(dynamics, entity.filter);
}

bool gait_dynamics_set_platform(gait_dynamics *dynamics, gait_collider_id id, bool is_platform)
{
    gait_entity entity = *gait_entity_of(dynamics, id);
    if (is_platform == (entity.motion == GAIT_PLATFORM)) return true;
    if (!is_platform) DELIST(dynamics, dynamics->platforms, entity.index);
    entity.motion = is_platform ? GAIT_PLATFORM : GAIT_FIXED;
    entity.index = 0;
    if (!enlist(dynamics, gait_world_find(dynamics->world, id), &entity, 0.0)) return false;
    *gait_entity_of(dynamics, id) = entity;
    gait_dynamics_wake_near(dynamics, id);
    return true;
}

void gait_dynamics_teleport(gait_dynamics *dynamics, gait_collider_id id, gait_pose pose)
{
    gait_dynamics_wake_near(dynamics, id);
    gait_dynamics_set_pose(dynamics, id,
                           (gait_pose){gait_within_reach(pose.position), pose.rotation});
    gait_dynamics_wake_near(dynamics, id);

    pose = gait_dynamics_pose(dynamics, id);
    gait_body *body = gait_body_of(dynamics, id);
    if (body) {
        body->previous = pose;
        body->contacts.count = 0;
    }
    gait_platform *platform = gait_platform_of(dynamics, id);
    if (platform) *platform = (gait_platform){id, pose, pose, .target = pose};
}

void gait_dynamics_set_traits(gait_dynamics *dynamics, gait_collider_id id,
                              const gait_collider_traits *traits)
{
    gait_dynamics_wake_near(dynamics, id);
    dynamics->events.trigger_count -= gait_world_find(dynamics->world, id)->traits.trigger;
    dynamics->events.trigger_count += traits->trigger;
    dynamics->events.trigger_changes += traits->trigger;
    gait_world_set_traits(dynamics->world, id, traits, NULL);
    gait_dynamics_wake_near(dynamics, id);
}

gait_kept_filter *gait_dynamics_new_filter(gait_dynamics *dynamics, size_t ignore_count)
{
    gait_kept_filter *kept = gait_allocate(&dynamics->world->allocator, filter_size(ignore_count));
    if (kept) kept->filter = (gait_filter){.ignore = kept->ignore, .ignore_count = ignore_count};
    return kept;
}

bool gait_dynamics_set_filter(gait_dynamics *dynamics, gait_collider_id id, gait_kept_filter *kept)
{
    gait_entity *entity = gait_entity_of(dynamics, id);
    if (!kept && !entity->filter) return true;
    const gait_collider *collider = gait_world_find(dynamics->world, id);
    gait_filter *filter = kept ? &kept->filter : NULL;
    if (kept) filter->skip_layers = kept->except | (kept->has_layers ? ~kept->layers : 0);
    if (collider->character && !gait_character_set_filter(collider->character, filter, NULL)) {
        free_filter(dynamics, kept);
        return false;
    }
    if (kept) filter->ghosts = true;

    gait_collider_traits traits = collider->traits;
    if (!collider->character) traits.blocks = filter;
    gait_dynamics_set_traits(dynamics, id, &traits);
    free_filter(dynamics, entity->filter);
    entity->filter = kept;
    return true;
}

void gait_dynamics_set_gravity(gait_dynamics *dynamics, double gravity)
{
    if (gravity == dynamics->gravity) return;
    dynamics->gravity = gravity;
    for (size_t i = 0; i < dynamics->bodies.count; i++) gait_body_wake(&dynamics->bodies.items[i]);
}
