/* A stage from tick to tick. */
#include "dynamics/hash.h"
#include "game/stage.h"

/* Sixty sixtieths do not quite make one. */
static const double ROUNDING = 1e-9;

void gait_stage_begin_tick(gait_stage *stage)
{
    for (size_t i = 0; i < stage->dynamics.walkers.count; i++) {
        gait_walker *walker = &stage->dynamics.walkers.items[i];
        gait_character_take_travel(walker->character);
        walker->previous_position = walker->state->position;
        walker->previous_basis = walker->state->basis;
        walker->previous_yaw = walker->yaw;
    }
    gait_store_queries(stage->store)->count = 0;
}

void gait_stage_end_tick(gait_stage *stage, double dt)
{
    for (size_t i = 0; i < stage->dynamics.walkers.count; i++) {
        gait_walker *walker = &stage->dynamics.walkers.items[i];
        walker->velocity = v3_scale(gait_character_take_travel(walker->character), 1.0 / dt);
    }
    gait_stage_follow(stage, NULL);
}

bool gait_stage_remove_after(gait_stage *stage, gait_collider_id id, double seconds)
{
    for (size_t i = 0; i < stage->countdowns.count; i++) {
        gait_countdown *countdown = &stage->countdowns.items[i];
        if (countdown->id.slot != id.slot) continue;
        if (gait_collider_equal(countdown->id, id)) seconds = gait_min(seconds, countdown->seconds);
        *countdown = (gait_countdown){id, seconds};
        return true;
    }
    return gait_array_push(&stage->world->allocator, &stage->countdowns,
                           (gait_countdown){id, seconds});
}

static void count_down(gait_stage *stage, double dt)
{
    size_t kept = 0;
    for (size_t i = 0; i < stage->countdowns.count; i++) {
        gait_countdown countdown = stage->countdowns.items[i];
        countdown.seconds -= dt;
        if (countdown.seconds <= ROUNDING) gait_stage_remove(stage, countdown.id);
        if (gait_world_find(stage->world, countdown.id))
            stage->countdowns.items[kept++] = countdown;
    }
    stage->countdowns.count = kept;
}

bool gait_stage_step(gait_stage *stage, double dt, gait_error *error)
{
    bool complete = gait_dynamics_step(&stage->dynamics, dt, error);
    for (size_t i = 0; i < stage->dynamics.walkers.count; i++) {
        gait_walker *walker = &stage->dynamics.walkers.items[i];
        if (walker->turned == 0.0 || gait_stage_prop(stage, walker->id)->actor != 0) continue;
        walker->yaw = remainder(walker->yaw + walker->turned, 360.0);
    }
    count_down(stage, dt);
    gait_stage_follow(stage, NULL);
    return complete;
}

bool gait_stage_find_events(gait_stage *stage, gait_error *error)
{
    gait_stage_follow(stage, NULL);
    if (gait_events_compare(&stage->dynamics)) return true;
    return gait_fail(error, GAIT_ERROR_LIMIT, "more than %d touches or events in one step",
                     GAIT_MAX_TOUCHES);
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    return text ? gait_hash_bytes(hash, text, strlen(text) + 1) : hash;
}

/* Looks and labels are left out, so that a recording outlives a change of paint. */
uint64_t gait_stage_hash(const gait_stage *stage, uint64_t hash)
{
    hash = gait_dynamics_hash(&stage->dynamics, hash);
    for (gait_collider_id id = {0}; gait_world_next(stage->world, &id);) {
        const gait_prop *prop = gait_stage_prop(stage, id);
        unsigned layer = gait_world_find(stage->world, id)->traits.layer;
        hash = hash_text(hash_text(hash, prop->name), stage->layers[layer]);
        if (!prop->look.asset) continue;
        hash = gait_hash_integer(hash ^ prop->look.asset->model->hash, prop->look.part);
    }
    for (size_t i = 0; i < stage->attachments.count; i++) {
        const gait_attachment *attachment = &stage->attachments.items[i];
        hash = gait_hash_pose(gait_hash_id(hash, attachment->id), attachment->offset);
    }
    for (size_t i = 0; i < stage->countdowns.count; i++) {
        const gait_countdown *countdown = &stage->countdowns.items[i];
        hash = gait_hash_double(gait_hash_id(hash, countdown->id), countdown->seconds);
    }
    return hash;
}
