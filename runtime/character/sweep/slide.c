#include "character/sweep/slide.h"

/* `skipped` is left out, and may be NULL. */
static void refresh(gait_contact_set *contacts, const gait_mover *mover,
                    const gait_surface *skipped)
{
    size_t kept = 0;
    for (size_t i = 0; i < contacts->count; i++) {
        if (skipped && gait_surface_same(&contacts->surfaces[i], skipped)) continue;
        gait_closest closest = gait_surface_closest(&contacts->surfaces[i], &mover->shape);
        if (closest.gap > mover->limits.contact) continue;
        if (kept != i) contacts->surfaces[kept] = contacts->surfaces[i];
        contacts->is_ground[kept] = contacts->is_ground[i];
        contacts->normals[kept++] = closest.normal;
    }
    contacts->count = kept;
}

void gait_contact_set_refresh(gait_contact_set *contacts, const gait_mover *mover)
{
    refresh(contacts, mover, NULL);
    contacts->center = mover->shape.center;
}

bool gait_contact_set_add(gait_contact_set *contacts, const gait_mover *mover,
                          const gait_surface_hit *hit, bool is_ground)
{
    if (contacts->count > 0 && !v3_equal(contacts->center, mover->shape.center)) {
        refresh(contacts, mover, &hit->surface);
    }
    contacts->center = mover->shape.center;
    size_t at = 0;
    while (at < contacts->count && !gait_surface_same(&contacts->surfaces[at], &hit->surface)) at++;
    if (at == GAIT_CONTACT_SET_SIZE) return false;
    if (at == contacts->count) {
        contacts->surfaces[contacts->count++] = hit->surface;
    } else if (v3_equal(contacts->normals[at], hit->closest.normal) &&
               contacts->is_ground[at] == is_ground) {
        return false;
    }
    contacts->normals[at] = hit->closest.normal;
    contacts->is_ground[at] = is_ground;
    return true;
}

void gait_slide(gait_mover *mover, gait_vec3 wish)
{
    gait_contact_set contacts;
    contacts.count = 0;
    gait_vec3 way = wish;
    gait_surface_hit hit;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        if (!gait_advance(mover, way, GAIT_NO_DEEPER, &hit)) return;
        if (!gait_contact_set_add(&contacts, mover, &hit, false)) return;
        wish = v3_scale(wish, 1.0 - hit.t);
        way = gait_project(wish, contacts.normals, contacts.count).kept;
    }
}

void gait_slide_out(gait_mover *mover, gait_vec3 direction, double depth, gait_overlap_rule rule,
                    double min_gain)
{
    gait_contact_set contacts;
    contacts.count = 0;
    gait_surface_hit hit;
    for (int round = 0; round < GAIT_MAX_ROUNDS; round++) {
        gait_vec3 way = gait_project(direction, contacts.normals, contacts.count).kept;
        double gain = v3_dot(way, direction);
        if (gain < min_gain) return;
        if (!gait_advance(mover, v3_scale(way, depth / gain), rule, &hit)) return;
        if (!gait_contact_set_add(&contacts, mover, &hit, false)) return;
        depth *= 1.0 - hit.t;
    }
}
