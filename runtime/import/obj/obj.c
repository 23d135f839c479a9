#include "import/obj/obj.h"

#include "import/common/objects.h"
#include "import/obj/parse.h"
#include "model/geometry/polygon.h"
#include <stdlib.h>

/* How many vertices at one position are searched for a match. A cone's tip may have thousands. */
enum { MAX_SEARCH = 12 };

typedef struct {
    uint32_t uv, normal;
    int32_t tiled;    /* as in obj_mesher */
    uint32_t earlier; /* the previous vertex at this position, as in `latest` */
} vertex_key;

typedef struct {
    gait_obj *obj;
    gait_importer *importer;
    bool z_up;
    int32_t tiled; /* the material at hand, if it scales or shifts its texture; else -1 */
    gait_draft draft;
    /* For each position, its last vertex so far. Vertices count from 1 through all the parts, so
     * an entry of `base` or less is another part's, and nothing needs clearing. */
    uint32_t *latest, base;
    GAIT_ARRAY(vertex_key) keys;
    gait_polygon polygon;
    size_t faces_done;
} obj_mesher;

static uint32_t index_at(const gait_obj *obj, gait_obj_list list, size_t corner)
{
    return corner < obj->corners[list].count ? obj->corners[list].items[corner] : 0;
}

static bool has_color(const gait_obj *obj, uint32_t position)
{
    return position < obj->colors.count && obj->colors.items[position].values[0] >= 0.0f;
}

static gait_vertex make_vertex(const obj_mesher *m, uint32_t position, vertex_key key)
{
    const gait_obj *obj = m->obj;
    gait_vertex vertex = {.position = obj->positions.items[position],
                          .color = {255, 255, 255, 255}};
    if (key.uv) {
        const float *uv = obj->uvs.items[key.uv - 1].values;
        gait_obj_tiling tiling =
            key.tiled < 0 ? GAIT_OBJ_UNTILED : obj->materials.items[key.tiled].tiling;
        vertex.uv[0] = uv[0] * tiling.scale[0] + tiling.offset[0];
        vertex.uv[1] = 1.0f - (uv[1] * tiling.scale[1] + tiling.offset[1]);
    }
    if (key.normal) {
        const float *normal = obj->normals.items[key.normal - 1].values;
        vertex.normal[0] = normal[0];
        vertex.normal[1] = m->z_up ? normal[2] : normal[1];
        vertex.normal[2] = m->z_up ? -normal[1] : normal[2];
    }
    if (has_color(obj, position)) {
        for (int k = 0; k < 3; k++) {
            float value = obj->colors.items[position].values[k];
            vertex.color[k] =
                (uint8_t)(obj->colors_are_bytes ? value : fminf(value, 1) * 255 + 0.5f);
        }
    }
    return vertex;
}

static uint32_t vertex_at(obj_mesher *m, size_t corner)
{
    uint32_t position = index_at(m->obj, GAIT_OBJ_POSITION, corner) - 1;
    vertex_key key = {
        .uv = m->draft.has_uvs ? index_at(m->obj, GAIT_OBJ_UV, corner) : 0,
        .normal = index_at(m->obj, GAIT_OBJ_NORMAL, corner),
        .tiled = m->tiled,
        .earlier = m->latest[position],
    };
    uint32_t known = key.earlier;
    for (int tries = 0; known > m->base && tries < MAX_SEARCH; tries++) {
        const vertex_key *other = &m->keys.items[known - m->base - 1];
        if (other->uv == key.uv && other->normal == key.normal && other->tiled == key.tiled)
            return known - m->base - 1;
        known = other->earlier;
    }
    if (!gait_array_push(NULL, &m->keys, key)) {
        m->draft.failed = true;
        return 0;
    }
    m->latest[position] = m->base + (uint32_t)m->keys.count;
    gait_vertex vertex = make_vertex(m, position, key);
    return gait_draft_add_vertex(&m->draft, &vertex);
}

static void add_triangle(obj_mesher *m, size_t first, const uint32_t offsets[3], int32_t material)
{
    uint32_t corners[3];
    for (int k = 0; k < 3; k++) corners[k] = vertex_at(m, first + offsets[k]);
    gait_draft_add_triangle(&m->draft, corners, material);
}

static bool add_face(obj_mesher *m, size_t first, uint32_t count, int32_t material)
{
    if (count == 3) {
        add_triangle(m, first, (uint32_t[]){0, 1, 2}, material);
        return true;
    }
    gait_polygon *polygon = &m->polygon;
    if (!gait_array_reserve(NULL, &polygon->points, count)) return false;
    polygon->points.count = count;
    for (uint32_t i = 0; i < count; i++) {
        uint32_t position = index_at(m->obj, GAIT_OBJ_POSITION, first + i) - 1;
        polygon->points.items[i] = m->obj->positions.items[position];
    }
    if (!gait_polygon_triangulate(polygon)) return false;
    for (size_t i = 0; i < polygon->triangles.count; i += 3) {
        add_triangle(m, first, polygon->triangles.items + i, material);
    }
    return true;
}

static int32_t material_of(const gait_obj *obj, const gait_obj_run *run)
{
    return run->material < 0 ? GAIT_MATERIAL_PLAIN : obj->materials.items[run->material].index;
}

static bool add_run(obj_mesher *m, const gait_obj_run *run)
{
    int32_t material = material_of(m->obj, run);
    bool is_tiled = material >= 0 && m->obj->materials.items[run->material].is_tiled;
    m->tiled = is_tiled ? run->material : -1;
    size_t corner = run->first_corner;
    for (uint32_t i = 0; i < run->face_count; i++) {
        uint32_t count = m->obj->face_sizes.items[run->first_face + i];
        if (!add_face(m, corner, count, material)) return gait_refuse_memory(m->importer);
        corner += count;
        if (++m->faces_done % 16384 != 0 && count < 100) continue;
        double done = (double)m->faces_done / (double)m->obj->face_sizes.count;
        if (!gait_importer_progress(m->importer, 0.8 + 0.2 * done)) return false;
    }
    return true;
}

/* One painted object must not turn all the others white. */
static bool is_painted(const gait_obj *obj, const gait_obj_run *run)
{
    size_t corner = run->first_corner;
    for (uint32_t i = 0; i < run->face_count && obj->colors.count > 0; i++) {
        for (size_t end = corner + obj->face_sizes.items[run->first_face + i]; corner < end;
             corner++) {
            if (has_color(obj, index_at(obj, GAIT_OBJ_POSITION, corner) - 1)) return true;
        }
    }
    return false;
}

static bool add_group(obj_mesher *m, const gait_obj_run *runs, size_t count)
{
    m->base += (uint32_t)m->keys.count;
    m->keys.count = 0;
    m->draft = (gait_draft){0};
    for (size_t i = 0; i < count; i++) {
        int32_t material = material_of(m->obj, &runs[i]);
        bool is_textured =
            material >= 0 && gait_importer_model(m->importer)->materials[material].image >= 0;
        m->draft.has_colors |= is_painted(m->obj, &runs[i]);
        m->draft.has_uvs |= runs[i].has_uvs && is_textured;
        m->draft.has_normals |= runs[i].has_normals && m->obj->normals.count > 0;
    }
    for (size_t i = 0; i < count; i++) {
        if (!add_run(m, &runs[i])) return false;
    }
    gait_object_name name = gait_object_name_parse(m->obj->group_names.list.items[runs->group]);
    return gait_object_add(m->importer, gait_part_named(name.name, GAIT_PART_SOLID), name.suffix,
                           &m->draft);
}

static int compare_runs(const void *left, const void *right)
{
    const gait_obj_run *a = left, *b = right;
    if (a->group != b->group) return a->group < b->group ? -1 : 1;
    if (a->material != b->material) return a->material < b->material ? -1 : 1;
    return (a->first_face > b->first_face) - (a->first_face < b->first_face);
}

static bool add_groups(gait_obj *obj, gait_importer *importer)
{
    obj_mesher m = {.obj = obj, .importer = importer, .z_up = gait_importer_axes(importer).z_up};
    m.latest = calloc(obj->positions.count, sizeof *m.latest);
    bool good = m.latest || gait_refuse_memory(importer);

    const gait_obj_run *runs = obj->runs.items;
    qsort(obj->runs.items, obj->runs.count, sizeof *runs, compare_runs);
    for (size_t first = 0, end = 0; good && first < obj->runs.count; first = end) {
        while (end < obj->runs.count && runs[end].group == runs[first].group) end++;
        good = add_group(&m, runs + first, end - first);
    }
    free(m.latest);
    gait_array_free(NULL, &m.keys);
    gait_polygon_free(&m.polygon);
    gait_draft_free(&m.draft);
    return good;
}

static void warn_of_undefined_materials(const gait_obj *obj, gait_importer *importer)
{
    /* A missing file has had its warning, and Blender writes "usemtl None" with no file at all. */
    if (obj->lacks_library || obj->library_paths.list.count == 0) return;
    for (size_t i = 0; i < obj->materials.count; i++) {
        if (obj->materials.items[i].index >= 0) continue;
        gait_importer_warn(importer, gait_at_line(importer, obj->materials.items[i].first_use),
                           "no material file defines '%.100s'", obj->material_names.list.items[i]);
    }
}

bool gait_read_obj(gait_importer *importer)
{
    gait_obj obj = {0};
    bool good = gait_obj_parse(&obj, importer) && add_groups(&obj, importer);
    if (good) warn_of_undefined_materials(&obj, importer);
    gait_obj_free(&obj);
    return good;
}
