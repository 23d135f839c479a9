/* What a stage holds as text: names, the names of layers, and labels. */
#include "game/stage.h"
#include <stdlib.h>
#include <string.h>

/* `text` may be NULL. */
static bool replace_text(gait_stage *stage, char **place, const char *text, const char *what,
                         gait_error *error)
{
    if (text && strlen(text) > GAIT_STAGE_MAX_TEXT) {
        return gait_fail(error, GAIT_ERROR_LIMIT, "`%s` is longer than %d bytes", what,
                         GAIT_STAGE_MAX_TEXT);
    }
    char *copy = text ? gait_string_copy(&stage->world->allocator, text) : NULL;
    if (text && !copy) return gait_fail_memory(error);
    gait_string_free(&stage->world->allocator, *place);
    *place = copy;
    return true;
}

bool gait_stage_set_name(gait_stage *stage, gait_collider_id id, const char *name,
                         gait_error *error)
{
    return replace_text(stage, &gait_stage_prop(stage, id)->name, name, "name", error);
}

gait_collider_id gait_stage_find(const gait_stage *stage, const char *name)
{
    for (gait_collider_id id = {0}; gait_world_next(stage->world, &id);) {
        const char *own = gait_stage_prop(stage, id)->name;
        if (own && strcmp(own, name) == 0) return id;
    }
    return (gait_collider_id){0};
}

int gait_stage_find_layer(const gait_stage *stage, const char *name)
{
    for (unsigned i = 0; i < stage->layer_count; i++) {
        if (stage->layers[i][0] == name[0] && strcmp(stage->layers[i], name) == 0) return (int)i;
    }
    return -1;
}

static uint64_t layers_in_use(const gait_stage *stage)
{
    uint64_t used = gait_world_layers(stage->world) | GAIT_LAYER(0) | GAIT_LAYER(1);
    for (size_t i = 0; i < stage->dynamics.things.count; i++) {
        const gait_kept_filter *filter = stage->dynamics.things.items[i].filter;
        if (filter) used |= filter->layers | filter->except;
    }
    return used;
}

int gait_stage_make_layer(gait_stage *stage, const char *name, uint64_t keep, gait_error *error)
{
    int found = gait_stage_find_layer(stage, name);
    if (found >= 0) return found;

    unsigned layer = stage->layer_count;
    if (layer == GAIT_LAYER_COUNT) {
        uint64_t used = layers_in_use(stage) | keep;
        if (used == UINT64_MAX) {
            gait_error_set(error, GAIT_ERROR_LIMIT,
                           "a world can have at most %d layers, so there is none for `%.64s`",
                           GAIT_LAYER_COUNT, name);
            return -1;
        }
        for (layer = 0; used & GAIT_LAYER(layer);) layer++;
    }
    if (!replace_text(stage, &stage->layers[layer], name, "layer", error)) return -1;
    if (layer == stage->layer_count) stage->layer_count++;
    return (int)layer;
}

bool gait_stage_set_layer(gait_stage *stage, gait_collider_id id, const char *layer,
                          gait_error *error)
{
    int number = gait_stage_make_layer(stage, layer, 0, error);
    if (number < 0) return false;
    gait_collider_traits traits = gait_world_find(stage->world, id)->traits;
    if (traits.layer == (unsigned)number) return true;
    traits.layer = (unsigned)number;
    gait_dynamics_set_traits(&stage->dynamics, id, &traits);
    return true;
}

gait_label *gait_stage_add_label(gait_stage *stage, const gait_label *label, gait_error *error)
{
    if (stage->labels.count >= GAIT_STAGE_MAX_LABELS) {
        gait_error_set(error, GAIT_ERROR_LIMIT, "a world can hold at most %d labels",
                       GAIT_STAGE_MAX_LABELS);
        return NULL;
    }
    if (!gait_array_reserve(&stage->world->allocator, &stage->labels, stage->labels.count + 1)) {
        gait_fail_memory(error);
        return NULL;
    }
    gait_label *added = &stage->labels.items[stage->labels.count];
    *added = *label;
    added->text = NULL;
    if (!gait_stage_set_label_text(stage, added, label->text, error)) return NULL;
    added->id = ++stage->labels_made;
    added->maker = stage->maker;
    stage->labels.count++;
    return added;
}

static int by_id(const void *id, const void *label)
{
    uint64_t wanted = *(const uint64_t *)id, own = ((const gait_label *)label)->id;
    return (wanted > own) - (wanted < own);
}

gait_label *gait_stage_label(const gait_stage *stage, uint64_t id)
{
    if (stage->labels.count == 0) return NULL;
    return bsearch(&id, stage->labels.items, stage->labels.count, sizeof(gait_label), by_id);
}

bool gait_stage_set_label_text(gait_stage *stage, gait_label *label, const char *text,
                               gait_error *error)
{
    return replace_text(stage, &label->text, text, "text", error);
}

void gait_stage_remove_label(gait_stage *stage, gait_label *label)
{
    gait_string_free(&stage->world->allocator, label->text);
    const gait_label *end = stage->labels.items + --stage->labels.count;
    memmove(label, label + 1, (size_t)(end - label) * sizeof *label);
}
