#include "import/brush/textures/pictures.h"

#include "base/text/scan.h"
#include "import/brush/textures/paletted.h"
#include "import/brush/textures/scripts.h"
#include "import/brush/textures/vtf.h"
#include "import/common/image.h"
#include "import/common/side_files.h"
#include <stdlib.h>

static const char *const ENDINGS[] = {".png", ".tga", ".jpg", ".jpeg", ".webp",
                                      ".bmp", ".gif", ".vtf", ".wal"};

/* Quake II keeps its palette at the end of this picture. */
static bool decode_wal(gait_nearby_files *nearby, const gait_text *file, size_t room,
                       gait_image *image, gait_error *error)
{
    const char *path = gait_nearby_find(nearby, "pics/colormap.pcx", GAIT_FILE_REGULAR);
    gait_text colors = {0};
    bool has_palette = path && gait_side_file_read(nearby->importer, path, &colors, error) &&
                       colors.size >= GAIT_PALETTE_BYTES;
    bool decoded =
        has_palette
            ? gait_wal_decode(file, (uint8_t *)colors.bytes + colors.size - GAIT_PALETTE_BYTES,
                              room, image, error)
            : gait_fail(error, GAIT_ERROR_FILE, "needs the palette in pics/colormap.pcx");
    gait_text_free(&colors);
    return decoded;
}

/* The image's index, or else -1 with a warning. */
static int32_t load(gait_nearby_files *nearby, const char *path)
{
    gait_importer *importer = nearby->importer;
    int32_t known;
    if (gait_importer_find_image(importer, path, &known)) return known;
    gait_text file;
    gait_image image = {0};
    if (gait_nearby_read(nearby, path, &file)) {
        gait_error error;
        size_t room = gait_importer_image_room(importer);
        bool decoded = gait_ends_with(path, ".vtf") ? gait_vtf_decode(&file, room, &image, &error)
                       : gait_ends_with(path, ".wal")
                           ? decode_wal(nearby, &file, room, &image, &error)
                           : gait_image_decode(file.bytes, file.size, room, &image, &error);
        if (!decoded) {
            gait_importer_note_memory(importer, error.status == GAIT_ERROR_MEMORY);
            gait_importer_warn(importer, (gait_file_place){path, 0}, "%s", error.message);
        }
        gait_text_free(&file);
    }
    return gait_importer_add_image(importer, path, image);
}

/* Any ending that `name` has is only a hint: games try the others too. */
static const char *find_picture(gait_nearby_files *nearby, const char *folder, const char *name)
{
    size_t length = strlen(name);
    for (size_t i = 0; i < GAIT_COUNT(ENDINGS); i++) {
        if (gait_ends_with(name, ENDINGS[i])) length -= strlen(ENDINGS[i]);
    }
    const char *path = NULL;
    for (size_t i = 0; !path && i < GAIT_COUNT(ENDINGS); i++) {
        gait_path file;
        if (gait_path_format(&file, "%.*s%s", (int)length, name, ENDINGS[i]))
            path = gait_nearby_find_in(nearby, folder, file.text, GAIT_FILE_REGULAR);
    }
    return path;
}

/* A file's name cannot hold '*', and tools mark the pictures that have bright colours. */
static const char *find_respelled(gait_nearby_files *nearby, const char *folder, const char *name)
{
    static const char *const SPELLINGS[][2] = {{"", ""},       {"*", "#"},     {"*", "star_"},
                                               {"+", "plus_"}, {"-", "minu_"}, {"/", "divd_"}};
    const char *path = NULL;
    for (size_t i = 0; !path && i < 2 * GAIT_COUNT(SPELLINGS); i++) {
        const char *const *spelling = SPELLINGS[i / 2];
        gait_path file;
        if (gait_starts_with(name, spelling[0]) &&
            gait_path_format(&file, "%s%s%s", spelling[1], name + strlen(spelling[0]),
                             i % 2 ? "_fbr" : "")) {
            path = find_picture(nearby, folder, file.text);
        }
    }
    return path;
}

static bool has_holes(const gait_image *image)
{
    for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
        if (image->pixels[4 * i + 3] < 128) return true;
    }
    return false;
}

void gait_pictures_from_folder(gait_wanted_textures *wanted, const char *folder, bool unpacked)
{
    for (size_t i = 0; i < wanted->textures.count; i++) {
        gait_map_texture *texture = &wanted->textures.items[i];
        if (!gait_texture_lacks_image(texture)) continue;
        const char *name = wanted->names.list.items[i];
        const char *path = find_respelled(&wanted->nearby, folder, name);
        texture->image = path ? load(&wanted->nearby, path) : -1;
        if (texture->image < 0) continue;
        texture->blocky = unpacked || gait_ends_with(path, ".wal");
        /* In the games' own formats, opacity is often a mask for something else, such as gloss. */
        if (*name == '{' || gait_ends_with(path, ".png") || gait_ends_with(path, ".webp")) {
            texture->masked =
                has_holes(&gait_importer_model(wanted->importer)->images[texture->image]);
        }
    }
}

static bool read_text(gait_nearby_files *nearby, const char *path, gait_text *text)
{
    if (!gait_nearby_read(nearby, path, text)) return false;
    if (gait_side_file_decode(nearby->importer, text) && text->size > 0) return true;
    gait_importer_note_memory(nearby->importer, text->failed);
    gait_text_free(text);
    return false;
}

static void apply(gait_nearby_files *nearby, const char *folder, const gait_texture_script *script,
                  gait_map_texture *texture)
{
    gait_texture_script_apply(script, texture);
    if (!gait_texture_lacks_image(texture) || !*script->image) return;
    const char *path = find_picture(nearby, folder, script->image);
    if (path) texture->image = load(nearby, path);
}

static void read_shaders(void *user, const char *path)
{
    static const char PREFIX[] = "textures/";
    gait_wanted_textures *wanted = user;
    gait_text text;
    if (!read_text(&wanted->nearby, path, &text)) return;
    gait_path game_folder = gait_path_folder(gait_path_folder(path).text);
    char name[GAIT_SCRIPT_WORD_BYTES];
    gait_texture_script script;
    for (const char *at = text.bytes; gait_shader_read(&at, name, &script);) {
        int32_t found =
            gait_starts_with(name, PREFIX) ? gait_wanted_find(wanted, name + strlen(PREFIX)) : -1;
        if (found >= 0)
            apply(&wanted->nearby, game_folder.text, &script, &wanted->textures.items[found]);
    }
    gait_text_free(&text);
}

void gait_pictures_from_shaders(gait_wanted_textures *wanted)
{
    gait_nearby_files *nearby = &wanted->nearby;
    for (size_t i = 0; i < nearby->home_count; i++) {
        const char *folder =
            gait_nearby_find_in(nearby, nearby->homes[i], "scripts", GAIT_FILE_FOLDER);
        if (folder) gait_nearby_each(nearby, folder, ".shader", read_shaders, wanted);
    }
}

void gait_pictures_from_materials(gait_wanted_textures *wanted, const char *folder)
{
    for (size_t i = 0; i < wanted->textures.count; i++) {
        gait_map_texture *texture = &wanted->textures.items[i];
        gait_path name;
        if (!gait_texture_lacks_image(texture) ||
            !gait_path_format(&name, "%s.vmt", wanted->names.list.items[i])) {
            continue;
        }
        const char *path =
            gait_nearby_find_in(&wanted->nearby, folder, name.text, GAIT_FILE_REGULAR);
        gait_text text;
        if (!path || !read_text(&wanted->nearby, path, &text)) continue;
        gait_texture_script script = gait_vmt_read(text.bytes);
        apply(&wanted->nearby, folder, &script, texture);
        gait_text_free(&text);
    }
}
