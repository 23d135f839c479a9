#include "import/brush/textures/wads.h"

#include "base/text/scan.h"
#include "import/brush/textures/palette.h"
#include "import/brush/textures/paletted.h"
#include "import/brush/textures/pictures.h"

enum { MAX_NAMED_WADS = 256 };

typedef struct {
    gait_wanted_textures *wanted;
    gait_names opened;
    gait_text palette; /* a mod's own; empty for Quake's */
    bool is_named;     /* the map names the one being read */
} wad_search;

static void take_texture(wad_search *search, const gait_wad *wad, size_t index, const char *path)
{
    gait_importer *importer = search->wanted->importer;
    char name[GAIT_WAD_NAME_BYTES + 1];
    int32_t found = gait_wad_name(wad, index, name) ? gait_wanted_find(search->wanted, name) : -1;
    gait_map_texture *texture = found >= 0 ? &search->wanted->textures.items[found] : NULL;
    if (!texture || !gait_texture_lacks_image(texture)) return;

    const uint8_t *palette = search->palette.size == GAIT_PALETTE_BYTES
                                 ? (const uint8_t *)search->palette.bytes
                                 : gait_quake_palette;
    gait_image image;
    gait_error error;
    if (!gait_wad_decode(wad, index, palette, gait_importer_image_room(importer), &image, &error)) {
        gait_importer_note_memory(importer, error.status == GAIT_ERROR_MEMORY);
        gait_importer_warn(importer, (gait_file_place){path, 0}, "the texture '%s' %s", name,
                           error.message);
        return;
    }
    texture->image = gait_importer_add_image(importer, name, image);
    texture->blocky = true;
    texture->masked = *name == '{';
}

static void read_palette(wad_search *search)
{
    gait_nearby_files *nearby = &search->wanted->nearby;
    const char *path = gait_nearby_find(nearby, "gfx/palette.lmp", GAIT_FILE_REGULAR);
    if (!path) path = gait_nearby_find(nearby, "palette.lmp", GAIT_FILE_REGULAR);
    if (path && !gait_nearby_read(nearby, path, &search->palette)) search->palette = (gait_text){0};
}

static void read_wad(void *user, const char *path)
{
    wad_search *search = user;
    gait_importer *importer = search->wanted->importer;
    if (gait_names_find(&search->opened, path) >= 0 || !gait_wanted_any_lacks_image(search->wanted))
        return;
    if (search->opened.list.count == 0) read_palette(search);
    gait_importer_note_memory(importer, gait_names_add(&search->opened, path) < 0);

    gait_text file;
    if (!gait_nearby_read(&search->wanted->nearby, path, &file)) return;
    gait_wad wad;
    gait_error error;
    if (gait_wad_open(&wad, &file, &error)) {
        for (size_t i = 0; i < wad.count; i++) take_texture(search, &wad, i, path);
    } else if (search->is_named || gait_is_wad(&file)) {
        gait_importer_warn(importer, (gait_file_place){path, 0}, "%s", error.message);
    }
    gait_text_free(&file);
}

/* The path is often one on its author's machine, so ever less of its start is tried; and then its
 * last name in the folders where WADs are usually kept. */
static const char *locate(gait_nearby_files *nearby, const char *name, gait_file_kind kind)
{
    static const char *const FOLDERS[] = {"wads", "gfx", "textures"};
    const char *path = *name == '/' ? gait_nearby_find_in(nearby, "/", name, kind) : NULL;
    for (const char *rest = name; !path && rest; rest = strchr(rest, '/')) {
        rest += *rest == '/';
        if (*rest) path = gait_nearby_find(nearby, rest, kind);
    }
    for (size_t i = 0; !path && i < GAIT_COUNT(FOLDERS); i++) {
        gait_path inside;
        if (gait_path_join(&inside, FOLDERS[i], gait_path_name(name)))
            path = gait_nearby_find(nearby, inside.text, kind);
    }
    return path;
}

/* A project often keeps a folder of pictures, from which its build makes the WAD. */
static bool read_named(wad_search *search, const char *name)
{
    gait_nearby_files *nearby = &search->wanted->nearby;
    const char *path = locate(nearby, name, GAIT_FILE_REGULAR);
    if (path) {
        read_wad(search, path);
        return true;
    }
    gait_path other;
    if (nearby->home_count > 0 && gait_path_join(&other, nearby->homes[0], gait_path_name(name))) {
        gait_importer_watch(nearby->importer, other.text); /* it may yet be put there */
    }
    gait_path_format(&other, "%.*s", (int)(strlen(name) - strlen(".wad")), name);
    path = *gait_path_name(other.text) ? locate(nearby, other.text, GAIT_FILE_FOLDER) : NULL;
    if (path) gait_pictures_from_folder(search->wanted, path, true);
    return path != NULL;
}

size_t gait_wads_read(gait_wanted_textures *wanted, const char *list, gait_path *first_missing)
{
    wad_search search = {.wanted = wanted, .is_named = true};
    size_t missing = 0;
    for (int count = 0; *list && count < MAX_NAMED_WADS; count++) {
        char buffer[512], *at = buffer;
        size_t length = strcspn(list, ";");
        gait_copy_cut(buffer, length < sizeof buffer ? length + 1 : sizeof buffer, list);
        list += length + (list[length] != '\0');
        char *name = gait_scan_rest(&at);
        for (char *slash = name; (slash = strchr(slash, '\\'));) *slash = '/';
        if (gait_ends_with(name, ".wad") && !read_named(&search, name) && missing++ == 0) {
            gait_path_format(first_missing, "%s", gait_path_name(name));
        }
    }
    search.is_named = false;
    gait_nearby_files *nearby = &wanted->nearby;
    if (nearby->home_count > 0)
        gait_nearby_each(nearby, nearby->homes[0], ".wad", read_wad, &search);
    gait_names_free(&search.opened);
    gait_text_free(&search.palette);
    return missing;
}
