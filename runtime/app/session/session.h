/* What is being played: a game or a recording of one, with its ghost and the files that it writes.
 * Trouble that does not stop play becomes a toast. */
#ifndef GAIT_APP_SESSION_SESSION_H
#define GAIT_APP_SESSION_SESSION_H

#include "app/display/loading_screen.h"
#include "app/session/ghost.h"
#include "app/session/trace.h"

/* Any path may be NULL. Those that are not must outlive the session. */
typedef struct {
    gait_game_desc game;   /* the session fills in the default level and the callbacks */
    const char *recording; /* played in place of a game, see gait_replay_desc */
    const char *ghost, *trace, *record;
    gait_trace_extras trace_extras;
    bool unattended; /* it runs for a set number of frames, with nobody there to mend a script */
} gait_session_desc;

typedef struct {
    gait_session_desc desc;
    gait_toasts *toasts;
    gait_game *game;
    gait_replay *replay; /* owns the game, if there is one */
    gait_ghost ghost;
    gait_trace trace;
    uint64_t reloads; /* so far */
    bool replay_over; /* the recording has no more ticks */
    bool recording;   /* to `desc.record`, with no failure so far */
    bool failed;      /* an output could not be written, or a replay went astray */
} gait_session;

/* Loads the game, and writes nothing yet. Close the session even after a failure. */
bool gait_session_open(gait_session *session, const gait_session_desc *desc,
                       gait_loading_screen *loading, gait_toasts *toasts, gait_error *error);
/* Opens the ghost, the trace and the recording. */
bool gait_session_begin(gait_session *session, gait_error *error);
bool gait_session_end_recording(gait_session *session, gait_error *error);
void gait_session_close(gait_session *session); /* accepts all zero */

/* Runs a new tick. False if a script's error or the end of the recording prevents it. */
bool gait_session_tick(gait_session *session);

/* Takes up saved scripts. True if any were reloaded. */
bool gait_session_reload(gait_session *session);

/* Says once that the recording can no longer be written, or where the ghost differs. */
void gait_session_check_recording(gait_session *session);

void gait_session_respawn(gait_session *session);
void gait_session_save_run(gait_session *session, gait_stretch stretch);
void gait_session_race(gait_session *session, const char *recording); /* as the ghost, from now */

/* A replay under another style plays that style from the disk, so it can be tuned. */
bool gait_session_is_tunable(const gait_session *session);

/* Each says why not, when it is false. */
bool gait_session_may_edit(const gait_session *session);
bool gait_session_may_tune(const gait_session *session);

#endif
