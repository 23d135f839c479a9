/* The mover's geometry where the character is a box, or meets one.
 *
 * Between a box and a triangle or another box, the gap is the widest of those along their
 * separating planes. It is zero just when they touch, and in overlap it is the depth. */
#ifndef GAIT_CHARACTER_GEOMETRY_BOX_H
#define GAIT_CHARACTER_GEOMETRY_BOX_H

#include "character/geometry/surface.h"
#include "collision/shapes/box.h"
#include "collision/shapes/triangle_planes.h"

static inline gait_vec3 gait_local_box_center(const gait_local_shape *box)
{
    return v3(box->center.x, box->center.y + box->length / 2.0, box->center.z);
}

static inline gait_vec3 gait_local_box_half_extents(const gait_local_shape *box)
{
    return v3(box->half_width, box->radius + box->length / 2.0, box->half_width);
}

static inline double gait_against(double normal, double half_extent)
{
    return normal > 1e-4 ? -half_extent : normal < -1e-4 ? half_extent : 0.0;
}

/* From a box's centre to its corner that is nearest a plane. Where a whole edge or face is about as
 * near, to the middle of that. */
static inline gait_vec3 gait_box_nearest_part(gait_vec3 half_extents, gait_vec3 normal)
{
    return v3(gait_against(normal.x, half_extents.x), gait_against(normal.y, half_extents.y),
              gait_against(normal.z, half_extents.z));
}

/* Whether the surface has flat faces and sharp edges. A segment with no radius counts. */
static inline bool gait_is_polytope(const gait_surface *surface)
{
    return !surface->round || surface->radius == 0.0;
}

static inline gait_bounds gait_bounds_of_any_surface(const gait_surface *surface)
{
    if (!surface->box) return gait_surface_bounds(surface);
    gait_box box = gait_surface_box(surface);
    return gait_bounds_about(box.center, gait_box_spread(box.half_extents, box.rotation));
}

/* The planes between a box and such a surface. */
void gait_box_separate(const gait_surface *surface, const gait_local_shape *box,
                       gait_separation *planes);

/* The same, but it may leave out those that the sieve allows. */
GAIT_INLINE void gait_box_separate_near(const gait_surface *surface, const gait_local_shape *box,
                                        gait_plane_sieve sieve, gait_separation *planes)
{
    if (surface->round) {
        gait_box_separate(surface, box, planes);
        return;
    }
    gait_vec3 half = gait_local_box_half_extents(box);
    gait_vec3 origin = v3_sub(surface->origin, gait_local_box_center(box));
    const gait_vec3 corners[3] = {origin, v3_add(origin, surface->edges[0]),
                                  v3_add(origin, surface->edges[1])};
    gait_add_face_planes(planes, half, surface->normal, origin);
    gait_add_rim_planes(planes, half, corners, &sieve);
}

/* The middle of where the box touches such a surface, if it were `gap` larger. */
gait_vec3 gait_box_contact(const gait_surface *surface, const gait_local_shape *box, double gap,
                           gait_vec3 normal);

/* gait_surface_closest, where either shape is a box. */
gait_closest gait_box_closest(const gait_surface *surface, const gait_local_shape *shape);

/* Whether the character's axis passes through a triangle. */
bool gait_box_is_pierced(const gait_surface *surface, const gait_local_shape *box);

#endif
