/* A layer and a group are each an entity with a "_tb_id", which their members name in "_tb_layer"
 * or "_tb_group". The worldspawn stands for the default layer, which holds all the rest. */
#include "import/brush/layers.h"

#include "base/text/scan.h"
#include <stdio.h>
#include <stdlib.h>

typedef enum { UNDECIDED, VISITING, KEPT, OMITTED } layer_fate;

typedef struct {
    int32_t parent; /* or -1 */
    layer_fate fate;
    uint32_t new_index;
} layer_member;

typedef struct {
    gait_names ids;        /* such as "_tb_layer 7" */
    int32_t *entity_of_id; /* with room for every entity */
} container_list;

typedef struct {
    char text[64];
} container_id;

static container_id id_of(const char *type, const char *number)
{
    container_id id;
    snprintf(id.text, sizeof id.text, "%.20s %.40s", type, number);
    return id;
}

static bool is_set(const gait_model_entity *entity, const char *key)
{
    return strcmp(gait_model_entity_value(entity, key), "1") == 0;
}

static bool list_containers(container_list *list, const gait_model *model)
{
    for (uint32_t i = 0; i < model->entity_count; i++) {
        const gait_model_entity *entity = &model->entities[i];
        const char *type = gait_model_entity_value(entity, "_tb_type");
        if (!*type) continue;
        container_id id = id_of(type, gait_model_entity_value(entity, "_tb_id"));
        int32_t number = gait_names_add(&list->ids, id.text);
        if (number < 0) return false;
        list->entity_of_id[number] = (int32_t)i;
    }
    return true;
}

static layer_member describe(const container_list *list, const gait_model_entity *entity,
                             int32_t world)
{
    if (is_set(entity, "_tb_layer_omit_from_export")) return (layer_member){-1, OMITTED, 0};
    if (gait_same_word(entity->classname, "worldspawn") ||
        gait_same_word(gait_model_entity_value(entity, "_tb_type"), "_tb_layer")) {
        return (layer_member){-1, KEPT, 0};
    }
    const char *type = *gait_model_entity_value(entity, "_tb_group") ? "_tb_group" : "_tb_layer";
    container_id id = id_of(type, gait_model_entity_value(entity, type));
    int32_t found = gait_names_find(&list->ids, id.text);
    return (layer_member){found >= 0 ? list->entity_of_id[found] : world, UNDECIDED, 0};
}

/* Groups that hold each other in a circle are in no layer, and are kept. */
static void decide(layer_member *members, int32_t first)
{
    int32_t top = first;
    for (; members[top].fate == UNDECIDED; top = members[top].parent) members[top].fate = VISITING;
    layer_fate fate = members[top].fate == OMITTED ? OMITTED : KEPT;
    for (int32_t i = first; members[i].fate == VISITING; i = members[i].parent)
        members[i].fate = fate;
}

/* The worldspawn loses only its brushes, since its keys are the whole map's. */
static void remove_omitted(gait_map *map, gait_model *model, layer_member *members, uint32_t world)
{
    uint32_t entities = 0;
    for (uint32_t i = 0; i < model->entity_count; i++) {
        if (members[i].fate == OMITTED && i != world) continue;
        members[i].new_index = entities;
        model->entities[entities++] = model->entities[i];
    }
    model->entity_count = entities;

    size_t brushes = 0;
    for (size_t i = 0; i < map->brushes.count; i++) {
        gait_map_brush brush = map->brushes.items[i];
        if (members[brush.entity].fate == OMITTED) continue;
        brush.entity = members[brush.entity].new_index;
        map->brushes.items[brushes++] = brush;
    }
    map->brushes.count = brushes;
}

bool gait_map_omit_layers(gait_map *map, gait_importer *importer)
{
    gait_model *model = gait_importer_model(importer);
    if (model->entity_count == 0) return true;
    int32_t world = (int32_t)(gait_map_world(importer) - model->entities);

    container_list list = {.entity_of_id = calloc(model->entity_count, sizeof(int32_t))};
    layer_member *members = calloc(model->entity_count, sizeof *members);
    bool good = members && list.entity_of_id && list_containers(&list, model);
    if (good) {
        for (uint32_t i = 0; i < model->entity_count; i++)
            members[i] = describe(&list, &model->entities[i], world);
        for (uint32_t i = 0; i < model->entity_count; i++) decide(members, (int32_t)i);
        remove_omitted(map, model, members, (uint32_t)world);
    }
    free(members);
    gait_names_free(&list.ids);
    free(list.entity_of_id);
    return good || gait_refuse_memory(importer);
}
