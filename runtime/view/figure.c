#include "view/figure.h"

#include "sim/scene/attachments.h"
#include <stdio.h>

static gait_outfit outfit_of(const gait_style *style)
{
    if (!style) return (gait_outfit){.yaw = (double)NAN};
    return (gait_outfit){style->model.file, style->model.clips, style->path, style->model.yaw};
}

gait_figure gait_figure_of(const gait_actors *actors, const gait_actor *actor, double blend)
{
    const gait_walker *walker = gait_actor_walker(actors, actor);
    const gait_character_state *state = walker->state;
    return (gait_figure){
        .character = walker->character,
        .position = gait_scene_blended_pose(actors->scene, actor->id, blend).position,
        .yaw = gait_blended_yaw(walker, blend),
        .basis = gait_quat_equal(walker->previous_basis, state->basis)
                     ? state->basis
                     : gait_quat_slerp(walker->previous_basis, state->basis, blend),
        .velocity = walker->velocity,
        .radius = state->radius,
        .height = state->height,
        .standing_height = actor->style ? actor->style->capsule.height : state->height,
        .grounded = state->grounded,
        .outfit = outfit_of(actor->style)};
}

size_t gait_figure_animator(const gait_actor *actor, gait_reading *readings, size_t capacity)
{
    size_t count = actor->animator.count < capacity ? actor->animator.count : capacity;
    for (size_t i = 0; i < count; i++) {
        const gait_animator_value *value = &actor->animator.items[i];
        gait_reading *reading = &readings[i];
        gait_copy_cut(reading->name, sizeof reading->name, value->name);
        reading->number = value->type == LUA_TSTRING ? (double)NAN : value->number;
        const char *text = value->type == LUA_TSTRING ? value->text
                           : value->number != 0.0     ? "true"
                                                      : "false";
        gait_copy_cut(reading->text, sizeof reading->text, text);
        if (value->type == LUA_TNUMBER) {
            snprintf(reading->text, sizeof reading->text, "%.2f", value->number);
        }
    }
    return count;
}
