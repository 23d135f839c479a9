#include "search/explore/level/terrain.h"

#include "base/math/exact_math.h"
#include "base/math/quat.h"
#include <stdlib.h>

/* Past this many columns of samples in all, the largest colliders get theirs further apart. */
static const double MOST_COLUMNS = 300000.0;
enum { MOST_STOREYS = 64, COLUMNS_PER_TICK = 2 };

/* The vertical lines down which a collider is sampled. */
typedef struct {
    double spacing, first[2];
    size_t count[2];
} column_grid;

static double columns_over(gait_bounds bounds, double spacing)
{
    return ((bounds.max.x - bounds.min.x) / spacing + 1.0) *
           ((bounds.max.z - bounds.min.z) / spacing + 1.0);
}

static column_grid grid_over(const gait_terrain *terrain, gait_bounds bounds)
{
    double cell = terrain->cell_size;
    column_grid grid = {.spacing = cell};
    while (columns_over(bounds, grid.spacing) > terrain->most_columns) grid.spacing *= 2.0;
    const double low[] = {bounds.min.x, bounds.min.z}, high[] = {bounds.max.x, bounds.max.z};
    for (int axis = 0; axis < 2; axis++) {
        double first = ceil((low[axis] - cell / 2.0) / grid.spacing) * grid.spacing + cell / 2.0;
        bool is_thin = high[axis] - low[axis] <= grid.spacing;
        grid.first[axis] = is_thin ? (low[axis] + high[axis]) / 2.0 : first;
        grid.count[axis] = is_thin ? 1 : (size_t)((high[axis] - first) / grid.spacing) + 1;
    }
    return grid;
}

static bool is_this_one(void *wanted, gait_collider_id id)
{
    return gait_collider_equal(*(const gait_collider_id *)wanted, id);
}

static bool is_fixed(void *scene, gait_collider_id id)
{
    return gait_entity_of(&((const gait_scene *)scene)->dynamics, id)->motion == GAIT_FIXED;
}

static bool sees_back_of_face(gait_scene *scene, gait_vec3 from, gait_vec3 direction)
{
    gait_hit hit;
    gait_collider_desc desc;
    gait_filter fixed = {.accept = is_fixed, .user = scene};
    if (!gait_world_raycast(scene->world, from, direction, HUGE_VAL, &fixed, &hit)) return false;
    const gait_appearance *look = &gait_scene_properties(scene, hit.collider)->appearance;
    if (!look->asset || !gait_world_get(scene->world, hit.collider, &desc)) return false;
    const gait_part *part = &look->asset->model->parts[look->part];
    size_t first = 3 * (size_t)hit.triangle;
    gait_vec3 a = gait_part_corner(part, first);
    gait_vec3 outward = v3_cross(v3_sub(gait_part_corner(part, first + 1), a),
                                 v3_sub(gait_part_corner(part, first + 2), a));
    return v3_dot(gait_quat_rotate(desc.rotation, outward), direction) > 0.0;
}

/* A mesh is hollow, so the ground under a building has room above it. */
static bool is_inside_mesh(gait_scene *scene, gait_vec3 point)
{
    return sees_back_of_face(scene, point, GAIT_UP) &&
           sees_back_of_face(scene, point, v3(0.8, 0.0, 0.6)) &&
           sees_back_of_face(scene, point, v3(-0.8, 0.0, -0.6));
}

static bool can_stand(const gait_trial *trial, const gait_hit *hit)
{
    gait_scene *scene = gait_sim_scene(trial->run.sim);
    const gait_character_state *player = gait_trial_walker(trial)->state;
    if (hit->distance == 0.0 || hit->normal.y < gait_cos(gait_radians(player->slope)) ||
        hit->point.y < gait_sim_level(trial->run.sim)->kill_y) {
        return false;
    }
    gait_vec3 low = v3_along(hit->point, hit->normal, player->radius);
    gait_capsule body = {low, v3_along(low, GAIT_UP, player->height - 2.0 * player->radius),
                         0.9 * player->radius};
    gait_filter fixed = {.accept = is_fixed, .user = scene};
    return !gait_world_check_capsule(scene->world, body, &fixed) && !is_inside_mesh(scene, low);
}

static bool sample_column(gait_terrain *terrain, const gait_trial *trial, gait_landmark *landmark,
                          gait_vec3 from, double spacing)
{
    const gait_world *world = gait_sim_scene(trial->run.sim)->world;
    gait_filter only = {.accept = is_this_one, .user = &landmark->id};
    gait_hit hit;
    for (int storey = 0; storey < MOST_STOREYS; storey++) {
        if (!gait_world_raycast(world, from, GAIT_DOWN, HUGE_VAL, &only, &hit)) break;
        if (hit.distance == 0.0) break; /* inside a solid */
        from.y = hit.point.y - 0.01 * terrain->cell_size;
        uint64_t key = gait_cube_key(GAIT_KEY_GROUND, hit.point, terrain->cell_size);
        if (gait_key_known(&terrain->ground_keys, key) || !can_stand(trial, &hit)) continue;
        gait_explore_ground ground = {
            .key = key,
            .position = hit.point,
            .normal = {(float)hit.normal.x, (float)hit.normal.y, (float)hit.normal.z},
            .size = (float)spacing};
        if (!gait_key_add(&terrain->ground_keys, key, (uint32_t)terrain->ground.count) ||
            !gait_array_push(NULL, &terrain->ground, ground)) {
            return false;
        }
        landmark->ground_count++;
    }
    return true;
}

static bool is_ledge(const gait_terrain *terrain, const gait_trial *trial,
                     const gait_explore_ground *ground)
{
    static const int ACROSS[] = {1, -1, 0, 0}, ALONG[] = {0, 0, 1, -1};
    gait_scene *scene = gait_sim_scene(trial->run.sim);
    gait_filter fixed = {.accept = is_fixed, .user = scene};
    double step = (double)ground->size, knee = 0.3 * gait_trial_walker(trial)->state->height;
    int cells = (int)(step / terrain->cell_size);
    gait_vec3 from = v3_along(ground->position, GAIT_UP, knee);
    for (int i = 0; i < 4; i++) {
        gait_hit hit;
        gait_vec3 way = v3(ACROSS[i], 0.0, ALONG[i]);
        uint64_t beside = gait_key_beside(ground->key, cells * ACROSS[i], 0, cells * ALONG[i]);
        if (!gait_key_known(&terrain->ground_keys, beside) &&
            !gait_world_raycast(scene->world, v3_along(from, way, 1.5 * step), GAIT_DOWN, HUGE_VAL,
                                &fixed, &hit) &&
            !gait_world_raycast(scene->world, from, way, 1.5 * step, &fixed, &hit)) {
            return true;
        }
    }
    return false;
}

static void fit_to_ground(const gait_terrain *terrain, gait_landmark *landmark)
{
    for (uint32_t i = 0; i < landmark->ground_count; i++) {
        gait_vec3 point = terrain->ground.items[landmark->first_ground + i].position;
        landmark->bounds.min = i == 0 ? point : v3_min(landmark->bounds.min, point);
        landmark->bounds.max = i == 0 ? point : v3_max(landmark->bounds.max, point);
    }
}

static bool has_ground(gait_scene *scene, const gait_landmark *landmark)
{
    return !landmark->trigger && is_fixed(scene, landmark->id);
}

static bool add_collider(gait_terrain *terrain, gait_scene *scene, gait_collider_id id)
{
    gait_collider_desc desc;
    gait_landmark landmark = {.id = id};
    const gait_collider_properties *properties = gait_scene_properties(scene, id);
    if (gait_owner_is_player(properties->actor) || gait_owner_is_player(properties->owner))
        return true;
    if (properties->name && *properties->name) {
        const char *name =
            gait_pool_string(&terrain->strings, properties->name, strlen(properties->name));
        if (terrain->strings.failed || !gait_array_push(NULL, &terrain->names, name)) return false;
        landmark.named = true;
    }
    gait_motion motion = gait_entity_of(&scene->dynamics, id)->motion;
    if (!gait_world_get(scene->world, id, &desc) || desc.traits.decoration ||
        motion == GAIT_WALKER || !gait_world_bounds(scene->world, id, &landmark.bounds)) {
        return true;
    }
    landmark.trigger = desc.traits.trigger;
    landmark.moves = motion != GAIT_FIXED;
    terrain->has_platforms = terrain->has_platforms || motion == GAIT_PLATFORM;
    terrain->bounds.min = v3_min(terrain->bounds.min, landmark.bounds.min);
    terrain->bounds.max = v3_max(terrain->bounds.max, landmark.bounds.max);
    while (terrain->landmark_of_slot.count <= id.slot) {
        if (!gait_array_push(NULL, &terrain->landmark_of_slot, GAIT_NO_INDEX)) return false;
    }
    terrain->landmark_of_slot.items[id.slot] = (uint32_t)terrain->landmarks.count;
    return gait_array_push(NULL, &terrain->landmarks, landmark);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void sort_names(gait_terrain *terrain)
{
    const char **names = terrain->names.items;
    if (terrain->names.count == 0) return;
    qsort((void *)names, terrain->names.count, sizeof *names, by_text);
    size_t kept = 1;
    for (size_t i = 1; i < terrain->names.count; i++) {
        if (strcmp(names[i], names[kept - 1]) != 0) names[kept++] = names[i];
    }
    terrain->names.count = kept;
}

static double columns_in_all(const gait_terrain *terrain, gait_scene *scene)
{
    double sum = 0.0;
    for (size_t i = 0; i < terrain->landmarks.count; i++) {
        const gait_landmark *landmark = &terrain->landmarks.items[i];
        if (!has_ground(scene, landmark)) continue;
        column_grid grid = grid_over(terrain, landmark->bounds);
        sum += (double)grid.count[0] * (double)grid.count[1];
    }
    return sum;
}

/* A power of two, so that tuning a capsule seldom changes it. */
static double cell_size_for(double height)
{
    double size = 1.0;
    while (height / size < 0.6) size /= 2.0;
    while (height / size > 5.0) size *= 2.0;
    return size;
}

static bool begin(gait_terrain *terrain, const gait_trial *trial)
{
    gait_scene *scene = gait_sim_scene(trial->run.sim);
    terrain->begun = true;
    terrain->cell_size = cell_size_for(gait_run_player(&trial->run)->style->capsule.height);
    terrain->spawn = gait_trial_walker(trial)->state->position;
    terrain->bounds = (gait_bounds){terrain->spawn, terrain->spawn};
    for (gait_collider_id id = {0}; gait_world_next(scene->world, &id);) {
        if (!add_collider(terrain, scene, id)) return false;
    }
    sort_names(terrain);
    terrain->most_columns = MOST_COLUMNS;
    while (terrain->most_columns > 8.0 && columns_in_all(terrain, scene) > MOST_COLUMNS)
        terrain->most_columns /= 2.0;
    return true;
}

bool gait_terrain_survey(gait_terrain *terrain, const gait_trial *trial, uint64_t ticks)
{
    if (!terrain->begun && !begin(terrain, trial)) return false;
    uint64_t left = ticks * COLUMNS_PER_TICK;
    for (; terrain->next_landmark < terrain->landmarks.count; terrain->next_landmark++) {
        gait_landmark *landmark = &terrain->landmarks.items[terrain->next_landmark];
        if (!has_ground(gait_sim_scene(trial->run.sim), landmark)) continue;
        column_grid grid = grid_over(terrain, landmark->bounds);
        terrain->is_coarse = terrain->is_coarse || grid.spacing > terrain->cell_size;
        if (terrain->next_column == 0) landmark->first_ground = (uint32_t)terrain->ground.count;
        for (; terrain->next_column < grid.count[0] * grid.count[1]; terrain->next_column++) {
            if (left-- == 0) return true;
            size_t across = terrain->next_column % grid.count[0];
            size_t along = terrain->next_column / grid.count[0];
            gait_vec3 top = v3(grid.first[0] + (double)across * grid.spacing,
                               landmark->bounds.max.y + terrain->cell_size,
                               grid.first[1] + (double)along * grid.spacing);
            if (!sample_column(terrain, trial, landmark, top, grid.spacing)) return false;
        }
        terrain->next_column = 0;
        fit_to_ground(terrain, landmark);
    }
    for (; terrain->next_sample < terrain->ground.count; terrain->next_sample++) {
        if (left-- == 0) return true;
        if (is_ledge(terrain, trial, &terrain->ground.items[terrain->next_sample]) &&
            !gait_array_push(NULL, &terrain->ledges, (uint32_t)terrain->next_sample)) {
            return false;
        }
    }
    terrain->finished = true;
    return true;
}

uint32_t gait_terrain_landmark(const gait_terrain *terrain, gait_collider_id id)
{
    if (id.slot >= terrain->landmark_of_slot.count) return GAIT_NO_INDEX;
    uint32_t index = terrain->landmark_of_slot.items[id.slot];
    bool is_same =
        index != GAIT_NO_INDEX && gait_collider_equal(terrain->landmarks.items[index].id, id);
    return is_same ? index : GAIT_NO_INDEX;
}

void gait_terrain_free(gait_terrain *terrain)
{
    gait_array_free(NULL, &terrain->names);
    gait_array_free(NULL, &terrain->landmarks);
    gait_array_free(NULL, &terrain->landmark_of_slot);
    gait_array_free(NULL, &terrain->ground);
    gait_array_free(NULL, &terrain->ledges);
    gait_key_table_free(&terrain->ground_keys);
    gait_pool_free(&terrain->strings);
}
