#include "search/explore/play/holes.h"

/* In cells. A player who is walked at a wider opening falls in anyway. */
static const double WIDEST = 2.0;

enum { BISECTIONS = 6 };

/* Probes start at the waist, so that they clear slopes and steps. */
static bool is_open_below(const gait_tracker *tracker, gait_vec3 waist)
{
    double height = gait_trial_walker(tracker->trial)->state->height;
    return !gait_tracker_ray(tracker, waist, GAIT_DOWN, 1.5 * height, &(gait_hit){0});
}

/* How far an opening goes that way, to ground or to a wall. HUGE_VAL if it is wide. */
static double rim_distance(const gait_tracker *tracker, gait_vec3 waist, gait_vec3 way)
{
    double cell = tracker->terrain->cell_size, open = 0.0, shut = 0.5 * cell;
    gait_hit hit;
    double wall =
        gait_tracker_ray(tracker, waist, way, WIDEST * cell, &hit) ? hit.distance : HUGE_VAL;
    while (shut < wall && is_open_below(tracker, v3_along(waist, way, shut))) {
        if (shut >= WIDEST * cell) return HUGE_VAL;
        open = shut;
        shut += 0.5 * cell;
    }
    shut = gait_min(shut, wall);
    for (int i = 0; i < BISECTIONS; i++) {
        double halfway = (open + shut) / 2.0;
        *(is_open_below(tracker, v3_along(waist, way, halfway)) ? &open : &shut) = halfway;
    }
    return shut;
}

/* Moves `waist` to the middle of the opening along an axis, and returns its width there. */
static double centre(const gait_tracker *tracker, gait_vec3 *waist, gait_vec3 axis)
{
    double ahead = rim_distance(tracker, *waist, axis);
    double behind = ahead == HUGE_VAL ? HUGE_VAL : rim_distance(tracker, *waist, v3_negate(axis));
    if (behind != HUGE_VAL) *waist = v3_along(*waist, axis, (ahead - behind) / 2.0);
    return ahead + behind;
}

static gait_vec3 waist_of(const gait_character_state *player)
{
    return v3_along(player->position, GAIT_UP, 0.5 * player->height);
}

static gait_vec3 middle_of_quarter(gait_vec3 waist, double cell, int quarter)
{
    return v3((floor(waist.x / cell) + (quarter & 1 ? 0.75 : 0.25)) * cell, waist.y,
              (floor(waist.z / cell) + (quarter & 2 ? 0.75 : 0.25)) * cell);
}

unsigned gait_open_quarters(const gait_tracker *tracker)
{
    const gait_character_state *player = gait_trial_walker(tracker->trial)->state;
    unsigned open = 0;
    for (int quarter = 0; quarter < 4 && player->up.y >= 0.99; quarter++) {
        gait_vec3 waist = middle_of_quarter(waist_of(player), tracker->terrain->cell_size, quarter);
        if (is_open_below(tracker, waist)) open |= 1u << quarter;
    }
    return open;
}

bool gait_find_hole(const gait_tracker *tracker, unsigned open_quarters, gait_vec3 *middle)
{
    const gait_character_state *player = gait_trial_walker(tracker->trial)->state;
    double cell = tracker->terrain->cell_size;
    gait_vec3 own = waist_of(player);
    for (int quarter = 0; quarter < 4; quarter++) {
        if (!(open_quarters & 1u << quarter)) continue;
        gait_vec3 waist = middle_of_quarter(own, cell, quarter);
        gait_vec3 to = v3_sub(waist, own);
        double distance = v3_length(to);
        if (distance > 0.0 &&
            gait_tracker_ray(tracker, own, v3_normalized(to), distance, &(gait_hit){0})) {
            continue; /* behind a wall */
        }
        double across = centre(tracker, &waist, v3(1.0, 0.0, 0.0));
        double along = centre(tracker, &waist, v3(0.0, 0.0, 1.0));
        if (across != HUGE_VAL) across = centre(tracker, &waist, v3(1.0, 0.0, 0.0));
        double width = gait_min(across, along);
        *middle = v3(waist.x, player->position.y, waist.z);
        return width > 1.9 * player->radius && width <= WIDEST * cell;
    }
    return false;
}
