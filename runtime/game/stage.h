/* A stage is what Lua calls a world: the collision world and its dynamics, with names, looks,
 * labels and attachments. It needs no game. Everything in it comes from one allocator, so a copy of
 * that memory is a snapshot; models are borrowed from a store.
 *
 * Read the structures freely. Ids given to these calls must be live unless it says otherwise, and
 * pointers into a stage last until something is added or destroyed. A tick is:
 *
 *     gait_stage_begin_tick, the level, gait_stage_step, the styles,
 *     gait_stage_find_events, their delivery, gait_stage_end_tick */
#ifndef GAIT_GAME_STAGE_H
#define GAIT_GAME_STAGE_H

#include "dynamics/walker.h"
#include "game/store.h"

enum {
    GAIT_STAGE_MAX_COLLIDERS = 250000, /* with the two below among them */
    GAIT_STAGE_MAX_CHARACTERS = 20000,
    GAIT_STAGE_MAX_BODIES = 4096,
    GAIT_STAGE_MAX_ATTACHMENTS = 4096,
    GAIT_STAGE_MAX_LABELS = 4096,
    GAIT_STAGE_MAX_TEXT = 1024, /* bytes in a name, a layer's name or a label */
};

typedef struct {
    float color[4]; /* sRGB and opacity */
    bool has_color; /* if not, it is drawn with its model's materials, or plain */
    bool visible;
    gait_asset *asset; /* of a mesh: a vertex is at pose * (the model's origin + its position) */
    uint32_t part;
} gait_look;

/* What a stage knows of a collider or character, beyond its gait_collider and its gait_thing. */
typedef struct {
    char *name; /* or NULL */
    gait_look look;
    uint32_t maker;
    uint32_t actor;      /* a game's number for a character that runs a style; otherwise 0 */
    uint32_t attachment; /* 1 + its place among the attachments, or 0 */
    unsigned callback_hears, actor_hears; /* see gait_stage_listen */
} gait_prop;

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
} gait_departed;

typedef struct gait_stage {
    gait_world *world;
    gait_dynamics dynamics;
    gait_store *store;

    /* Whatever is made or attached is tagged with this. Set it before running a script. */
    uint32_t maker;

    GAIT_ARRAY(gait_prop) props;   /* by slot */
    GAIT_ARRAY(gait_label) labels; /* oldest first */
    GAIT_ARRAY(gait_attachment) attachments;
    GAIT_ARRAY(gait_countdown) countdowns;
    GAIT_ARRAY(gait_departed) departed; /* oldest first */
    char *layers[GAIT_LAYER_COUNT];     /* the first `layer_count` have names */
    unsigned layer_count;
    uint64_t labels_made;
} gait_stage;

/* The store must outlive the stage. Its first layers are "default" (0) and "player" (1). */
gait_stage *gait_stage_create(const gait_allocator *allocator, gait_store *store,
                              gait_error *error);
void gait_stage_destroy(gait_stage *stage); /* accepts NULL; not needed if its arena is destroyed */

static inline gait_prop *gait_stage_prop(const gait_stage *stage, gait_collider_id id)
{
    return &stage->props.items[id.slot];
}

/* ---- Making and destroying ---- */

typedef struct {
    gait_shape shape; /* not read if `look.asset` is set: the shape is then that part */
    gait_pose pose;
    const char *name;  /* may be NULL */
    const char *layer; /* NULL is "default" */
    gait_look look;
    bool solid, trigger; /* with neither it is decoration */
    gait_motion motion;  /* not GAIT_WALKER */
    double mass;
} gait_prop_desc;

/* Solid, visible and fixed, at the origin. */
gait_prop_desc gait_prop_defaults(void);

bool gait_stage_add(gait_stage *stage, const gait_prop_desc *desc, gait_collider_id *id,
                    gait_error *error);

/* On the layer "player" if `layer` is NULL; the one in `desc` is not read. Move it through
 * gait_stage_walker and dynamics/walker.h, so that it has events. */
bool gait_stage_add_character(gait_stage *stage, const gait_character_desc *desc, const char *layer,
                              gait_collider_id *id, gait_error *error);

/* NULL for a stale id, or a collider that is not a character. */
static inline gait_walker *gait_stage_walker(const gait_stage *stage, gait_collider_id id)
{
    return gait_world_find(stage->world, id) ? gait_walker_of(&stage->dynamics, id) : NULL;
}

/* What is attached to a character goes with it. Ignores a stale id. */
void gait_stage_remove(gait_stage *stage, gait_collider_id id);

/* After that much stepping. False if there is no memory. */
bool gait_stage_remove_after(gait_stage *stage, gait_collider_id id, double seconds);

/* Destroys the colliders, characters and labels with this tag, and undoes its attachments. */
void gait_stage_remove_made_by(gait_stage *stage, uint32_t maker);

/* NULL once it has been forgotten. */
const gait_departed *gait_stage_departed(const gait_stage *stage, gait_collider_id id);
void gait_stage_forget_departed(gait_stage *stage, size_t count); /* the oldest */

/* ---- Names and layers ---- */

bool gait_stage_set_name(gait_stage *stage, gait_collider_id id, const char *name,
                         gait_error *error);
bool gait_stage_set_layer(gait_stage *stage, gait_collider_id id, const char *layer,
                          gait_error *error);

/* The oldest collider with the name, or all zero. */
gait_collider_id gait_stage_find(const gait_stage *stage, const char *name);

/* The layer's number, or -1 if no layer has the name. */
int gait_stage_find_layer(const gait_stage *stage, const char *name);

/* Finds it or names a new one, which may take the number of one that nothing uses and that is not
 * in the mask `keep`. -1 on failure. */
int gait_stage_make_layer(gait_stage *stage, const char *name, uint64_t keep, gait_error *error);

/* Sets the events that a collider's own callbacks, or a character's style, want to hear. */
void gait_stage_listen(gait_stage *stage, gait_collider_id id, unsigned callback_hears,
                       unsigned actor_hears);

/* ---- Labels ---- */

/* Copies the text, and sets the id and the maker. */
gait_label *gait_stage_add_label(gait_stage *stage, const gait_label *label, gait_error *error);
gait_label *gait_stage_label(const gait_stage *stage, uint64_t id); /* NULL if it is gone */
bool gait_stage_set_label_text(gait_stage *stage, gait_label *label, const char *text,
                               gait_error *error);
void gait_stage_remove_label(gait_stage *stage, gait_label *label);

/* ---- Attachments ---- */

/* `id` is neither a body nor a character. It follows the character's feet, basis and walker->yaw.
 * False if there is no memory. */
bool gait_stage_attach(gait_stage *stage, gait_collider_id character, gait_collider_id id,
                       gait_pose offset);
void gait_stage_detach(gait_stage *stage, gait_collider_id id);

/* Brings what is attached to a character up to date, or to any if NULL, as steps and ticks do.
 * Returns how many things that is. */
size_t gait_stage_follow(gait_stage *stage, const gait_walker *walker);

/* ---- Time ---- */

/* Notes where characters are, to blend from, and empties the query log. */
void gait_stage_begin_tick(gait_stage *stage);

/* Counts down, and moves platforms, bodies and their riders; see walker->turned. Fails as
 * gait_dynamics_step does. */
bool gait_stage_step(gait_stage *stage, double dt, gait_error *error);

/* Queues the events since the last call, for gait_events_take. */
bool gait_stage_find_events(gait_stage *stage, gait_error *error);

/* Sets each walker's velocity from what it travelled since gait_stage_begin_tick. */
void gait_stage_end_tick(gait_stage *stage, double dt);

uint64_t gait_stage_hash(const gait_stage *stage, uint64_t hash);

/* ---- Drawing. Go through the colliders with gait_world_next and gait_world_find. ---- */

/* From the tick before (0) to the latest (1). A character's is its feet, and its basis * yaw. */
gait_pose gait_stage_blended_pose(const gait_stage *stage, gait_collider_id id, double blend);

/* Round all that is solid, characters and bodies apart. False if there is nothing. */
bool gait_stage_bounds(const gait_stage *stage, gait_bounds *bounds);

/* ---- Models; see store.h ---- */

/* Keeps the models now in use until gait_hold_release. NULL if there is no memory. */
gait_hold *gait_stage_hold(const gait_stage *stage);
void gait_stage_collect(const gait_stage *stage);

#endif
