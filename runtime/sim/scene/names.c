#include "sim/scene/names.h"

#include <string.h>

bool gait_scene_check_text(const char *text, const char *what, gait_error *error)
{
    if (!text || strlen(text) <= GAIT_SCENE_MAX_TEXT) return true;
    return gait_fail(error, GAIT_ERROR_LIMIT, "`%s` is longer than %d bytes", what,
                     GAIT_SCENE_MAX_TEXT);
}

bool gait_scene_replace_text(gait_scene *scene, char **place, const char *text, const char *what,
                             gait_error *error)
{
    if (!gait_scene_check_text(text, what, error)) return false;
    char *copy = text ? gait_string_copy(&scene->world->allocator, text) : NULL;
    if (text && !copy) return gait_fail_memory(error);
    gait_string_free(&scene->world->allocator, *place);
    *place = copy;
    return true;
}

bool gait_scene_set_name(gait_scene *scene, gait_collider_id id, const char *name,
                         gait_error *error)
{
    return gait_scene_replace_text(scene, &gait_scene_properties(scene, id)->name, name, "name",
                                   error);
}

gait_collider_id gait_scene_find(const gait_scene *scene, const char *name)
{
    for (gait_collider_id id = {0}; gait_world_next(scene->world, &id);) {
        const char *own = gait_scene_properties(scene, id)->name;
        if (own && strcmp(own, name) == 0) return id;
    }
    return (gait_collider_id){0};
}

int gait_scene_find_layer(const gait_scene *scene, const char *name)
{
    for (unsigned i = 0; i < scene->layer_count; i++) {
        if (scene->layers[i][0] == name[0] && strcmp(scene->layers[i], name) == 0) return (int)i;
    }
    return -1;
}

static uint64_t layers_in_use(const gait_scene *scene)
{
    uint64_t used = gait_world_layers(scene->world) | GAIT_LAYER(0) | GAIT_LAYER(1);
    for (size_t i = 0; i < scene->dynamics.entities.count; i++) {
        const gait_kept_filter *filter = scene->dynamics.entities.items[i].filter;
        if (filter) used |= filter->layers | filter->except;
    }
    return used;
}

int gait_scene_make_layer(gait_scene *scene, const char *name, uint64_t keep, gait_error *error)
{
    int found = gait_scene_find_layer(scene, name);
    if (found >= 0) return found;

    unsigned layer = scene->layer_count;
    if (layer == GAIT_LAYER_COUNT) {
        uint64_t used = layers_in_use(scene) | keep;
        if (used == UINT64_MAX) {
            gait_error_set(error, GAIT_ERROR_LIMIT,
                           "a world can have at most %d layers, so there is none for `%.64s`",
                           GAIT_LAYER_COUNT, name);
            return -1;
        }
        for (layer = 0; used & GAIT_LAYER(layer);) layer++;
    }
    if (!gait_scene_replace_text(scene, &scene->layers[layer], name, "layer", error)) return -1;
    if (layer == scene->layer_count) scene->layer_count++;
    return (int)layer;
}

bool gait_scene_set_layer(gait_scene *scene, gait_collider_id id, const char *layer,
                          gait_error *error)
{
    int number = gait_scene_make_layer(scene, layer, 0, error);
    if (number < 0) return false;
    gait_collider_traits traits = gait_world_find(scene->world, id)->traits;
    if (traits.layer == (unsigned)number) return true;
    traits.layer = (unsigned)number;
    gait_dynamics_set_traits(&scene->dynamics, id, &traits);
    return true;
}
