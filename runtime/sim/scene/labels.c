#include "sim/scene/labels.h"

#include "sim/scene/names.h"
#include <stdlib.h>
#include <string.h>

gait_label *gait_scene_add_label(gait_scene *scene, const gait_label *label, gait_error *error)
{
    if (scene->labels.count >= GAIT_SCENE_MAX_LABELS) {
        gait_error_set(error, GAIT_ERROR_LIMIT, "a world can hold at most %d labels",
                       GAIT_SCENE_MAX_LABELS);
        return NULL;
    }
    if (!gait_array_reserve(&scene->world->allocator, &scene->labels, scene->labels.count + 1)) {
        gait_fail_memory(error);
        return NULL;
    }
    gait_label *added = &scene->labels.items[scene->labels.count];
    *added = *label;
    added->text = NULL;
    if (!gait_scene_set_label_text(scene, added, label->text, error)) return NULL;
    added->id = ++scene->labels_made;
    added->owner = scene->owner;
    scene->labels.count++;
    return added;
}

static int by_id(const void *id, const void *label)
{
    uint64_t wanted = *(const uint64_t *)id, own = ((const gait_label *)label)->id;
    return (wanted > own) - (wanted < own);
}

gait_label *gait_scene_label(const gait_scene *scene, uint64_t id)
{
    if (scene->labels.count == 0) return NULL;
    return bsearch(&id, scene->labels.items, scene->labels.count, sizeof(gait_label), by_id);
}

bool gait_scene_set_label_text(gait_scene *scene, gait_label *label, const char *text,
                               gait_error *error)
{
    return gait_scene_replace_text(scene, &label->text, text, "text", error);
}

void gait_scene_remove_label(gait_scene *scene, gait_label *label)
{
    gait_string_free(&scene->world->allocator, label->text);
    const gait_label *end = scene->labels.items + --scene->labels.count;
    memmove(label, label + 1, (size_t)(end - label) * sizeof *label);
}
