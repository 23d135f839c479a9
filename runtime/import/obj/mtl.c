#include "import/obj/mtl.h"

#include "base/text/scan.h"
#include "import/common/colors.h"
#include "import/common/lines.h"
#include "import/common/side_files.h"
#include "import/common/textures.h"

typedef struct {
    gait_obj *obj;
    gait_importer *importer;
    gait_lines lines;
    int32_t material; /* among the model's, or -1 */
    int32_t number;   /* of that material's name */
    bool has_dissolve;
    bool is_linear; /* Blender writes Kd so, and the rest as sRGB */
} mtl_parser;

bool gait_obj_is_blenders_mark(const char *line)
{
    return gait_starts_with(line, "# Blender ");
}

static void start_material(mtl_parser *p, const char *name)
{
    gait_material material = {gait_importer_string(p->importer, name), {1, 1, 1, 1}, .image = -1};
    p->material = gait_importer_add_material(p->importer, material);
    p->has_dissolve = false;
    p->number = gait_obj_material_named(p->obj, name);
    gait_importer_note_memory(p->importer, p->number < 0);
    if (p->number < 0) return;
    p->obj->materials.items[p->number].index = p->material;
    p->obj->materials.items[p->number].is_tiled = false;
}

/* One number stands for a grey. */
static bool read_color(gait_material *material, char *at, bool is_linear)
{
    double rgb[3];
    int count = 0;
    while (count < 3 && gait_scan_number_word(&at, &rgb[count])) count++;
    if (count != 3 && (count != 1 || !gait_at_line_end(&at))) return false;
    if (count == 1) rgb[1] = rgb[2] = rgb[0];
    double full = gait_max(rgb[0], gait_max(rgb[1], rgb[2])) >= 2.0 ? 255.0 : 1.0;
    for (int k = 0; k < 3; k++) {
        float value = (float)gait_clamp(rgb[k] / full, 0.0, 1.0);
        material->color[k] = is_linear ? gait_srgb_from_linear(value) : value;
    }
    return true;
}

static bool read_opacity(gait_material *material, char *at, bool inverted)
{
    double number;
    if (gait_skip_spaces(&at) == '-' && gait_starts_with(at, "-halo")) gait_scan_word(&at);
    if (!gait_scan_number_word(&at, &number)) return false;
    gait_material_set_opacity(material, inverted ? 1.0 - number : number);
    return true;
}

/* One to three numbers, of which a flat image has use for two. */
static void read_vector(char **at, float vector[2])
{
    double number;
    for (int k = 0; k < 3 && gait_scan_number_word(at, &number); k++) {
        if (k < 2) vector[k] = (float)gait_clamp(number, -1e9, 1e9);
    }
}

/* The file's name comes after any options, and may hold spaces. */
static void read_texture(mtl_parser *p, gait_material *material, char *at)
{
    gait_obj_material *named = &p->obj->materials.items[p->number];
    named->tiling = GAIT_OBJ_UNTILED;
    while (gait_skip_spaces(&at) == '-' && strpbrk(at, " \t")) {
        const char *option = gait_scan_word(&at);
        bool is_scale = gait_same_word(option, "-s");
        if (is_scale || gait_same_word(option, "-o")) {
            read_vector(&at, is_scale ? named->tiling.scale : named->tiling.offset);
            named->is_tiled = true;
        } else if (gait_same_word(option, "-t") || gait_same_word(option, "-mm")) {
            read_vector(&at, (float[2]){0});
        } else if (gait_same_word(gait_scan_word(&at), "on") && gait_same_word(option, "-clamp")) {
            material->sampling.across = material->sampling.down = GAIT_WRAP_CLAMP;
        }
    }
    material->image = gait_texture_from_file(p->importer, p->lines.place, gait_scan_rest(&at));
}

static void read_statement(mtl_parser *p, char *at)
{
    if (p->lines.place.line == 1) p->is_linear = gait_obj_is_blenders_mark(at);
    if (gait_at_line_end(&at)) return;
    const char *word = gait_scan_word(&at);
    if (gait_same_word(word, "newmtl")) start_material(p, gait_scan_rest(&at));
    if (p->material < 0 || p->number < 0) return;

    gait_material *material = &gait_importer_model(p->importer)->materials[p->material];
    bool understood = true;
    if (gait_same_word(word, "Kd")) {
        understood = read_color(material, at, p->is_linear);
    } else if (gait_same_word(word, "d")) {
        understood = p->has_dissolve = read_opacity(material, at, false);
    } else if (gait_same_word(word, "Tr") && !p->has_dissolve) {
        understood = read_opacity(material, at, true);
    } else if (gait_same_word(word, "map_Kd")) {
        read_texture(p, material, at);
    } else if (gait_same_word(word, "map_d")) {
        material->alpha_cutoff = 0.5f;
    }
    if (!understood) {
        gait_importer_warn(p->importer, p->lines.place, "skipped %s, whose numbers cannot be read",
                           word);
    }
}

static void read_file(gait_obj *obj, gait_importer *importer, const char *path)
{
    gait_model *model = gait_importer_model(importer);
    size_t first = model->material_count;
    mtl_parser p = {.obj = obj, .importer = importer, .material = -1};
    bool opened = gait_lines_open(&p.lines, importer, path);
    for (char *line; opened && (line = gait_lines_next(&p.lines));) read_statement(&p, line);
    gait_lines_close(&p.lines);
    for (size_t i = first; i < model->material_count; i++)
        gait_material_show_texture(&model->materials[i]);

    if (opened && !p.lines.failed) return;

    const gait_error *fault = gait_importer_error(importer);
    gait_importer_note_memory(importer, fault->status == GAIT_ERROR_MEMORY);
    gait_importer_warn(importer, (gait_file_place){0}, "%s", fault->message);
    obj->lacks_library = true;
}

static void read_library(gait_obj *obj, gait_importer *importer, gait_file_place place,
                         const char *name)
{
    gait_path path;
    if (!gait_side_file_find(importer, gait_importer_path(importer), name, &path)) {
        gait_importer_warn(importer, place, "the material file '%.200s' is missing", name);
        obj->lacks_library = true;
    } else if (gait_names_find(&obj->library_paths, path.text) < 0) {
        gait_importer_note_memory(importer, gait_names_add(&obj->library_paths, path.text) < 0);
        read_file(obj, importer, path.text);
    }
}

void gait_obj_read_libraries(gait_obj *obj, gait_importer *importer, gait_file_place place,
                             char *names)
{
    /* A space parts two files only after ".mtl", since one file's name may hold spaces. */
    char *name = names;
    for (char *at = names; *at; at++) {
        if (!gait_starts_with(at, ".mtl") || !gait_is_space(at[4])) continue;
        at[4] = '\0';
        read_library(obj, importer, place, name);
        name = at + 5;
        gait_skip_spaces(&name);
        at = name - 1;
    }
    if (*name) read_library(obj, importer, place, name);
}
