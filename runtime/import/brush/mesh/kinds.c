#include "import/brush/mesh/kinds.h"

#include "base/text/scan.h"
#include <stdlib.h>

/* For compilers, effects, and things other than players. */
static const char *const NOT_THERE[] = {"func_areaportal",
                                        "func_areaportalwindow",
                                        "func_viscluster",
                                        "func_monsterclip",
                                        "func_occluder",
                                        "func_clip_vphysics",
                                        "func_vehicleclip",
                                        "func_dustmotes",
                                        "func_dustcloud",
                                        "func_smokevolume",
                                        "func_precipitation",
                                        "func_nav_blocker",
                                        "env_bubbles",
                                        "env_embers",
                                        NULL};

/* Places that matter to a game's rules. */
static const char *const VOLUMES[] = {
    "func_buyzone", "func_bomb_target", "func_hostage_rescue", "func_respawnroom",
    "func_nobuild", "func_regenerate",  "func_ladder",         NULL};

/* What a class makes of its brushes; solid leaves that to their textures. */
static gait_brush_kind kind_of_class(const gait_model_entity *entity)
{
    const char *name = entity->classname;
    if (gait_is_one_of(name, NOT_THERE)) return GAIT_BRUSH_IGNORED;
    if (gait_starts_with(name, "trigger") || gait_is_one_of(name, VOLUMES))
        return GAIT_BRUSH_TRIGGER;
    if (gait_same_word(name, "func_water") || gait_same_word(name, "func_water_analog"))
        return GAIT_BRUSH_LIQUID;
    bool never_solid = gait_same_word(name, "func_brush") &&
                       strcmp(gait_model_entity_value(entity, "solidity"), "1") == 0;
    return never_solid || gait_contains(name, "illusionary") ? GAIT_BRUSH_MIST : GAIT_BRUSH_SOLID;
}

gait_brush_kind gait_brush_kind_of(const gait_map *map, const gait_map_texture *textures,
                                   const gait_map_brush *brush)
{
    if (brush->displacement_count > 0) {
        for (uint32_t i = 0; i < brush->displacement_count; i++) {
            if (!map->displacements.items[brush->first_displacement + i].passable)
                return GAIT_BRUSH_SOLID;
        }
        return GAIT_BRUSH_MIST;
    }
    gait_brush_kind kind = brush->face_count > 0 ? GAIT_BRUSH_IGNORED : GAIT_BRUSH_SOLID;
    for (uint32_t i = 0; i < brush->face_count; i++) {
        const gait_map_face *face = &map->faces.items[brush->first_face + i];
        gait_brush_kind of_face = gait_map_face_texture(textures, face).kind;
        if (of_face > kind) kind = of_face;
    }
    return kind;
}

static gait_brush_kind combine(gait_brush_kind of_class, gait_brush_kind of_faces)
{
    if (of_faces >= GAIT_BRUSH_HINT) return GAIT_BRUSH_IGNORED;
    if (of_class == GAIT_BRUSH_SOLID) return of_faces;
    if (of_class != GAIT_BRUSH_MIST) return of_class;
    if (of_faces == GAIT_BRUSH_CLIP) return GAIT_BRUSH_IGNORED;
    return of_faces == GAIT_BRUSH_SOLID ? GAIT_BRUSH_MIST : of_faces;
}

gait_brush_kind *gait_brush_kinds(const gait_map *map, const gait_map_texture *textures,
                                  const gait_model *model)
{
    const gait_map_brush *brushes = map->brushes.items;
    gait_brush_kind *kinds = calloc(map->brushes.count + 1, sizeof *kinds);
    gait_brush_kind of_class = GAIT_BRUSH_SOLID;
    for (size_t i = 0; kinds && i < map->brushes.count; i++) {
        if (i == 0 || brushes[i].entity != brushes[i - 1].entity)
            of_class = kind_of_class(&model->entities[brushes[i].entity]);
        kinds[i] = combine(of_class, gait_brush_kind_of(map, textures, &brushes[i]));
    }
    return kinds;
}
