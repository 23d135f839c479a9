#include "import/brush/map.h"

#include "base/text/scan.h"
#include "import/brush/entities.h"
#include "import/brush/parse.h"
#include "model/geometry/polytope.h"
#include <stdlib.h>

static const double UNITS_PER_METRE = 32.0;

enum { PATCH_STEPS = 6 }; /* along each side of a 3 by 3 piece */

/* Planes tested in finding which faces of liquids are buried. Past it, all are drawn. */
enum { BURIAL_BUDGET = 50000000 };

typedef struct {
    uint32_t corners[3];
    int32_t material;
    uint32_t order;
} brush_triangle;

typedef struct {
    gait_map *map;
    gait_importer *importer;
    int32_t *materials; /* two for each texture, dry and liquid: an index plus one, or 0 */
    gait_polytope polytope;
    gait_draft draft;
    GAIT_ARRAY(brush_triangle) triangles; /* of the draft, until they are sorted by material */
    size_t planes_tested, brushes_done;
} brush_mesher;

static const char *texture_of(const gait_map *map, const gait_map_face *face)
{
    return map->textures.list.items[face->texture];
}

static gait_brush_kind classify(const gait_map *map, const gait_map_brush *brush,
                                const char *classname)
{
    static const char *const FOR_COMPILERS[] = {"func_areaportal", "func_viscluster",
                                                "func_monsterclip", NULL};
    gait_brush_kind kind = brush->face_count > 0 ? GAIT_BRUSH_IGNORED : GAIT_BRUSH_SOLID;
    for (uint32_t i = 0; i < brush->face_count; i++) {
        const gait_map_face *face = &map->faces.items[brush->first_face + i];
        gait_brush_kind of_face = gait_map_texture_meaning(texture_of(map, face), face).kind;
        if (of_face > kind) kind = of_face;
    }
    if (kind == GAIT_BRUSH_HINT || gait_is_one_of(classname, FOR_COMPILERS)) {
        return GAIT_BRUSH_IGNORED;
    }
    if (gait_starts_with(classname, "trigger")) return GAIT_BRUSH_TRIGGER;
    if (gait_same_word(classname, "func_water")) return GAIT_BRUSH_LIQUID;
    bool is_illusion = gait_contains(classname, "illusionary");
    if (is_illusion && kind == GAIT_BRUSH_CLIP) return GAIT_BRUSH_IGNORED;
    return is_illusion && kind == GAIT_BRUSH_SOLID ? GAIT_BRUSH_MIST : kind;
}

static int32_t material_of(brush_mesher *a, const gait_map_brush *brush, uint32_t face_number)
{
    const gait_map_face *face = &a->map->faces.items[brush->first_face + face_number];
    const char *name = texture_of(a->map, face);
    if (!gait_map_texture_meaning(name, face).drawn) return GAIT_MATERIAL_HIDDEN;
    bool liquid = brush->kind == GAIT_BRUSH_LIQUID;
    int32_t *known = &a->materials[2 * face->texture + liquid];
    if (*known == 0) {
        name = gait_importer_string(a->importer, name);
        *known =
            gait_importer_add_material(a->importer, gait_map_texture_material(name, liquid)) + 1;
    }
    return *known - 1;
}

static bool brush_holds(brush_mesher *a, const gait_map_brush *brush, gait_vec3 point)
{
    const gait_half_space *planes = a->map->planes.items + brush->first_face;
    for (uint32_t i = 0; i < brush->face_count; i++, a->planes_tested++) {
        if (v3_dot(planes[i].normal, point) > planes[i].distance) return false;
    }
    return true;
}

/* A liquid is seen through, so its faces against a pool's wall or more liquid would show. */
static bool is_buried(brush_mesher *a, const gait_map_brush *brush, const gait_polytope_face *face)
{
    gait_vec3 middle = GAIT_ZERO;
    for (uint32_t i = 0; i < face->count; i++) {
        uint32_t corner = a->polytope.corners.items[face->first + i];
        middle = v3_along(middle, a->polytope.points.items[corner], 1.0 / face->count);
    }
    gait_vec3 normal = a->map->planes.items[brush->first_face + face->plane].normal;
    gait_vec3 outside = v3_along(middle, normal, 0.001);
    for (size_t i = 0; i < a->map->brushes.count && a->planes_tested++ < BURIAL_BUDGET; i++) {
        const gait_map_brush *other = &a->map->brushes.items[i];
        /* A pillar may stand in the very middle of the surface. */
        bool buries =
            other->kind == GAIT_BRUSH_LIQUID || (other->kind == GAIT_BRUSH_SOLID && normal.y < 0.7);
        if (buries && other->rows == 0 && brush_holds(a, other, outside)) return true;
    }
    return false;
}

static void add_triangle(brush_mesher *a, uint32_t p, uint32_t q, uint32_t r, int32_t material)
{
    brush_triangle made = {{p, q, r}, material, (uint32_t)a->triangles.count};
    a->draft.failed |= !gait_array_push(NULL, &a->triangles, made);
}

static void add_polytope(brush_mesher *a, const gait_map_brush *brush)
{
    const gait_polytope *polytope = &a->polytope;
    uint32_t base = (uint32_t)a->draft.points.count;
    for (size_t i = 0; i < polytope->points.count; i++) {
        gait_draft_add_vertex(&a->draft, &(gait_vertex){.position = polytope->points.items[i]});
    }
    for (size_t i = 0; i < polytope->faces.count; i++) {
        const gait_polytope_face *face = &polytope->faces.items[i];
        bool buried = brush->kind == GAIT_BRUSH_LIQUID && is_buried(a, brush, face);
        int32_t material = buried ? GAIT_MATERIAL_HIDDEN : material_of(a, brush, face->plane);
        const uint32_t *corners = polytope->corners.items + face->first;
        for (uint32_t k = 2; k < face->count; k++) {
            add_triangle(a, base + corners[0], base + corners[k - 1], base + corners[k], material);
        }
    }
}

static bool add_brush(brush_mesher *a, const gait_map_brush *brush)
{
    gait_file_place place = gait_at_line(a->importer, brush->line);
    const gait_half_space *planes =
        brush->face_count ? &a->map->planes.items[brush->first_face] : NULL;
    switch (gait_polytope_cut(&a->polytope, planes, brush->face_count)) {
    case GAIT_POLYTOPE_NO_MEMORY: return gait_refuse_memory(a->importer);
    case GAIT_POLYTOPE_OPEN:
        return gait_refuse(a->importer, place,
                           "this brush is open: its %u faces do not close a solid",
                           (unsigned)brush->face_count);
    case GAIT_POLYTOPE_EMPTY:
        gait_importer_warn(a->importer, place, "skipped a brush whose faces enclose nothing");
        return true;
    case GAIT_POLYTOPE_CLOSED: break;
    }
    size_t before = a->triangles.count;
    add_polytope(a, brush);
    /* One for each face was counted when it was read. */
    size_t added = a->triangles.count - before;
    return added <= brush->face_count ||
           gait_importer_expect(a->importer, added - brush->face_count, place);
}

/* The point `step` along a row of quadratic curves, whose controls are `stride` apart. */
static gait_vec3 along_curves(const gait_vec3 *controls, size_t stride, uint32_t piece,
                              uint32_t step)
{
    const gait_vec3 *first = controls + 2 * stride * piece;
    double t = (double)(step - piece * PATCH_STEPS) / PATCH_STEPS;
    return v3_lerp(v3_lerp(first[0], first[stride], t),
                   v3_lerp(first[stride], first[2 * stride], t), t);
}

static uint32_t piece_at(uint32_t step)
{
    return step > 0 ? (step - 1) / PATCH_STEPS : 0;
}

static bool add_patch(brush_mesher *a, const gait_map_brush *patch)
{
    uint32_t height = patch->rows / 2 * PATCH_STEPS, width = patch->columns / 2 * PATCH_STEPS;
    gait_file_place place = gait_at_line(a->importer, patch->line);
    if (!gait_importer_expect(a->importer, 2 * (size_t)height * width, place)) return false;

    int32_t material = material_of(a, patch, 0);
    for (uint32_t y = 0; y <= height; y++) {
        for (uint32_t x = 0; x <= width; x++) {
            const gait_vec3 *controls =
                a->map->controls.items + patch->first_control + 2 * (size_t)piece_at(x);
            gait_vec3 row[3];
            for (int k = 0; k < 3; k++)
                row[k] = along_curves(controls + k, patch->columns, piece_at(y), y);
            gait_vertex vertex = {.position =
                                      along_curves(row, 1, 0, x - piece_at(x) * PATCH_STEPS)};
            uint32_t last = gait_draft_add_vertex(&a->draft, &vertex), above = last - width - 1;
            if (x == 0 || y == 0) continue;
            add_triangle(a, above - 1, above, last, material);
            add_triangle(a, above - 1, last, last - 1, material);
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

static bool finish_part(brush_mesher *a, gait_part part)
{
    if (a->triangles.count > 0) {
        qsort(a->triangles.items, a->triangles.count, sizeof(brush_triangle), compare_triangles);
    }
    for (size_t i = 0; i < a->triangles.count; i++) {
        gait_draft_add_triangle(&a->draft, a->triangles.items[i].corners,
                                a->triangles.items[i].material);
    }
    a->triangles.count = 0;
    return gait_importer_add_part(a->importer, part, &a->draft);
}

static const char *liquid_name(const gait_map *map, const gait_map_brush *brush)
{
    const char *name = "water";
    for (uint32_t i = 0; i < brush->face_count && strcmp(name, "water") == 0; i++) {
        const gait_map_face *face = &map->faces.items[brush->first_face + i];
        name = gait_map_liquid_name(texture_of(map, face), face);
    }
    return name;
}

/* Adds those of one entity's brushes that are of this kind. */
static bool add_brushes(brush_mesher *a, const gait_map_brush *brushes, size_t count,
                        gait_brush_kind kind, gait_part_role role)
{
    const gait_model_entity *entity = &gait_importer_model(a->importer)->entities[brushes->entity];
    const char *name = gait_model_entity_value(entity, "targetname");
    gait_part part =
        gait_part_named(*name ? name : gait_model_entity_value(entity, "classname"), role);
    part.entity = (int32_t)brushes->entity;

    for (const gait_map_brush *brush = brushes; brush < brushes + count; brush++) {
        if (brush->kind != kind) continue;
        double done = (double)++a->brushes_done / (double)a->map->brushes.count;
        if (!(brush->rows > 0 ? add_patch(a, brush) : add_brush(a, brush)) ||
            !gait_importer_progress(a->importer, 0.5 + done / 2)) {
            return false;
        }
        if (kind != GAIT_BRUSH_TRIGGER && kind != GAIT_BRUSH_LIQUID) continue;
        part.convex = brush->rows == 0;
        if (kind == GAIT_BRUSH_LIQUID && !*name) part.name = liquid_name(a->map, brush);
        if (!finish_part(a, part)) return false;
    }
    return finish_part(a, part);
}

static bool add_entities(gait_map *map, gait_importer *importer)
{
    gait_map_brush *brushes = map->brushes.items;
    const char *classname = "";
    for (size_t i = 0; i < map->brushes.count; i++) {
        if (i == 0 || brushes[i].entity != brushes[i - 1].entity) {
            classname = gait_model_entity_value(
                &gait_importer_model(importer)->entities[brushes[i].entity], "classname");
        }
        brushes[i].kind = classify(map, &brushes[i], classname);
    }

    brush_mesher a = {.map = map, .importer = importer};
    a.materials = calloc(2 * map->textures.list.count + 1, sizeof *a.materials);
    bool good = a.materials || gait_refuse_memory(importer);
    for (size_t first = 0, end = 0; good && first < map->brushes.count; first = end) {
        while (end < map->brushes.count && brushes[end].entity == brushes[first].entity) end++;
        const gait_map_brush *own = brushes + first;
        good = add_brushes(&a, own, end - first, GAIT_BRUSH_SOLID, GAIT_PART_SOLID) &&
               add_brushes(&a, own, end - first, GAIT_BRUSH_CLIP, GAIT_PART_COLLISION_ONLY) &&
               add_brushes(&a, own, end - first, GAIT_BRUSH_MIST, GAIT_PART_NO_COLLISION) &&
               add_brushes(&a, own, end - first, GAIT_BRUSH_TRIGGER, GAIT_PART_TRIGGER) &&
               add_brushes(&a, own, end - first, GAIT_BRUSH_LIQUID, GAIT_PART_LIQUID);
    }
    free(a.materials);
    gait_polytope_free(&a.polytope);
    gait_draft_free(&a.draft);
    gait_array_free(NULL, &a.triangles);
    return good;
}

bool gait_read_map(gait_importer *importer)
{
    const gait_model_options *options = gait_importer_options(importer);
    gait_file_axes axes = {.z_up = options->up != GAIT_UP_Y,
                           .unit = options->scale / UNITS_PER_METRE};
    gait_importer_set_axes(importer, axes);

    gait_map map = {0};
    bool good = gait_map_parse(&map, importer) && add_entities(&map, importer);
    if (good) gait_map_place_entities(importer);
    gait_array_free(NULL, &map.brushes);
    gait_array_free(NULL, &map.faces);
    gait_array_free(NULL, &map.planes);
    gait_array_free(NULL, &map.controls);
    gait_names_free(&map.textures);
    return good;
}
