/* Turns a game into what is seen and heard. It changes nothing in the simulation. */
#ifndef GAIT_APP_SCENE_PRESENTER_H
#define GAIT_APP_SCENE_PRESENTER_H

#include "platform/audio/audio.h"
#include "render/draw/draw_list.h"

struct gait_game;

/* Keeps what lasts from frame to frame and is for looks only: models and their clips' progress. */
typedef struct gait_draw_list_builder gait_draw_list_builder;

typedef struct {
    double blend; /* how far from the tick before (0) to the latest (1); as given to the camera */
    double dt;    /* game seconds since the last frame, for animation; 0 while paused */
    bool gizmos;
    const gait_draw_camera *free_camera; /* NULL: the game's view */
    struct gait_game *ghost;             /* its player is drawn translucent; may be NULL */
    const gait_draw_trail *trails;
    size_t trail_count;
} gait_draw_list_options;

gait_draw_list_builder *gait_draw_list_builder_create(gait_error *error);
void gait_draw_list_builder_destroy(gait_draw_list_builder *builder); /* accepts NULL */

/* Gives the player this model whatever the style names (--model). NULL undoes it. */
bool gait_draw_list_builder_set_model(gait_draw_list_builder *builder, const char *path,
                                      gait_error *error);

/* Call it after the game's frame. The scene lasts until the next call or the game's next change. */
const gait_draw_list *gait_draw_list_build(gait_draw_list_builder *builder, struct gait_game *game,
                                           const gait_draw_list_options *options);

/* Takes the oldest trouble that does not stop play, such as a model that will not load. */
bool gait_draw_list_builder_take_warning(gait_draw_list_builder *builder, gait_error *warning);

/* Plays the sounds that scripts have asked for since the last call, heard from the last scene's
 * camera. A file that cannot be played becomes a warning. */
void gait_draw_list_play_sounds(gait_draw_list_builder *builder, struct gait_game *game,
                                gait_audio *audio);

#endif
