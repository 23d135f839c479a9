/* The player and the other characters that run a style. Those that take a Lua state are for the
 * simulation's, and may raise. */
#ifndef GAIT_SIM_ACTORS_ACTOR_H
#define GAIT_SIM_ACTORS_ACTOR_H

#include "game/state.h"

/* NULL if there is none. */
gait_actor *gait_actor_find(const gait_simulation *sim, uint32_t number);

/* From the tick before (0) to the latest (1), the short way round. */
static inline double gait_blended_yaw(const gait_walker *walker, double blend)
{
    return walker->yaw - remainder(walker->yaw - walker->previous_yaw, 360.0) * (1.0 - blend);
}

/* Says whose script is about to run, and puts that actor's own parameters in its style's table.
 * Returns the maker before, to be put back afterwards. */
uint32_t gait_act_as(gait_game *game, lua_State *L, uint32_t maker);

/* A character with no style yet. */
gait_actor *gait_actor_create(gait_game *game, lua_State *L, gait_vec3 position, double yaw);

/* Moves it to the nearest place where its style's capsule fits, if it does not where it is. */
void gait_actor_make_room(gait_game *game, const gait_actor *actor);

/* Empties its state, gives it its style's capsule, and calls `start`. */
void gait_actor_start(gait_game *game, lua_State *L, gait_actor *actor);

/* Calls the style's function of that name, if it has one, with the actor and what is on top. */
void gait_actor_call(gait_game *game, lua_State *L, gait_actor *actor, const char *name,
                     int arguments);

/* Destroys what this maker made, its actors' things too, and stops its tasks. */
void gait_clear_made_by(gait_game *game, lua_State *L, uint32_t maker);

/* Puts it at its spawn, at rest and with nothing left of its last life, but does not start it. */
void gait_actor_place(gait_game *game, lua_State *L, gait_actor *actor);

void gait_actor_respawn(gait_game *game, lua_State *L, gait_actor *actor);

/* Takes up what a reload changed in its style, whose capsule was `before`. */
void gait_actor_refit(gait_game *game, gait_actor *actor, gait_style_capsule before);

/* Turns it, and the player's view. */
void gait_actor_face(gait_game *game, gait_actor *actor, double yaw);

void gait_actor_tick(gait_game *game, lua_State *L, gait_actor *actor, double dt);

/* Clears away those that were destroyed. None may be running. */
void gait_actors_sweep(gait_game *game, lua_State *L);

/* Respawns those that asked to or that fell, and sweeps. */
void gait_actors_settle(gait_game *game, lua_State *L);

#endif
