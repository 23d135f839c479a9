#include "character/survey.h"

#include "character/character.h"

static double follow_ground(const gait_character *character, gait_vec3 from, gait_vec3 way,
                            const gait_filter *filter)
{
    const gait_character_state *state = &character->state;
    gait_vec3 up = state->up;

    /* Close enough together that no two risers fall between two samples. */
    double spacing = gait_clamp(state->step / 2.0, state->radius / 8.0, state->radius / 2.0);
    int count = (int)gait_min(ceil(v3_length(way) / spacing), GAIT_MAX_SURVEY_SAMPLES);
    gait_vec3 stride = v3_scale(way, 1.0 / count);
    double ledge = state->step + state->skin, min_up = character->min_up;
    double reach = ledge + v3_length(stride) * sqrt(1.0 - min_up * min_up) / min_up;

    double height = 0.0, highest = 0.0;
    for (int i = 0; i < count; i++) {
        gait_hit hit;
        if (!gait_world_raycast(character->world, v3_along(v3_add(from, stride), up, reach),
                                v3_negate(up), 2.0 * reach, filter, &hit) ||
            hit.distance == 0.0) {
            break;
        }

        /* A steep face is a stone's side or a cliff. Only walkable ground beyond it counts. */
        double gain = reach - hit.distance, level = v3_dot(hit.normal, up);
        bool walkable = level >= min_up;
        double sloped = walkable ? gait_max(-v3_dot(stride, hit.normal) / level, 0.0) : 0.0;
        if (gain > ledge + sloped) break;
        from = hit.point;
        height += gain;
        if (walkable) highest = gait_max(highest, height);
        if (!walkable && height > highest + ledge) break;
    }
    return highest;
}

double gait_survey_gain(const gait_character *character, const gait_survey *survey)
{
    const gait_character_state *state = &character->state;
    gait_vec3 up = state->up, way = v3_on_plane(survey->way, up);
    double length = v3_length(way);
    gait_hit below, ahead;
    if (length < GAIT_LENGTH_EPSILON ||
        !gait_world_raycast(character->world, v3_along(state->position, up, state->radius),
                            v3_negate(up), state->radius + survey->depth, survey->filter, &below)) {
        return 0.0;
    }

    /* One level ray settles it on all gentle ground. */
    if (survey->least > state->skin &&
        !gait_world_raycast(character->world, v3_along(below.point, up, survey->least), way, length,
                            survey->filter, &ahead)) {
        return 0.0;
    }
    double gain = follow_ground(character, below.point, way, survey->filter);
    return gain >= survey->least ? gain : 0.0;
}
