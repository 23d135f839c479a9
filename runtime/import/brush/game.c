#include "import/brush/game.h"

#include "base/text/scan.h"

static const char KEY[] = "_gait_game";
static const char *const NAMES[] = {
    [GAIT_MAP_QUAKE] = "quake",        [GAIT_MAP_QUAKE_2] = "quake2", [GAIT_MAP_QUAKE_3] = "quake3",
    [GAIT_MAP_HALF_LIFE] = "halflife", [GAIT_MAP_SOURCE] = "source",
};

static bool has_class(const gait_model *model, const char *const *classes)
{
    for (uint32_t i = 0; i < model->entity_count; i++) {
        if (gait_is_one_of(model->entities[i].classname, classes)) return true;
    }
    return false;
}

static bool has_common_texture(const gait_map *map)
{
    for (size_t i = 0; i < map->textures.list.count; i++) {
        if (gait_starts_with(map->textures.list.items[i], "common/")) return true;
    }
    return false;
}

static gait_map_game guess(const gait_map *map, const gait_model *model, const char *wads)
{
    static const char *const OF_QUAKE_3[] = {"target_position",   "target_location",
                                             "target_push",       "target_startTimer",
                                             "target_teleporter", NULL};
    static const char *const OF_HALF_LIFE[] = {"light_environment", "multi_manager", "light_spot",
                                               "ambient_generic", NULL};
    if (map->has_face_flags) {
        bool is_third = has_common_texture(map) || has_class(model, OF_QUAKE_3);
        return is_third ? GAIT_MAP_QUAKE_3 : GAIT_MAP_QUAKE_2;
    }
    bool is_half_life = gait_contains(wads, "halflife") || has_class(model, OF_HALF_LIFE);
    return is_half_life ? GAIT_MAP_HALF_LIFE : GAIT_MAP_QUAKE;
}

static void obey_key(gait_map *map, gait_importer *importer, const gait_model_entity *world)
{
    const char *given = gait_model_entity_value(world, KEY);
    if (!*given) return;
    for (size_t game = GAIT_MAP_QUAKE; game < GAIT_COUNT(NAMES); game++) {
        if (!gait_same_word(given, NAMES[game])) continue;
        map->game = (gait_map_game)game;
        return;
    }
    gait_importer_warn(importer, gait_at_line(importer, world->line),
                       "skipped \"%s\", which is \"%.40s\" and not quake, quake2, quake3, halflife "
                       "or source",
                       KEY, given);
}

bool gait_map_name_game(gait_map *map, gait_importer *importer)
{
    gait_model_entity *world = gait_map_world(importer);
    if (!world) return true;
    obey_key(map, importer, world);
    if (map->game == GAIT_MAP_GAME_UNKNOWN) {
        map->game =
            guess(map, gait_importer_model(importer), gait_model_entity_value(world, "wad"));
    }

    size_t count = world->key_count;
    gait_model_entity_key *keys =
        gait_pool_take(gait_importer_pool(importer), (count + 1) * sizeof *keys);
    if (!keys) return gait_refuse_memory(importer);
    for (size_t i = 0; i < count; i++) keys[i] = world->keys[i];
    keys[count] = (gait_model_entity_key){gait_importer_string(importer, KEY),
                                          gait_importer_string(importer, NAMES[map->game])};
    world->keys = keys;
    world->key_count++;
    return true;
}
