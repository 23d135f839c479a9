/* Draws characters: a model in a pose, or else a capsule with a nose. */
#ifndef GAIT_APP_SCENE_FIGURES_H
#define GAIT_APP_SCENE_FIGURES_H

#include "app/scene/figure_models.h"
#include "app/scene/options.h"
#include "sim/scene/scene.h"

/* Set `warnings`, and leave the rest zero. */
typedef struct {
    gait_warning_queue *warnings;
    gait_figure_models models;
    char *player_model; /* worn in place of the one that the style names; or NULL */
    gait_figure_access player_access;
    bool turns_player; /* by the next, whatever its style and its walk say */
    double player_yaw;
} gait_figure_drawer;

/* On failure, the player keeps the model that it had. NULL goes back to the style's. */
bool gait_figure_drawer_set_player_model(gait_figure_drawer *drawer, const char *path,
                                         const char *mod, gait_error *error);
void gait_figure_drawer_free(gait_figure_drawer *drawer);

/* The player, the actors and the ghost. */
void gait_draw_figures(gait_draw_list *draw_list, gait_figure_drawer *drawer, gait_game *game,
                       const gait_draw_options *options);

/* A character that runs no style. */
void gait_draw_bystander(gait_draw_list *draw_list, const gait_scene *scene, gait_collider_id id,
                         double blend);

#endif
