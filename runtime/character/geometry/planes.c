#include "character/geometry/planes.h"

/* Rounding may carry a wish this far into a plane, as a share of its length. */
static const double ROUNDING = 1e-10;

/* Two planes whose crease's square is shorter than this are one. */
static const double PARALLEL = 1e-18;

static inline bool enters_none(gait_vec3 v, const gait_vec3 *normals, size_t count, double slack)
{
    for (size_t i = 0; i < count; i++) {
        if (v3_dot(v, normals[i]) < -slack) return false;
    }
    return true;
}

static inline double slack_for(gait_vec3 wish)
{
    return ROUNDING * (fabs(wish.x) + fabs(wish.y) + fabs(wish.z));
}

gait_projection gait_project(gait_vec3 wish, const gait_vec3 *normals, size_t count)
{
    double slack = slack_for(wish);
    if (enters_none(wish, normals, count, slack)) return (gait_projection){wish, 0};
    for (size_t i = 0; i < count; i++) {
        if (v3_dot(wish, normals[i]) >= 0.0) continue;
        gait_vec3 on_plane = v3_on_plane(wish, normals[i]);
        if (enters_none(on_plane, normals, count, slack)) return (gait_projection){on_plane, 1};
    }
    gait_projection best = {GAIT_ZERO, 3};
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 1; j < count; j++) {
            gait_vec3 crease = v3_cross(normals[i], normals[j]);
            double size = v3_length_squared(crease);
            if (size < PARALLEL) continue;
            gait_vec3 along = v3_scale(crease, v3_dot(wish, crease) / size);
            if (v3_length_squared(along) > v3_length_squared(best.kept) &&
                enters_none(along, normals, count, slack)) {
                best = (gait_projection){along, 2};
            }
        }
    }
    return best;
}

typedef struct {
    gait_vec3 wish;
    const gait_vec3 *normals;
    size_t count;
    double slack, lowest;
    gait_vec3 best;
    double best_score;
} level_search;

static inline bool is_open(const level_search *search, gait_vec3 v)
{
    return v.y >= search->lowest && enters_none(v, search->normals, search->count, search->slack);
}

static inline void try_along(level_search *search, gait_vec3 line)
{
    double run = line.x * line.x + line.z * line.z;
    if (run < PARALLEL) return;
    gait_vec3 v = v3_scale(line, v3_dot(search->wish, line) / run);

    /* Of two ways that get equally far, the more level wins. */
    double score = v.x * v.x + v.z * v.z - 1e-6 * v.y * v.y;
    if (score > search->best_score && is_open(search, v)) {
        search->best = v;
        search->best_score = score;
    }
}

gait_vec3 gait_project_level(gait_vec3 wish, const gait_vec3 *normals, size_t count, double min_up,
                             bool may_descend)
{
    double slack = slack_for(wish);
    level_search search = {wish,      normals, count, slack, may_descend ? -HUGE_VAL : -slack,
                           GAIT_ZERO, 0.0};
    if (is_open(&search, wish)) return wish;
    for (size_t i = 0; i < count; i++) {
        double into = -v3_dot(wish, normals[i]);
        if (fabs(normals[i].y) < min_up || into <= 0.0) continue;
        gait_vec3 lifted = v3(wish.x, into / normals[i].y, wish.z);
        if (is_open(&search, lifted)) return lifted;
    }
    for (size_t i = 0; i < count; i++) {
        try_along(&search, v3(normals[i].z, 0.0, -normals[i].x));
        for (size_t j = i + 1; j < count; j++) {
            if (fabs(normals[i].y) < min_up && fabs(normals[j].y) < min_up) continue;
            try_along(&search, v3_cross(normals[i], normals[j]));
        }
    }
    return search.best;
}
