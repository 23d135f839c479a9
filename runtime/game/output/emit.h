/* The scripts' side of output.h. */
#ifndef GAIT_GAME_OUTPUT_EMIT_H
#define GAIT_GAME_OUTPUT_EMIT_H

#include "game/state.h"

/* True while an actor's script is running. Actors show no watches or gizmos, and make no sound. */
static inline bool gait_is_actors_turn(const gait_game *game)
{
    uint32_t maker = game->sim->scene->maker;
    return maker > GAIT_OWNER_PLAYER && maker != GAIT_OWNER_LEVEL;
}

void gait_emit_log(gait_game *game, const char *text);
void gait_emit_hint(gait_game *game, const char *text);
void gait_emit_gizmo(gait_game *game, bool from_frame, const gait_gizmo *gizmo);

/* `request.name` is as `script` gave it. */
void gait_emit_sound(gait_game *game, const char *script, gait_sound_request request);

/* Forgets the gizmos of the last tick and frame, or of the last frame alone. */
void gait_emit_begin(gait_game *game, bool is_frame);

void gait_outputs_free(gait_outputs *outputs);

/* Sets the watch named at index 1 to the value at 2. Raises. */
void gait_watch_set(gait_game *game, lua_State *L);

/* Takes this state's watches off the HUD until they are next set. */
void gait_watches_hide(lua_State *L);

/* Pushes { name = value } for this state's watches, or returns false if it has had none. */
bool gait_watches_push(lua_State *L);

#endif
