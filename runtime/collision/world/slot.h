/* What a world keeps in each of its slots: one collider. */
#ifndef GAIT_COLLISION_WORLD_SLOT_H
#define GAIT_COLLISION_WORLD_SLOT_H

#include "base/memory/memory.h"
#include <gait/query.h>

/* The start of a character's memory. The rest is the mover's, and this layer never looks at it:
 * this is all that a world needs to free a character along with its collider. */
typedef struct {
    size_t size;        /* of the whole character */
    gait_filter filter; /* owns its `ignore` list */
} gait_character_base;

static inline void gait_free_ignore_list(const gait_filter *filter, const gait_allocator *allocator)
{
    gait_free(allocator, (void *)filter->ignore, filter->ignore_count * sizeof(gait_collider_id));
}

static inline void gait_character_base_free(gait_character_base *base,
                                            const gait_allocator *allocator)
{
    gait_free_ignore_list(&base->filter, allocator);
    gait_free(allocator, base, base->size);
}

/* A lasting id is one that is not given out again after the world is restored to an earlier state.
 * Its generation is this plus a count that is kept outside the world, and so is not restored. The
 * count starts again after its maximum. */
#define GAIT_LASTING_GENERATION 0x80000000u
#define GAIT_MAX_LASTING_SERIAL 0x70000000u

static inline bool gait_id_is_lasting(gait_collider_id id)
{
    return id.generation - GAIT_LASTING_GENERATION <= GAIT_MAX_LASTING_SERIAL;
}

/* The same in every run that makes the same calls. */
static inline gait_collider_id gait_id_for_hash(gait_collider_id id)
{
    if (gait_id_is_lasting(id)) id.generation = GAIT_LASTING_GENERATION;
    return id;
}

/* A character's place in the crowd's grid. */
typedef struct {
    int32_t x, z;            /* its cell */
    uint32_t list;           /* its place in `heads` */
    uint32_t next, previous; /* slots */
} gait_crowd_link;

typedef struct gait_collider {
    /* For a character this is in the world's frame; for other shapes, in their own. */
    union {
        gait_capsule capsule; /* a sphere too, with both ends at zero */
        gait_vec3 half_extents;
        const gait_mesh *mesh;
    };
    gait_crowd_link crowd; /* characters only */
    gait_collider_id id;   /* the slot is 0 while it is free */
    gait_collider_traits traits;
    uint64_t order; /* of creation; ties go to the lower */
    gait_shape_kind kind;
    bool posed;      /* has a position or a rotation */
    bool turned;     /* has a rotation */
    bool ghost;      /* a character that is not solid */
    void *character; /* its memory, which starts with a gait_character_base; or NULL */
    gait_vec3 position;
    gait_quat rotation;
    uint32_t leaf;         /* in the tree, which holds all but characters */
    uint32_t older, newer; /* slots, in a ring through slot 0 */
} gait_collider;

#endif
