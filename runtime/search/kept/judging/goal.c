#include "search/kept/judging/goal.h"

#include "collision/world/collider.h"
#include "search/kept/triggers.h"
#include "sim/scene/names.h"
#include <string.h>

/* A point stands for the nearest collider within so many steps of this size. */
enum { SEARCH_STEPS = 5 };
static const double SEARCH_STEP = 0.05;

/* A longer jump has not missed: it may land this far past the point. */
static const double OVERSHOOT = 10.0;

/* Of `within`: the foot of a low ledge is near its top, but is no landing there. */
static const double HEIGHT_SHARE = 1.0 / 3.0;

static gait_collider_id collider_at(const gait_scene *scene, gait_vec3 point,
                                    gait_collider_id player)
{
    gait_filter filter = {.ignore = &player, .ignore_count = 1};
    gait_collider_id found;
    for (int step = 1; step <= SEARCH_STEPS; step++) {
        gait_sphere sphere = {point, step * SEARCH_STEP};
        if (gait_world_overlap_sphere(scene->world, sphere, &filter, &found, 1) > 0) return found;
    }
    return (gait_collider_id){0};
}

static bool stands_on_it(const gait_goal *goal, const gait_scene *scene, const gait_walker *player)
{
    gait_collider_id ground = player->state->ground;
    if (!player->state->grounded || !gait_world_find(scene->world, ground)) return false;
    if (!*goal->outcome->name) return gait_collider_equal(ground, goal->collider);
    const char *name = gait_scene_properties(scene, ground)->name;
    return name && strcmp(name, goal->outcome->name) == 0;
}

typedef struct {
    const char *name;
    bool found;
} wanted_trigger;

static void note_if_wanted(void *user, gait_collider_id id, const char *name)
{
    (void)id;
    wanted_trigger *wanted = user;
    wanted->found |= strcmp(name, wanted->name) == 0;
}

static bool is_there(const gait_goal *goal, const gait_scene *scene, const gait_walker *player)
{
    if (goal->outcome->kind != GAIT_OUTCOME_ENTERS) return stands_on_it(goal, scene, player);
    wanted_trigger wanted = {goal->outcome->name, false};
    gait_visit_triggers(scene, player, note_if_wanted, &wanted);
    return wanted.found;
}

static void note_distance(gait_goal *goal, double distance)
{
    goal->distance = distance;
    goal->nearest = gait_min(goal->nearest, distance);
}

static bool is_about_collider(const gait_outcome *outcome)
{
    return outcome->kind == GAIT_OUTCOME_LANDS_ON || outcome->kind == GAIT_OUTCOME_ENTERS;
}

gait_goal gait_goal_start(const gait_outcome *outcome, const gait_scene *scene,
                          const gait_walker *player)
{
    gait_vec3 feet = player->state->position;
    gait_goal goal = {.outcome = outcome,
                      .stood = feet,
                      .took_off = feet,
                      .distance = HUGE_VAL,
                      .nearest = HUGE_VAL};
    if (!is_about_collider(outcome)) return goal;
    goal.collider = *outcome->name ? gait_scene_find(scene, outcome->name)
                                   : collider_at(scene, outcome->point, player->id);
    goal.has_left = !is_there(&goal, scene, player);
    return goal;
}

/* To the top of something that is to be landed on, so that hitting its side counts as a miss. */
static double distance_to_collider(const gait_goal *goal, const gait_collider *collider,
                                   const gait_walker *player)
{
    gait_vec3 feet = player->state->position;
    if (collider->kind == GAIT_SHAPE_SPHERE || collider->kind == GAIT_SHAPE_CAPSULE) {
        gait_capsule round = gait_collider_capsule(collider);
        return gait_max(v3_distance(feet, v3_lerp(round.a, round.b, 0.5)) - round.radius, 0.0);
    }
    gait_bounds bounds = gait_collider_bounds(collider);
    if (goal->outcome->kind == GAIT_OUTCOME_LANDS_ON && collider->kind == GAIT_SHAPE_BOX &&
        v3_equal(player->state->up, GAIT_UP)) {
        gait_vec3 up = gait_collider_direction_to_local(collider, GAIT_UP);
        if (up.y > 0.5) {
            gait_vec3 local = gait_collider_to_local(collider, feet), half = collider->half_extents;
            return v3_distance(local, v3_min(v3_max(local, v3(-half.x, half.y, -half.z)), half));
        }
    }
    return v3_distance(feet, v3_min(v3_max(feet, bounds.min), bounds.max));
}

static gait_vec3 way_from_landing(const gait_goal *goal, const gait_walker *player)
{
    gait_vec3 point = goal->outcome->point, feet = player->state->position;
    gait_vec3 onward = v3_normalized(v3_on_plane(v3_sub(point, goal->took_off), player->state->up));
    double past = v3_dot(v3_sub(feet, point), onward);
    return v3_sub(feet, v3_along(point, onward, gait_clamp(past, 0.0, OVERSHOOT)));
}

static bool has_landed(gait_goal *goal, const gait_walker *player)
{
    bool grounded = player->state->grounded;
    if (grounded) goal->stood = player->state->position;
    if (!grounded) goal->took_off = goal->stood;
    goal->has_left |= !grounded;
    if (!goal->has_left) return false;
    gait_vec3 way = way_from_landing(goal, player);
    double within = goal->outcome->within;
    note_distance(goal, v3_length(way));
    return grounded && v3_length(way) <= within &&
           fabs(v3_dot(way, player->state->up)) <= within * HEIGHT_SHARE;
}

bool gait_goal_is_met(gait_goal *goal, const gait_scene *scene, const gait_walker *player)
{
    const gait_outcome *outcome = goal->outcome;
    if (outcome->kind == GAIT_OUTCOME_LANDS_AT) return has_landed(goal, player);
    if (outcome->kind == GAIT_OUTCOME_REACHES) {
        gait_vec3 feet = player->state->position;
        /* Anywhere on this tick's way, or a fast player would step over it. */
        gait_vec3 way = v3_sub(player->previous_position, feet);
        double length = v3_length_squared(way);
        double share = length > 0.0 ? v3_dot(v3_sub(outcome->point, feet), way) / length : 0.0;
        gait_vec3 nearest = v3_along(feet, way, gait_clamp(share, 0.0, 1.0));
        note_distance(goal, v3_distance(nearest, outcome->point));
        return goal->nearest <= outcome->within;
    }
    if (goal->collider.slot == 0 && *outcome->name)
        goal->collider = gait_scene_find(scene, outcome->name);
    const gait_collider *collider = gait_world_find(scene->world, goal->collider);
    bool there = is_there(goal, scene, player);
    goal->has_left |= !there;
    if (collider && goal->has_left)
        note_distance(goal, distance_to_collider(goal, collider, player));
    return there && goal->has_left;
}

bool gait_goal_is_missing(const gait_goal *goal)
{
    return is_about_collider(goal->outcome) && goal->collider.slot == 0;
}
