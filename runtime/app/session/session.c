#include "app/session/session.h"

#include "app/session/dated_path.h"
#include "game/game.h"
#include "game/reload.h"
#include "game/swap.h"

typedef struct {
    gait_session *session;
    gait_loading_screen *loading;
    gait_error *error;
} opening_job;

static void create_game(void *user)
{
    const opening_job *job = user;
    gait_session *session = job->session;
    gait_game_desc desc = session->desc.game;
    if (session->desc.recording) {
        gait_replay_desc replay = {.path = session->desc.recording, .game = desc};
        session->replay = gait_replay_open(&replay, job->error);
        session->game = session->replay ? gait_replay_game(session->replay) : NULL;
        return;
    }
    desc.default_level = "playground";
    desc.wait_for_fix = !session->desc.unattended && gait_has_display();
    desc.progress = gait_loading_screen_hear_progress;
    desc.progress_user = job->loading;
    session->game = gait_game_create(&desc, job->error);
}

bool gait_session_open(gait_session *session, const gait_session_desc *desc,
                       gait_loading_screen *loading, gait_toasts *toasts, gait_error *error)
{
    *session = (gait_session){.desc = *desc, .toasts = toasts};
    const char *name = desc->recording ? desc->recording : desc->game.level;
    gait_loading_screen_run(loading, name ? name : "the level", create_game,
                            &(opening_job){session, loading, error});
    return session->game != NULL;
}

bool gait_session_begin(gait_session *session, gait_error *error)
{
    const gait_session_desc *desc = &session->desc;
    if (desc->ghost && !gait_ghost_open(&session->ghost, desc->ghost, session->game, error))
        return false;
    if (desc->trace && !gait_trace_open(&session->trace, desc->trace, desc->trace_extras, error))
        return false;
    if (desc->record &&
        !gait_recorder_start(gait_game_recorder(session->game), desc->record, error))
        return false;
    session->recording = desc->record != NULL;

    if (session->replay && gait_replay_about(session->replay).recording.cut_short) {
        gait_toast_add(session->toasts, GAIT_TOAST_INFO, "This recording was cut short");
    }
    return true;
}

bool gait_session_end_recording(gait_session *session, gait_error *error)
{
    gait_text contents = {0};
    session->recording = false;
    gait_timeline_run_waiting(gait_game_history(session->game));
    bool saved = gait_recorder_stop(gait_game_recorder(session->game), &contents, error);
    if (contents.bytes) {
        gait_toast_add(session->toasts, GAIT_TOAST_SUCCESS, "Saved the run as %s. %s",
                       session->desc.record, contents.bytes);
    }
    gait_text_free(&contents);
    return saved;
}

void gait_session_close(gait_session *session)
{
    gait_trace_close(&session->trace);
    gait_ghost_close(&session->ghost);
    if (!session->replay) gait_game_destroy(session->game);
    gait_replay_close(session->replay);
}

static void note_failure(gait_session *session, const gait_error *error)
{
    gait_toast_error(session->toasts, error);
    session->failed = true;
}

static bool tick_replay(gait_session *session)
{
    if (session->replay_over) return false;
    gait_error error;
    gait_replay_step step = gait_replay_tick(session->replay, &error);
    if (step == GAIT_REPLAY_DIFFERS || step == GAIT_REPLAY_FAILED) note_failure(session, &error);
    if (step == GAIT_REPLAY_OUTDATED) gait_toast_error(session->toasts, &error);
    if (step == GAIT_REPLAY_ENDED) {
        gait_toast_add(session->toasts, GAIT_TOAST_INFO, "The recording ends here");
    }
    session->replay_over = step == GAIT_REPLAY_ENDED || step == GAIT_REPLAY_FAILED;
    return !session->replay_over;
}

bool gait_session_tick(gait_session *session)
{
    if (!(session->replay ? tick_replay(session) : gait_game_tick(session->game))) return false;
    gait_error error;
    if (!gait_trace_write(&session->trace, session->game, &error)) note_failure(session, &error);
    return true;
}

bool gait_session_reload(gait_session *session)
{
    const char *changed = NULL;
    if (gait_game_poll(session->game, &changed) != GAIT_RELOAD_DONE) return false;
    session->reloads++;
    gait_toast_add(session->toasts, GAIT_TOAST_RELOADED, "Reloaded %s",
                   changed && *changed ? gait_path_name(changed) : "the scripts");
    return true;
}

void gait_session_check_recording(gait_session *session)
{
    gait_error *note = &session->ghost.note;
    if (note->status != GAIT_OK) gait_toast_error(session->toasts, note);
    note->status = GAIT_OK;

    gait_error error;
    if (!session->recording || gait_recorder_ok(gait_game_recorder(session->game), &error)) return;
    note_failure(session, &error);
    session->recording = false;
}

void gait_session_respawn(gait_session *session)
{
    gait_game_respawn(session->game);
    gait_error error;
    if (!gait_ghost_restart(&session->ghost, session->game, &error)) {
        gait_toast_error(session->toasts, &error);
    }
}

void gait_session_save_run(gait_session *session, gait_stretch stretch)
{
    gait_path path = gait_dated_path(".gaitrec");
    gait_text contents = {0};
    gait_error error;
    gait_timeline_run_waiting(gait_game_history(session->game));
    if (gait_recorder_save(gait_game_recorder(session->game), path.text, stretch, &contents,
                           &error)) {
        gait_toast_add(session->toasts, GAIT_TOAST_SUCCESS, "Saved the %s as %s. %s",
                       stretch.last == UINT64_MAX ? "run" : "stretch", path.text,
                       contents.bytes ? contents.bytes : "");
    } else {
        gait_toast_error(session->toasts, &error);
    }
    gait_text_free(&contents);
}

void gait_session_race(gait_session *session, const char *recording)
{
    gait_error error;
    if (gait_ghost_open(&session->ghost, recording, session->game, &error)) {
        gait_toast_add(session->toasts, GAIT_TOAST_INFO, "Ghost: %s", gait_path_name(recording));
    } else {
        gait_toast_error(session->toasts, &error);
    }
}

bool gait_session_is_tunable(const gait_session *session)
{
    return !session->replay || session->desc.game.style;
}

bool gait_session_may_edit(const gait_session *session)
{
    if (!session->replay) return true;
    gait_toast_add(session->toasts, GAIT_TOAST_INFO, "A replay cannot be changed");
    return false;
}

bool gait_session_may_tune(const gait_session *session)
{
    return gait_session_is_tunable(session) || gait_session_may_edit(session);
}
