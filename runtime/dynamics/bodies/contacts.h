/* Finding what each awake body touches or soon may, in an order that owes nothing to the shape of a
 * tree. Two bodies that are near, but not on course to meet, are only noted as a pair: they get a
 * contact if a solve then sends one toward the other. */
#ifndef GAIT_DYNAMICS_BODIES_CONTACTS_H
#define GAIT_DYNAMICS_BODIES_CONTACTS_H

#include "dynamics/bodies/active.h"
#include "dynamics/manifolds/patch.h"

typedef struct {
    gait_active *active;
    const gait_collider *other; /* a body, which may be asleep */
} gait_body_pair;

typedef GAIT_ARRAY(gait_body_pair) gait_body_pairs;

/* Lasts for one substep. It starts as all zero but for `set`. */
typedef struct {
    gait_active_set *set;
    uint32_t searched;       /* how many of the actives */
    gait_body_pairs meeting; /* about to get their contacts */
    gait_body_pairs near;
    gait_patches patches; /* of one body, on all that it cannot move */
} gait_contact_finder;

/* Adds the contacts of all the actives, and of the bodies that those wake. */
void gait_contacts_find(gait_contact_finder *finder);

/* Adds those that the solved velocities call for. False if there are none. */
bool gait_contacts_find_more(gait_contact_finder *finder);

void gait_contact_finder_free(gait_contact_finder *finder);

#endif
