#include "dynamics/hash.h"

#include "character/character.h"
#include "collision/world/hash.h"

uint64_t gait_hash_pose(uint64_t hash, gait_pose pose)
{
    return gait_hash_rotation(gait_hash_vec3(hash, pose.position), pose.rotation);
}

static uint64_t hash_doubles(uint64_t hash, const double *values, size_t count)
{
    for (size_t i = 0; i < count; i++) hash = gait_hash_double(hash, values[i]);
    return hash;
}

static uint64_t hash_vectors(uint64_t hash, const gait_vec3 *values, size_t count)
{
    for (size_t i = 0; i < count; i++) hash = gait_hash_vec3(hash, values[i]);
    return hash;
}

static uint64_t hash_velocity(uint64_t hash, gait_velocity velocity)
{
    return gait_hash_vec3(gait_hash_vec3(hash, velocity.linear), velocity.angular);
}

static uint64_t hash_entity(uint64_t hash, const gait_entity *entity)
{
    const gait_kept_filter *kept = entity->filter;
    hash = gait_hash_integer(hash, (uint64_t)entity->event_mask << 8 | entity->motion << 1 |
                                       (kept != NULL));
    hash = gait_hash_double(gait_hash_double(hash, entity->friction), entity->bounce);
    if (!kept) return hash;
    hash = gait_hash_integer(gait_hash_filter(hash, &kept->filter), kept->has_layers);
    return gait_hash_integer(gait_hash_integer(hash, kept->layers), kept->except);
}

static uint64_t hash_platform(uint64_t hash, const gait_platform *platform)
{
    hash = gait_hash_pose(gait_hash_collider_id(hash, platform->id), platform->previous);
    hash = gait_hash_pose(gait_hash_pose(hash, platform->reached), platform->target);
    return gait_hash_integer(hash_velocity(hash, platform->velocity), platform->moving);
}

static uint64_t hash_cached_contact(uint64_t hash, const gait_cached_contact *cached)
{
    size_t count = (size_t)cached->count;
    const gait_vec3 vectors[] = {cached->normal, cached->forces.friction, cached->forces.rolling};
    hash = gait_hash_integer(gait_hash_collider_id(hash, cached->other), count);
    hash = hash_vectors(hash_vectors(hash, vectors, GAIT_COUNT(vectors)), cached->arms, count);
    return hash_doubles(hash, cached->forces.normal, count);
}

static uint64_t hash_body(uint64_t hash, const gait_body *body)
{
    const double numbers[] = {body->mass,          body->drag,         body->rolling_friction,
                              body->gravity_scale, body->time_at_rest, body->asleep};
    const gait_vec3 vectors[] = {body->force, body->torque, body->deck_velocity, body->strayed,
                                 body->twisted};
    hash = hash_velocity(gait_hash_collider_id(hash, body->id), body->velocity);
    hash = hash_doubles(hash, numbers, GAIT_COUNT(numbers));
    hash = hash_vectors(hash, vectors, GAIT_COUNT(vectors));
    hash = gait_hash_integer(hash, body->contacts.count);
    for (size_t i = 0; i < body->contacts.count; i++) {
        hash = hash_cached_contact(hash, &body->contacts.items[i]);
    }
    return hash;
}

static uint64_t hash_walker(uint64_t hash, const gait_walker *walker)
{
    const double numbers[] = {walker->turned, walker->phasing, walker->fall_speed, walker->yaw};
    hash = gait_character_hash(walker->character, gait_hash_collider_id(hash, walker->id));
    hash = hash_doubles(hash, numbers, GAIT_COUNT(numbers));
    return gait_hash_collider_id(gait_hash_vec3(hash, walker->velocity), walker->attached);
}

static uint64_t hash_pairs(uint64_t hash, const gait_touching_pair *pairs, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const gait_touching_pair *pair = &pairs[i];
        for (int side = 0; side < 2; side++) {
            hash = gait_hash_integer(gait_hash_collider_id(hash, pair->ids[side]),
                                     pair->orders[side] << 1 | pair->entered[side]);
        }
        hash = gait_hash_integer(gait_hash_double(hash, pair->when),
                                 2u * pair->trigger + pair->passed);
    }
    return gait_hash_integer(hash, count);
}

static uint64_t hash_event(uint64_t hash, const gait_event *event)
{
    const gait_contact *contact = &event->contact;
    const gait_vec3 vectors[] = {contact->point, contact->normal, contact->direction};
    hash = gait_hash_collider_id(gait_hash_collider_id(hash, event->self), event->other);
    hash = gait_hash_double(hash_vectors(hash, vectors, GAIT_COUNT(vectors)), contact->distance);
    return gait_hash_integer(hash, 2u * event->kind + contact->below);
}

static uint64_t hash_events(uint64_t hash, const gait_events *events)
{
    hash = hash_pairs(hash, events->touches.items, events->touches.count);
    hash = hash_pairs(hash, events->noted.items, events->noted.count);
    for (size_t i = 0; i < events->queue.count; i++)
        hash = hash_event(hash, &events->queue.items[i]);
    hash = gait_hash_integer(gait_hash_integer(hash, events->queue.count), events->taken);
    return gait_hash_integer(gait_hash_double(hash, events->clock), events->overflowed);
}

/* Left out are the earlier poses of bodies and characters, which are only drawn from, and the
 * counts and radii that follow from the rest; and `work`, which each step starts afresh. Each list
 * goes in its own order, which is that of a step. */
uint64_t gait_dynamics_hash(const gait_dynamics *dynamics, uint64_t hash)
{
    hash = gait_hash_integer(gait_hash_double(hash, dynamics->gravity), dynamics->steps);
    hash = gait_world_hash(dynamics->world, hash);
    for (gait_collider_id id = {0}; gait_world_next(dynamics->world, &id);) {
        hash = hash_entity(hash, gait_entity_of(dynamics, id));
    }
    for (size_t i = 0; i < dynamics->platforms.count; i++) {
        hash = hash_platform(hash, &dynamics->platforms.items[i]);
    }
    for (size_t i = 0; i < dynamics->bodies.count; i++)
        hash = hash_body(hash, &dynamics->bodies.items[i]);
    for (size_t i = 0; i < dynamics->walkers.count; i++) {
        hash = hash_walker(hash, &dynamics->walkers.items[i]);
    }
    return hash_events(hash, &dynamics->events);
}
