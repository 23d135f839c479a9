/* MTL files: each material's colour, opacity and texture. */
#include "import/obj/obj.h"

#include "base/text/scan.h"
#include "import/common/lines.h"
#include "import/common/side_files.h"

typedef struct {
    gait_obj *obj;
    gait_builder *builder;
    gait_lines lines;
    int32_t material; /* among the builder's, or -1 */
    bool has_dissolve;
    bool is_linear; /* Blender writes Kd so, and the rest as sRGB */
} parser;

int32_t gait_obj_material_named(gait_obj *obj, const char *name)
{
    if (!gait_array_reserve(NULL, &obj->materials, obj->materials.count + 1)) return -1;
    int32_t number = gait_names_add(&obj->material_names, name);
    if (number >= 0 && (size_t)number == obj->materials.count) {
        obj->materials.items[obj->materials.count++] = (gait_obj_material){.index = -1};
    }
    return number;
}

bool gait_obj_is_blenders_mark(const char *line)
{
    return gait_starts_with(line, "# Blender ");
}

static void start_material(parser *p, const char *name)
{
    gait_material material = {gait_builder_string(p->builder, name), {1, 1, 1, 1}, .image = -1};
    p->material = gait_builder_push(p->builder, materials, material);
    p->has_dissolve = false;
    int32_t number = gait_obj_material_named(p->obj, name);
    if (number >= 0) p->obj->materials.items[number].index = p->material;
    p->builder->pool.failed |= number < 0;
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

/* Exporters disagree on which way d and Tr run, and none means a level to vanish. */
static bool read_opacity(gait_material *material, char *at, bool inverted)
{
    double number;
    if (gait_skip_spaces(&at) == '-' && gait_starts_with(at, "-halo")) gait_scan_word(&at);
    if (!gait_scan_number_word(&at, &number)) return false;
    double opacity = inverted ? 1.0 - number : number;
    material->blended = opacity > 0.0 && opacity < 1.0;
    material->color[3] = material->blended ? (float)opacity : 1.0f;
    return true;
}

/* The file's name comes after any options, and may hold spaces. */
static const char *texture_name(char *at, gait_sampling *sampling)
{
    static const char *const TAKE_VECTOR[] = {"-o", "-s", "-t", NULL};
    while (gait_skip_spaces(&at) == '-' && strpbrk(at, " \t")) {
        const char *option = gait_scan_word(&at);
        int more = gait_is_one_of(option, TAKE_VECTOR) ? 2 : gait_same_word(option, "-mm");
        bool is_on = gait_same_word(gait_scan_word(&at), "on");
        if (is_on && gait_same_word(option, "-clamp")) {
            sampling->across = sampling->down = GAIT_WRAP_CLAMP;
        }
        for (double unused; more > 0 && gait_scan_number_word(&at, &unused);) more--;
    }
    return gait_scan_rest(&at);
}

static void read_statement(parser *p, char *at)
{
    if (p->lines.place.line == 1) p->is_linear = gait_obj_is_blenders_mark(at);
    if (gait_at_line_end(&at)) return;
    const char *word = gait_scan_word(&at);
    if (gait_same_word(word, "newmtl")) start_material(p, gait_scan_rest(&at));
    if (p->material < 0) return;

    gait_material *material = &p->builder->materials.items[p->material];
    bool understood = true;
    if (gait_same_word(word, "Kd")) {
        understood = read_color(material, at, p->is_linear);
    } else if (gait_same_word(word, "d")) {
        understood = p->has_dissolve = read_opacity(material, at, false);
    } else if (gait_same_word(word, "Tr") && !p->has_dissolve) {
        understood = read_opacity(material, at, true);
    } else if (gait_same_word(word, "map_Kd")) {
        const char *name = texture_name(at, &material->sampling);
        material->image = gait_builder_image_file(p->builder, p->lines.place, name);
    } else if (gait_same_word(word, "map_d")) {
        material->alpha_cutoff = 0.5f;
    }
    if (!understood) {
        gait_builder_warn(p->builder, p->lines.place, "skipped %s, whose numbers cannot be read",
                          word);
    }
}

/* Several exporters write a black Kd beside a texture, meaning the texture alone. */
static void show_textures(gait_builder *builder, size_t first)
{
    for (size_t i = first; i < builder->materials.count; i++) {
        gait_material *material = &builder->materials.items[i];
        float *color = material->color;
        if (material->image >= 0 && color[0] + color[1] + color[2] == 0.0f) {
            color[0] = color[1] = color[2] = 1.0f;
        }
    }
}

static void read_file(gait_obj *obj, gait_builder *builder, const char *path)
{
    gait_error fault, *models_error = builder->error;
    builder->error = &fault;
    size_t first = builder->materials.count;
    parser p = {.obj = obj, .builder = builder, .material = -1};
    bool opened = gait_lines_open(&p.lines, builder, path);
    for (char *line; opened && (line = gait_lines_next(&p.lines));) read_statement(&p, line);
    gait_lines_close(&p.lines);
    show_textures(builder, first);

    builder->error = models_error;
    if (opened && !p.lines.failed) return;
    builder->pool.failed |= fault.status == GAIT_ERROR_MEMORY;
    gait_builder_warn(builder, (gait_place){0}, "%s", fault.message);
    obj->lacks_library = true;
}

static void read_library(gait_obj *obj, gait_builder *builder, gait_place place, const char *name)
{
    gait_path path;
    if (!gait_side_file_find(builder, builder->path, name, &path)) {
        gait_builder_warn(builder, place, "the material file '%.200s' is missing", name);
        obj->lacks_library = true;
    } else if (gait_names_find(&obj->library_paths, path.text) < 0) {
        builder->pool.failed |= gait_names_add(&obj->library_paths, path.text) < 0;
        read_file(obj, builder, path.text);
    }
}

void gait_obj_read_libraries(gait_obj *obj, gait_builder *builder, gait_place place, char *names)
{
    /* A space parts two files only after ".mtl", since one file's name may hold spaces. */
    char *name = names;
    for (char *at = names; *at; at++) {
        if (!gait_starts_with(at, ".mtl") || !gait_is_space(at[4])) continue;
        at[4] = '\0';
        read_library(obj, builder, place, name);
        name = at + 5;
        gait_skip_spaces(&name);
        at = name - 1;
    }
    if (*name) read_library(obj, builder, place, name);
}
