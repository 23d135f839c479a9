/* What a game is made of, for game/ and its bindings alone.
 *
 * The simulation holds the code and tuning of the moment that it shows. "Today" is the latest that
 * loaded well, and does not go back. gait_edit_catch_up brings the one up to the other. */
#ifndef GAIT_GAME_STATE_H
#define GAIT_GAME_STATE_H

#include "game/history/journal.h"
#include "game/output/output.h"
#include "game/reload/watcher.h"
#include "game/timeline.h"
#include "game/tuning/tuning.h"
#include "sim/state.h"

/* What a game needs from the bindings, which lie above it. */
struct gait_game_api {
    void (*open)(lua_State *L);
    void (*bind_world)(lua_State *L, gait_game *game); /* once in each of its states */
    void (*push_world)(lua_State *L, const gait_scene *scene);
    void (*push_collider)(lua_State *L, const gait_scene *scene, gait_collider_id id);
    gait_script_input *(*push_input)(lua_State *L);
    void (*push_view)(lua_State *L);
    void (*set_blend)(lua_State *L, const gait_scene *scene, double blend);
    void (*deliver_events)(lua_State *L, const gait_scene *scene);
    uint64_t (*hash_world)(lua_State *L, const gait_scene *scene, uint64_t hash);
    const char *const *callback_names;
};

/* Presses and releases on their way to ticks. */
typedef struct {
    double move_x, move_y;
    gait_actions down;                 /* as the latest tick found them */
    gait_actions waiting;              /* those with changes in the queue */
    uint8_t changes[GAIT_MAX_ACTIONS]; /* how many */
} gait_input_queue;

typedef struct {
    char names[GAIT_MAX_ACTIONS][GAIT_ACTION_NAME_SIZE];
    int count;
} gait_action_names;

typedef struct {
    uint64_t tick, offset; /* in the journal */
    double time;
    bool edited;     /* taken after edits, and not straight after its tick */
    uint64_t models; /* stands for the model files that it holds */
    gait_snapshot snapshot;
    gait_hold *hold;
} gait_keyframe;

enum { GAIT_SPARE_SNAPSHOTS = 16 };

typedef struct {
    GAIT_ARRAY(gait_keyframe) keyframes;        /* oldest first; the first is never `edited` */
    gait_snapshot spares[GAIT_SPARE_SNAPSHOTS]; /* fresh memory costs far more than a copy */
    size_t spare_count;
    GAIT_ARRAY(gait_sample) samples;
    uint64_t first_sample;
    uint64_t cursor;    /* where in the journal the simulation stands */
    bool past;          /* ... which is not its end */
    bool behind;        /* today has changed while it stood there */
    uint64_t last_tick; /* at the journal's end */
    gait_text redo;     /* records past that end, which a resimulation has yet to run */
    size_t redo_at;
    uint64_t redo_ticks;
    uint64_t interrupted; /* the tick that a failed resimulation was to return to, or 0 */
} gait_history;

/* The camera and other frame code. Its `int`s are references in its own registry. */
typedef struct {
    gait_script *script;
    lua_State *L;
    char *path, *title, *about; /* the camera's */
    int camera, params, state, input_handle;
    gait_script_input *input;
    bool chosen;        /* by name, and not by the style */
    uint64_t style;     /* the stamp of the style that it was last matched with */
    uint64_t overrides; /* a hash of that style's camera_params */
    gait_loading loading;
    int twin_count;
    uint64_t states_copied; /* the game's version when its copies of `state` were made */
    double blend;
    double turned, lag; /* a platform's turn in the last tick, and the part not yet shown */
} gait_frame_state;

typedef struct {
    char name[sizeof((gait_reading){0}.name)];
    float values[GAIT_GRAPH_TICKS];
    uint32_t ticks[GAIT_GRAPH_TICKS];
    uint64_t latest;
} gait_graph;

enum { GAIT_MAX_SOUNDS = 32 };

typedef struct {
    GAIT_ARRAY(gait_gizmo) gizmos;
    size_t tick_gizmos; /* the rest are the frame's */
    GAIT_ARRAY(gait_graph) graphs;
    gait_log_line log[GAIT_LOG_LINES];
    uint64_t log_count;
    gait_sound_request sounds[GAIT_MAX_SOUNDS]; /* a ring */
    uint64_t sounds_asked, sounds_taken;
    gait_ledger files; /* where sounds and figures were found; no path if they were not */
} gait_outputs;

typedef struct {
    GAIT_ARRAY(gait_param) list;
    GAIT_ARRAY(char *) strings;
    const char *script; /* among the strings; NULL if the list must be made again */
} gait_param_cache;

typedef struct {
    FILE *file;
    char *path;
    uint64_t written; /* how much of the journal the file has */
    double clock;     /* when it was last added to */
    gait_error failure;
} gait_recorder;

/* In the order that they are shown. */
typedef enum {
    GAIT_PROBLEM_LOAD,
    GAIT_PROBLEM_TICK,
    GAIT_PROBLEM_CAMERA,
    GAIT_PROBLEM_LOOKS, /* in style.frame or an animator */
    GAIT_PROBLEM_KINDS
} gait_problem_kind;

struct gait_game {
    const gait_game_api *api;
    gait_store *store;
    gait_arena *arena;
    gait_simulation *sim;
    uint64_t version; /* rises whenever the simulation changes */

    gait_journal journal;
    gait_history history;
    gait_snapshot before_edit;
    uint64_t journal_before_edit;
    bool edit_loaded;     /* the edit under way has loaded a script */
    uint64_t failed_task; /* the task whose error paused the game, or 0 */
    bool following;       /* running what the journal already holds, so no file is read */
    bool quiet;           /* running ticks again, so nothing is logged or sounded */

    gait_ledger sources, tuning, camera_tuning; /* today's */
    gait_param_cache params[GAIT_ROLE_LEVEL];
    gait_watcher watcher;

    gait_action_names actions;
    gait_input_queue controls;
    gait_view view;
    gait_frame_state frame;
    gait_outputs outputs;
    gait_problem problems[GAIT_PROBLEM_KINDS]; /* those with a message count */
    gait_recorder recorder;

    gait_game_desc desc; /* with strings of its own */
    GAIT_ARRAY(char *) desc_strings;
    GAIT_ARRAY(gait_param_setting) desc_params;
    char names[GAIT_ROLE_COUNT][128]; /* for gait_game_script */
    const char *recording;            /* the file that it replays, or NULL */
    bool as_recorded;     /* ... under the recorded style, so nothing can be tuned or reloaded */
    gait_ledger recorded; /* otherwise, the scripts in today's sources that came from it */
};

/* The game that a state belongs to; NULL for a trusted state. */
static inline gait_game *gait_game_of(lua_State *L)
{
    return gait_script_kind_of(L) == GAIT_SCRIPT_TRUSTED ? NULL : gait_script_owner(L);
}

static inline bool gait_game_has_begun(const gait_game *game)
{
    return game->sim->level.path != NULL;
}

static inline gait_walker *gait_actor_walker(const gait_game *game, const gait_actor *actor)
{
    return gait_scene_walker(game->sim->scene, actor->id);
}

/* A game with its states and its player, but no script yet. */
gait_game *gait_game_create_empty(const gait_game_desc *desc, gait_error *error);

/* Loads the scripts that its description names, or changes nothing. */
bool gait_game_begin(gait_game *game, gait_error *error);

#endif
