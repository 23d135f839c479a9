#include "import/brush/textures/library.h"

#include "import/brush/textures/pictures.h"
#include "import/brush/textures/wads.h"
#include <stdlib.h>

enum { MAX_TEXTURES = 16384 };

/* A folder changes when a file is put in it, so the map then reloads. */
static void watch_for_missing(gait_wanted_textures *wanted, const char *folder)
{
    gait_importer_watch(wanted->importer, folder);
    for (size_t i = 0; i < wanted->textures.count; i++) {
        if (!gait_texture_lacks_image(&wanted->textures.items[i])) continue;
        gait_path own = gait_path_folder(wanted->names.list.items[i]);
        const char *path = gait_nearby_find_in(&wanted->nearby, folder, own.text, GAIT_FILE_FOLDER);
        if (path && gait_path_is_inside(path, folder)) gait_importer_watch(wanted->importer, path);
    }
}

static void search_folders(gait_wanted_textures *wanted, gait_map_game game)
{
    static const char *const FOLDERS[] = {"textures", "materials", "assets/textures",
                                          "assets/materials"};
    gait_nearby_files *nearby = &wanted->nearby;
    for (size_t i = 0; i < nearby->home_count * GAIT_COUNT(FOLDERS); i++) {
        const char *folder =
            gait_nearby_find_in(nearby, nearby->homes[i / GAIT_COUNT(FOLDERS)],
                                FOLDERS[i % GAIT_COUNT(FOLDERS)], GAIT_FILE_FOLDER);
        if (!folder) continue;
        if (game == GAIT_MAP_SOURCE) gait_pictures_from_materials(wanted, folder);
        gait_pictures_from_folder(wanted, folder, false);
        watch_for_missing(wanted, folder);
    }
    if (nearby->home_count == 0) return;
    gait_pictures_from_folder(wanted, nearby->homes[0], false);
    gait_path usual;
    if (gait_path_join(&usual, nearby->homes[0], FOLDERS[0]))
        gait_importer_watch(wanted->importer, usual.text);
}

/* Quake and Quake II draw their textures brighter than they are stored, and so do their editors. */
static void brighten_paletted(gait_wanted_textures *wanted)
{
    enum { PERCENT = 140 };
    gait_model *model = gait_importer_model(wanted->importer);
    bool *done = calloc(model->image_count + 1, sizeof *done);
    gait_importer_note_memory(wanted->importer, !done);
    for (size_t i = 0; done && i < wanted->textures.count; i++) {
        const gait_map_texture *texture = &wanted->textures.items[i];
        if (texture->image < 0 || !texture->blocky || done[texture->image]) continue;
        done[texture->image] = true;
        gait_image *image = &model->images[texture->image];
        for (size_t k = 0; k < 4 * (size_t)image->width * image->height; k++) {
            int bright = image->pixels[k] * PERCENT / 100;
            if (k % 4 < 3) image->pixels[k] = (uint8_t)(bright < 255 ? bright : 255);
        }
    }
    free(done);
}

static void search(gait_wanted_textures *wanted, gait_map_game game)
{
    gait_importer *importer = wanted->importer;
    const gait_model_entity *world = gait_map_world(importer);
    if (!world) return;
    gait_path first_missing;
    size_t missing = gait_wads_read(wanted, gait_model_entity_value(world, "wad"), &first_missing);
    if (game != GAIT_MAP_SOURCE) gait_pictures_from_shaders(wanted);
    search_folders(wanted, game);
    if (gait_importer_pool(importer)->failed) return;
    if (game == GAIT_MAP_QUAKE || game == GAIT_MAP_QUAKE_2) brighten_paletted(wanted);
    if (missing == 0 || !gait_wanted_any_lacks_image(wanted)) return;
    gait_importer_warn(
        importer, gait_at_line(importer, world->line),
        "the WAD '%.100s' is missing (%zu in all), so some textures are plain colours",
        first_missing.text, missing);
}

gait_map_texture *gait_map_find_textures(const gait_map *map, gait_importer *importer)
{
    size_t count = map->textures.list.count;
    if (count > MAX_TEXTURES) {
        (void)gait_refuse_size(importer, gait_whole_file(importer),
                               "a map is limited to %d different textures", MAX_TEXTURES);
        return NULL;
    }
    gait_wanted_textures wanted = {.importer = importer};
    gait_map_texture *textures = calloc(count + 1, sizeof *textures);
    bool good = textures != NULL;
    for (size_t i = 0; good && i < count; i++)
        good = gait_wanted_add(&wanted, map->textures.list.items[i], map->game) >= 0;
    if (good) {
        gait_nearby_open(&wanted.nearby, importer);
        search(&wanted, map->game);
        gait_nearby_close(&wanted.nearby);
    }
    for (size_t i = 0; good && i < count; i++)
        textures[i] = wanted.textures.items[gait_wanted_find(&wanted, map->textures.list.items[i])];
    gait_names_free(&wanted.names);
    gait_array_free(NULL, &wanted.textures);
    if (good && !gait_importer_pool(importer)->failed) return textures;
    free(textures);
    (void)gait_refuse_memory(importer);
    return NULL;
}
