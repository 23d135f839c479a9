/* Raising, and showing, what is wrong with a script. */
#ifndef GAIT_GAME_OUTPUT_PROBLEMS_H
#define GAIT_GAME_OUTPUT_PROBLEMS_H

#include "game/state.h"

/* Call it before the sources that failed are put away, so that it can quote the line. */
void gait_problem_show(gait_game *game, gait_problem_kind kind, const char *message);

static inline bool gait_problem_has(const gait_game *game, gait_problem_kind kind)
{
    return game->problems[kind].message[0] != '\0';
}

static inline void gait_problem_clear(gait_game *game, gait_problem_kind kind)
{
    game->problems[kind].message[0] = '\0';
}

void gait_problem_clear_all(gait_game *game);

/* Raises a message that already says where it is from. */
_Noreturn void gait_raise(lua_State *L, const gait_error *error);

/* No script is running when the world's step fails, so its error is placed at the line that last
 * made something that moves. */
void gait_note_moving_thing(lua_State *L);
_Noreturn void gait_raise_from_step(lua_State *L, const gait_error *error);

/* Runs `read` on the table at the top of the stack, which `script` returned. No line of the script
 * is running then, so an error is placed at the line that mentions the `field` that it names. */
void gait_read_script_table(gait_game *game, lua_State *L, const char *script,
                            void (*read)(lua_State *L, void *user), void *user);

#endif
