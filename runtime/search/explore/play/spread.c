#include "search/explore/play/spread.h"

enum { SIGHT = 5 }; /* cells */

static bool is_column_known(const gait_key_table *table, uint64_t key)
{
    return gait_key_known(table, key) || gait_key_known(table, gait_key_beside(key, 0, 1, 0)) ||
           gait_key_known(table, gait_key_beside(key, 0, -1, 0));
}

static const int ACROSS[] = {0, -1, 0, 1}, ALONG[] = {-1, 0, 1, 0};

uint64_t gait_key_at_side(uint64_t key, unsigned quarter)
{
    return gait_key_beside(key, ACROSS[quarter], 0, ALONG[quarter]);
}

unsigned gait_unknown_sides(const gait_key_table *table, uint64_t key)
{
    unsigned sides = 0;
    for (unsigned quarter = 0; quarter < 4; quarter++) {
        if (!is_column_known(table, gait_key_at_side(key, quarter))) sides |= 1u << quarter;
    }
    return sides;
}

unsigned gait_walled_sides(const gait_tracker *tracker)
{
    const gait_character_state *player = gait_trial_walker(tracker->trial)->state;
    gait_vec3 waist = v3_along(player->position, player->up, 0.5 * player->height);
    double cell = tracker->terrain->cell_size;
    unsigned sides = 0;
    for (unsigned quarter = 0; quarter < 4; quarter++) {
        gait_vec3 way = v3(ACROSS[quarter], 0.0, ALONG[quarter]);
        double along = v3_dot(waist, way) / cell, to_next = (floor(along) + 1.0 - along) * cell;
        gait_hit hit;
        if (gait_tracker_ray(tracker, waist, way, to_next + 2.0 * player->radius, &hit) &&
            v3_dot(hit.normal, player->up) < 0.7) {
            sides |= 1u << quarter;
        }
    }
    return sides;
}

static bool is_new(const gait_tracker *tracker, gait_visited_cells visited, gait_vec3 point)
{
    uint64_t key = gait_cube_key(GAIT_KEY_GROUND, point, tracker->terrain->cell_size);
    return !is_column_known(visited.known, key) && !is_column_known(visited.seen, key);
}

/* Nearer ground counts for more. Walls and drops end the count. */
static double new_ground_score(const gait_tracker *tracker, gait_visited_cells visited,
                               double heading, int sight)
{
    const gait_character_state *player = gait_trial_walker(tracker->trial)->state;
    double cell = tracker->terrain->cell_size, sum = 0.0;
    gait_vec3 way = gait_heading_direction(tracker, heading);
    for (int i = 1; i <= sight; i++) {
        if (is_new(tracker, visited, v3_along(player->position, way, i * cell))) sum += 1.0;
    }
    if (sum == 0.0) return 0.0;

    gait_hit hit;
    gait_vec3 waist = v3_along(player->position, player->up, 0.5 * player->height);
    double open = (sight + 1) * cell;
    if (gait_tracker_ray(tracker, waist, way, open, &hit) && v3_dot(hit.normal, player->up) < 0.7)
        open = hit.distance - player->radius;
    sum = 0.0;
    for (int i = 1; i <= sight && i * cell <= open; i++) {
        gait_vec3 above = v3_along(waist, way, i * cell);
        if (!gait_tracker_ray(tracker, above, v3_negate(player->up), 2.0 * player->height, &hit))
            break;
        if (is_new(tracker, visited, hit.point)) sum += 1.0 / i;
    }
    return sum;
}

bool gait_spread_heading(const gait_tracker *tracker, gait_visited_cells visited, bool is_blocked,
                         double *heading)
{
    /* Square turns first, as they leave no gaps between cells. */
    static const double TURNS[] = {0, 90, -90, 45, -45, 135, -135, 180};
    if (!is_blocked && new_ground_score(tracker, visited, *heading, 2) > 0.0) return true;
    double best = 0.0, before = *heading, square = 90.0 * round(before / 90.0);
    for (size_t i = 0; i < GAIT_COUNT(TURNS); i++) {
        double candidate = square + TURNS[i];
        if (is_blocked && fabs(remainder(candidate - before, 360.0)) < 1.0) continue;
        double sum = new_ground_score(tracker, visited, candidate, SIGHT);
        if (sum <= best) continue;
        best = sum;
        *heading = candidate;
    }
    return best > 0.0;
}
