#include "import/brush/map.h"

#include "base/text/scan.h"

enum { MAX_ENTITIES = 1000000 };

gait_map_brush gait_map_start_brush(const gait_map *map, gait_importer *importer, uint32_t line)
{
    return (gait_map_brush){
        .line = line,
        .entity = gait_importer_model(importer)->entity_count,
        .first_face = (uint32_t)map->faces.count,
        .first_control = (uint32_t)map->controls.count,
        .first_displacement = (uint32_t)map->displacements.count,
    };
}

bool gait_map_add_face(gait_map *map, gait_importer *importer, gait_file_place place,
                       gait_map_brush *brush, gait_map_face face, gait_half_space plane)
{
    if (++brush->face_count > GAIT_HULL_MAX_PLANES) {
        return gait_refuse_size(importer, place, "a brush is limited to %d faces",
                                GAIT_HULL_MAX_PLANES);
    }
    return gait_importer_expect(importer, 1, place) &&
           ((gait_array_push(NULL, &map->faces, face) &&
             gait_array_push(NULL, &map->planes, plane)) ||
            gait_refuse_memory(importer));
}

bool gait_map_plane(gait_importer *importer, gait_file_place place, const gait_vec3 points[3],
                    gait_half_space *plane)
{
    gait_vec3 a = points[0], b = points[1], c = points[2];
    gait_vec3 normal = v3_cross(v3_sub(c, a), v3_sub(b, a));
    if (!(v3_length(normal) > 1e-12 * v3_distance(c, a) * v3_distance(b, a))) {
        gait_importer_warn(importer, place, "skipped a face whose three points lie on one line");
        return false;
    }
    normal = v3_normalized(normal);
    *plane = (gait_half_space){normal, v3_dot(normal, a)};
    return true;
}

bool gait_map_point(gait_importer *importer, gait_file_place place, const double numbers[3],
                    gait_vec3 *point)
{
    *point = gait_axes_point(gait_importer_axes(importer), v3(numbers[0], numbers[1], numbers[2]));
    return gait_is_in_reach(*point) ||
           gait_refuse(importer, place, "a point is more than 1,000 km from the origin");
}

bool gait_map_add_key(gait_map *map, gait_importer *importer, const char *key, const char *value)
{
    gait_model_entity_key pair = {gait_importer_string(importer, key),
                                  gait_importer_string(importer, value)};
    return gait_array_push(NULL, &map->keys, pair) || gait_refuse_memory(importer);
}

bool gait_map_end_entity(gait_map *map, gait_importer *importer, uint32_t line)
{
    if (gait_importer_model(importer)->entity_count == MAX_ENTITIES) {
        return gait_refuse_size(importer, gait_at_line(importer, line),
                                "a map is limited to %d entities", MAX_ENTITIES);
    }
    gait_pool *pool = gait_importer_pool(importer);
    gait_model_entity entity = {.line = line, .key_count = (uint32_t)map->keys.count};
    entity.keys = gait_pool_adopt_array(pool, &map->keys);
    memset(&map->keys, 0, sizeof map->keys);
    if (pool->failed) return gait_refuse_memory(importer);
    entity.classname = gait_model_entity_value(&entity, "classname");
    entity.name = gait_model_entity_value(&entity, "targetname");
    return gait_importer_add_entity(importer, entity) >= 0 || gait_refuse_memory(importer);
}

const char *gait_model_entity_value(const gait_model_entity *entity, const char *key)
{
    for (uint32_t i = entity->key_count; i-- > 0;) {
        if (gait_same_word(entity->keys[i].key, key)) return entity->keys[i].value;
    }
    return "";
}

gait_model_entity *gait_map_world(gait_importer *importer)
{
    gait_model *model = gait_importer_model(importer);
    for (uint32_t i = 0; i < model->entity_count; i++) {
        if (gait_same_word(model->entities[i].classname, "worldspawn")) return &model->entities[i];
    }
    return model->entity_count > 0 ? model->entities : NULL;
}

void gait_map_free(gait_map *map)
{
    gait_array_free(NULL, &map->brushes);
    gait_array_free(NULL, &map->faces);
    gait_array_free(NULL, &map->planes);
    gait_array_free(NULL, &map->controls);
    gait_array_free(NULL, &map->displacements);
    gait_array_free(NULL, &map->moves);
    gait_array_free(NULL, &map->keys);
    gait_names_free(&map->textures);
}
