/* Shorter calls for a C program with one player and a world of triangles. "The player" is the
 * oldest. With none, they fail or give zero. */
#ifndef GAIT_HOST_SOLO_H
#define GAIT_HOST_SOLO_H

#include <gait/host/players.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Stores the new collider's id in `id`, which may be NULL. */
bool gait_host_add_mesh(gait_host *host, const gait_host_mesh *mesh, gait_collider_id *id,
                        gait_error *error);

/* Moves a mesh that `moves` over the next tick, carrying and pushing the player. The pose is
 * applied to its vertices as they were given; an all-zero rotation turns nothing. */
bool gait_host_move_mesh(gait_host *host, gait_collider_id id, gait_vec3 position,
                         gait_quat rotation, gait_error *error);

/* False if the id is stale, or is not a mesh's. */
bool gait_host_remove_mesh(gait_host *host, gait_collider_id id);

/* The bit of an action, built in or the style's own; 0 if it has none of that name. */
uint64_t gait_host_action(const gait_host *host, const char *name);

/* Sets the player's input, and steps. If the style fails, this returns false with its "file:line:
 * cause", and the next call tries it again. Restore a saved state to undo the half of its tick. */
bool gait_host_tick(gait_host *host, const gait_host_input *input, gait_error *error);

typedef struct {
    gait_vec3 position; /* of the feet */
    gait_vec3 velocity, up;
    double yaw;      /* the way that its model faces */
    double view_yaw; /* the last input's yaw, plus any turn by a platform: use it for the next */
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

#ifdef __cplusplus
}
#endif

#endif
