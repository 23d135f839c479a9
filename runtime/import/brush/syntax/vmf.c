#include "import/brush/syntax/vmf.h"

#include "base/text/scan.h"
#include "import/brush/syntax/blocks.h"
#include "import/brush/syntax/dispinfo.h"

typedef struct {
    gait_vec3 points[3];
    int32_t texture;
    double axes[2][5]; /* for u and for v: a direction, a shift and a scale */
    bool has_plane, has_axis[2];
    gait_map_displacement displacement; /* none if its `side` is 0 */
} vmf_side;

/* With the entity, solid and side that are open. */
typedef struct {
    gait_map *map;
    gait_map_tokens in;
    gait_text connections;
    gait_map_brush brush;
    bool is_cordon;
    vmf_side side;
} vmf_parser;

static bool read_plane(vmf_parser *p, const char *key, char *value)
{
    double numbers[9];
    if (!gait_block_numbers(&p->in, key, value, numbers, 9)) return false;
    for (size_t i = 0; i < 3; i++) {
        if (!gait_map_point(p->in.importer, p->in.lines.place, numbers + 3 * i, &p->side.points[i]))
            return false;
    }
    p->side.has_plane = true;
    return true;
}

static bool read_side_key(void *user, const char *key, char *value)
{
    vmf_parser *p = user;
    if (gait_same_word(key, "plane")) return read_plane(p, key, value);
    if (gait_same_word(key, "material")) {
        for (char *slash = value; (slash = strchr(slash, '\\'));) *slash = '/';
        p->side.texture = gait_names_add(&p->map->textures, value);
        return p->side.texture >= 0 || gait_refuse_memory(p->in.importer);
    }
    /* Hammer writes NaN for a texture that lies edge on, so a bad axis is no fault. */
    int axis = gait_same_word(key, "vaxis");
    if (axis || gait_same_word(key, "uaxis")) {
        p->side.has_axis[axis] = gait_value_numbers(value, p->side.axes[axis], 5);
    }
    return true;
}

static bool read_side_block(void *user, const char *name)
{
    vmf_parser *p = user;
    return gait_same_word(name, "dispinfo")
               ? gait_dispinfo_read(p->map, &p->in, &p->side.displacement)
               : gait_block_skip(&p->in);
}

static gait_texture_placement placement_of(const vmf_parser *p, gait_vec3 normal)
{
    static const double HAMMERS_DEFAULT[] = {0, 0, 0, 0.25, 0.25};
    gait_file_axes axes = gait_importer_axes(p->in.importer);
    return p->side.has_axis[0] && p->side.has_axis[1]
               ? gait_placement_by_axes(axes, p->side.axes[0], p->side.axes[1])
               : gait_placement_standard(axes, normal, HAMMERS_DEFAULT);
}

static bool read_side(vmf_parser *p)
{
    static const gait_block_reader SIDE = {"side", read_side_key, read_side_block};
    gait_importer *importer = p->in.importer;
    gait_file_place place = p->in.lines.place;
    vmf_side *side = &p->side;
    *side = (vmf_side){.texture = -1};
    if (!gait_block_read(&p->in, &SIDE, p)) return false;
    if (!side->has_plane) return gait_refuse(importer, place, "this side has no \"plane\"");
    if (side->texture < 0) side->texture = gait_names_add(&p->map->textures, "");
    if (side->texture < 0) return gait_refuse_memory(importer);

    gait_half_space plane;
    if (!gait_map_plane(importer, place, side->points, &plane)) return true;
    if (side->displacement.side > 0) {
        side->displacement.face = p->brush.face_count;
        p->brush.displacement_count++;
        if (!gait_array_push(NULL, &p->map->displacements, side->displacement))
            return gait_refuse_memory(importer);
    }
    gait_map_face face = {.texture = side->texture, .placement = placement_of(p, plane.normal)};
    return gait_map_add_face(p->map, importer, place, &p->brush, face, plane);
}

/* While a cordon is on, Hammer saves six vast solids round it, and drops them on loading. */
static bool read_editor_key(void *user, const char *key, char *value)
{
    ((vmf_parser *)user)->is_cordon |= gait_same_word(key, "cordonsolid") && *value == '1';
    return true;
}

static bool read_solid_block(void *user, const char *name)
{
    static const gait_block_reader EDITOR = {"block", read_editor_key, NULL};
    vmf_parser *p = user;
    if (gait_same_word(name, "side")) return read_side(p);
    if (gait_same_word(name, "editor")) return gait_block_read(&p->in, &EDITOR, p);
    return gait_block_skip(&p->in);
}

static bool read_solid(vmf_parser *p)
{
    static const gait_block_reader SOLID = {"solid", NULL, read_solid_block};
    p->brush = gait_map_start_brush(p->map, p->in.importer, p->in.lines.place.line);
    p->is_cordon = false;
    return gait_block_read(&p->in, &SOLID, p) &&
           (p->is_cordon || gait_array_push(NULL, &p->map->brushes, p->brush) ||
            gait_refuse_memory(p->in.importer));
}

static bool read_connection(void *user, const char *key, char *value)
{
    gait_text_format(&((vmf_parser *)user)->connections, "%s %s\n", key, value);
    return true;
}

static bool read_entity_block(void *user, const char *name)
{
    static const gait_block_reader CONNECTIONS = {"list of connections", read_connection, NULL};
    vmf_parser *p = user;
    if (gait_same_word(name, "solid")) return read_solid(p);
    if (gait_same_word(name, "connections")) return gait_block_read(&p->in, &CONNECTIONS, p);
    return gait_block_skip(&p->in);
}

static bool read_entity_key(void *user, const char *key, char *value)
{
    vmf_parser *p = user;
    return gait_map_add_key(p->map, p->in.importer, key, value);
}

static bool read_entity(vmf_parser *p, bool is_world)
{
    gait_block_reader reader = {is_world ? "world" : "entity", read_entity_key, read_entity_block};
    gait_importer *importer = p->in.importer;
    uint32_t line = p->in.lines.place.line;
    p->connections.size = 0;
    return (!is_world || gait_map_add_key(p->map, importer, "classname", "worldspawn")) &&
           gait_block_read(&p->in, &reader, p) &&
           (!p->connections.failed || gait_refuse_memory(importer)) &&
           (p->connections.size == 0 ||
            gait_map_add_key(p->map, importer, "connections", p->connections.bytes)) &&
           gait_map_end_entity(p->map, importer, line);
}

static bool read_file(vmf_parser *p)
{
    gait_map_tokens *in = &p->in;
    bool from_hammer = false, has_ending = false;
    while (gait_tokens_peek(in)) {
        char name[32];
        in->inside = "block";
        in->opened_at = in->lines.place.line;
        if (!gait_is_letter(*in->at))
            return gait_tokens_refuse_found(in, "the name of a block of a Hammer map");
        if (!gait_block_open(in, name)) return false;
        bool is_world = gait_same_word(name, "world");
        bool is_entity = is_world || gait_same_word(name, "entity");
        if (!(is_entity ? read_entity(p, is_world) : gait_block_skip(in))) return false;
        from_hammer |= gait_same_word(name, "viewsettings");
        has_ending |= gait_same_word(name, "cameras") || gait_starts_with(name, "cordon");
    }
    if (from_hammer && !has_ending) {
        gait_importer_warn(in->importer, in->lines.place,
                           "may be cut short: Hammer ends a map with its cameras and its cordon");
    }
    return !in->lines.failed;
}

bool gait_map_parse_vmf(gait_map *map, gait_importer *importer)
{
    vmf_parser p = {.map = map};
    map->game = GAIT_MAP_SOURCE;
    bool good = gait_tokens_open(&p.in, importer) && read_file(&p);
    gait_lines_close(&p.in.lines);
    gait_text_free(&p.connections);
    return good;
}
