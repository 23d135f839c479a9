#include "render/scene.h"

#include "base/exact_math.h"
#include "base/quat.h"
#include <string.h>

void gait_scene_clear(gait_scene *scene)
{
    scene->camera = (gait_scene_camera){.rotation = GAIT_NO_ROTATION, .fov = 70.0, .near = 0.1};
    scene->basis = GAIT_NO_ROTATION;
    scene->indoors = 0.0;
    scene->instances.count = scene->figures.count = scene->nodes.count = 0;
    scene->labels.count = scene->lines.count = scene->spots.count = 0;
    scene->words.size = 0;
    scene->words.failed = scene->failed = false;
}

void gait_scene_free(gait_scene *scene)
{
    gait_array_free(NULL, &scene->instances);
    gait_array_free(NULL, &scene->figures);
    gait_array_free(NULL, &scene->nodes);
    gait_array_free(NULL, &scene->labels);
    gait_array_free(NULL, &scene->lines);
    gait_array_free(NULL, &scene->spots);
    gait_text_free(&scene->words);
}

void gait_scene_add(gait_scene *scene, const gait_instance *instance)
{
    if (!gait_array_push(NULL, &scene->instances, *instance)) scene->failed = true;
}

void gait_scene_add_spot(gait_scene *scene, gait_scene_spot spot)
{
    if (!gait_array_push(NULL, &scene->spots, spot)) scene->failed = true;
}

void gait_scene_add_figure(gait_scene *scene, gait_scene_figure figure, const gait_node_pose *nodes,
                           size_t node_count)
{
    figure.first_node = scene->nodes.count;
    if (!gait_array_reserve(NULL, &scene->nodes, figure.first_node + node_count) ||
        !gait_array_push(NULL, &scene->figures, figure)) {
        scene->failed = true;
        return;
    }
    for (size_t i = 0; i < node_count; i++) scene->nodes.items[scene->nodes.count++] = nodes[i];
}

void gait_scene_add_label(gait_scene *scene, gait_vec3 position, const char *text, double size,
                          gait_srgba color)
{
    gait_scene_label label = {position, size, color, scene->words.size};
    gait_text_add(&scene->words, text, strlen(text) + 1);
    if (scene->words.failed || !gait_array_push(NULL, &scene->labels, label)) scene->failed = true;
}

void gait_scene_line_between(gait_scene *scene, gait_vec3 from, gait_vec3 to, gait_pen pen)
{
    gait_scene_line line = {from, to, pen.color, pen.width, pen.xray};
    if (!gait_array_push(NULL, &scene->lines, line)) scene->failed = true;
}

bool gait_scene_project(const gait_scene_camera *camera, gait_vec3 point, double width,
                        double height, double *x, double *y)
{
    gait_vec3 seen =
        gait_quat_rotate(gait_quat_inverse(camera->rotation), v3_sub(point, camera->position));
    if (!(-seen.z >= camera->near)) return false;
    double pixels = height / 2.0 / tan(gait_radians(camera->fov) / 2.0) / -seen.z;
    *x = width / 2.0 + seen.x * pixels;
    *y = height / 2.0 - seen.y * pixels;
    return true;
}
