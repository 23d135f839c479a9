/* What happened in a host, in order, for you to show, play and apply. */
#ifndef GAIT_HOST_EVENTS_H
#define GAIT_HOST_EVENTS_H

#include <gait/host/colliders.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Kinds of event, and the fields that each fills besides `tick`, `kind`, `player` and `replayed`.
 * Each ENTER gets an EXIT, at the latest when the player is removed or its style is swapped. A
 * stand-in has no events. */
enum {
    GAIT_HOST_TRIGGER_ENTER, /* other, and its name as text */
    GAIT_HOST_TRIGGER_EXIT,  /* the same; it may have been removed */
    GAIT_HOST_TOUCH_ENTER,   /* the same, for something solid, ground included */
    GAIT_HOST_TOUCH_EXIT,

    /* text: a built-in sound's name, or a file's path. volume, pitch, and if `placed`, position. */
    GAIT_HOST_SOUND,

    /* other: a GAIT_HOST_OWN_BODY. Give it `impulse` at `position`, which is in the world, and
     * `angular_impulse` besides. A script's force or torque comes as one tick's impulse. */
    GAIT_HOST_IMPULSE,

    GAIT_HOST_RESPAWN, /* position */
    GAIT_HOST_LOG,     /* text, from gait.log or print, or a hint about a script */
    GAIT_HOST_FAILURE, /* text: "file:line: cause". What the script did before that line stands. */
};

typedef struct {
    uint64_t tick; /* in which it happened; between ticks, the last one */
    uint32_t kind;
    uint32_t player;   /* who caused it, or owns the actor or body that did; 0 for the level */
    uint32_t replayed; /* 1 if this tick had been run before: a client mutes these */

    uint32_t placed;
    gait_host_object other;
    const char *text;
    gait_vec3 position, impulse, angular_impulse;
    double volume, pitch;
} gait_host_event;

enum { GAIT_HOST_MAX_EVENTS = 16384 };

/* Removes the oldest event from the queue, or returns false if it is empty. A queue of
 * GAIT_HOST_MAX_EVENTS drops its oldest to make room. */
bool gait_host_take_event(gait_host *host, gait_host_event *event);

enum {
    GAIT_HOST_GIZMO_LINE,    /* from a to b */
    GAIT_HOST_GIZMO_RAY,     /* the same, with an arrowhead at b */
    GAIT_HOST_GIZMO_SPHERE,  /* centred on a */
    GAIT_HOST_GIZMO_BOX,     /* centred on a, with half extents b */
    GAIT_HOST_GIZMO_CAPSULE, /* a and b are the centres of its end spheres */
    GAIT_HOST_GIZMO_TEXT,    /* at a */
};

typedef struct {
    uint32_t kind, player;
    gait_vec3 a, b;
    double radius;
    float color[4]; /* sRGB and opacity */
    const char *text;
} gait_host_gizmo;

/* What scripts drew with gait.show, such as a grapple's rope: in the last tick, and in each
 * player's last frame. */
uint32_t gait_host_gizmos(const gait_host *host, gait_host_gizmo *gizmos, uint32_t capacity);

#ifdef __cplusplus
}
#endif

#endif
