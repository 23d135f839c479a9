#include "character/sweep/lip.h"

/* As a share of the skin. */
static const double WIDEST_LIP = 0.25;

/* The cosine above which a plane is too like the one that was hit to be a way round it. Stepping
 * aside against its heading loses ground, so it does that only at a square corner. */
static const double ALIKE = 0.9, SQUARE = 0.2;

static bool is_free(gait_nearby *nearby, const gait_limits *limits, const gait_local_shape *box,
                    gait_vec3 way)
{
    gait_surface_hit hit;
    return !GAIT_PICK_KERNEL(nearby->character->world->vectors,
                             gait_sweep_box)(nearby, limits, box, &way, GAIT_NO_DEEPER, &hit);
}

/* More steeply than it can walk down anything. */
static bool is_falling(const gait_limits *limits, gait_vec3 heading)
{
    return heading.y < 0.0 &&
           v3_length(gait_level_part(heading)) < limits->min_up * v3_length(heading);
}

/* Whether the box can step out to the plane `side`, and then go on past the face that it hit. */
static bool try_side(gait_nearby *nearby, const gait_limits *limits, const gait_local_shape *box,
                     gait_gap side, const gait_surface_hit *hit, gait_vec3 heading, gait_lip *lip)
{
    gait_vec3 facing = hit->closest.normal;
    double pressing = -v3_dot(side.normal, heading);
    double most = pressing > SQUARE * v3_length(heading) ? SQUARE : ALIKE;
    if (fabs(v3_dot(side.normal, facing)) >= most) return false;
    bool is_ground = side.normal.y >= limits->min_up;
    gait_vec3 out = is_ground ? v3(0.0, 1.0 / side.normal.y, 0.0) : side.normal;
    gait_vec3 aside = v3_scale(out, gait_max(-side.gap, 0.0));
    gait_vec3 onward = v3_normalized(v3_on_plane(v3_negate(facing), side.normal));
    if (v3_dot(onward, heading) <= 0.0) return false;

    gait_local_shape moved = *box;
    moved.center = v3_add(box->center, aside);

    /* A fall ends on the ground that it steps up to, so that must not take it off the surface. */
    if (is_ground && is_falling(limits, heading) &&
        gait_surface_closest(&hit->surface, &moved).gap > limits->contact)
        return false;
    double past = pressing > 0.0 && !is_ground ? 1.5 * limits->graze : 0.0;
    *lip = (gait_lip){side.normal, v3_along(aside, onward, past)};
    return is_free(nearby, limits, box, aside) &&
           is_free(nearby, limits, &moved, v3_scale(onward, limits->skin));
}

bool gait_find_lip(gait_nearby *nearby, const gait_limits *limits, const gait_local_shape *box,
                   const gait_surface_hit *hit, gait_vec3 heading, double ledge, gait_lip *lip)
{
    double widest = hit->closest.normal.y >= limits->min_up ? ledge : WIDEST_LIP * limits->skin;
    if (widest == 0.0 || !gait_is_polytope(&hit->surface)) return false;

    gait_separation planes;
    gait_box_separate_near(&hit->surface, box, (gait_plane_sieve){GAIT_ZERO, widest}, &planes);
    for (int i = 0; i < planes.count; i++) {
        gait_gap side = planes.gaps[i];
        if (side.gap > -widest && try_side(nearby, limits, box, side, hit, heading, lip))
            return true;
    }
    return false;
}
