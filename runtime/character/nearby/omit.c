#include "character/nearby/omit.h"

/* The cosine above which two faces are parallel: 2.6 degrees. */
static const double PARALLEL = 0.999;

/* A proxy stands in for all of its own collider that lies behind its face. */
static bool is_behind_proxy(const gait_character *character, const gait_proxy_plane *proxy,
                            const gait_surface *surface)
{
    if (surface->box || (surface->round && surface->radius > 0.0)) return false;
    double tolerance = character->state.skin / 2.0;
    double ahead = v3_dot(proxy->normal, v3_sub(surface->origin, proxy->point)) +
                   gait_surface_reach(surface, proxy->normal);
    if (ahead > tolerance) return false;
    if (surface->slot == proxy->plane.slot) return true;

    /* It also stands in for other colliders that carry that face on, but only if the character was
     * put there. Something that has closed in on it must not let it into a fixed thing. */
    bool carries_on = ahead > -tolerance || fabs(v3_dot(proxy->normal, surface->normal)) > PARALLEL;
    return carries_on && character->placed;
}

bool gait_is_omitted(const gait_character *character, const gait_omissions *omit,
                     const gait_surface *surface)
{
    if (surface->slot == omit->slot) return true;
    if (surface->character && omit->riders) {
        const gait_character *other = character->world->colliders.items[surface->slot].character;
        return other->ground.slot == omit->slot;
    }
    for (unsigned i = 0; i < omit->proxy_count; i++) {
        if (is_behind_proxy(character, &omit->proxies[i], surface)) return true;
    }
    return false;
}
