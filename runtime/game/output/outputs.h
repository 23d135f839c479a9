/* Keeps what a game's scripts log, draw and sound until the window takes it. */
#ifndef GAIT_GAME_OUTPUT_OUTPUTS_H
#define GAIT_GAME_OUTPUT_OUTPUTS_H

#include "game/reload/files.h"
#include "sim/scripts/context.h"

typedef struct {
    char text[160];
    double time;    /* game time, when it was last written */
    unsigned count; /* a line that is written again within a second only counts up */
    bool is_hint;   /* about a likely slip in a script, and not written by one */
} gait_log_line;

enum { GAIT_LOG_LINES = 64, GAIT_MAX_GIZMOS = 4096, GAIT_MAX_SOUNDS = 32 };

typedef struct {
    const gait_sim_time *time;
    const gait_files *files;
    bool quiet; /* ticks are being run again, so nothing is logged or sounded */

    GAIT_ARRAY(gait_gizmo) gizmos; /* what the latest tick drew, then the latest frame */
    size_t tick_gizmos;
    gait_log_line log[GAIT_LOG_LINES];
    uint64_t log_count;                         /* how many lines have ever been written */
    gait_sound_request sounds[GAIT_MAX_SOUNDS]; /* a ring */
    uint64_t sounds_asked, sounds_taken;
    gait_script_map found; /* where sounds and figures were found; no path if they were not */
} gait_outputs;

gait_output gait_outputs_for_ticks(gait_outputs *outputs);
gait_output gait_outputs_for_frames(gait_outputs *outputs);

/* Forgets the gizmos of the last tick and frame, or of the last frame alone. */
void gait_outputs_begin_tick(gait_outputs *outputs);
void gait_outputs_begin_frame(gait_outputs *outputs);

/* The last GAIT_LOG_LINES are kept; others give NULL. */
const gait_log_line *gait_outputs_log_line(const gait_outputs *outputs, uint64_t index);

/* Prints a note and logs it, unless it has been already. */
void gait_outputs_say_once(gait_outputs *outputs, const char *note);

/* Takes the oldest sound asked for. Its name is a built-in one, or an absolute path. */
bool gait_outputs_take_sound(gait_outputs *outputs, gait_sound_request *sound);

/* The absolute path of a file that `script` names, or NULL. Figures and sounds are no part of the
 * simulation, so a missing one is logged, once, and is no error. */
const char *gait_outputs_find_file(gait_outputs *outputs, const char *script, const char *name);

/* Has files looked for again, and drops the sounds that are waiting. */
void gait_outputs_forget_files(gait_outputs *outputs);

void gait_outputs_free(gait_outputs *outputs);

#endif
