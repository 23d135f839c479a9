#include "app/scene/figures.h"

#include "app/scene/figure_rig.h"
#include "collision/shapes/bounds.h"
#include "game/frame.h"
#include "game/game.h"
#include "sim/scene/attachments.h"

static const gait_srgba PLAYER_COLOR = {0.96f, 0.45f, 0.26f, 1.0f};
static const gait_srgba OTHER_COLOR = {0.30f, 0.70f, 0.72f, 1.0f};
static const gait_srgba GHOST_COLOR = {0.45f, 0.80f, 1.0f, 0.5f};
/* Opaque, or the tiles of the ground behind it would be painted over it. */
static const gait_srgba RUNNER_COLOR = {0.92f, 0.96f, 1.0f, 1.0f};
static const gait_srgba NOSE_COLOR = {0.16f, 0.19f, 0.27f, 1.0f};
static const gait_srgba AS_MODELLED = {1.0f, 1.0f, 1.0f, 1.0f};

/* Past this many times its own height from the camera, a figure is too small to be seen moving. */
static const double ANIMATED_WITHIN = 100.0;

static const double BLOBS_WITHIN = 60.0, LONGEST_DROP = 30.0; /* metres */

typedef struct {
    gait_pose pose; /* of the feet */
    double radius, height;
    gait_srgba color, model_color;
    bool shadow_only, is_box;
    gait_quat basis; /* of a box, which does not turn with its nose */
} figure_outline;

static void add_plain_figure(gait_draw_list *draw_list, const figure_outline *who)
{
    gait_vec3 up = gait_quat_rotate(who->pose.rotation, GAIT_UP);
    gait_vec3 ahead = gait_quat_rotate(who->pose.rotation, GAIT_FORWARD);
    gait_instance part = {.shape = GAIT_DRAW_CAPSULE,
                          .finish = GAIT_FINISH_PLAIN,
                          .position = v3_along(who->pose.position, up, who->height / 2.0),
                          .rotation = who->pose.rotation,
                          .size = v3(who->radius, who->height / 2.0 - who->radius, 0.0),
                          .color = who->color,
                          .shadow_only = who->shadow_only};
    double side = who->radius;
    if (who->is_box) {
        part.shape = GAIT_DRAW_BOX;
        part.rotation = who->basis;
        part.size = v3(who->radius, who->height / 2.0, who->radius);
        side /= v3_largest(gait_quat_rotate(gait_quat_inverse(who->basis), ahead));
    }
    gait_draw_list_add(draw_list, &part);

    double nose_height = gait_max(who->height - who->radius, who->height / 2.0);
    part.shape = GAIT_DRAW_CAPSULE;
    part.position = v3_along(v3_along(who->pose.position, up, nose_height), ahead, side * 0.95);
    part.rotation = gait_quat_multiply(who->pose.rotation, gait_quat_about(GAIT_RIGHT, 90.0));
    part.size = v3(who->radius * 0.26, who->radius * 0.2, 0.0);
    part.color = NOSE_COLOR;
    part.color.a = who->color.a;
    gait_draw_list_add(draw_list, &part);
}

static figure_outline outline_of(const gait_scene *scene, gait_collider_id id, gait_pose pose,
                                 gait_srgba plain)
{
    const gait_character_state *state = gait_scene_walker(scene, id)->state;
    const gait_appearance *appearance = &gait_scene_properties(scene, id)->appearance;
    return (figure_outline){
        .pose = pose,
        .radius = state->radius,
        .height = state->height,
        .is_box = state->shape == GAIT_CHARACTER_BOX,
        .basis = state->basis,
        .color = appearance->has_color ? gait_srgba_of(appearance->color) : plain,
        .model_color = appearance->has_color ? gait_srgba_of(appearance->color) : AS_MODELLED};
}

/* On a slope a box rests on an edge or a corner, with its feet in the air. */
static gait_vec3 ground_under_box(const gait_character_state *state, gait_vec3 feet)
{
    gait_vec3 normal = gait_quat_rotate(gait_quat_inverse(state->basis), state->ground_normal);
    double gap = state->radius * (fabs(normal.x) + fabs(normal.z));
    return v3_along(feet, state->up, -gap / normal.y);
}

/* Without it a character in the shade seems to float, and a jump's landing is a guess. */
static void add_blob_shadow(gait_draw_list *draw_list, const gait_scene *scene, gait_collider_id id,
                            gait_vec3 feet)
{
    double fade = 4.0 * (1.0 - v3_distance(feet, draw_list->camera.position) / BLOBS_WITHIN);
    if (!(fade > 0.0)) return;
    const gait_character_state *state = gait_scene_walker(scene, id)->state;
    gait_vec3 low = v3_along(feet, state->up, gait_min(state->radius, state->height / 2.0));
    gait_hit ground = {.point = v3_along(low, state->ground_normal, -state->radius),
                       .normal = state->ground_normal};
    if (state->shape == GAIT_CHARACTER_BOX) ground.point = ground_under_box(state, feet);
    const gait_filter filter = {.ignore = &id, .ignore_count = 1};
    if (!state->grounded && !gait_world_raycast(scene->world, low, v3_negate(state->up),
                                                LONGEST_DROP, &filter, &ground)) {
        return;
    }
    double strength = gait_min(fade, 1.0) * (1.0 - ground.distance / LONGEST_DROP);
    gait_draw_list_add_blob_shadow(
        draw_list,
        (gait_blob_shadow){ground.point, ground.normal, state->radius * 1.4, (float)strength});
}

void gait_draw_bystander(gait_draw_list *draw_list, const gait_scene *scene, gait_collider_id id,
                         double blend)
{
    figure_outline who =
        outline_of(scene, id, gait_scene_blended_pose(scene, id, blend), OTHER_COLOR);
    add_plain_figure(draw_list, &who);
    add_blob_shadow(draw_list, scene, id, who.pose.position);
}

static void add_model(gait_draw_list *draw_list, const figure_outline *who,
                      gait_figure_model *model, double height, const gait_figure_motion *motion)
{
    gait_poser_mix(&model->poser, motion->layers, motion->layer_count);
    gait_vec3 anchor = gait_fit_anchor(&model->model->rig, &model->fit, model->strides,
                                       motion->layers, motion->layer_count);
    size_t node_count = model->model->rig.node_count;
    for (size_t i = 0; i < node_count; i++) {
        float *m = model->poser.nodes[i].m;
        m[12] -= (float)anchor.x;
        m[13] -= (float)anchor.y;
        m[14] -= (float)anchor.z;
        for (int k = 1; k < 16; k += 4) m[k] *= (float)motion->squash;
    }
    double scale = motion->scale * height / model->fit.height;
    gait_quat turn = gait_quat_multiply(motion->posture.rotation, gait_figure_facing(motion->yaw));
    gait_vec3 offset = gait_quat_rotate(who->pose.rotation, motion->posture.position);
    gait_draw_figure figure = {.model = model->model,
                               .position = v3_add(who->pose.position, offset),
                               .rotation = gait_quat_multiply(who->pose.rotation, turn),
                               .scale = scale,
                               .reach =
                                   model->fit.reach * scale * 1.5 * gait_max(motion->squash, 1.0),
                               .color = who->model_color,
                               .shadow_only = who->shadow_only};
    gait_draw_list_add_figure(draw_list, figure, model->poser.nodes, model->poser.weights);
}

/* What the command line says outranks the style. */
static gait_outfit players_outfit(const gait_figure_drawer *drawer, const char *model,
                                  gait_outfit outfit)
{
    if (model) outfit = (gait_outfit){.model = model, .yaw = (double)NAN};
    if (drawer->turns_player) outfit.yaw = drawer->player_yaw;
    return outfit;
}

static void add_figure(gait_draw_list *draw_list, gait_figure_drawer *drawer, gait_game *game,
                       size_t index, bool ghost, const gait_draw_options *options)
{
    gait_figure figure = gait_game_figure(game, index);
    const gait_scene *scene = gait_game_scene(game);
    gait_collider_id id = gait_character_collider(figure.character);
    if (!ghost && !gait_scene_properties(scene, id)->appearance.visible) return;

    gait_quat heading = gait_quat_about(GAIT_UP, figure.yaw);
    gait_pose pose = {figure.position, gait_quat_multiply(figure.basis, heading)};
    figure_outline who = outline_of(scene, id, pose, index == 0 ? PLAYER_COLOR : OTHER_COLOR);
    who.basis = figure.basis;
    gait_vec3 to_camera = v3_sub(draw_list->camera.position, figure.position);
    if (ghost) {
        who.color = who.model_color = GHOST_COLOR;
        /* It starts where the player does, and would fill a first-person view. */
        double aside = v3_length(v3_on_plane(to_camera, gait_quat_rotate(figure.basis, GAIT_UP)));
        who.shadow_only = aside < who.radius * 2.0 && v3_length(to_camera) < who.height * 1.5;
    } else if (index == 0) {
        who.shadow_only = !options->free_camera && !gait_game_view(game)->show_player;
    }

    if (!ghost) add_blob_shadow(draw_list, scene, id, figure.position);

    gait_figure_access access = index == 0 ? drawer->player_access : (gait_figure_access){0};
    gait_outfit outfit =
        index == 0 ? players_outfit(drawer, drawer->player_model, figure.outfit) : figure.outfit;
    gait_figure_model *model =
        outfit.model ? gait_figure_model_at(&drawer->models, &outfit, access, drawer->warnings)
                     : NULL;
    if (!model) {
        add_plain_figure(draw_list, &who);
        return;
    }
    gait_figure_motion motion = gait_figure_at_rest(model);
    if (v3_length(to_camera) < figure.standing_height * ANIMATED_WITHIN) {
        gait_figure_animate(game, index, model, figure.standing_height, options->dt, &motion);
    }
    add_model(draw_list, &who, model, figure.standing_height, &motion);
}

void gait_draw_figures(gait_draw_list *draw_list, gait_figure_drawer *drawer, gait_game *game,
                       const gait_draw_options *options)
{
    for (size_t i = 0; i < gait_game_figure_count(game); i++) {
        add_figure(draw_list, drawer, game, i, false, options);
    }
    if (options->ghost && gait_game_figure_count(options->ghost) > 0) {
        add_figure(draw_list, drawer, options->ghost, 0, true, options);
    }
    if (options->runner) {
        const gait_character_state *player =
            gait_character_get(gait_game_figure(game, 0).character);
        figure_outline who = {.pose = options->runner->pose,
                              .radius = player->radius,
                              .height = options->runner->height,
                              .color = RUNNER_COLOR,
                              .is_box = player->shape == GAIT_CHARACTER_BOX,
                              .basis = options->runner->basis};
        if (!who.is_box) who.radius = gait_min(who.radius, who.height / 2.0);
        add_plain_figure(draw_list, &who);
    }
}

bool gait_figure_drawer_set_player_model(gait_figure_drawer *drawer, const char *path,
                                         const char *mod, gait_error *error)
{
    gait_warning_queue warnings = {0};
    gait_figure_models_free(&drawer->models);
    gait_outfit outfit = players_outfit(drawer, path, (gait_outfit){0});
    gait_figure_access access = path ? (gait_figure_access){!mod, mod} : (gait_figure_access){0};
    if (path && !gait_figure_model_at(&drawer->models, &outfit, access, &warnings)) {
        if (warnings.count == 0) return gait_fail_memory(error);
        return gait_fail(error, warnings.items[0].status, "%s", warnings.items[0].message);
    }
    char *copy = path ? gait_string_copy(NULL, path) : NULL;
    if (path && !copy) return gait_fail_memory(error);
    gait_string_free(NULL, drawer->player_model);
    drawer->player_model = copy;
    drawer->player_access = access;
    for (size_t i = 0; i < warnings.count; i++) {
        gait_warning_queue_add(drawer->warnings, &warnings.items[i]);
    }
    return true;
}

void gait_figure_drawer_free(gait_figure_drawer *drawer)
{
    gait_figure_models_free(&drawer->models);
    gait_string_free(NULL, drawer->player_model);
}
