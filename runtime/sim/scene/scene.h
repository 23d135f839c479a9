/* A scene is what Lua calls a world: the collision world and its dynamics, with names, looks,
 * labels and attachments. It needs no game. Everything in it comes from one allocator, so a copy of
 * that memory is a snapshot; models are borrowed from a store.
 *
 * Read the structures freely. Ids given to these calls must be live unless it says otherwise, and
 * pointers into a scene last until something is added or destroyed. A tick is:
 *
 *     gait_scene_begin_tick, the level, gait_scene_step, the styles,
 *     gait_scene_find_events, their delivery, gait_scene_end_tick */
#ifndef GAIT_SIM_SCENE_SCENE_H
#define GAIT_SIM_SCENE_SCENE_H

#include "dynamics/walker.h"
#include "sim/scene/store.h"

enum {
    GAIT_SCENE_MAX_COLLIDERS = 250000, /* with the two below among them */
    GAIT_SCENE_MAX_CHARACTERS = 20000,
    GAIT_SCENE_MAX_BODIES = 4096,
    GAIT_SCENE_MAX_ATTACHMENTS = 4096,
    GAIT_SCENE_MAX_LABELS = 4096,
    GAIT_SCENE_MAX_TEXT = 1024, /* bytes in a name, a layer's name or a label */
};

typedef struct {
    float color[4]; /* sRGB and opacity */
    bool has_color; /* if not, it is drawn with its model's materials, or plain */
    bool visible;
    gait_asset *asset; /* of a mesh: a vertex is at pose * (the model's origin + its position) */
    uint32_t part;
} gait_appearance;

/* What a scene knows of a collider or character, beyond its gait_collider and its gait_entity. */
typedef struct {
    char *name; /* or NULL */
    gait_appearance look;
    uint32_t maker;
    uint32_t actor;      /* a game's number for a character that runs a style; otherwise 0 */
    uint32_t attachment; /* 1 + its place among the attachments, or 0 */
    unsigned callback_events, actor_events; /* see gait_scene_listen */
} gait_collider_properties;

typedef struct {
    uint64_t id; /* from 1, never reused */
    char *text;
    gait_vec3 position;
    double size; /* the height of a line */
    float color[4];
    bool visible;
    uint32_t maker;
} gait_label;

typedef struct {
    gait_collider_id id;
    gait_pose offset;      /* from the feet of its traits.owner, inside that one's basis and yaw */
    gait_collider_id next; /* that is attached to the same character */
    uint32_t maker;
} gait_attachment;

typedef struct {
    gait_collider_id id;
    double seconds;
} gait_countdown;

/* What an exit event needs to know of something that has been destroyed. */
typedef struct {
    gait_collider_id id;
    char *name;
    unsigned layer;
    uint32_t actor;
    bool character;
} gait_destroyed;

typedef struct gait_scene {
    gait_world *world;
    gait_dynamics dynamics;
    gait_store *store;

    /* Whatever is made or attached is tagged with this. Set it before running a script. */
    uint32_t maker;

    GAIT_ARRAY(gait_collider_properties) properties; /* by slot */
    GAIT_ARRAY(gait_label) labels;                   /* oldest first */
    GAIT_ARRAY(gait_attachment) attachments;
    GAIT_ARRAY(gait_countdown) countdowns;
    GAIT_ARRAY(gait_destroyed) destroyed; /* oldest first */
    char *layers[GAIT_LAYER_COUNT];       /* the first `layer_count` have names */
    unsigned layer_count;
    uint64_t labels_made;
} gait_scene;

/* The store must outlive the scene. Its first layers are "default" (0) and "player" (1). */
gait_scene *gait_scene_create(const gait_allocator *allocator, gait_store *store,
                              gait_error *error);
void gait_scene_destroy(gait_scene *scene); /* accepts NULL; not needed if its arena is destroyed */

static inline gait_collider_properties *gait_scene_properties(const gait_scene *scene,
                                                              gait_collider_id id)
{
    return &scene->properties.items[id.slot];
}

/* ---- Making and destroying ---- */

typedef struct {
    gait_shape shape; /* not read if `look.asset` is set: the shape is then that part */
    gait_pose pose;
    const char *name;  /* may be NULL */
    const char *layer; /* NULL is "default" */
    gait_appearance look;
    bool solid, trigger; /* with neither it is decoration */
    gait_motion motion;  /* not GAIT_WALKER */
    double mass;
} gait_entity_desc;

/* Solid, visible and fixed, at the origin. */
gait_entity_desc gait_entity_defaults(void);

bool gait_scene_add(gait_scene *scene, const gait_entity_desc *desc, gait_collider_id *id,
                    gait_error *error);

/* On the layer "player" if `layer` is NULL; the one in `desc` is not read. Move it through
 * gait_scene_walker and dynamics/walker.h, so that it has events. */
bool gait_scene_add_character(gait_scene *scene, const gait_character_desc *desc, const char *layer,
                              gait_collider_id *id, gait_error *error);

/* NULL for a stale id, or a collider that is not a character. */
static inline gait_walker *gait_scene_walker(const gait_scene *scene, gait_collider_id id)
{
    return gait_world_find(scene->world, id) ? gait_walker_of(&scene->dynamics, id) : NULL;
}

/* What is attached to a character goes with it. Ignores a stale id. */
void gait_scene_remove(gait_scene *scene, gait_collider_id id);

/* After that much stepping. False if there is no memory. */
bool gait_scene_remove_after(gait_scene *scene, gait_collider_id id, double seconds);

/* Destroys the colliders, characters and labels with this tag, and undoes its attachments. */
void gait_scene_remove_made_by(gait_scene *scene, uint32_t maker);

/* NULL once it has been forgotten. */
const gait_destroyed *gait_scene_destroyed(const gait_scene *scene, gait_collider_id id);
void gait_scene_forget_destroyed(gait_scene *scene, size_t count); /* the oldest */

/* ---- Names and layers ---- */

bool gait_scene_set_name(gait_scene *scene, gait_collider_id id, const char *name,
                         gait_error *error);
bool gait_scene_set_layer(gait_scene *scene, gait_collider_id id, const char *layer,
                          gait_error *error);

/* The oldest collider with the name, or all zero. */
gait_collider_id gait_scene_find(const gait_scene *scene, const char *name);

/* The layer's number, or -1 if no layer has the name. */
int gait_scene_find_layer(const gait_scene *scene, const char *name);

/* Finds it or names a new one, which may take the number of one that nothing uses and that is not
 * in the mask `keep`. -1 on failure. */
int gait_scene_make_layer(gait_scene *scene, const char *name, uint64_t keep, gait_error *error);

/* Sets the events that a collider's own callbacks, or a character's style, want to hear. */
void gait_scene_listen(gait_scene *scene, gait_collider_id id, unsigned callback_events,
                       unsigned actor_events);

/* ---- Labels ---- */

/* Copies the text, and sets the id and the maker. */
gait_label *gait_scene_add_label(gait_scene *scene, const gait_label *label, gait_error *error);
gait_label *gait_scene_label(const gait_scene *scene, uint64_t id); /* NULL if it is gone */
bool gait_scene_set_label_text(gait_scene *scene, gait_label *label, const char *text,
                               gait_error *error);
void gait_scene_remove_label(gait_scene *scene, gait_label *label);

/* ---- Attachments ---- */

/* `id` is neither a body nor a character. It follows the character's feet, basis and walker->yaw.
 * False if there is no memory. */
bool gait_scene_attach(gait_scene *scene, gait_collider_id character, gait_collider_id id,
                       gait_pose offset);
void gait_scene_detach(gait_scene *scene, gait_collider_id id);

/* Brings what is attached to a character up to date, or to any if NULL, as steps and ticks do.
 * Returns how many things that is. */
size_t gait_scene_follow(gait_scene *scene, const gait_walker *walker);

/* ---- Time ---- */

/* Notes where characters are, to blend from, and empties the query log. */
void gait_scene_begin_tick(gait_scene *scene);

/* Counts down, and moves platforms, bodies and their riders; see walker->turned. Fails as
 * gait_dynamics_step does. */
bool gait_scene_step(gait_scene *scene, double dt, gait_error *error);

/* Queues the events since the last call, for gait_events_take. */
bool gait_scene_find_events(gait_scene *scene, gait_error *error);

/* Sets each walker's velocity from what it travelled since gait_scene_begin_tick. */
void gait_scene_end_tick(gait_scene *scene, double dt);

uint64_t gait_scene_hash(const gait_scene *scene, uint64_t hash);

/* ---- Drawing. Go through the colliders with gait_world_next and gait_world_find. ---- */

/* From the tick before (0) to the latest (1). A character's is its feet, and its basis * yaw. */
gait_pose gait_scene_blended_pose(const gait_scene *scene, gait_collider_id id, double blend);

/* Round all that is solid, characters and bodies apart. False if there is nothing. */
bool gait_scene_bounds(const gait_scene *scene, gait_bounds *bounds);

/* ---- Models; see store.h ---- */

/* Keeps the models now in use until gait_hold_release. NULL if there is no memory. */
gait_hold *gait_scene_hold(const gait_scene *scene);
void gait_scene_collect(const gait_scene *scene);

#endif
