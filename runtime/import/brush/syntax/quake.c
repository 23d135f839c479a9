#include "import/brush/syntax/quake.h"

#include "base/text/scan.h"
#include "import/brush/syntax/tokens.h"

enum { MAX_PATCH_SIDE = 255 };

/* How many numbers place a texture, in each form. Quake II and III follow them with three flags. */
enum { STANDARD_NUMBERS = 5, VALVE_NUMBERS = 11, FLAG_NUMBERS = 3 };

/* Numbers in round brackets. */
static bool read_numbers(gait_map_tokens *in, double *numbers, int count)
{
    if (!gait_tokens_expect(in, '(')) return false;
    for (int i = 0; i < count; i++) {
        char *at = gait_tokens_peek(in) ? in->at : NULL;
        if (!at || !gait_scan_number(&at, &numbers[i]) || (!gait_ends_word(*at) && *at != ')')) {
            gait_tokens_refuse_found(in, "a finite number");
            return false;
        }
        in->at = at;
    }
    return gait_tokens_expect(in, ')');
}

static bool read_point(gait_map_tokens *in, gait_vec3 *point)
{
    double numbers[3];
    return read_numbers(in, numbers, 3) &&
           gait_map_point(in->importer, in->lines.place, numbers, point);
}

static bool read_texture(gait_map *map, gait_map_tokens *in, gait_map_face *face)
{
    if (!in->at || gait_tokens_line_is_done(in))
        return gait_tokens_refuse_found(in, "a texture's name");
    const char *name = *in->at == '"' ? gait_tokens_string(in) : gait_scan_word(&in->at);
    if (!name) return false;
    face->texture = gait_names_add(&map->textures, name);
    return face->texture >= 0 || gait_refuse_memory(in->importer);
}

/* The numbers after a texture's name. */
typedef struct {
    double numbers[VALVE_NUMBERS + FLAG_NUMBERS];
    int placing; /* how many of them place it */
    int count;
} face_ending;

static bool at_face_end(gait_map_tokens *in)
{
    return gait_tokens_line_is_done(in) || *in->at == '(' || *in->at == '}';
}

static bool read_face_ending(gait_map_tokens *in, face_ending *ending)
{
    while (!at_face_end(in)) {
        if (*in->at == '[' || *in->at == ']') {
            ending->placing = VALVE_NUMBERS;
            in->at++;
            continue;
        }
        double number = 0.0;
        char *at = in->at;
        if (!gait_scan_number(&at, &number)) {
            /* Editors write these for a texture that lies edge on. */
            const char *word = at + (*at == '-');
            if (!gait_starts_with(word, "nan") && !gait_starts_with(word, "inf")) break;
            while (!gait_ends_word(*at)) at++;
        }
        in->at = at;
        if (ending->count < (int)GAIT_COUNT(ending->numbers))
            ending->numbers[ending->count++] = number;
    }
    return (at_face_end(in) && ending->count >= ending->placing) ||
           gait_tokens_refuse_found(in, "a number that places the texture");
}

static uint32_t bits_of(double number)
{
    return (uint32_t)(int64_t)gait_clamp(number, INT32_MIN, UINT32_MAX);
}

static gait_texture_placement placement_of(gait_file_axes axes, const face_ending *ending,
                                           gait_vec3 normal)
{
    const double *n = ending->numbers;
    if (ending->placing == VALVE_NUMBERS) {
        const double u[] = {n[0], n[1], n[2], n[3], n[9]}, v[] = {n[4], n[5], n[6], n[7], n[10]};
        return gait_placement_by_axes(axes, u, v);
    }
    return gait_placement_standard(axes, normal, n);
}

static bool read_matrix(gait_map_tokens *in, double matrix[6])
{
    return gait_tokens_expect(in, '(') && read_numbers(in, matrix, 3) &&
           read_numbers(in, matrix + 3, 3) && gait_tokens_expect(in, ')');
}

static bool read_face(gait_map *map, gait_map_tokens *in, gait_map_brush *brush, bool has_matrix)
{
    gait_vec3 points[3];
    double matrix[6] = {0};
    gait_map_face face = {0};
    face_ending ending = {.placing = has_matrix ? 0 : STANDARD_NUMBERS};
    if (!read_point(in, &points[0]) || !read_point(in, &points[1]) || !read_point(in, &points[2]) ||
        (has_matrix && !read_matrix(in, matrix)) || !read_texture(map, in, &face) ||
        !read_face_ending(in, &ending)) {
        return false;
    }
    gait_half_space plane;
    if (!gait_map_plane(in->importer, in->lines.place, points, &plane)) return true;

    if (ending.count >= ending.placing + FLAG_NUMBERS) {
        map->has_face_flags = true;
        face.contents = bits_of(ending.numbers[ending.placing]);
        face.flags = bits_of(ending.numbers[ending.placing + 1]);
    }
    gait_file_axes axes = gait_importer_axes(in->importer);
    face.placement = has_matrix ? gait_placement_by_matrix(axes, plane.normal, matrix)
                                : placement_of(axes, &ending, plane.normal);
    return gait_map_add_face(map, in->importer, in->lines.place, brush, face, plane);
}

static bool read_faces(gait_map *map, gait_map_tokens *in, gait_map_brush *brush, bool has_matrix)
{
    while (gait_tokens_peek(in) == '(') {
        if (!read_face(map, in, brush, has_matrix)) return false;
    }
    return gait_tokens_accept(in, '}') ||
           gait_tokens_refuse_found(in, "a face, or '}' to end the brush");
}

static bool is_patch_side(double count)
{
    return count >= 3 && count <= MAX_PATCH_SIDE && fmod(count, 2.0) == 1.0;
}

static bool read_control(gait_map *map, gait_map_tokens *in)
{
    double numbers[5];
    gait_map_control control;
    if (!read_numbers(in, numbers, 5) ||
        !gait_map_point(in->importer, in->lines.place, numbers, &control.position)) {
        return false;
    }
    control.uv = v3(gait_clamp(numbers[3], -1e9, 1e9), gait_clamp(numbers[4], -1e9, 1e9), 0.0);
    return gait_array_push(NULL, &map->controls, control) || gait_refuse_memory(in->importer);
}

static bool read_patch(gait_map *map, gait_map_tokens *in, gait_map_brush *brush, int header_count)
{
    gait_map_face face = {0};
    double header[7];
    gait_tokens_peek(in);
    if (!read_texture(map, in, &face) ||
        !gait_map_add_face(map, in->importer, in->lines.place, brush, face, (gait_half_space){0}) ||
        !read_numbers(in, header, header_count)) {
        return false;
    }
    if (!is_patch_side(header[0]) || !is_patch_side(header[1])) {
        return gait_tokens_refuse(in, "a patch's sides must be odd numbers from 3 to %d",
                                  MAX_PATCH_SIDE);
    }
    brush->rows = (uint32_t)header[0];
    brush->columns = (uint32_t)header[1];
    if (!gait_tokens_expect(in, '(')) return false;
    for (uint32_t i = 0; i < brush->rows * brush->columns; i++) {
        if ((i % brush->columns == 0 && !gait_tokens_expect(in, '(')) || !read_control(map, in) ||
            ((i + 1) % brush->columns == 0 && !gait_tokens_expect(in, ')'))) {
            return false;
        }
    }
    return gait_tokens_expect(in, ')') && gait_tokens_expect(in, '}');
}

/* Quake III wraps its newer forms in a keyword and a second pair of braces. */
static bool read_brush_body(gait_map *map, gait_map_tokens *in, gait_map_brush *brush)
{
    char first = gait_lower(gait_tokens_peek(in));
    if (first != 'b' && first != 'p') return read_faces(map, in, brush, false);
    const char *word = gait_scan_word(&in->at);
    int patch_header = gait_same_word(word, "patchDef2") ? 5 : 0;
    if (gait_same_word(word, "patchDef3")) patch_header = 7;
    if (!patch_header && !gait_same_word(word, "brushDef")) {
        return gait_tokens_refuse(in, "'%.40s' is not a kind of brush that Gait reads", word);
    }
    map->game = GAIT_MAP_QUAKE_3;
    return gait_tokens_expect(in, '{') &&
           (patch_header ? read_patch(map, in, brush, patch_header)
                         : read_faces(map, in, brush, true)) &&
           gait_tokens_expect(in, '}');
}

static bool read_brush(gait_map *map, gait_map_tokens *in)
{
    gait_map_brush brush = gait_map_start_brush(map, in->importer, in->lines.place.line);
    in->inside = "brush";
    in->opened_at = brush.line;
    return read_brush_body(map, in, &brush) &&
           (gait_array_push(NULL, &map->brushes, brush) || gait_refuse_memory(in->importer));
}

static bool read_key(gait_map *map, gait_map_tokens *in)
{
    char *key, *value;
    return gait_tokens_pair(in, &key, &value) && gait_map_add_key(map, in->importer, key, value);
}

static bool read_entity(gait_map *map, gait_map_tokens *in)
{
    uint32_t line = in->lines.place.line;
    while (!gait_tokens_accept(in, '}')) {
        in->inside = "entity";
        in->opened_at = line;
        bool good = gait_tokens_accept(in, '{') ? read_brush(map, in)
                    : gait_tokens_peek(in) == '"'
                        ? read_key(map, in)
                        : gait_tokens_refuse_found(in, "a key, a brush, or '}' to end the entity");
        if (!good) return false;
    }
    return gait_map_end_entity(map, in->importer, line);
}

/* TrenchBroom names the game in the first line. */
static gait_map_game game_in_header(const char *line)
{
    if (!line) return GAIT_MAP_GAME_UNKNOWN;
    if (gait_starts_with(line, "// Game: Quake 2")) return GAIT_MAP_QUAKE_2;
    if (gait_starts_with(line, "// Game: Quake 3")) return GAIT_MAP_QUAKE_3;
    if (gait_starts_with(line, "// Game: Quake")) return GAIT_MAP_QUAKE;
    if (gait_starts_with(line, "// Game: Half-Life")) return GAIT_MAP_HALF_LIFE;
    return GAIT_MAP_GAME_UNKNOWN;
}

bool gait_map_parse_quake(gait_map *map, gait_importer *importer)
{
    gait_map_tokens in;
    bool good = gait_tokens_open(&in, importer);
    map->game = game_in_header(in.at);
    while (good && gait_tokens_peek(&in)) {
        good = gait_tokens_accept(&in, '{')
                   ? read_entity(map, &in)
                   : gait_tokens_refuse_found(&in, "'{' to start an entity of a Quake map");
    }
    gait_lines_close(&in.lines);
    return good && !in.lines.failed;
}
