/*        a ---- c ---- b          a ---- c ---- b
 *         \ `-------' /            \     |     /
 *          \         /     -->      \    |    /
 *           `-- d --'                `-- d --'
 */
#include "render/geometry/slivers.h"

#include "base/math/vec3.h"
#include <string.h>

/* Cosines: of the angle at c above which a triangle is a sliver, and of the angle between two
 * faces below which no crease shows. */
static const double WIDE_ANGLE = -0.5, SMOOTH = 0.97;

/* Slivers can lie in a stack, and each pass takes only the one next to a sound triangle. */
enum { MOST_PASSES = 8 };

enum { MOST_CORNERS = 3 * GAIT_CHUNK_TRIANGLES, NO_CORNER = UINT16_MAX };

/* A corner is a place in `indices`. Those of each vertex are linked in a list. */
typedef struct {
    const uint32_t *indices;
    uint16_t first_of_vertex[MOST_CORNERS], next_of_vertex[MOST_CORNERS];
} corner_table;

typedef struct {
    const gait_draw_vertex *vertices;
    uint32_t *indices;
    corner_table original, simplified;
} flipper;

static size_t next_corner(size_t corner)
{
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

static gait_vec3 point_at(const flipper *mesh, size_t corner)
{
    return v3_from_floats(mesh->vertices[mesh->indices[corner]].position);
}

static void link_corners(corner_table *table, const gait_chunk_triangles *triangles)
{
    table->indices = triangles->indices;
    memset(table->first_of_vertex, 0xff, sizeof table->first_of_vertex);
    for (size_t i = 0; i < triangles->count; i++) {
        table->next_of_vertex[i] = table->first_of_vertex[table->indices[i]];
        table->first_of_vertex[table->indices[i]] = (uint16_t)i;
    }
}

/* The corner that an edge starts at. A flip since the corners were linked may hide it. */
static size_t find_edge(const corner_table *table, uint32_t from, uint32_t to)
{
    size_t corner = table->first_of_vertex[from];
    while (corner != NO_CORNER &&
           (table->indices[corner] != from || table->indices[next_corner(corner)] != to)) {
        corner = table->next_of_vertex[corner];
    }
    return corner;
}

static gait_vec3 normal_of(gait_vec3 a, gait_vec3 b, gait_vec3 c)
{
    return v3_normalized(v3_cross(v3_sub(b, a), v3_sub(c, a)));
}

static bool flip_if_sliver(flipper *mesh, size_t at_a)
{
    uint32_t *indices = mesh->indices;
    size_t at_b = next_corner(at_a), at_c = next_corner(at_b);
    gait_vec3 a = point_at(mesh, at_a), b = point_at(mesh, at_b), c = point_at(mesh, at_c);
    gait_vec3 to_a = v3_sub(a, c), to_b = v3_sub(b, c);
    double spread = v3_dot(to_a, to_b);
    if (spread >= 0.0 || spread > WIDE_ANGLE * v3_length(to_a) * v3_length(to_b)) return false;
    size_t across = find_edge(&mesh->simplified, indices[at_b], indices[at_a]);
    if (across == NO_CORNER) return false;
    if (find_edge(&mesh->original, indices[at_a], indices[at_b]) != NO_CORNER) return false;

    size_t at_d = next_corner(next_corner(across));
    gait_vec3 d = point_at(mesh, at_d), sound = normal_of(b, a, d);
    double before = v3_dot(normal_of(a, b, c), sound);
    if (before > SMOOTH) return false;
    double after = gait_min(v3_dot(normal_of(a, d, c), sound), v3_dot(normal_of(b, c, d), sound));
    if (!(after > before && after > 0.0)) return false;

    indices[at_b] = indices[at_d];
    indices[next_corner(across)] = indices[at_c];
    return true;
}

void gait_flip_slivers(const gait_draw_vertex *vertices, const gait_chunk_triangles *original,
                       gait_chunk_triangles *simplified)
{
    flipper mesh = {.vertices = vertices, .indices = simplified->indices};
    link_corners(&mesh.original, original);
    bool flipped = true;
    for (int pass = 0; flipped && pass < MOST_PASSES; pass++) {
        link_corners(&mesh.simplified, simplified);
        flipped = false;
        for (size_t corner = 0; corner < simplified->count; corner++)
            flipped |= flip_if_sliver(&mesh, corner);
    }
}
