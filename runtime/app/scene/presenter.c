#include "app/scene/presenter.h"

#include "app/scene/colliders.h"
#include "app/scene/figures.h"
#include "app/scene/gizmos.h"
#include "base/system/file.h"
#include "game/frame.h"
#include "game/game.h"
#include "game/output/outputs.h"
#include <stdlib.h>

/* How quickly the eye adjusts on going in or out, per second. */
static const double ADJUSTING = 2.0;

static const double MARKER_HEIGHT = 2.5;

struct gait_presenter {
    gait_draw_list draw_list;
    gait_warning_queue warnings;
    gait_figure_drawer figures;
    bool has_built;
    double indoors;
};

gait_presenter *gait_presenter_create(gait_error *error)
{
    gait_presenter *presenter = calloc(1, sizeof *presenter);
    if (!presenter) {
        gait_fail_memory(error);
        return NULL;
    }
    presenter->figures.warnings = &presenter->warnings;
    return presenter;
}

void gait_presenter_destroy(gait_presenter *presenter)
{
    if (!presenter) return;
    gait_draw_list_free(&presenter->draw_list);
    gait_figure_drawer_free(&presenter->figures);
    free(presenter);
}

bool gait_presenter_set_model(gait_presenter *presenter, const char *path, const char *mod,
                              gait_error *error)
{
    return gait_figure_drawer_set_player_model(&presenter->figures, path, mod, error);
}

bool gait_presenter_reads(const gait_presenter *presenter, const char *path)
{
    for (size_t slot = 0; slot < GAIT_MAX_FIGURE_MODELS; slot++) {
        const gait_model *model = presenter->figures.models.slots[slot].loaded.model;
        for (size_t i = 0; model && i < model->file_count; i++) {
            if (gait_is_same_file(model->files[i].path, path)) return true;
        }
    }
    return false;
}

void gait_presenter_set_model_yaw(gait_presenter *presenter, double yaw)
{
    presenter->figures.turns_player = true;
    presenter->figures.player_yaw = yaw;
}

bool gait_presenter_take_warning(gait_presenter *presenter, gait_error *warning)
{
    return gait_warning_queue_take(&presenter->warnings, warning);
}

static void add_scene(gait_draw_list *draw_list, const gait_scene *scene, double blend)
{
    for (gait_collider_id id = {0}; gait_world_next(scene->world, &id);) {
        const gait_collider *collider = gait_world_find(scene->world, id);
        const gait_collider_properties *properties = gait_scene_properties(scene, id);
        if (!properties->appearance.visible) continue;
        if (!collider->character) {
            gait_draw_collider(draw_list, scene, collider, blend);
        } else if (properties->actor == 0) {
            gait_draw_bystander(draw_list, scene, id, blend);
        }
    }
    for (size_t i = 0; i < scene->labels.count; i++) {
        const gait_label *label = &scene->labels.items[i];
        if (!label->visible) continue;
        gait_draw_list_add_label(draw_list, label->position, label->text, label->size,
                                 gait_srgba_of(label->color));
    }
}

/* How much of the sky over the camera is covered, from 0 to 1. A lone beam counts for nothing. */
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

static void set_camera(gait_presenter *presenter, gait_game *game, const gait_draw_options *options)
{
    gait_draw_list *draw_list = &presenter->draw_list;
    const gait_view *view = gait_game_view(game);
    const gait_draw_camera *given = options->free_camera ? options->free_camera : options->reframed;
    draw_list->camera = given ? *given : gait_draw_camera_of(view);
    draw_list->basis = view->basis;

    gait_collider_id player = gait_character_collider(gait_game_figure(game, 0).character);
    double roof = roof_over(draw_list, gait_game_scene(game), player);
    double dt = options->dt > 0.0 ? options->dt : 1.0 / 60.0; /* a free camera moves while paused */
    double kept = presenter->has_built ? exp(-ADJUSTING * dt) : 0.0;
    draw_list->indoors = presenter->indoors = roof + (presenter->indoors - roof) * kept;
    presenter->has_built = true;
}

static void add_marker(gait_draw_list *draw_list, const gait_draw_marker *marker)
{
    gait_vec3 up = gait_quat_rotate(draw_list->basis, GAIT_UP);
    gait_vec3 top = v3_along(marker->position, up, MARKER_HEIGHT);
    gait_pen pen = {marker->color, 3.0f, true};
    gait_draw_line_between(draw_list, marker->position, top, pen);
    gait_draw_circle(draw_list, marker->position, up, 0.4, pen);
    gait_draw_list_add_label(draw_list, top, marker->text, 0.0, (gait_srgba){1, 1, 1, 1});
}

const gait_draw_list *gait_presenter_build(gait_presenter *presenter, gait_game *game,
                                           const gait_draw_options *options)
{
    gait_draw_list *draw_list = &presenter->draw_list;
    gait_draw_list_clear(draw_list);
    gait_figure_models_begin_frame(&presenter->figures.models);
    if (gait_game_figure_count(game) == 0) return draw_list;

    set_camera(presenter, game, options);
    add_scene(draw_list, gait_game_scene(game), options->blend);
    gait_draw_figures(draw_list, &presenter->figures, game, options);
    gait_draw_gizmos(draw_list, game, options);
    for (size_t i = 0; i < options->trail_count; i++)
        gait_draw_list_add_trail(draw_list, &options->trails[i]);
    if (options->runner) gait_draw_list_add_trail(draw_list, &options->runner->trail);
    for (size_t i = 0; i < options->marker_count; i++) add_marker(draw_list, &options->markers[i]);
    draw_list->tiles = options->tiles;
    return draw_list;
}

void gait_presenter_play_sounds(gait_presenter *presenter, gait_game *game, gait_audio *audio)
{
    const gait_draw_camera *camera = &presenter->draw_list.camera;
    if (presenter->has_built) gait_audio_listen(audio, camera->position, camera->rotation);
    for (gait_sound_request sound; gait_outputs_take_sound(gait_game_outputs(game), &sound);) {
        gait_audio_cue cue = {sound.name, sound.placed, sound.position, sound.volume, sound.pitch};
        gait_error error;
        if (!gait_audio_play(audio, &cue, &error))
            gait_warning_queue_add(&presenter->warnings, &error);
    }
}
