/* What a game shows and sounds, beside its world: figures, gizmos, watches, the log and sounds. */
#ifndef GAIT_GAME_OUTPUT_OUTPUT_H
#define GAIT_GAME_OUTPUT_OUTPUT_H

#include "game/game.h"
#include <gait/character.h>

/* The player, who is figure 0, or an actor: a character that runs a style. */
typedef struct {
    const gait_character *character;
    gait_vec3 position; /* the feet; position, yaw and basis are blended as in the last frame */
    double yaw;
    gait_quat basis;
    gait_vec3 velocity;
    double radius, height;
    double standing_height; /* as its style gives it */
    bool grounded;
    const char *model; /* an absolute path that the style may read, or NULL */
} gait_figure;

size_t gait_game_figure_count(const gait_game *game);
gait_figure gait_game_figure(const gait_game *game, size_t index);

/* A watch, or a parameter of an animator. */
typedef struct {
    char name[48];
    char text[80];
    double number; /* 0 or 1 for a boolean, the length of a vec3, NaN for anything else */
} gait_reading;

enum { GAIT_MAX_WATCHES = 64, GAIT_GRAPH_TICKS = 1024 };

/* Both fill at most `capacity`, in order of first use, and return how many. */
size_t gait_game_watches(gait_game *game, gait_reading *readings, size_t capacity);
size_t gait_game_animator(gait_game *game, size_t figure, gait_reading *readings, size_t capacity);

/* A watch's number at each of the last `count` ticks, oldest first; NaN where there is none.
 * For speed and height see gait_game_sample. */
void gait_game_graph(const gait_game *game, const char *watch, float *values, size_t count);

typedef struct {
    char text[160];
    double time;    /* game time, when it was last written */
    unsigned count; /* a line that is written again within a second only counts up */
    bool is_hint;   /* about a likely slip in a script, and not written by one */
} gait_log_line;

enum { GAIT_LOG_LINES = 64 };

/* How many lines gait.log has ever written. The last GAIT_LOG_LINES are kept; others give NULL. */
uint64_t gait_game_log_count(const gait_game *game);
const gait_log_line *gait_game_log_line(const gait_game *game, uint64_t index);

typedef enum {
    GAIT_GIZMO_LINE,    /* from a to b */
    GAIT_GIZMO_RAY,     /* the same, with an arrowhead at b */
    GAIT_GIZMO_SPHERE,  /* about a */
    GAIT_GIZMO_BOX,     /* about a, with half extents b */
    GAIT_GIZMO_CAPSULE, /* a and b are the centres of its end spheres */
    GAIT_GIZMO_TEXT,    /* at a */
} gait_gizmo_kind;

typedef struct {
    gait_gizmo_kind kind;
    bool always; /* from gait.show: drawn even with gizmos off */
    gait_vec3 a, b;
    double radius;
    float color[4]; /* sRGB, and alpha */
    char text[64];
} gait_gizmo;

enum { GAIT_MAX_GIZMOS = 4096 };

/* What the latest tick drew, then the latest frame. */
const gait_gizmo *gait_game_gizmos(const gait_game *game, size_t *count);

typedef struct {
    const char *name; /* a built-in sound, or the absolute path of a file the script may read */
    bool placed;      /* false: heard the same from anywhere */
    gait_vec3 position;
    double volume, pitch;
} gait_sound_request;

/* Takes the oldest sound asked for. Going back and re-simulating ask for none. */
bool gait_game_take_sound(gait_game *game, gait_sound_request *sound);

struct lua_State;

typedef struct {
    void (*push)(struct lua_State *L, void *user); /* pushes the rig */
    void (*read)(struct lua_State *L, void *user); /* then, on (function, rig); may raise */
    void *user;
} gait_rig_access;

/* Calls `animate(player, rig, dt)`, the style's or else lib.animator's, as frame code. False if
 * it failed, which shows like a camera's error. */
bool gait_game_animate(gait_game *game, size_t figure, double dt, const gait_rig_access *rig);

#endif
