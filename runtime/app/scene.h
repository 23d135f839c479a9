/* Turns a game into what is seen and heard. It changes nothing in the simulation. */
#ifndef GAIT_APP_SCENE_H
#define GAIT_APP_SCENE_H

#include "platform/audio.h"
#include "render/scene.h"

struct gait_game;

/* Keeps what lasts from frame to frame and is for looks only: models and their clips' progress. */
typedef struct gait_scene_builder gait_scene_builder;

typedef struct {
    double blend; /* how far from the tick before (0) to the latest (1); as given to the camera */
    double dt;    /* game seconds since the last frame, for animation; 0 while paused */
    bool gizmos;
    const gait_scene_camera *free_camera; /* NULL: the game's view */
    struct gait_game *ghost;              /* its player is drawn translucent; may be NULL */
    const gait_scene_trail *trails;
    size_t trail_count;
} gait_scene_options;

gait_scene_builder *gait_scene_builder_create(gait_error *error);
void gait_scene_builder_destroy(gait_scene_builder *builder); /* accepts NULL */

/* Gives the player this model whatever the style names (--model). NULL undoes it. */
bool gait_scene_builder_set_model(gait_scene_builder *builder, const char *path, gait_error *error);

/* Call it after the game's frame. The scene lasts until the next call or the game's next change. */
const gait_scene *gait_scene_build(gait_scene_builder *builder, struct gait_game *game,
                                   const gait_scene_options *options);

/* Takes the oldest trouble that does not stop play, such as a model that will not load. */
bool gait_scene_builder_take_warning(gait_scene_builder *builder, gait_error *warning);

/* Plays the sounds that scripts have asked for since the last call, heard from the last scene's
 * camera. A file that cannot be played becomes a warning. */
void gait_scene_play_sounds(gait_scene_builder *builder, struct gait_game *game, gait_audio *audio);

#endif
