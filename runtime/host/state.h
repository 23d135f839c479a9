/* Inside a host, for the files of this folder alone. */
#ifndef GAIT_HOST_STATE_H
#define GAIT_HOST_STATE_H

#include "host/files.h"
#include "host/outbox.h"
#include "sim/presets/presets.h"
#include "view/viewer.h"

/* A player's frame code. It is outside the simulation, so no restore changes it. */
typedef struct {
    uint32_t player;
    gait_viewer *viewer;
    char *chosen; /* the path of the host's choice, or NULL for the style's own */
    gait_script_map tuning;
    uint64_t style_stamp; /* of the style that it was last loaded for */
    bool camera_failed, frame_failed;
    uint64_t times_faced; /* the player's count, when the view last followed it */
    bool aimed;           /* the tick under way has its yaw from this view */
} gait_host_camera;

struct gait_host {
    gait_host_sources files;
    gait_sim *sim;
    gait_supervisor supervisor;
    gait_vec3 spawn; /* when there is no level */
    gait_host_outbox outbox;
    GAIT_ARRAY(gait_host_camera) cameras;
    gait_sim_snapshot undo;   /* kept for its memory; see edit.h */
    gait_preset_list presets; /* as last listed */
    gait_text written;        /* a player's bytes, as last written */
    size_t mesh_bytes_kept;   /* by the last collection */

    /* Outside the simulation, so that ids stay unique across a restore. */
    uint32_t players_made, ids_made;
    uint64_t latest_tick;

    /* The tick or the frame under way. */
    bool stepping;
    uint32_t framing; /* its player, or 0 */
    gait_error first_failure;

    gait_script_map rejected;   /* what each script's last reload read, if that failed */
    gait_script_map reloaded;   /* for each script, the number of its last reload */
    uint64_t reloads;           /* so far */
    uint64_t *reloads_in_state; /* how many the simulation has had: this is in its arena */
};

/* For a caller's pointer. Messages call it `name`. */
static inline bool gait_host_check_given(const char *name, const void *pointer, gait_error *error)
{
    return pointer || gait_fail(error, GAIT_ERROR_ARGUMENT, "`%s` must not be NULL", name);
}

/* NULL, with an error, if there is no such player or no host. */
gait_actor *gait_host_actor(const gait_host *host, uint32_t player, gait_error *error);

/* The same, but a stand-in is an error too. */
gait_actor *gait_host_styled_actor(const gait_host *host, uint32_t player, gait_error *error);

static inline gait_walker *gait_host_walker(const gait_host *host, const gait_actor *actor)
{
    return gait_actor_walker(gait_sim_actors(host->sim), actor);
}

/* Also for a collider that has just been removed. */
gait_host_object gait_host_object_of(const gait_host *host, gait_collider_id id);

/* NULL if the player's camera has not been made. Making or dropping any camera moves them all. */
gait_host_camera *gait_host_camera_of(const gait_host *host, uint32_t player);

/* Messages call it `name`. */
bool gait_host_check_point(const char *name, gait_vec3 point, gait_error *error);

static inline bool gait_host_check_number(const char *name, double number, gait_error *error)
{
    return fabs(number) <= GAIT_MAX_REACH ||
           gait_host_check_point(name, v3(number, 0.0, 0.0), error);
}

#endif
