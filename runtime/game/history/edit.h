/* Changing a run between its ticks, all or nothing: begin, add some edits, and then end or undo. */
#ifndef GAIT_GAME_HISTORY_EDIT_H
#define GAIT_GAME_HISTORY_EDIT_H

#include "game/history/history.h"

static inline bool gait_fail_replay(gait_error *error)
{
    return gait_fail(error, GAIT_ERROR_ARGUMENT, "a replay cannot be changed");
}

/* Fails for a replay, under any style. */
bool gait_edit_allowed(const gait_history *history, gait_error *error);

bool gait_edit_begin(gait_history *history, gait_error *error);
void gait_edit_undo(gait_history *history);

/* Commits if `done`. Otherwise shows the error as a problem of this kind, and undoes. */
bool gait_edit_end(gait_history *history, bool done, gait_problem_kind kind,
                   const gait_error *error);

/* The same two for an edit that is undone by gait_history_take_back, and needs no snapshot. */
void gait_edit_mark(gait_history *history);
void gait_edit_commit(gait_history *history);

/* Adds the edits that give the simulation the latest code and tuning. */
bool gait_edit_catch_up(gait_history *history, gait_error *error);

/* Its two halves. `only` is one script, or NULL for all. */
bool gait_edit_catch_up_code(gait_history *history, const char *only, gait_error *error);
bool gait_edit_catch_up_tuning(gait_history *history, gait_error *error);

/* Makes the moment on show the present, with the latest code and tuning. */
void gait_edit_resume(gait_history *history);
/* The same, but the code and tuning of that moment become the latest. */
bool gait_edit_settle(gait_history *history, gait_error *error);

#endif
