/* Edits: all that changes a simulation between its ticks. Each is a record, and doing one and
 * following one from the journal run the same code. */
#ifndef GAIT_GAME_HISTORY_EDIT_H
#define GAIT_GAME_HISTORY_EDIT_H

#include "game/state.h"

/* Carries out any record but a tick. On failure the simulation is half changed. */
bool gait_edit_apply(gait_game *game, const gait_record *record, gait_error *error);

/* Edits are all or nothing: begin, do some, then commit or undo. */
bool gait_edit_begin(gait_game *game, gait_error *error);
bool gait_edit_do(gait_game *game, gait_record record, gait_error *error);
void gait_edit_commit(gait_game *game);
void gait_edit_undo(gait_game *game);

/* Does the edits that give the simulation today's code and tuning. */
bool gait_edit_catch_up(gait_game *game, gait_error *error);

/* Its two halves. `only` is one script, or NULL for all. */
bool gait_edit_catch_up_code(gait_game *game, const char *only, gait_error *error);
bool gait_edit_catch_up_tuning(gait_game *game, gait_error *error);

/* Commits if `done`. Otherwise shows the error as a problem of this kind, and undoes. */
bool gait_edit_end(gait_game *game, bool done, gait_problem_kind kind, const gait_error *error);

/* Journals the call that a trusted script's binding is about to make, from its stack. Raises. */
void gait_edit_note_call(gait_game *game, lua_State *L, const char *member, bool is_field);

/* The same, but makes the call, in the simulation's state, and pushes a copy of its result. */
void gait_edit_forward_call(gait_game *game, lua_State *L, const char *member, bool is_field);

/* Carries out such a call. It is journalled before its arguments are checked, so it may fail. */
bool gait_edit_apply_call(gait_game *game, const gait_record *record, gait_error *error);

#endif
