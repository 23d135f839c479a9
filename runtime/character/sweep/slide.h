/* The surfaces that a slide has hit and still touches. Each round projects what is left of the
 * first wish onto all of them, never the clipped one, so their order cannot matter. */
#ifndef GAIT_CHARACTER_SWEEP_SLIDE_H
#define GAIT_CHARACTER_SWEEP_SLIDE_H

#include "character/geometry/planes.h"
#include "character/sweep/mover.h"

/* Every position on the way is valid, so running out of either is safe. */
enum { GAIT_MAX_ROUNDS = 16, GAIT_CONTACT_SET_SIZE = 8 };

typedef struct {
    size_t count;
    gait_vec3 center; /* where the normals were taken */
    gait_vec3 normals[GAIT_CONTACT_SET_SIZE];
    bool is_ground[GAIT_CONTACT_SET_SIZE];
    gait_surface surfaces[GAIT_CONTACT_SET_SIZE];
} gait_contact_set;

/* Takes the normals again where the shape is now, and drops the surfaces that it has left. */
void gait_contact_set_refresh(gait_contact_set *contacts, const gait_mover *mover);

/* Refreshes, then adds what was just hit. False if that tells nothing new, or there is no room. */
bool gait_contact_set_add(gait_contact_set *contacts, const gait_mover *mover,
                          const gait_surface_hit *hit, bool is_ground);

/* A plain slide, which knows nothing of ground. */
void gait_slide(gait_mover *mover, gait_vec3 wish);

/* Squeezed between faces that are within 10 degrees of parallel, it would shoot out. */
#define GAIT_MIN_GAIN 0.03

/* Gains `depth` along `direction`, going farther where it must slide to do so. It gives up where
 * the squared cosine between its way and `direction` is below `min_gain`. */
void gait_slide_out(gait_mover *mover, gait_vec3 direction, double depth, gait_overlap_rule rule,
                    double min_gain);

#endif
