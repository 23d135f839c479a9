#include "import/brush/entities.h"

#include "base/text/scan.h"
#include "import/common/objects.h"
#include <stdio.h>

/* A player's origin is this many units above the feet. */
static const double ORIGIN_HEIGHT = 24.0;

const char *gait_model_entity_value(const gait_model_entity *entity, const char *key)
{
    for (uint32_t i = entity->key_count; i-- > 0;) {
        if (strcmp(entity->keys[i].key, key) == 0) return entity->keys[i].value;
    }
    return "";
}

/* False if the key is absent, or is not that many numbers, which is a warning. */
static bool read_key(gait_importer *importer, const gait_model_entity *entity, const char *key,
                     double *numbers, int count)
{
    char text[256], *at = text;
    snprintf(text, sizeof text, "%s", gait_model_entity_value(entity, key));
    if (!*text) return false;
    for (int i = 0; i < count; i++) {
        if (gait_scan_number_word(&at, &numbers[i]) && fabs(numbers[i]) < 1e9) continue;
        gait_importer_warn(importer, gait_at_line(importer, entity->line),
                           "skipped this entity's \"%s\", which needs %s but is \"%.40s\"", key,
                           count == 1 ? "a number" : "three numbers", text);
        return false;
    }
    return true;
}

/* True if it has an origin. */
static bool read_pose(gait_importer *importer, gait_model_entity *entity)
{
    double numbers[3];
    double angle = read_key(importer, entity, "angles", numbers, 3) ? numbers[1] : 0.0;
    /* -1 and -2 stand for up and down. */
    if (read_key(importer, entity, "angle", numbers, 1) && numbers[0] != -1 && numbers[0] != -2) {
        angle = numbers[0];
    }
    entity->yaw = remainder(angle - 90.0, 360.0); /* Quake's 0 looks along +X */
    if (!read_key(importer, entity, "origin", numbers, 3)) return false;
    entity->position =
        gait_axes_point(gait_importer_axes(importer), v3(numbers[0], numbers[1], numbers[2]));
    return true;
}

static void centre_on_parts(gait_model *model)
{
    const gait_part *parts = model->parts;
    for (size_t first = 0, end = 0; first < model->part_count; first = end) {
        gait_vec3 min = parts[first].min, max = parts[first].max;
        for (; end < model->part_count && parts[end].entity == parts[first].entity; end++) {
            min = v3_min(min, parts[end].min);
            max = v3_max(max, parts[end].max);
        }
        model->entities[parts[first].entity].position = v3_lerp(min, max, 0.5);
    }
}

/* Higher is better; 0 is no place to start. */
static int spawn_rank(const char *classname)
{
    if (gait_same_word(classname, "info_player_start")) return 2;
    return gait_starts_with(classname, "info_player_") && !gait_contains(classname, "intermission");
}

/* A compiler builds these into the level, so without them it may have holes. */
static void warn_of_outside_geometry(gait_importer *importer)
{
    static const char *const CLASSES[] = {"misc_model", "misc_external_map"};
    const gait_model *model = gait_importer_model(importer);
    for (size_t k = 0; k < GAIT_COUNT(CLASSES); k++) {
        size_t count = 0;
        gait_file_place first = gait_whole_file(importer);
        for (size_t i = 0; i < model->entity_count; i++) {
            const gait_model_entity *entity = &model->entities[i];
            if (gait_same_word(entity->classname, CLASSES[k]) && count++ == 0) {
                first.line = entity->line;
            }
        }
        if (count == 0) continue;
        gait_importer_warn(importer, first,
                           "left out each %s (%zu in all), whose geometry is in another file",
                           CLASSES[k], count);
    }
}

void gait_map_place_entities(gait_importer *importer)
{
    gait_model *model = gait_importer_model(importer);
    centre_on_parts(model);
    const gait_model_entity *start = NULL;
    for (size_t i = 0; i < model->entity_count; i++) {
        gait_model_entity *entity = &model->entities[i];
        entity->classname = gait_model_entity_value(entity, "classname");
        entity->name = gait_model_entity_value(entity, "targetname");
        if (read_pose(importer, entity) &&
            spawn_rank(entity->classname) > (start ? spawn_rank(start->classname) : 0)) {
            start = entity;
        }
    }
    warn_of_outside_geometry(importer);
    if (!start) return;
    gait_vec3 feet = v3_along(start->position, GAIT_DOWN, ORIGIN_HEIGHT * model->unit);
    gait_object_set_spawn(importer, start->classname, feet, start->yaw);
}
