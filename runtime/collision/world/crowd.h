/* Characters move on every tick, so they are kept out of the tree, in a grid over the ground where
 * moving one and finding its neighbours cost the same however many there are. */
#ifndef GAIT_COLLISION_WORLD_CROWD_H
#define GAIT_COLLISION_WORLD_CROWD_H

#include "collision/world/probe.h"

typedef struct {
    int32_t x, z;            /* its cell */
    uint32_t list;           /* its place in `heads` */
    uint32_t next, previous; /* slots */
} gait_crowd_link;

typedef struct {
    /* A list for each of side * side cells, which repeat; one of the oversized; one of ghosts. */
    uint32_t *heads;
    uint32_t side; /* a power of two, or 0 before the first character */
    uint32_t count, ghost_count;
    uint64_t layers; /* all that any character has been on */
    double reach;    /* how far any capsule in a cell has stuck out from its own centre */
} gait_crowd;

/* Makes room for one more. */
bool gait_crowd_reserve(gait_world *world);
void gait_crowd_free(gait_world *world);

void gait_crowd_insert(gait_world *world, uint32_t slot);
void gait_crowd_remove(gait_world *world, uint32_t slot);

/* Visits each character that the probe may touch. False if the visitor stopped it. */
bool gait_crowd_search(const gait_world *world, const gait_probe *probe, bool ghosts,
                       gait_slot_visitor visit, void *user);

#endif
