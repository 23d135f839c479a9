/* Turns a game into what is seen and heard. It changes nothing in the simulation. */
#ifndef GAIT_APP_SCENE_PRESENTER_H
#define GAIT_APP_SCENE_PRESENTER_H

#include "app/scene/options.h"
#include "platform/audio/audio.h"

/* Keeps what lasts from frame to frame and is for looks only: models and their clips' progress. */
typedef struct gait_presenter gait_presenter;

gait_presenter *gait_presenter_create(gait_error *error);
void gait_presenter_destroy(gait_presenter *presenter); /* accepts NULL */

/* Gives the player this model whatever the style names (--model). NULL undoes it. `mod` is as
 * `model_mod` in gait_game_desc, and must outlive the presenter. */
bool gait_presenter_set_model(gait_presenter *presenter, const char *path, const char *mod,
                              gait_error *error);

/* Turns the player's model by this many degrees, whatever its style and its walk say (--model-yaw).
 */
void gait_presenter_set_model_yaw(gait_presenter *presenter, double yaw);

/* Call it after the game's frame. The list lasts until the next call or the game's next change. */
const gait_draw_list *gait_presenter_build(gait_presenter *presenter, gait_game *game,
                                           const gait_draw_options *options);

/* True if a figure's model, or a file that one names, is the file at `path`. */
bool gait_presenter_reads(const gait_presenter *presenter, const char *path);

/* Takes the oldest trouble that does not stop play, such as a model that will not load. */
bool gait_presenter_take_warning(gait_presenter *presenter, gait_error *warning);

/* Plays the sounds that scripts have asked for since the last call, heard from the last draw
 * list's camera. A file that cannot be played becomes a warning. */
void gait_presenter_play_sounds(gait_presenter *presenter, gait_game *game, gait_audio *audio);

#endif
