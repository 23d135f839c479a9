/* A stretch as it was played, and what led up to it, read from a game's history. */
#ifndef GAIT_SEARCH_KEPT_KEEPING_PLAYED_H
#define GAIT_SEARCH_KEPT_KEEPING_PLAYED_H

#include "base/memory/pool.h"
#include "game/game.h"

/* A platform that is moving near the player. */
typedef struct {
    double gap; /* from the feet; infinite if there is none */
    gait_pose pose;
    gait_velocity velocity;
} gait_nearby_platform;

/* The player after one tick. */
typedef struct {
    gait_placement at;
    gait_input input;
    double time;
    bool steers;
    bool restarted; /* no input led here from the moment before */
    gait_collider_id ground;
    bool rides;              /* the ground is a platform or a body */
    gait_vec3 on_ground;     /* the feet, in its frame */
    const char *ground_name; /* or NULL */
    const char *trigger;     /* one that the tick brought it into, or NULL */
    gait_nearby_platform platform;
} gait_played_moment;

/* Some moments in the air, between two on the ground or the ends of the stretch. */
typedef struct {
    size_t from, to;
} gait_flight;

/* While it is open, the game's simulation is at any tick of it. */
typedef struct {
    gait_game *game;
    uint64_t shown; /* the tick to go back to */
    uint64_t base;  /* the tick of the first moment */
    GAIT_ARRAY(gait_played_moment) moments;
    gait_pool names;
    double rate;

    /* Of a stretch with respawns in it, these are of the one life that is worth keeping. */
    size_t earliest, first, last;
    bool ends_in_restart;
} gait_played;

/* Close it even after a failure. */
bool gait_played_open(gait_played *played, gait_game *game, gait_stretch stretch,
                      gait_error *error);
void gait_played_close(gait_played *played);

/* Takes the simulation to that moment, and gives its scene. */
const gait_scene *gait_played_visit(const gait_played *played, size_t moment);

/* The last in the stretch that is more than a step down; if `landed`, that came down in it too. */
bool gait_played_last_flight(const gait_played *played, bool landed, gait_flight *flight);

static inline gait_vec3 gait_played_up(const gait_played_moment *moment)
{
    return gait_quat_rotate(moment->at.basis, GAIT_UP);
}

/* To the millimetre, for a file. */
static inline gait_vec3 gait_tidy_point(gait_vec3 p)
{
    return v3(round(p.x * 1e3) / 1e3, round(p.y * 1e3) / 1e3, round(p.z * 1e3) / 1e3);
}

/* The collider's name, if no other has it. */
const char *gait_unique_name(const gait_scene *scene, gait_collider_id id);

#endif
