/* What a shape overlaps, and how deeply. Nothing here moves it. */
#ifndef GAIT_CHARACTER_OVERLAP_OVERLAP_H
#define GAIT_CHARACTER_OVERLAP_OVERLAP_H

#include "character/geometry/closest.h"
#include "character/nearby/nearby.h"
#include "character/overlap/enclosure.h"

typedef struct {
    gait_closest closest;
    gait_surface surface;
} gait_overlap;

typedef enum {
    GAIT_OVERLAP_ANY,
    GAIT_OVERLAP_FLOORS_FIRST,
    GAIT_OVERLAP_FLOORS_ONLY,
    GAIT_OVERLAP_CHARACTERS_ONLY,
} gait_overlap_choice;

typedef struct {
    bool found;
    bool pierced; /* the shape's axis passes through some triangle */
} gait_overlap_result;

/* Finds the deepest overlap of more than `depth`, among those that `choice` allows. */
gait_overlap_result gait_search_overlaps(gait_nearby *nearby, const gait_local_shape *shape,
                                         double depth, gait_overlap_choice choice,
                                         gait_overlap *deepest);

static inline bool gait_find_overlap(gait_nearby *nearby, const gait_local_shape *shape,
                                     double depth, gait_overlap *deepest)
{
    return gait_search_overlaps(nearby, shape, depth, GAIT_OVERLAP_ANY, deepest).found;
}

/* The solid that holds the shape's middle, with the way out in the character's frame. */
gait_enclosure gait_find_enclosure(const gait_nearby *nearby, const gait_local_shape *shape);

#endif
