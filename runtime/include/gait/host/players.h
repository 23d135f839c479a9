/* Players, each with a style, parameters and input of its own, and stand-ins for remote ones.
 *
 * A `player` is a number from 1, which no other player of that host ever has, even after a restore.
 * Given any other number, a call fails, or lists nothing. */
#ifndef GAIT_HOST_PLAYERS_H
#define GAIT_HOST_PLAYERS_H

#include <gait/host/colliders.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    /* A Lua file, or the name of one of Gait's styles. NULL makes a stand-in: it runs no script and
     * goes only where it is placed, but it blocks players as they block each other. */
    const char *style;
    const char *preset; /* may be NULL */
    const gait_host_param *params;
    uint32_t param_count;

    uint32_t at_level_spawn; /* 1 to use the level's spawn in place of `position` and `yaw` */
    gait_vec3 position;      /* of the feet, now and at each respawn */
    double yaw;

    const char *name; /* what scripts see; may be NULL */
    uint64_t user;    /* your own number, given back in hits and events */
} gait_host_player_desc;

/* Returns the new player's number. If it overlaps another player, its first move separates them. On
 * failure, returns 0 and changes nothing. The status is GAIT_ERROR_LIMIT if the host's scripts
 * would then hold over 48 MB. */
uint32_t gait_host_add_player(gait_host *host, const gait_host_player_desc *desc,
                              gait_error *error);

/* Also destroys what the player's scripts made. False if there is no such player. */
bool gait_host_remove_player(gait_host *host, uint32_t player);

/* Lists the players, oldest first, which is the order that they move in. */
uint32_t gait_host_players(const gait_host *host, uint32_t *players, uint32_t capacity);

/* ---- Its style ---- */

/* The player keeps its position and velocity. A NULL `style` makes it a stand-in. On failure
 * nothing changes. */
bool gait_host_set_style(gait_host *host, uint32_t player, const char *style, gait_error *error);

typedef struct {
    const char *path, *name, *about;
    const char *camera, *level, *model; /* as the style names them, or empty */
    double rate;                        /* the tick rate that the style was tuned at */
} gait_host_style_info;

/* False if there is no such player, or it is a stand-in. */
bool gait_host_get_style(const gait_host *host, uint32_t player, gait_host_style_info *info);

/* ---- Input ---- */

enum {
    GAIT_HOST_JUMP = 1 << 0,
    GAIT_HOST_RUN = 1 << 1,
    GAIT_HOST_CROUCH = 1 << 2,
    GAIT_HOST_FIRE = 1 << 3,
    GAIT_HOST_DASH = 1 << 4,
};

typedef struct {
    const char *name;
    const char *key; /* that the script suggests, such as "e"; empty for a built-in action */
    uint64_t bit;
} gait_host_action_info;

/* The built-in actions, the style's own, and its camera's once that has been loaded. A style's bits
 * depend on that style alone, so they are the same in every process. */
uint32_t gait_host_actions(const gait_host *host, uint32_t player, gait_host_action_info *actions,
                           uint32_t capacity);

/* The bit of one of the player's actions; 0 if there is none of that name. */
uint64_t gait_host_player_action(const gait_host *host, uint32_t player, const char *name);

typedef struct {
    double move_x, move_y; /* right and forward, from -1 to 1 */
    double yaw, pitch;     /* of the view: yaw 0 looks along -Z, and 90 along -X */
    uint64_t actions;      /* the bits of the actions that are held */
} gait_host_input;

/* The input applies to every tick from the next, until you set another. */
bool gait_host_set_input(gait_host *host, uint32_t player, const gait_host_input *input,
                         gait_error *error);

/* A tick for this player alone, by which a client replays its inputs. The clock advances, and so
 * do its own tasks and bodies and the platforms that you have moved. The level's `tick`, other
 * players and other bodies wait. To replay those too, restore a saved state and use gait_host_step.
 */
bool gait_host_step_player(gait_host *host, uint32_t player, const gait_host_input *input,
                           gait_error *error);

/* ---- Changing it between ticks ---- */

/* These do what player:teleport, :launch, :face and :respawn do. If the style's `on_launch` or
 * `start` fails, what it did before that line stands. */
bool gait_host_teleport_player(gait_host *host, uint32_t player, const gait_vec3 *position,
                               gait_error *error);
bool gait_host_launch_player(gait_host *host, uint32_t player, const gait_vec3 *velocity,
                             gait_error *error);
bool gait_host_face_player(gait_host *host, uint32_t player, double yaw, gait_error *error);
bool gait_host_respawn_player(gait_host *host, uint32_t player, gait_error *error);

bool gait_host_set_spawn(gait_host *host, uint32_t player, const gait_vec3 *position, double yaw,
                         gait_error *error);

typedef struct {
    gait_vec3 position, velocity;
    gait_vec3 up; /* zero keeps it as it is, and so does a zero radius or height */
    double yaw;
    double radius, height;
    uint32_t box; /* with a radius: 1 for a box two radii wide, and 0 for a capsule */
} gait_host_placement;

/* Moves a stand-in, with no collision. It stays until it is placed again. */
bool gait_host_place(gait_host *host, uint32_t player, const gait_host_placement *placement,
                     gait_error *error);

/* ---- Reading it ---- */

typedef struct {
    gait_vec3 position; /* of the feet */
    gait_vec3 velocity, up;
    gait_quat basis; /* turns +Y to `up`; `yaw` and `view_yaw` are relative to it */
    double yaw;      /* the way that its model faces */
    double view_yaw; /* the last input's yaw, plus any turn by a platform or a script */
    double radius, height, eye;

    gait_vec3 previous_position; /* a tick ago, to draw between ticks; a teleport sets it too */
    double previous_yaw;

    gait_host_object ground; /* all zero in the air */
    gait_vec3 ground_normal, ground_velocity;

    const char *move; /* the running move, such as "ladder", or empty */
    const char *clip; /* the animation that the move or the style asks for, or empty */
    gait_collider_id collider;
    uint64_t user;
    uint32_t grounded, crushed, visible, stand_in;
    uint32_t failed; /* 1 if its script has failed, which stops the player */
    uint32_t box;    /* 1 for a box, and 0 for a capsule */
} gait_host_player_state;

bool gait_host_get_player(const gait_host *host, uint32_t player, gait_host_player_state *state);

/* What its last move hit, in order. There are at most 8. */
uint32_t gait_host_contacts(const gait_host *host, uint32_t player, gait_host_hit *contacts,
                            uint32_t capacity);

/* What the style has given to player.animator:set, in order of first use. There are at most 64. */
uint32_t gait_host_animator_values(const gait_host *host, uint32_t player, gait_host_value *values,
                                   uint32_t capacity);

/* The numbers, booleans, strings and vectors at the top of player.state, in order of name. */
uint32_t gait_host_state_values(const gait_host *host, uint32_t player, gait_host_value *values,
                                uint32_t capacity);

/* One value of player.state, at any depth: "rise", or "dash.charges". False if there is none. */
bool gait_host_state_value(const gait_host *host, uint32_t player, const char *name,
                           gait_host_value *value);

#ifdef __cplusplus
}
#endif

#endif
