/* Making a host, giving it files and a level, and running its ticks. Start at gait/host.h. */
#ifndef GAIT_HOST_CORE_H
#define GAIT_HOST_CORE_H

#include <gait/world.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gait_host gait_host;

/* Solid triangles of your world. For other shapes, triggers and water, see colliders.h. */
typedef struct {
    const float *vertices; /* x, y, z for each */
    size_t vertex_count;

    /* Three vertex numbers, from 0, for each triangle. With NULL, every three vertices make one. */
    const uint32_t *indices;
    size_t triangle_count;

    const char *name, *layer; /* what the style sees; may be NULL */
    bool moves;               /* a platform, for gait_host_move_mesh */
} gait_host_mesh;

/* One of a style's parameters, with its value as text: "6.5", "true", "height", or for a curve
 * "{{0, 1}, {1, 5}}". */
typedef struct {
    const char *name, *value;
} gait_host_param;

/* Gives a file's contents, which must last until the next call, or returns false if there is no
 * such file. `path` is made from the paths that you gave, with "/" between folders and no "..".
 * A module is looked for in several places, so many calls miss. It may be called in a tick or a
 * frame, and must not use the host. */
typedef bool (*gait_host_read_file)(void *user, const char *path, const char **bytes,
                                    uint64_t *size);

/* Any field may be left zero. */
typedef struct {
    /* The first player's style: a Lua file, or the name of one of Gait's styles. With NULL the host
     * has no player yet. */
    const char *style;

    /* Gait's `scripts` folder, or your copy of it, for its styles, cameras and modules. If NULL, it
     * is found through $GAIT_DATA or beside the program; with `read_file`, it is "scripts". */
    const char *scripts_folder;

    double rate;     /* ticks a second; 0 for the style's own, or else 60 */
    gait_vec3 spawn; /* if there is no `level` */

    const gait_host_mesh *meshes; /* there before the style starts */
    size_t mesh_count;
    const gait_host_param *params; /* the first player's */
    size_t param_count;

    const char *level; /* see gait_host_set_level */

    gait_host_read_file read_file; /* if set, the host never touches the disk */
    void *user;                    /* for `read_file` */
} gait_host_desc;

/* On failure, returns NULL and fills `error`. */
gait_host *gait_host_create(const gait_host_desc *desc, gait_error *error);

/* Accepts NULL. The host's saved states may be freed before or after it. */
void gait_host_destroy(gait_host *host);

/* ---- Time ---- */

/* How many times a second to step. All players have this rate, whatever their styles ask for. */
double gait_host_rate(const gait_host *host);
bool gait_host_set_rate(gait_host *host, double rate, gait_error *error);

/* The number of the last tick run, or 0 before the first. gait.time() in scripts follows it. */
uint64_t gait_host_ticks(const gait_host *host);

/* Sets the clock, as a client does to agree with its server. Tasks keep the time they had left. The
 * ticks after it count as new, so their events are not `replayed`. */
bool gait_host_set_ticks(gait_host *host, uint64_t ticks, gait_error *error);

/* One tick: the level, platforms and bodies, each player with its latest input, and then events.
 *
 * A script that fails stops only its own player, or the level, and the rest of the tick is run.
 * This then returns false with the first "file:line: cause", and each failure is an event too. What
 * failed stays stopped until a reload, or a new style, level or respawn. */
bool gait_host_step(gait_host *host, gait_error *error);

/* ---- Scripts ---- */

/* Builds a Lua level, from a file or the name of one in the `levels` folder beside `scripts`. It
 * replaces the previous level, keeps your own colliders, and restarts every player at the level's
 * spawn. NULL removes the level. On failure nothing changes. */
bool gait_host_set_level(gait_host *host, const char *level, gait_error *error);

/* Reads every script's files again, and reloads the styles, cameras and level whose files changed.
 * Players keep their place and state. `changed` gets the number of such files, and may be NULL.
 * On failure the old code runs on, and the same text is not tried again. */
bool gait_host_reload(gait_host *host, uint32_t *changed, gait_error *error);

/* The paths of the files that have been read, for a host that watches them. */
uint32_t gait_host_files(const gait_host *host, const char **paths, uint32_t capacity);

/* ---- Named values: a collider's data, a player's state, its animator ---- */

enum { GAIT_HOST_NUMBER, GAIT_HOST_BOOLEAN, GAIT_HOST_TEXT, GAIT_HOST_CURVE, GAIT_HOST_VECTOR };

typedef struct {
    const char *name;
    uint32_t type; /* any of the above but GAIT_HOST_CURVE, which is for parameters */
    double number; /* a boolean is 0 or 1 */
    const char *text;
    gait_vec3 vector;
} gait_host_value;

#ifdef __cplusplus
}
#endif

#endif
