/* Runs a Lua movement style inside your own engine or server, with no window: your triangles, your
 * input, and the very tick that the style was tuned on.
 *
 *     gait_host_desc desc = {.style = "classic", .meshes = &level, .mesh_count = 1};
 *     gait_host *host = gait_host_create(&desc, &error);
 *     ...
 *     gait_host_input input = {.move_y = 1, .yaw = 90, .actions = GAIT_HOST_JUMP};
 *     if (!gait_host_tick(host, &input, &error)) puts(error.message);
 *     gait_vec3 feet = gait_host_get(host).position;
 *
 * The style runs in Gait's sandbox. The same calls give the same bits on every run. A host holds
 * one player. Hosts share nothing, but only one thread at a time may use each.
 *
 * Link with Gait::host, or with `pkg-config gait-host`. */
#ifndef GAIT_HOST_H
#define GAIT_HOST_H

#include <gait/world.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gait_host gait_host;

/* A piece of your world. It is copied. */
typedef struct {
    const float *vertices; /* x, y, z for each */
    size_t vertex_count;

    /* Three vertex numbers, from 0, for each triangle. With NULL, every three vertices make one. */
    const uint32_t *indices;
    size_t triangle_count;

    const char *name, *layer; /* what the style sees; may be NULL */
    bool moves;               /* a platform, for gait_host_move_mesh */
} gait_host_mesh;

/* One of the style's parameters, with its value as text: "6.5", "true", "height". */
typedef struct {
    const char *name, *value;
} gait_host_param;

/* All but `style` may be left zero. */
typedef struct {
    const char *style; /* a Lua file, or the name of one of Gait's styles */

    /* Gait's `scripts` folder, or your copy of it, for its styles and the modules that styles
     * require. If NULL, it is found through $GAIT_DATA or beside the program. */
    const char *scripts_folder;

    double rate; /* ticks a second; 0 for the style's own */
    gait_vec3 spawn;

    const gait_host_mesh *meshes; /* there before the style starts */
    size_t mesh_count;
    const gait_host_param *params;
    size_t param_count;
} gait_host_desc;

/* On failure, returns NULL and fills `error`. */
gait_host *gait_host_create(const gait_host_desc *desc, gait_error *error);

/* Free its saved states first. Accepts NULL. */
void gait_host_destroy(gait_host *host);

/* How many times a second to call gait_host_tick. */
double gait_host_rate(const gait_host *host);

/* ---- The world ---- */

/* Stores the new collider's id in `id`, which may be NULL. */
bool gait_host_add_mesh(gait_host *host, const gait_host_mesh *mesh, gait_collider_id *id,
                        gait_error *error);

/* Moves a mesh that `moves` over the next tick, carrying and pushing the player. The pose is
 * applied to its vertices as they were given; an all-zero rotation turns nothing. */
bool gait_host_move_mesh(gait_host *host, gait_collider_id id, gait_vec3 position,
                         gait_quat rotation, gait_error *error);

/* False if the id is stale, or is not a mesh's. */
bool gait_host_remove_mesh(gait_host *host, gait_collider_id id);

/* For the queries of gait/query.h. It lives as long as the host. */
const gait_world *gait_host_world(const gait_host *host);

/* ---- The player ---- */

enum {
    GAIT_HOST_JUMP = 1 << 0,
    GAIT_HOST_RUN = 1 << 1,
    GAIT_HOST_CROUCH = 1 << 2,
    GAIT_HOST_FIRE = 1 << 3,
    GAIT_HOST_DASH = 1 << 4,
};

/* The bit of an action, built in or the style's own; 0 if it has none of that name. */
uint64_t gait_host_action(const gait_host *host, const char *name);

typedef struct {
    double move_x, move_y; /* right and forward, from -1 to 1 */
    double yaw, pitch;     /* of the view: yaw 0 looks along -Z, and 90 along -X */
    uint64_t actions;      /* those held */
} gait_host_input;

/* If the style fails, this returns false with its "file:line: cause". The tick is then half run,
 * which does no harm to the host; restore a saved state to undo it. */
bool gait_host_tick(gait_host *host, const gait_host_input *input, gait_error *error);

typedef struct {
    gait_vec3 position; /* of the feet */
    gait_vec3 velocity, up;
    double yaw;      /* the way that its model faces */
    double view_yaw; /* the last input's, as a platform has turned it: use it for the next */
    double radius, height, eye;
    bool grounded;
    gait_collider_id collider;
    uint64_t ticks;
} gait_host_player;

gait_host_player gait_host_get(const gait_host *host);

/* These do what player:teleport and player:launch do, and what a slider does. */
bool gait_host_teleport(gait_host *host, gait_vec3 position, gait_error *error);
bool gait_host_launch(gait_host *host, gait_vec3 velocity, gait_error *error);
bool gait_host_set_param(gait_host *host, gait_host_param param, gait_error *error);

/* ---- Prediction: save, run ahead, and when the server disagrees restore and run again ---- */

/* Everything that a tick depends on: the meshes and their poses, the parameters, and the style's
 * tables, locals and coroutines. It belongs to the host that saved it, and is no file format. */
typedef struct gait_host_state gait_host_state;

/* Makes `*state` if it is NULL, and otherwise saves over it, which is quicker. */
bool gait_host_save(gait_host *host, gait_host_state **state, gait_error *error);

/* A state can be restored any number of times. False if it is another host's. */
bool gait_host_restore(gait_host *host, const gait_host_state *state);

void gait_host_state_free(gait_host_state *state); /* accepts NULL */

/* Equal for equal states, in any process: compare a client's with the server's. */
uint64_t gait_host_hash(gait_host *host);

#ifdef __cplusplus
}
#endif

#endif
