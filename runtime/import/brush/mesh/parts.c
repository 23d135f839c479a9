#include "import/brush/mesh/parts.h"

#include "import/brush/mesh/grids.h"
#include "import/brush/mesh/kinds.h"
#include "import/brush/textures/material.h"
#include <stdlib.h>

/* Planes tested in finding which faces of liquids are buried. Past it, all are drawn. */
enum { BURIAL_BUDGET = 50000000 };

typedef struct {
    uint32_t corners[3];
    int32_t material;
    uint32_t order;
} brush_triangle;

typedef struct {
    const gait_map *map;
    const gait_map_texture *textures;
    gait_importer *importer;
    gait_brush_kind *kinds; /* by brush */
    int32_t *materials;     /* two for each texture, dry and liquid: an index plus one, or 0 */
    gait_polyhedron polyhedron;
    gait_draft draft;
    GAIT_ARRAY(brush_triangle) triangles; /* of the draft, until they are sorted by material */
    size_t planes_tested, brushes_done;
} brush_mesher;

static gait_brush_kind kind_of(const brush_mesher *m, const gait_map_brush *brush)
{
    return m->kinds[brush - m->map->brushes.items];
}

static const gait_map_face *face_of(const brush_mesher *m, const gait_map_brush *brush,
                                    uint32_t number)
{
    return &m->map->faces.items[brush->first_face + number];
}

static int32_t material_of(brush_mesher *m, const gait_map_brush *brush, const gait_map_face *face)
{
    gait_map_texture texture = gait_map_face_texture(m->textures, face);
    if (!texture.drawn) return GAIT_MATERIAL_HIDDEN;
    bool liquid = kind_of(m, brush) == GAIT_BRUSH_LIQUID;
    int32_t *known = &m->materials[2 * face->texture + liquid];
    if (*known == 0) {
        const char *name =
            gait_importer_string(m->importer, m->map->textures.list.items[face->texture]);
        *known =
            gait_importer_add_material(m->importer, gait_map_material(name, &texture, liquid)) + 1;
    }
    return *known - 1;
}

/* Where a point of the face is in its image; zero if it has none. */
static gait_vec3 uv_at(brush_mesher *m, const gait_map_face *face, gait_vec3 point)
{
    int32_t image = m->textures[face->texture].image;
    if (image < 0) return GAIT_ZERO;
    return gait_placement_uv(&face->placement, &gait_importer_model(m->importer)->images[image],
                             point);
}

/* `nearby` is any one place in the same surface. Whole repeats are taken off, so that floats are
 * precise however far it is from the origin. */
static uint32_t add_vertex(brush_mesher *m, gait_vec3 position, gait_vec3 uv, gait_vec3 nearby)
{
    gait_vertex vertex = {.position = position,
                          .uv = {(float)(uv.x - floor(nearby.x)), (float)(uv.y - floor(nearby.y))}};
    return gait_draft_add_vertex(&m->draft, &vertex);
}

static void add_triangle(brush_mesher *m, uint32_t p, uint32_t q, uint32_t r, int32_t material)
{
    brush_triangle made = {{p, q, r}, material, (uint32_t)m->triangles.count};
    m->draft.failed |= !gait_array_push(NULL, &m->triangles, made);
}

static bool brush_holds(brush_mesher *m, const gait_map_brush *brush, gait_vec3 point)
{
    if (brush->rows > 0 || brush->displacement_count > 0) return false;
    for (uint32_t i = 0; i < brush->face_count; i++, m->planes_tested++) {
        gait_half_space plane = m->map->planes.items[brush->first_face + i];
        if (v3_dot(plane.normal, point) > plane.distance) return false;
    }
    return true;
}

/* A liquid is seen through, so its faces against a pool's wall or more liquid would show. */
static bool is_buried(brush_mesher *m, const gait_map_brush *brush,
                      const gait_polyhedron_face *face)
{
    gait_vec3 middle = GAIT_ZERO;
    for (uint32_t i = 0; i < face->count; i++) {
        uint32_t corner = m->polyhedron.corners.items[face->first + i];
        middle = v3_along(middle, m->polyhedron.points.items[corner], 1.0 / face->count);
    }
    gait_vec3 normal = m->map->planes.items[brush->first_face + face->plane].normal;
    gait_vec3 outside = v3_along(middle, normal, 0.001);
    for (size_t i = 0; i < m->map->brushes.count && m->planes_tested++ < BURIAL_BUDGET; i++) {
        /* A pillar may stand in the very middle of the surface. */
        bool buries =
            m->kinds[i] == GAIT_BRUSH_LIQUID || (m->kinds[i] == GAIT_BRUSH_SOLID && normal.y < 0.7);
        if (buries && brush_holds(m, &m->map->brushes.items[i], outside)) return true;
    }
    return false;
}

/* A face with an image needs vertices of its own, for their places in it. */
static void add_textured_face(brush_mesher *m, const gait_map_face *face,
                              const gait_polyhedron_face *outline, int32_t material)
{
    const uint32_t *corners = m->polyhedron.corners.items + outline->first;
    gait_vec3 nearby = uv_at(m, face, m->polyhedron.points.items[corners[0]]);
    for (uint32_t k = 0; k < outline->count; k++) {
        gait_vec3 point = m->polyhedron.points.items[corners[k]];
        uint32_t last = add_vertex(m, point, uv_at(m, face, point), nearby);
        if (k >= 2) add_triangle(m, last - k, last - 1, last, material);
    }
}

static void add_polyhedron(brush_mesher *m, const gait_map_brush *brush)
{
    const gait_polyhedron *polyhedron = &m->polyhedron;
    uint32_t base = UINT32_MAX; /* of the vertices that the other faces share */
    for (size_t i = 0; i < polyhedron->faces.count; i++) {
        const gait_polyhedron_face *outline = &polyhedron->faces.items[i];
        const gait_map_face *face = face_of(m, brush, outline->plane);
        bool buried = kind_of(m, brush) == GAIT_BRUSH_LIQUID && is_buried(m, brush, outline);
        int32_t material = buried ? GAIT_MATERIAL_HIDDEN : material_of(m, brush, face);
        if (material >= 0 && m->textures[face->texture].image >= 0) {
            add_textured_face(m, face, outline, material);
            continue;
        }
        if (base == UINT32_MAX) {
            base = (uint32_t)m->draft.points.count;
            for (size_t k = 0; k < polyhedron->points.count; k++)
                add_vertex(m, polyhedron->points.items[k], GAIT_ZERO, GAIT_ZERO);
        }
        const uint32_t *corners = polyhedron->corners.items + outline->first;
        for (uint32_t k = 2; k < outline->count; k++) {
            add_triangle(m, base + corners[0], base + corners[k - 1], base + corners[k], material);
        }
    }
}

static bool add_displacement(brush_mesher *m, const gait_map_brush *brush,
                             const gait_map_displacement *displacement)
{
    gait_file_place place = gait_at_line(m->importer, displacement->line);
    gait_vec3 corners[4];
    if (!gait_displacement_corners(displacement, &m->polyhedron, corners)) {
        return gait_refuse(m->importer, place, "a displacement needs a face with four corners");
    }
    const gait_map_face *face = face_of(m, brush, displacement->face);
    gait_vec3 normal = m->map->planes.items[brush->first_face + displacement->face].normal;
    gait_vec3 nearby = uv_at(m, face, corners[0]);
    int32_t material = material_of(m, brush, face);
    uint32_t side = displacement->side;
    for (uint32_t i = 0; i < side * side; i++) {
        gait_vec3 base = gait_displacement_base(displacement, corners, i % side, i / side);
        gait_vec3 point = v3_add(v3_along(base, normal, displacement->elevation),
                                 m->map->moves.items[displacement->first_move + i]);
        if (!gait_is_in_reach(point)) {
            return gait_refuse(m->importer, place, "a point is more than 1,000 km from the origin");
        }
        uint32_t last = add_vertex(m, point, uv_at(m, face, base), nearby), above = last - side;
        if (i % side == 0 || i < side) continue;
        /* The diagonals alternate, like the squares of a chessboard. */
        add_triangle(m, above - 1, above, i % 2 == 0 ? last : last - 1, material);
        add_triangle(m, i % 2 == 0 ? above - 1 : above, last, last - 1, material);
    }
    return true;
}

static bool add_brush(brush_mesher *m, const gait_map_brush *brush)
{
    gait_file_place place = gait_at_line(m->importer, brush->line);
    const gait_half_space *planes =
        brush->face_count ? &m->map->planes.items[brush->first_face] : NULL;
    switch (gait_polyhedron_cut(&m->polyhedron, planes, brush->face_count)) {
    case GAIT_POLYHEDRON_NO_MEMORY: return gait_refuse_memory(m->importer);
    case GAIT_POLYHEDRON_OPEN:
        return gait_refuse(m->importer, place,
                           "this brush is open: its %u faces do not close a solid",
                           (unsigned)brush->face_count);
    case GAIT_POLYHEDRON_EMPTY:
        gait_importer_warn(m->importer, place, "skipped a brush whose faces enclose nothing");
        return true;
    case GAIT_POLYHEDRON_CLOSED: break;
    }
    /* Of a brush with displacements, nothing else is left. */
    for (uint32_t i = 0; i < brush->displacement_count; i++) {
        if (!add_displacement(m, brush,
                              &m->map->displacements.items[brush->first_displacement + i]))
            return false;
    }
    if (brush->displacement_count > 0) return true;

    size_t before = m->triangles.count;
    add_polyhedron(m, brush);
    /* One for each face was counted when it was read. */
    size_t added = m->triangles.count - before;
    return added <= brush->face_count ||
           gait_importer_expect(m->importer, added - brush->face_count, place);
}

static bool add_patch(brush_mesher *m, const gait_map_brush *patch)
{
    uint32_t height = patch->rows / 2 * GAIT_PATCH_STEPS;
    uint32_t width = patch->columns / 2 * GAIT_PATCH_STEPS;
    gait_file_place place = gait_at_line(m->importer, patch->line);
    if (!gait_importer_expect(m->importer, 2 * (size_t)height * width, place)) return false;

    int32_t material = material_of(m, patch, face_of(m, patch, 0));
    gait_vec3 nearby = m->map->controls.items[patch->first_control].uv;
    for (uint32_t y = 0; y <= height; y++) {
        for (uint32_t x = 0; x <= width; x++) {
            gait_map_control point = gait_patch_point(m->map, patch, x, y);
            uint32_t last = add_vertex(m, point.position, point.uv, nearby);
            uint32_t above = last - width - 1;
            if (x == 0 || y == 0) continue;
            add_triangle(m, above - 1, above, last, material);
            add_triangle(m, above - 1, last, last - 1, material);
        }
    }
    return true;
}

static int compare_triangles(const void *left, const void *right)
{
    const brush_triangle *a = left, *b = right;
    if (a->material != b->material) return a->material < b->material ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

static bool finish_part(brush_mesher *m, gait_part part)
{
    if (m->triangles.count > 0) {
        qsort(m->triangles.items, m->triangles.count, sizeof(brush_triangle), compare_triangles);
    }
    for (size_t i = 0; i < m->triangles.count; i++) {
        gait_draft_add_triangle(&m->draft, m->triangles.items[i].corners,
                                m->triangles.items[i].material);
    }
    m->triangles.count = 0;
    return gait_importer_add_part(m->importer, part, &m->draft);
}

static const char *liquid_name(const brush_mesher *m, const gait_map_brush *brush)
{
    const char *name = "water";
    for (uint32_t i = 0; i < brush->face_count && strcmp(name, "water") == 0; i++) {
        const gait_map_face *face = face_of(m, brush, i);
        name = gait_map_liquid_name(m->map->textures.list.items[face->texture], face);
    }
    return name;
}

/* Adds those of one entity's brushes that are of this kind. */
static bool add_brushes(brush_mesher *m, const gait_map_brush *brushes, size_t count,
                        gait_brush_kind kind, gait_part_role role)
{
    const gait_model *model = gait_importer_model(m->importer);
    const gait_model_entity *entity = &model->entities[brushes->entity];
    gait_part part = gait_part_named(*entity->name ? entity->name : entity->classname, role);
    part.entity = (int32_t)brushes->entity;

    for (const gait_map_brush *brush = brushes; brush < brushes + count; brush++) {
        if (kind_of(m, brush) != kind) continue;
        double done = (double)++m->brushes_done / (double)m->map->brushes.count;
        m->draft.has_uvs = model->image_count > 0;
        if (!(brush->rows > 0 ? add_patch(m, brush) : add_brush(m, brush)) ||
            !gait_importer_progress(m->importer, 0.5 + done / 2)) {
            return false;
        }
        if (kind != GAIT_BRUSH_TRIGGER && kind != GAIT_BRUSH_LIQUID) continue;
        part.convex = brush->rows == 0 && brush->displacement_count == 0;
        if (kind == GAIT_BRUSH_LIQUID && !*entity->name) part.name = liquid_name(m, brush);
        if (!finish_part(m, part)) return false;
    }
    return finish_part(m, part);
}

bool gait_map_add_parts(const gait_map *map, const gait_map_texture *textures,
                        gait_importer *importer)
{
    const gait_map_brush *brushes = map->brushes.items;
    brush_mesher m = {.map = map, .textures = textures, .importer = importer};
    m.kinds = gait_brush_kinds(map, textures, gait_importer_model(importer));
    m.materials = calloc(2 * map->textures.list.count + 1, sizeof *m.materials);
    bool good = (m.kinds && m.materials) || gait_refuse_memory(importer);
    for (size_t first = 0, end = 0; good && first < map->brushes.count; first = end) {
        while (end < map->brushes.count && brushes[end].entity == brushes[first].entity) end++;
        const gait_map_brush *own = brushes + first;
        good = add_brushes(&m, own, end - first, GAIT_BRUSH_SOLID, GAIT_PART_SOLID) &&
               add_brushes(&m, own, end - first, GAIT_BRUSH_CLIP, GAIT_PART_COLLISION_ONLY) &&
               add_brushes(&m, own, end - first, GAIT_BRUSH_MIST, GAIT_PART_NO_COLLISION) &&
               add_brushes(&m, own, end - first, GAIT_BRUSH_TRIGGER, GAIT_PART_TRIGGER) &&
               add_brushes(&m, own, end - first, GAIT_BRUSH_LIQUID, GAIT_PART_LIQUID);
    }
    free(m.kinds);
    free(m.materials);
    gait_polyhedron_free(&m.polyhedron);
    gait_draft_free(&m.draft);
    gait_array_free(NULL, &m.triangles);
    return good;
}
