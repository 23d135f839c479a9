/* What one call leaves out, beyond the character's filter. */
#ifndef GAIT_CHARACTER_NEARBY_OMIT_H
#define GAIT_CHARACTER_NEARBY_OMIT_H

#include "character/character.h"

enum { GAIT_MAX_PROXIES = 3 };

/* A crushed character is left inside something, and would snag on the seams between its triangles.
 * A proxy plane stands in for them: it just touches the character, and lets it go no deeper. */
typedef struct {
    gait_vec3 point, normal; /* of the face that it is inside */
    gait_surface plane;
} gait_proxy_plane;

typedef struct {
    uint32_t slot;   /* one collider, or 0 */
    bool riders;     /* the characters that stand on it */
    bool characters; /* all of them */
    uint8_t proxy_count;
    gait_proxy_plane proxies[GAIT_MAX_PROXIES]; /* and what they stand in for */
} gait_omissions;

/* Goes by all but `characters`, which are simply not gathered. */
bool gait_is_omitted(const gait_character *character, const gait_omissions *omit,
                     const gait_surface *surface);

#endif
