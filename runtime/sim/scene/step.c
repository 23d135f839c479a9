/* A scene from tick to tick. */
#include "dynamics/hash.h"
#include "sim/scene/scene.h"

/* Sixty sixtieths do not quite make one. */
static const double ROUNDING = 1e-9;

void gait_scene_begin_tick(gait_scene *scene)
{
    for (size_t i = 0; i < scene->dynamics.walkers.count; i++) {
        gait_walker *walker = &scene->dynamics.walkers.items[i];
        gait_character_take_travel(walker->character);
        walker->previous_position = walker->state->position;
        walker->previous_basis = walker->state->basis;
        walker->previous_yaw = walker->yaw;
    }
    gait_store_queries(scene->store)->count = 0;
}

void gait_scene_end_tick(gait_scene *scene, double dt)
{
    for (size_t i = 0; i < scene->dynamics.walkers.count; i++) {
        gait_walker *walker = &scene->dynamics.walkers.items[i];
        walker->velocity = v3_scale(gait_character_take_travel(walker->character), 1.0 / dt);
    }
    gait_scene_follow(scene, NULL);
}

bool gait_scene_remove_after(gait_scene *scene, gait_collider_id id, double seconds)
{
    for (size_t i = 0; i < scene->countdowns.count; i++) {
        gait_countdown *countdown = &scene->countdowns.items[i];
        if (countdown->id.slot != id.slot) continue;
        if (gait_collider_equal(countdown->id, id)) seconds = gait_min(seconds, countdown->seconds);
        *countdown = (gait_countdown){id, seconds};
        return true;
    }
    return gait_array_push(&scene->world->allocator, &scene->countdowns,
                           (gait_countdown){id, seconds});
}

static void count_down(gait_scene *scene, double dt)
{
    size_t kept = 0;
    for (size_t i = 0; i < scene->countdowns.count; i++) {
        gait_countdown countdown = scene->countdowns.items[i];
        countdown.seconds -= dt;
        if (countdown.seconds <= ROUNDING) gait_scene_remove(scene, countdown.id);
        if (gait_world_find(scene->world, countdown.id))
            scene->countdowns.items[kept++] = countdown;
    }
    scene->countdowns.count = kept;
}

bool gait_scene_step(gait_scene *scene, double dt, gait_error *error)
{
    bool complete = gait_dynamics_step(&scene->dynamics, dt, error);
    for (size_t i = 0; i < scene->dynamics.walkers.count; i++) {
        gait_walker *walker = &scene->dynamics.walkers.items[i];
        if (walker->turned == 0.0 || gait_scene_properties(scene, walker->id)->actor != 0) continue;
        walker->yaw = remainder(walker->yaw + walker->turned, 360.0);
    }
    count_down(scene, dt);
    gait_scene_follow(scene, NULL);
    return complete;
}

bool gait_scene_find_events(gait_scene *scene, gait_error *error)
{
    gait_scene_follow(scene, NULL);
    if (gait_events_compare(&scene->dynamics)) return true;
    return gait_fail(error, GAIT_ERROR_LIMIT, "more than %d touches or events in one step",
                     GAIT_MAX_TOUCHES);
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return text ? gait_hash_bytes(hash, text, strlen(text) + 1) : hash;
}

/* Looks and labels are left out, so that a recording outlives a change of paint. */
uint64_t gait_scene_hash(const gait_scene *scene, uint64_t hash)
{
    hash = gait_dynamics_hash(&scene->dynamics, hash);
    for (gait_collider_id id = {0}; gait_world_next(scene->world, &id);) {
        const gait_collider_properties *properties = gait_scene_properties(scene, id);
        unsigned layer = gait_world_find(scene->world, id)->traits.layer;
        hash = hash_text(hash_text(hash, properties->name), scene->layers[layer]);
        if (!properties->look.asset) continue;
        hash = gait_hash_integer(hash ^ properties->look.asset->model->hash, properties->look.part);
    }
    for (size_t i = 0; i < scene->attachments.count; i++) {
        const gait_attachment *attachment = &scene->attachments.items[i];
        hash = gait_hash_pose(gait_hash_id(hash, attachment->id), attachment->offset);
    }
    for (size_t i = 0; i < scene->countdowns.count; i++) {
        const gait_countdown *countdown = &scene->countdowns.items[i];
        hash = gait_hash_double(gait_hash_id(hash, countdown->id), countdown->seconds);
    }
    return hash;
}
