/* What the files that build a scene share. */
#ifndef GAIT_APP_SCENE_BUILDER_H
#define GAIT_APP_SCENE_BUILDER_H

#include "app/figure_models.h"
#include "app/scene.h"
#include "game/output.h"
#include "game/stage.h"

struct gait_scene_builder {
    gait_scene scene;
    gait_figure_models models;
    gait_scene_warnings warnings;
    char *player_model; /* from --model; or NULL */
    bool has_built;
    double indoors;
};

static inline gait_srgba gait_srgba_of(const float color[4])
{
    return (gait_srgba){color[0], color[1], color[2], color[3]};
}

/* A character that runs no style. */
void gait_scene_add_bystander(gait_scene_builder *builder, const gait_stage *stage,
                              gait_collider_id id, double blend);

/* The player, the actors and the ghost. */
void gait_scene_add_figures(gait_scene_builder *builder, gait_game *game,
                            const gait_scene_options *options);

/* What scripts drew and, if the options ask, capsules, contacts, queries and hidden triggers. */
void gait_scene_add_gizmos(gait_scene *scene, gait_game *game, const gait_scene_options *options);

#endif
