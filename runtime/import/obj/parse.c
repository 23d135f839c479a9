#include "import/obj/parse.h"

#include "base/text/scan.h"
#include "import/common/lines.h"
#include "import/common/objects.h"
#include "import/obj/ending.h"
#include "import/obj/mtl.h"
#include "model/geometry/polygon.h"

enum { MAX_LIST_ITEMS = 3 * GAIT_MODEL_MAX_TRIANGLES };

static const char *const LIST_NAMES[] = {"vertex", "texture coordinate", "normal"};

typedef struct {
    uint32_t index, line;
} early_index;

typedef struct {
    gait_obj *obj;
    gait_importer *importer;
    gait_file_axes axes;
    gait_lines lines;
    char object_name[256], group_name[256];
    int32_t material;
    bool starts_run, has_curves, by_blender;
    gait_obj_ending ending;
    gait_file_place first_unknown;
    /* Indices past the end of a list so far, each further than the last. */
    GAIT_ARRAY(early_index) early[GAIT_OBJ_LIST_COUNT];
} obj_parser;

#define refuse_line(p, ...) gait_refuse((p)->importer, (p)->lines.place, __VA_ARGS__)

static size_t list_size(const gait_obj *obj, gait_obj_list list)
{
    if (list == GAIT_OBJ_POSITION) return obj->positions.count;
    return list == GAIT_OBJ_UV ? obj->uvs.count : obj->normals.count;
}

static bool check_room(obj_parser *p, gait_obj_list list)
{
    return list_size(p->obj, list) < MAX_LIST_ITEMS ||
           gait_refuse_size(p->importer, p->lines.place, "this %s is past the limit of %d",
                            LIST_NAMES[list], MAX_LIST_ITEMS);
}

static bool add_color(gait_obj *obj, const double rgb[3])
{
    const gait_obj_triple none = {{-1.0f}};
    while (obj->colors.count + 1 < obj->positions.count) {
        if (!gait_array_push(NULL, &obj->colors, none)) return false;
    }
    gait_obj_triple color;
    for (int k = 0; k < 3; k++) {
        color.values[k] = (float)gait_clamp(rgb[k], 0.0, 255.0);
        obj->colors_are_bytes |= rgb[k] >= 2.0;
    }
    return gait_array_push(NULL, &obj->colors, color);
}

/* v x y z, then perhaps a weight or a colour. */
static bool read_position(obj_parser *p, char *at)
{
    double numbers[7];
    int count = 0;
    for (; count < 7 && !gait_at_line_end(&at); count++) {
        if (gait_scan_number_word(&at, &numbers[count])) continue;
        return refuse_line(p, "'%.40s' in a vertex is not a finite number", gait_scan_word(&at));
    }
    if (count < 3) return refuse_line(p, "a vertex needs three numbers, and this has %d", count);
    gait_vec3 position = gait_axes_point(p->axes, v3(numbers[0], numbers[1], numbers[2]));
    if (!gait_is_in_reach(position)) {
        return refuse_line(p, "this vertex is more than 1,000 km from the origin");
    }
    if (!check_room(p, GAIT_OBJ_POSITION)) return false;
    return (gait_array_push(NULL, &p->obj->positions, position) &&
            (count < 6 || add_color(p->obj, numbers + 3))) ||
           gait_refuse_memory(p->importer);
}

/* vt and vn. Exporters do write NaN in these, and only looks depend on them, so it counts as 0. */
static bool read_attribute(obj_parser *p, gait_obj_list list, char *at)
{
    gait_obj_triple triple = {{0}};
    int count = 0;
    for (; count < 3 && !gait_at_line_end(&at); count++) {
        double number;
        if (gait_scan_number_word(&at, &number)) {
            triple.values[count] = (float)gait_clamp(number, -1e30, 1e30);
            continue;
        }
        const char *word = gait_scan_word(&at);
        if (!gait_contains(word, "nan") && !gait_contains(word, "inf") && !strstr(word, ".#")) {
            return refuse_line(p, "'%.40s' in a %s is not a number", word, LIST_NAMES[list]);
        }
    }
    if (count < (list == GAIT_OBJ_UV ? 1 : 3)) {
        return refuse_line(p, "this %s has too few numbers", LIST_NAMES[list]);
    }
    if (!check_room(p, list)) return false;
    return (list == GAIT_OBJ_UV ? gait_array_push(NULL, &p->obj->uvs, triple)
                                : gait_array_push(NULL, &p->obj->normals, triple)) ||
           gait_refuse_memory(p->importer);
}

static bool scan_index(char **at, int64_t *index)
{
    bool negative = **at == '-';
    char *next = *at + (negative || **at == '+');
    if (!gait_is_digit(*next)) return false;
    int64_t value = 0;
    for (; gait_is_digit(*next); next++) {
        if (value < INT64_MAX / 100) value = value * 10 + (*next - '0');
    }
    *index = negative ? -value : value;
    *at = next;
    return true;
}

static bool refuse_index(obj_parser *p, gait_file_place place, gait_obj_list list, int64_t index)
{
    return gait_refuse(p->importer, place, "there is no %s %lld: indices start at 1, and %s %zu",
                       LIST_NAMES[list], (long long)index,
                       index < 0 ? "the count so far is" : "the last is", list_size(p->obj, list));
}

/* A face may come before its vertices, so whether they exist is known only at the end. */
static bool note_early(obj_parser *p, gait_obj_list list, uint32_t index)
{
    size_t count = p->early[list].count;
    if (count > 0 && p->early[list].items[count - 1].index >= index) return true;
    return gait_array_push(NULL, &p->early[list], (early_index){index, p->lines.place.line});
}

static bool add_index(obj_parser *p, gait_obj_list list, int64_t written, size_t corner)
{
    int64_t size = (int64_t)list_size(p->obj, list);
    int64_t index = written < 0 ? size + 1 + written : written;
    if (index < 1 || index > MAX_LIST_ITEMS) return refuse_index(p, p->lines.place, list, written);

    __typeof__(&p->obj->corners[0]) corners = &p->obj->corners[list];
    if (!gait_array_reserve(NULL, corners, corner + 1) ||
        (index > size && !note_early(p, list, (uint32_t)index))) {
        return gait_refuse_memory(p->importer);
    }
    while (corners->count < corner) corners->items[corners->count++] = 0;
    corners->items[corners->count++] = (uint32_t)index;
    return true;
}

/* v, v/vt, v//vn or v/vt/vn. */
static bool read_corner(obj_parser *p, char **line, gait_obj_run *run)
{
    char *at = *line;
    int64_t indices[GAIT_OBJ_LIST_COUNT] = {0};
    bool has_position = scan_index(&at, &indices[GAIT_OBJ_POSITION]);
    for (int list = GAIT_OBJ_UV; list < GAIT_OBJ_LIST_COUNT && *at == '/'; list++) {
        at++;
        scan_index(&at, &indices[list]);
    }
    if (!has_position || (!gait_ends_word(*at) && *at != '#')) {
        return refuse_line(p, "'%.40s' is not a face's corner, such as 7, 7/2, 7//3 or 7/2/3",
                           gait_scan_word(line));
    }
    *line = at;

    int64_t uv = indices[GAIT_OBJ_UV], normal = indices[GAIT_OBJ_NORMAL];
    run->has_uvs |= uv != 0;
    run->has_normals |= normal != 0;
    size_t corner = p->obj->corners[GAIT_OBJ_POSITION].count;
    return add_index(p, GAIT_OBJ_POSITION, indices[GAIT_OBJ_POSITION], corner) &&
           (uv == 0 || add_index(p, GAIT_OBJ_UV, uv, corner)) &&
           (normal == 0 || add_index(p, GAIT_OBJ_NORMAL, normal, corner));
}

/* A group names its faces, unless their object's name has a suffix that must be obeyed. */
static const char *current_name(const obj_parser *p)
{
    static const char *const NO_GROUP[] = {"", "default", "(null)", "off", NULL};
    bool by_object = gait_is_one_of(p->group_name, NO_GROUP) ||
                     gait_object_name_parse(p->object_name).suffix != GAIT_SUFFIX_NONE;
    return by_object ? p->object_name : p->group_name;
}

static bool start_run(obj_parser *p)
{
    gait_obj *obj = p->obj;
    gait_obj_run run = {
        .group = gait_names_add(&obj->group_names, current_name(p)),
        .material = p->material,
        .first_face = (uint32_t)obj->face_sizes.count,
        .first_corner = (uint32_t)obj->corners[GAIT_OBJ_POSITION].count,
    };
    if (run.group >= GAIT_MODEL_MAX_PARTS) {
        return gait_refuse_size(p->importer, p->lines.place,
                                "a model is limited to %d objects and groups; join some of them",
                                GAIT_MODEL_MAX_PARTS);
    }
    p->starts_run = false;
    return (run.group >= 0 && gait_array_push(NULL, &obj->runs, run)) ||
           gait_refuse_memory(p->importer);
}

static bool read_face(obj_parser *p, char *at)
{
    if (p->starts_run && !start_run(p)) return false;
    gait_obj_run *run = &p->obj->runs.items[p->obj->runs.count - 1];
    uint16_t count = 0;
    for (; !gait_at_line_end(&at); count++) {
        if (count == GAIT_POLYGON_MAX_CORNERS) {
            return gait_refuse_size(p->importer, p->lines.place, "a face is limited to %d corners",
                                    GAIT_POLYGON_MAX_CORNERS);
        }
        if (!read_corner(p, &at, run)) return false;
    }
    if (count < 3) return refuse_line(p, "a face needs three corners, and this has %d", count);
    run->face_count++;
    p->ending.last_face_line = p->lines.place.line;
    return gait_importer_expect(p->importer, count - 2u, p->lines.place) &&
           (gait_array_push(NULL, &p->obj->face_sizes, count) || gait_refuse_memory(p->importer));
}

static bool use_material(obj_parser *p, const char *name)
{
    static const char *const NO_MATERIAL[] = {"", "(null)", NULL};
    p->starts_run = true;
    p->material = -1;
    if (gait_is_one_of(name, NO_MATERIAL)) return true;
    p->material = gait_obj_material_named(p->obj, name);
    if (p->material < 0) return gait_refuse_memory(p->importer);
    gait_obj_material *material = &p->obj->materials.items[p->material];
    if (material->first_use == 0) material->first_use = p->lines.place.line;
    return true;
}

/* Tools add statements of their own, which are words. Anything else is damage, and skipping a
 * damaged vertex would shift every index after it. */
static bool skip_statement(obj_parser *p, const char *word)
{
    static const char *const UNUSED[] = {
        "s",    "vp",   "mg",    "lod",   "bevel", "c_interp", "d_interp",   "usemap",    "maplib",
        "deg",  "end",  "parm",  "trim",  "hole",  "scrv",     "sp",         "con",       "cstype",
        "bmat", "step", "ctech", "stech", "curv",  "curv2",    "shadow_obj", "trace_obj", NULL};
    if (gait_is_one_of(word, UNUSED)) return true;
    if (gait_same_word(word, "l") || gait_same_word(word, "p"))
        return p->ending.has_other_shapes = true;
    if (gait_same_word(word, "surf")) {
        if (!p->has_curves) {
            gait_importer_warn(p->importer, p->lines.place,
                               "curved surfaces are left out; export them as polygons");
        }
        return p->has_curves = p->ending.has_other_shapes = true;
    }
    for (const char *c = word; *c; c++) {
        if (*c == '_' || gait_is_letter(*c)) continue;
        return refuse_line(p, "'%.40s' is not an OBJ statement", word);
    }
    if (!p->first_unknown.path) p->first_unknown = p->lines.place;
    gait_importer_warn(p->importer, p->lines.place, "skipped the unknown statement '%.40s'", word);
    return true;
}

static bool read_statement(obj_parser *p, char *at)
{
    if (p->lines.place.line == 1) p->by_blender = gait_obj_is_blenders_mark(at);
    if (gait_at_line_end(&at)) return true;
    if (at[0] == 'v' && at[1] == ' ') return read_position(p, at + 2);
    if (at[0] == 'f' && at[1] == ' ') return read_face(p, at + 2);

    const char *word = gait_scan_word(&at);
    if (gait_same_word(word, "vt")) return read_attribute(p, GAIT_OBJ_UV, at);
    if (gait_same_word(word, "vn")) return read_attribute(p, GAIT_OBJ_NORMAL, at);
    if (gait_same_word(word, "v")) return read_position(p, at);
    if (gait_same_word(word, "f") || gait_same_word(word, "fo")) return read_face(p, at);
    if (gait_same_word(word, "usemtl")) return use_material(p, gait_scan_rest(&at));
    if (gait_same_word(word, "o")) {
        snprintf(p->object_name, sizeof p->object_name, "%s", gait_scan_rest(&at));
        p->group_name[0] = '\0';
        /* Blender names each object's material anew, and says nothing if it has none. */
        if (p->by_blender) p->material = -1;
        return p->starts_run = true;
    }
    if (gait_same_word(word, "g")) {
        snprintf(p->group_name, sizeof p->group_name, "%s", gait_scan_rest(&at));
        return p->starts_run = true;
    }
    if (!gait_same_word(word, "mtllib")) return skip_statement(p, word);
    gait_obj_read_libraries(p->obj, p->importer, p->lines.place, gait_scan_rest(&at));
    return true;
}

static bool check_early_references(obj_parser *p, gait_obj_list list)
{
    size_t size = list_size(p->obj, list);
    for (size_t i = 0; i < p->early[list].count; i++) {
        early_index early = p->early[list].items[i];
        if (early.index <= size) continue;
        gait_file_place place = gait_at_line(p->importer, early.line);
        if (list == GAIT_OBJ_POSITION || size > 0) return refuse_index(p, place, list, early.index);
        /* Some exporters write 1/1/1 whether or not there are such lists. */
        gait_importer_warn(p->importer, place, "a face names a %s, but the file has none",
                           LIST_NAMES[list]);
        p->obj->corners[list].count = 0;
        break;
    }
    return true;
}

static bool check_whole(obj_parser *p)
{
    if (p->obj->face_sizes.count == 0) {
        if (p->first_unknown.path && p->obj->positions.count == 0) {
            return gait_refuse(p->importer, p->first_unknown,
                               "this is not an OBJ statement, and the file has no faces");
        }
        return refuse_line(p, "the file ends with no faces; is it cut short?");
    }
    for (gait_obj_list list = 0; list < GAIT_OBJ_LIST_COUNT; list++) {
        if (!check_early_references(p, list)) return false;
    }
    p->ending.awaits_faces = p->starts_run;
    p->ending.mid_line = p->lines.ended_mid_line;
    p->ending.file_size = p->lines.text_size;
    return gait_obj_check_ending(p->obj, p->importer, p->lines.place, p->ending);
}

bool gait_obj_parse(gait_obj *obj, gait_importer *importer)
{
    obj_parser p = {.obj = obj,
                    .importer = importer,
                    .axes = gait_importer_axes(importer),
                    .material = -1,
                    .starts_run = true};
    bool good = gait_lines_open(&p.lines, importer, gait_importer_path(importer));
    p.lines.joins = true;
    p.lines.progress_share = 0.8;
    for (char *line; good && (line = gait_lines_next(&p.lines));) good = read_statement(&p, line);
    good = good && !p.lines.failed && check_whole(&p);

    gait_lines_close(&p.lines);
    for (int list = 0; list < GAIT_OBJ_LIST_COUNT; list++) gait_array_free(NULL, &p.early[list]);
    return good;
}
