#include "app/scene/options.h"

#include <stdlib.h>
#include <string.h>

static const gait_srgba UNPAINTED = {0.80f, 0.80f, 0.80f, 1.0f};
static const gait_srgba UNPAINTED_MOVER = {0.93f, 0.66f, 0.36f, 1.0f};
static const gait_srgba AS_MODELLED = {1.0f, 1.0f, 1.0f, 1.0f};
static const float TRIGGER_OPACITY = 0.35f;

/* How quickly the eye adjusts on going in or out, per second. */
static const double ADJUSTING = 2.0;

gait_draw_list_builder *gait_draw_list_builder_create(gait_error *error)
{
    gait_draw_list_builder *builder = calloc(1, sizeof *builder);
    if (!builder) gait_fail_memory(error);
    return builder;
}

void gait_draw_list_builder_destroy(gait_draw_list_builder *builder)
{
    if (!builder) return;
    gait_draw_list_free(&builder->draw_list);
    gait_figure_models_free(&builder->models);
    gait_string_free(NULL, builder->player_model);
    free(builder);
}

bool gait_draw_list_builder_set_model(gait_draw_list_builder *builder, const char *path,
                                      gait_error *error)
{
    gait_draw_list_warnings warnings = {0};
    gait_figure_models_free(&builder->models);
    if (path && !gait_figure_model_at(&builder->models, path, true, &warnings)) {
        if (warnings.count == 0) return gait_fail_memory(error);
        return gait_fail(error, warnings.items[0].status, "%s", warnings.items[0].message);
    }
    char *copy = path ? gait_string_copy(NULL, path) : NULL;
    if (path && !copy) return gait_fail_memory(error);
    gait_string_free(NULL, builder->player_model);
    builder->player_model = copy;
    for (size_t i = 0; i < warnings.count; i++) {
        gait_draw_list_warn(&builder->warnings, &warnings.items[i]);
    }
    return true;
}

bool gait_draw_list_builder_take_warning(gait_draw_list_builder *builder, gait_error *warning)
{
    gait_draw_list_warnings *warnings = &builder->warnings;
    if (warnings->count == 0) return false;
    *warning = warnings->items[0];
    memmove(warnings->items, warnings->items + 1, --warnings->count * sizeof *warning);
    return true;
}

static bool has_own_colors(const gait_appearance *look)
{
    if (!look->asset) return false;
    const gait_part *part = &look->asset->model->parts[look->part];
    for (uint32_t i = 0; i < part->surface_count; i++) {
        if (part->surfaces[i].material >= 0) return true;
    }
    return part->colors != NULL;
}

static gait_srgba color_of(const gait_collider *collider, const gait_appearance *look, bool moves)
{
    bool painted = has_own_colors(look);
    gait_srgba color = look->has_color ? gait_srgba_of(look->color)
                       : painted       ? AS_MODELLED
                       : moves         ? UNPAINTED_MOVER
                                       : UNPAINTED;
    /* What can be walked through must not look like a wall. */
    if (collider->traits.trigger && !painted && color.a >= 1.0f) color.a = TRIGGER_OPACITY;
    return color;
}

static void shape_as_capsule(gait_instance *instance, gait_capsule capsule)
{
    gait_vec3 middle = v3_lerp(capsule.a, capsule.b, 0.5), half = v3_sub(capsule.b, middle);
    instance->shape = GAIT_DRAW_CAPSULE;
    instance->size = v3(capsule.radius, v3_length(half), 0.0);
    instance->position = v3_add(instance->position, gait_quat_rotate(instance->rotation, middle));
    if (instance->size.y == 0.0) return;
    instance->rotation =
        gait_quat_multiply(instance->rotation, gait_quat_between(GAIT_UP, v3_normalized(half)));
}

static void add_collider(gait_draw_list *draw_list, const gait_scene *scene,
                         const gait_collider *collider, double blend)
{
    const gait_appearance *look = &gait_scene_properties(scene, collider->id)->look;
    bool attached = collider->traits.owner.slot != 0;
    bool moves = attached || gait_entity_of(&scene->dynamics, collider->id)->motion != GAIT_FIXED;
    gait_pose pose = gait_scene_blended_pose(scene, collider->id, blend);
    gait_instance instance = {.position = pose.position,
                              .rotation = pose.rotation,
                              .color = color_of(collider, look, moves),
                              .finish = attached ? GAIT_FINISH_PLAIN
                                        : moves  ? GAIT_FINISH_MOVING
                                                 : GAIT_FINISH_GRID};
    if (look->asset) {
        instance.shape = GAIT_DRAW_MODEL;
        instance.size = v3(1.0, 1.0, 1.0);
        instance.model = look->asset->model;
        instance.part = (int)look->part;
    } else if (collider->kind == GAIT_SHAPE_BOX) {
        instance.size = collider->half_extents;
    } else if (collider->kind != GAIT_SHAPE_MESH) {
        shape_as_capsule(&instance, collider->capsule);
    }
    gait_draw_list_add(draw_list, &instance);
}

static void add_scene(gait_draw_list_builder *builder, const gait_scene *scene, double blend)
{
    for (gait_collider_id id = {0}; gait_world_next(scene->world, &id);) {
        const gait_collider *collider = gait_world_find(scene->world, id);
        const gait_collider_properties *prop = gait_scene_properties(scene, id);
        if (!prop->look.visible) continue;
        if (!collider->character) {
            add_collider(&builder->draw_list, scene, collider, blend);
        } else if (prop->actor == 0) {
            gait_draw_list_add_bystander(builder, scene, id, blend);
        }
    }
    for (size_t i = 0; i < scene->labels.count; i++) {
        const gait_label *label = &scene->labels.items[i];
        if (!label->visible) continue;
        gait_draw_list_add_label(&builder->draw_list, label->position, label->text, label->size,
                                 gait_srgba_of(label->color));
    }
}

/* From 0 to 1, by how much of the sky over the camera is covered. A lone beam counts for nothing.
 */
static double roof_over(const gait_draw_list *draw_list, const gait_scene *scene,
                        gait_collider_id player)
{
    enum { RAYS = 12 };
    const gait_filter filter = {.ignore = &player, .ignore_count = 1};
    if (!(v3_length(draw_list->camera.position) < GAIT_MAX_REACH)) return 0.0;
    int covered = 0;
    for (int i = 0; i < RAYS; i++) {
        double out = 1.3 * sqrt((i + 0.5) / RAYS), around = i * 2.39996; /* the golden angle */
        gait_vec3 up =
            gait_quat_rotate(draw_list->basis, v3(out * cos(around), 1.0, out * sin(around)));
        gait_hit hit;
        covered +=
            gait_world_raycast(scene->world, draw_list->camera.position, up, 200.0, &filter, &hit);
    }
    return gait_clamp(2.0 * covered / RAYS - 0.8, 0.0, 1.0);
}

static void set_camera(gait_draw_list_builder *builder, gait_game *game,
                       const gait_draw_list_options *options)
{
    gait_draw_list *draw_list = &builder->draw_list;
    const gait_view *view = gait_game_view(game);
    draw_list->camera =
        options->free_camera
            ? *options->free_camera
            : (gait_draw_camera){view->position, gait_view_rotation(view), view->fov, view->near};
    draw_list->basis = view->basis;

    gait_collider_id player = gait_character_collider(gait_game_figure(game, 0).character);
    double roof = roof_over(draw_list, gait_game_scene(game), player);
    double dt = options->dt > 0.0 ? options->dt : 1.0 / 60.0; /* a free camera moves while paused */
    double kept = builder->has_built ? exp(-ADJUSTING * dt) : 0.0;
    draw_list->indoors = builder->indoors = roof + (builder->indoors - roof) * kept;
    builder->has_built = true;
}

const gait_draw_list *gait_draw_list_build(gait_draw_list_builder *builder, gait_game *game,
                                           const gait_draw_list_options *options)
{
    gait_draw_list *draw_list = &builder->draw_list;
    gait_draw_list_clear(draw_list);
    gait_figure_models_begin_frame(&builder->models);
    if (gait_game_figure_count(game) == 0) return draw_list;

    set_camera(builder, game, options);
    add_scene(builder, gait_game_scene(game), options->blend);
    gait_draw_list_add_figures(builder, game, options);
    gait_draw_list_add_gizmos(draw_list, game, options);
    for (size_t i = 0; i < options->trail_count; i++)
        gait_draw_list_add_trail(draw_list, &options->trails[i]);
    return draw_list;
}

void gait_draw_list_play_sounds(gait_draw_list_builder *builder, gait_game *game, gait_audio *audio)
{
    const gait_draw_camera *camera = &builder->draw_list.camera;
    if (builder->has_built) gait_audio_listen(audio, camera->position, camera->rotation);
    for (gait_sound_request sound; gait_game_take_sound(game, &sound);) {
        gait_audio_cue cue = {sound.name, sound.placed, sound.position, sound.volume, sound.pitch};
        gait_error error;
        if (!gait_audio_play(audio, &cue, &error)) gait_draw_list_warn(&builder->warnings, &error);
    }
}
