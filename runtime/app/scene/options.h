/* What the files that build a scene share. */
#ifndef GAIT_APP_SCENE_OPTIONS_H
#define GAIT_APP_SCENE_OPTIONS_H

#include "app/scene/figure_models.h"
#include "app/scene/presenter.h"
#include "game/output/output.h"
#include "sim/scene/scene.h"

struct gait_draw_list_builder {
    gait_draw_list draw_list;
    gait_figure_models models;
    gait_draw_list_warnings warnings;
    char *player_model; /* from --model; or NULL */
    bool has_built;
    double indoors;
};

static inline gait_srgba gait_srgba_of(const float color[4])
{
    return (gait_srgba){color[0], color[1], color[2], color[3]};
}

/* A character that runs no style. */
void gait_draw_list_add_bystander(gait_draw_list_builder *builder, const gait_scene *scene,
                                  gait_collider_id id, double blend);

/* The player, the actors and the ghost. */
void gait_draw_list_add_figures(gait_draw_list_builder *builder, gait_game *game,
                                const gait_draw_list_options *options);

/* What scripts drew and, if the options ask, capsules, contacts, queries and hidden triggers. */
void gait_draw_list_add_gizmos(gait_draw_list *draw_list, gait_game *game,
                               const gait_draw_list_options *options);

#endif
