/* A host's world: your shapes, triggers, platforms and bodies, and what scripts have made. */
#ifndef GAIT_HOST_COLLIDERS_H
#define GAIT_HOST_COLLIDERS_H

#include <gait/host/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Shapes, and the fields of gait_host_collider_desc that each reads. The pose gives a shape's
 * centre, or the origin of its vertices. */
enum {
    GAIT_HOST_BOX,      /* size */
    GAIT_HOST_SPHERE,   /* radius */
    GAIT_HOST_CAPSULE,  /* radius, and height from end to end along Y */
    GAIT_HOST_MESH,     /* vertices, indices; solid from both sides, and hollow */
    GAIT_HOST_HULL,     /* vertices: the convex solid round them */
    GAIT_HOST_CYLINDER, /* radius, height along Y, and pieces: its sides, or 0 for 24 */
    GAIT_HOST_RAMP,     /* size; it rises toward -Z */
    GAIT_HOST_STAIRS,   /* size, and pieces: its steps, which rise toward -Z */
};

/* What moves a collider. */
enum {
    GAIT_HOST_FIXED,    /* static, though you can teleport it */
    GAIT_HOST_PLATFORM, /* kinematic: you move it, and it carries and pushes players */

    /* A rigid body in your own physics, which you move as a platform. Styles see a rigid body of
     * its `mass`, and their pushes, and those of Gait's bodies, come back to you as
     * GAIT_HOST_IMPULSE events. */
    GAIT_HOST_OWN_BODY,

    GAIT_HOST_GAIT_BODY, /* simulated by Gait: a box, sphere or capsule with a `mass` */
};

typedef struct {
    gait_vec3 position;
    gait_quat rotation; /* all zero means no rotation */
} gait_host_pose;

typedef struct {
    uint32_t shape, motion;
    gait_host_pose pose;

    gait_vec3 size; /* the full width, height and depth */
    double radius, height;
    const float *vertices;   /* x, y, z for each */
    const uint32_t *indices; /* three to a triangle; with NULL, every three vertices make one */
    uint32_t vertex_count, triangle_count;
    uint32_t pieces;

    /* 1 for a volume that blocks nothing. On the layer "water" it is swum in, and on "ladder" it is
     * climbed. With a vector called "launch" in its data, it is a jump pad. A mesh has no inside,
     * so make a volume from another shape. */
    uint32_t trigger;

    double mass;
    const char *name, *layer; /* may be NULL */
    uint64_t user;            /* your own number, given back in hits and events; part of the hash */

    const gait_host_value *data; /* what scripts find in `collider.data` */
    uint32_t data_count;
} gait_host_collider_desc;

/* Stores the new collider's id in `id`, which may be NULL. A host never reuses an id, even after a
 * restore has removed the collider that had it. */
bool gait_host_add_collider(gait_host *host, const gait_host_collider_desc *desc,
                            gait_collider_id *id, gait_error *error);

/* False if the id is stale, or is a character's. */
bool gait_host_remove_collider(gait_host *host, const gait_collider_id *id);

/* Moves a platform, or a body of your own, to `pose` during the next tick. A fixed collider becomes
 * a platform. */
bool gait_host_move_collider(gait_host *host, const gait_collider_id *id,
                             const gait_host_pose *pose, gait_error *error);

/* Puts any collider but a character at `pose` at once, carrying and pushing nothing. */
bool gait_host_teleport_collider(gait_host *host, const gait_collider_id *id,
                                 const gait_host_pose *pose, gait_error *error);

/* Replaces what scripts find in `collider.data`. */
bool gait_host_set_collider_data(gait_host *host, const gait_collider_id *id,
                                 const gait_host_value *data, uint32_t count, gait_error *error);

/* ---- Reading: these also see what levels and styles have made ---- */

/* The collider or player that a hit or an event is about. All zero means none. */
typedef struct {
    gait_collider_id id;
    uint64_t user;   /* as you gave it, to a collider or a player */
    uint32_t player; /* 0 unless it is a player or a stand-in */
} gait_host_object;

typedef struct {
    gait_host_object object;
    uint32_t shape; /* a box, sphere, capsule or mesh; see gait_host_collider_triangles */
    uint32_t motion;
    gait_host_pose pose;
    gait_vec3 size;
    double radius, height, mass;
    gait_vec3 velocity;
    const char *name, *layer;
    float color[4]; /* sRGB and opacity */
    uint32_t trigger, solid, visible;
    uint32_t character; /* 1 for a player, a stand-in, or a script's character or actor */
    uint32_t scripted;  /* 1 if a script made it, so that it is not in your own scene */
} gait_host_collider_info;

/* False if the id is stale. */
bool gait_host_get_collider(const gait_host *host, const gait_collider_id *id,
                            gait_host_collider_info *info);

/* Steps through all colliders, oldest first, from an `id` of zero. False after the last, and
 * if `id` has been removed. */
bool gait_host_next_collider(const gait_host *host, gait_collider_id *id);

/* Lists a mesh's triangles in its own frame, as nine numbers each. Other shapes have none. */
uint32_t gait_host_collider_triangles(const gait_host *host, const gait_collider_id *id,
                                      float *corners, uint32_t capacity);

typedef struct {
    gait_vec3 origin, direction;
    double distance;
    double radius;           /* of a sphere to cast, or 0 for a ray */
    gait_collider_id ignore; /* may be zero */
    uint32_t triggers;       /* 1 to hit those too */
} gait_host_ray;

typedef struct {
    gait_host_object object;
    gait_vec3 point, normal;
    double distance;
    uint32_t below; /* in a player's contacts, 1 if this is ground */
} gait_host_hit;

/* The nearest hit. False on a miss, and for a NaN or a negative size. `hit` may be NULL. */
bool gait_host_cast(const gait_host *host, const gait_host_ray *ray, gait_host_hit *hit);

/* For the queries of gait/query.h. It lives as long as the host. */
const gait_world *gait_host_world(const gait_host *host);

#ifdef __cplusplus
}
#endif

#endif
