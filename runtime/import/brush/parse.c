/* The syntax of .map files: Standard, Valve 220, and Quake II's and III's additions. */
#include "import/brush/parse.h"

#include "base/text/scan.h"
#include "import/common/lines.h"

enum { MAX_ENTITIES = 1000000, MAX_PATCH_SIDE = 255 };

typedef struct {
    gait_map *map;
    gait_importer *importer;
    gait_file_axes axes;
    gait_lines lines;
    char *at; /* in the current line; NULL after the last */
    GAIT_ARRAY(gait_model_entity_key) keys;
    const char *inside; /* what is open, and where, for a file that ends too soon */
    uint32_t opened_at;
} map_parser;

#define refuse_line(p, ...) gait_refuse((p)->importer, (p)->lines.place, __VA_ARGS__)

static bool line_is_done(map_parser *p)
{
    char next = gait_skip_spaces(&p->at);
    return next == '\0' || next == ';' || (next == '/' && p->at[1] == '/');
}

/* The next character that matters, on this line or a later one; 0 at the end. */
static char peek(map_parser *p)
{
    while (p->at && line_is_done(p)) p->at = gait_lines_next(&p->lines);
    return (char)(p->at ? *p->at : '\0');
}

static bool accept(map_parser *p, char wanted)
{
    if (peek(p) != wanted) return false;
    p->at++;
    return true;
}

static bool refuse_found(map_parser *p, const char *wanted)
{
    if (p->lines.failed) return false;
    if (!p->at || (line_is_done(p) && p->lines.ended_mid_line)) {
        return refuse_line(p, "the file is cut short inside the %s that starts on line %u",
                           p->inside, (unsigned)p->opened_at);
    }
    if (line_is_done(p)) return refuse_line(p, "expected %s, but the line ends", wanted);
    return refuse_line(p, "expected %s, but found '%.40s'", wanted, gait_scan_word(&p->at));
}

static bool expect(map_parser *p, char wanted)
{
    return accept(p, wanted) || refuse_found(p, (char[]){'\'', wanted, '\'', '\0'});
}

/* Numbers in round brackets. */
static bool read_numbers(map_parser *p, double *numbers, int count)
{
    if (!expect(p, '(')) return false;
    for (int i = 0; i < count; i++) {
        char *at = peek(p) ? p->at : NULL;
        if (!at || !gait_scan_number(&at, &numbers[i]) || (!gait_ends_word(*at) && *at != ')')) {
            return refuse_found(p, "a finite number");
        }
        p->at = at;
    }
    return expect(p, ')');
}

/* Three numbers, and `extra` more that are dropped. */
static bool read_point(map_parser *p, int extra, gait_vec3 *point)
{
    double numbers[5];
    if (!read_numbers(p, numbers, 3 + extra)) return false;
    *point = gait_axes_point(p->axes, v3(numbers[0], numbers[1], numbers[2]));
    return gait_is_in_reach(*point) ||
           refuse_line(p, "a point is more than 1,000 km from the origin");
}

/* Cuts a quoted string out of the line. A backslash escapes a quote, unless it is the line's last:
 * a Windows folder may end in one. */
static char *read_string(map_parser *p)
{
    char *start = ++p->at, *out = start;
    for (; *p->at && *p->at != '"'; p->at++) {
        if (p->at[0] == '\\' && p->at[1] == '"' && strchr(p->at + 2, '"')) p->at++;
        *out++ = *p->at;
    }
    if (*p->at != '"') {
        refuse_found(p, "a closing quote");
        return NULL;
    }
    p->at++;
    *out = '\0';
    return start;
}

static bool read_texture(map_parser *p, gait_map_face *face)
{
    if (!p->at || line_is_done(p)) return refuse_found(p, "a texture's name");
    const char *name = *p->at == '"' ? read_string(p) : gait_scan_word(&p->at);
    if (!name) return false;
    face->texture = gait_names_add(&p->map->textures, name);
    return face->texture >= 0 || gait_refuse_memory(p->importer);
}

/* How the texture lies is `placing` numbers, which Quake II and III follow with three flags. */
static bool read_face_ending(map_parser *p, int placing, gait_map_face *face)
{
    int count = 0;
    uint32_t flags[2] = {0};
    while (!line_is_done(p) && *p->at != '(' && *p->at != '}') {
        if (*p->at == '[' || *p->at == ']') {
            placing = 11;
            p->at++;
            continue;
        }
        double number = 0.0;
        char *at = p->at;
        if (!gait_scan_number(&at, &number)) {
            /* Editors write these for a texture that lies edge on. */
            const char *word = at + (*at == '-');
            if (!gait_starts_with(word, "nan") && !gait_starts_with(word, "inf")) break;
            while (!gait_ends_word(*at)) at++;
        }
        p->at = at;
        uint32_t bits = (uint32_t)(int64_t)gait_clamp(number, INT32_MIN, UINT32_MAX);
        if (count == placing + 2) *face = (gait_map_face){face->texture, flags[0], flags[1]};
        if (count == placing || count == placing + 1) flags[count - placing] = bits;
        count++;
    }
    bool ended = line_is_done(p) || *p->at == '(' || *p->at == '}';
    return (ended && count >= placing) || refuse_found(p, "a number that places the texture");
}

static bool add_face(map_parser *p, gait_map_brush *brush, gait_map_face face,
                     gait_half_space plane)
{
    if (++brush->face_count > GAIT_HULL_MAX_PLANES) {
        return gait_refuse_size(p->importer, p->lines.place, "a brush is limited to %d faces",
                                GAIT_HULL_MAX_PLANES);
    }
    return gait_importer_expect(p->importer, 1, p->lines.place) &&
           ((gait_array_push(NULL, &p->map->faces, face) &&
             gait_array_push(NULL, &p->map->planes, plane)) ||
            gait_refuse_memory(p->importer));
}

static bool read_face(map_parser *p, gait_map_brush *brush, bool has_matrix)
{
    gait_vec3 a, b, c;
    if (!read_point(p, 0, &a) || !read_point(p, 0, &b) || !read_point(p, 0, &c)) return false;
    double row[3];
    if (has_matrix &&
        !(expect(p, '(') && read_numbers(p, row, 3) && read_numbers(p, row, 3) && expect(p, ')'))) {
        return false;
    }
    gait_map_face face = {0};
    if (!read_texture(p, &face) || !read_face_ending(p, has_matrix ? 0 : 5, &face)) return false;

    gait_vec3 normal = v3_cross(v3_sub(c, a), v3_sub(b, a));
    if (!(v3_length(normal) > 1e-12 * v3_distance(c, a) * v3_distance(b, a))) {
        gait_importer_warn(p->importer, p->lines.place,
                           "skipped a face whose three points lie on one line");
        return true;
    }
    normal = v3_normalized(normal);
    return add_face(p, brush, face, (gait_half_space){normal, v3_dot(normal, a)});
}

static bool read_faces(map_parser *p, gait_map_brush *brush, bool has_matrix)
{
    while (peek(p) == '(') {
        if (!read_face(p, brush, has_matrix)) return false;
    }
    return accept(p, '}') || refuse_found(p, "a face, or '}' to end the brush");
}

static bool is_patch_side(double count)
{
    return count >= 3 && count <= MAX_PATCH_SIDE && fmod(count, 2.0) == 1.0;
}

static bool read_patch(map_parser *p, gait_map_brush *brush, int header_count)
{
    gait_map_face face = {0};
    double header[7];
    peek(p);
    if (!read_texture(p, &face) || !add_face(p, brush, face, (gait_half_space){0}) ||
        !read_numbers(p, header, header_count)) {
        return false;
    }
    if (!is_patch_side(header[0]) || !is_patch_side(header[1])) {
        return refuse_line(p, "a patch's sides must be odd numbers from 3 to %d", MAX_PATCH_SIDE);
    }
    brush->rows = (uint32_t)header[0];
    brush->columns = (uint32_t)header[1];
    brush->first_control = (uint32_t)p->map->controls.count;
    if (!expect(p, '(')) return false;
    for (uint32_t i = 0; i < brush->rows * brush->columns; i++) {
        gait_vec3 point;
        if ((i % brush->columns == 0 && !expect(p, '(')) || !read_point(p, 2, &point) ||
            ((i + 1) % brush->columns == 0 && !expect(p, ')'))) {
            return false;
        }
        if (!gait_array_push(NULL, &p->map->controls, point))
            return gait_refuse_memory(p->importer);
    }
    return expect(p, ')') && expect(p, '}');
}

/* Quake III wraps its newer forms in a keyword and a second pair of braces. */
static bool read_brush_body(map_parser *p, gait_map_brush *brush)
{
    char first = gait_lower(peek(p));
    if (first != 'b' && first != 'p') return read_faces(p, brush, false);
    const char *word = gait_scan_word(&p->at);
    int patch_header = gait_same_word(word, "patchDef2") ? 5 : 0;
    if (gait_same_word(word, "patchDef3")) patch_header = 7;
    if (!patch_header && !gait_same_word(word, "brushDef")) {
        return refuse_line(p, "'%.40s' is not a kind of brush that Gait reads", word);
    }
    return expect(p, '{') &&
           (patch_header ? read_patch(p, brush, patch_header) : read_faces(p, brush, true)) &&
           expect(p, '}');
}

static bool read_brush(map_parser *p)
{
    gait_map_brush brush = {
        .line = p->lines.place.line,
        .entity = gait_importer_model(p->importer)->entity_count,
        .first_face = (uint32_t)p->map->faces.count,
    };
    p->inside = "brush";
    p->opened_at = brush.line;
    return read_brush_body(p, &brush) &&
           (gait_array_push(NULL, &p->map->brushes, brush) || gait_refuse_memory(p->importer));
}

static bool read_key(map_parser *p)
{
    const char *key = read_string(p);
    if (!key) return false;
    if (gait_skip_spaces(&p->at) != '"') return refuse_found(p, "the key's value, in quotes");
    const char *value = read_string(p);
    if (!value) return false;
    gait_model_entity_key pair = {gait_importer_string(p->importer, key),
                                  gait_importer_string(p->importer, value)};
    return gait_array_push(NULL, &p->keys, pair) || gait_refuse_memory(p->importer);
}

static bool read_entity(map_parser *p)
{
    gait_model_entity entity = {.line = p->lines.place.line};
    if (gait_importer_model(p->importer)->entity_count == MAX_ENTITIES) {
        return gait_refuse_size(p->importer, p->lines.place, "a map is limited to %d entities",
                                MAX_ENTITIES);
    }
    while (!accept(p, '}')) {
        p->inside = "entity";
        p->opened_at = entity.line;
        bool good = accept(p, '{')   ? read_brush(p)
                    : peek(p) == '"' ? read_key(p)
                                     : refuse_found(p, "a key, a brush, or '}' to end the entity");
        if (!good) return false;
    }
    entity.key_count = (uint32_t)p->keys.count;
    entity.keys = gait_pool_adopt_array(gait_importer_pool(p->importer), &p->keys);
    memset(&p->keys, 0, sizeof p->keys);
    return (gait_importer_add_entity(p->importer, entity) >= 0 &&
            !gait_importer_pool(p->importer)->failed) ||
           gait_refuse_memory(p->importer);
}

bool gait_map_parse(gait_map *map, gait_importer *importer)
{
    char nothing[] = "";
    map_parser p = {
        .map = map, .importer = importer, .axes = gait_importer_axes(importer), .at = nothing};
    bool good = gait_lines_open(&p.lines, importer, gait_importer_path(importer));
    p.lines.progress_share = 0.5;
    while (good && peek(&p)) {
        good = accept(&p, '{') ? read_entity(&p)
                               : refuse_found(&p, "'{' to start an entity of a Quake map");
    }
    gait_lines_close(&p.lines);
    gait_array_free(NULL, &p.keys);
    return good && !p.lines.failed;
}
