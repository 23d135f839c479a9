#include "import/brush/entities.h"

#include "base/text/scan.h"
#include "import/brush/mesh/kinds.h"
#include "import/common/bounds.h"
#include "import/common/objects.h"
#include "model/geometry/polyhedron.h"
#include <stdio.h>

/* A player's origin is this many units above the feet; in Source it is at them. */
static const double ORIGIN_HEIGHT = 24.0;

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
        while (end < model->part_count && parts[end].entity == parts[first].entity) end++;
        gait_bounds box = gait_parts_bounds(parts + first, end - first);
        model->entities[parts[first].entity].position = v3_lerp(box.min, box.max, 0.5);
    }
}

/* An origin brush marks the point that its entity turns about. */
static bool centre_on_origin_brushes(const gait_map *map, const gait_map_texture *textures,
                                     gait_model *model)
{
    gait_polyhedron shape = {0};
    gait_polyhedron_result result = GAIT_POLYHEDRON_EMPTY;
    for (size_t i = 0; i < map->brushes.count && result != GAIT_POLYHEDRON_NO_MEMORY; i++) {
        const gait_map_brush *brush = &map->brushes.items[i];
        if (gait_brush_kind_of(map, textures, brush) != GAIT_BRUSH_ORIGIN) continue;
        result =
            gait_polyhedron_cut(&shape, map->planes.items + brush->first_face, brush->face_count);
        if (result != GAIT_POLYHEDRON_CLOSED) continue;
        gait_bounds box = gait_points_bounds(shape.points.items, shape.points.count);
        model->entities[brush->entity].position = v3_lerp(box.min, box.max, 0.5);
    }
    gait_polyhedron_free(&shape);
    return result != GAIT_POLYHEDRON_NO_MEMORY;
}

/* Higher is better; 0 is no place to start. */
static int spawn_rank(const char *classname)
{
    if (gait_same_word(classname, "info_player_start")) return 2;
    return gait_starts_with(classname, "info_player_") && !gait_contains(classname, "intermission");
}

/* Without these a level may have holes. A prop that nothing collides with leaves none. */
static void warn_of_outside_geometry(gait_importer *importer)
{
    static const char *const CLASSES[] = {"misc_model",    "misc_external_map",
                                          "func_instance", "prop_static",
                                          "prop_dynamic",  "prop_dynamic_override"};
    const gait_model *model = gait_importer_model(importer);
    for (size_t k = 0; k < GAIT_COUNT(CLASSES); k++) {
        size_t count = 0;
        gait_file_place first = gait_whole_file(importer);
        for (size_t i = 0; i < model->entity_count; i++) {
            const gait_model_entity *entity = &model->entities[i];
            if (gait_same_word(entity->classname, CLASSES[k]) &&
                strcmp(gait_model_entity_value(entity, "solid"), "0") != 0 && count++ == 0) {
                first.line = entity->line;
            }
        }
        if (count == 0) continue;
        gait_importer_warn(importer, first,
                           "left out each %s (%zu in all), whose geometry is in another file",
                           CLASSES[k], count);
    }
}

bool gait_map_place_entities(const gait_map *map, const gait_map_texture *textures,
                             gait_importer *importer)
{
    gait_model *model = gait_importer_model(importer);
    centre_on_parts(model);
    if (!centre_on_origin_brushes(map, textures, model)) return gait_refuse_memory(importer);
    const gait_model_entity *start = NULL;
    for (size_t i = 0; i < model->entity_count; i++) {
        gait_model_entity *entity = &model->entities[i];
        if (read_pose(importer, entity) &&
            spawn_rank(entity->classname) > (start ? spawn_rank(start->classname) : 0)) {
            start = entity;
        }
    }
    warn_of_outside_geometry(importer);
    if (!start) return true;
    double height = map->game == GAIT_MAP_SOURCE ? 0.0 : ORIGIN_HEIGHT * model->unit;
    gait_object_set_spawn(importer, start->classname, v3_along(start->position, GAIT_DOWN, height),
                          start->yaw);
    return true;
}
