/* Two probes look a few radii from the bump, so that the roughness averages out:
 *
 *                  .---.  /
 *                 (  2  )/      1  an upright line, which finds no ground
 *           :      `---'/       2  a ball that would just clear the steepest walkable slope
 *           :     top o/           through the top, and which is touched
 *         1 :       _/
 *           :      /
 *                _/
 *
 * Neither is enough alone: 1 holds on the rim of a plateau, and 2 at the foot of a bank. */
#include "character/walk/cliff.h"

#include "character/walk/height.h"

/* In radii: how far from the top the line is, and the size of the ball. */
static const double LINE_DISTANCE = 2.0, BALL_RADIUS = 2.5;

/* A bump's normal points only roughly downhill, so the line asks for this share of the slope. */
static const double LINE_SHARE = 0.7;

/* A tread is within 10 degrees of level, or within 1 degree of the one before. */
static const double LEVEL = 0.985, PARALLEL = 0.99985;

/* What touches the ball counts if it is within 60 degrees of uphill, and no steeper than 80. The
 * walls and the roof of a stairwell do not. */
static const double UPHILL = 0.5, SHEER = 0.17;

typedef struct {
    gait_local_shape probe;
    gait_vec3 downhill;
    bool found;
} probe_search;

static inline void find_tread(void *user, const gait_surface *surface)
{
    probe_search *search = user;
    if (search->found || surface->normal.y < LEVEL) return;
    search->found = gait_surface_closest(surface, &search->probe).gap < 0.0;
}

/* For a face at the probe that is parallel to the ground stood on, and higher. */
typedef struct {
    gait_local_shape probe;
    const gait_ground *stood;
    double least_rise;
    bool found;
} parallel_search;

static inline void find_parallel(void *user, const gait_surface *surface)
{
    parallel_search *search = user;
    if (search->found || v3_dot(surface->normal, search->stood->normal) < PARALLEL) return;
    gait_closest closest = gait_surface_closest(surface, &search->probe);
    search->found = closest.gap < 0.0 &&
                    gait_height_above(closest.point, search->stood->point, search->stood->normal) >
                        search->least_rise;
}

static inline void find_anything(void *user, const gait_surface *surface)
{
    probe_search *search = user;
    if (search->found) return;
    search->found = gait_surface_closest(surface, &search->probe).gap < 0.0;
}

static inline void find_bank(void *user, const gait_surface *surface)
{
    probe_search *search = user;
    if (search->found || surface->character) return;
    gait_closest closest = gait_surface_closest(surface, &search->probe);
    gait_vec3 lean = gait_level_part(closest.normal);
    search->found = closest.gap < 0.0 && closest.normal.y > SHEER &&
                    v3_dot(lean, search->downhill) > UPHILL * v3_length(lean);
}

GAIT_INLINE bool probe_finds(gait_mover *mover, gait_local_shape probe, gait_vec3 downhill,
                             gait_surface_visitor find)
{
    probe_search search = {probe, downhill, false};
    gait_nearby_visit(&mover->nearby, &probe, GAIT_ZERO, find, &search);
    return search.found;
}

/* Stairs may be as steep as a cliff, and differ from it in having treads. */
static bool is_stair(gait_mover *mover, const gait_ground *stood, const gait_ground *top)
{
    /* A crest is given a level normal too, so a level tread has to be found. */
    if (top->normal.y < 1.0 && v3_dot(top->normal, stood->normal) >= PARALLEL) return true;

    /* A box feels only the nose of a tread, and not which way the tread slopes from there. */
    if (gait_is_box(&mover->shape) && stood->slot) {
        double skin = mover->limits.skin;
        parallel_search search = {{top->point, 0.0, skin, 0.0}, stood, skin, false};
        gait_nearby_visit(&mover->nearby, &search.probe, GAIT_ZERO, find_parallel, &search);
        if (search.found) return true;
    }

    /* It lies a little way from the top if its nose is round. */
    gait_local_shape ball = {top->point, 0.0, mover->shape.radius / 4.0, 0.0};
    return probe_finds(mover, ball, GAIT_ZERO, find_tread);
}

static bool falls_away(gait_mover *mover, gait_vec3 top, gait_vec3 downhill)
{
    double min_up = mover->limits.min_up, run = LINE_DISTANCE * mover->shape.radius;
    double drop = LINE_SHARE * run * sqrt(1.0 - min_up * min_up) / min_up;
    gait_vec3 end = v3_along(v3_along(top, downhill, run), GAIT_DOWN, drop);
    gait_local_shape line = {end, 2.0 * drop, mover->limits.skin, 0.0};
    return !probe_finds(mover, line, downhill, find_anything);
}

static bool goes_on_rising(gait_mover *mover, gait_vec3 top, gait_vec3 downhill)
{
    double radius = BALL_RADIUS * mover->shape.radius;
    gait_vec3 center = v3_along(top, GAIT_UP, radius / mover->limits.min_up + mover->limits.skin);
    return probe_finds(mover, (gait_local_shape){center, 0.0, radius, 0.0}, downhill, find_bank);
}

bool gait_is_on_cliff(gait_mover *mover, const gait_ground *stood, const gait_ground *top,
                      gait_vec3 normal)
{
    /* A step that it has begun is finished. */
    if (stood->slot && v3_distance(stood->point, top->point) <= mover->limits.contact) return false;
    if (is_stair(mover, stood, top)) return false;
    gait_vec3 downhill = v3_normalized(gait_level_part(normal));
    return falls_away(mover, top->point, downhill) && !gait_is_low_over_floor(mover, top->point) &&
           goes_on_rising(mover, top->point, downhill);
}
