/* A model as plain data: meshes, materials, images, entities and a rig. It is in metres with Y up,
 * holds only finite numbers and indices that are in range, and never changes once made, so any
 * number of threads may share it. */
#ifndef GAIT_MODEL_MODEL_H
#define GAIT_MODEL_MODEL_H

#include "base/error.h"
#include "base/system/file_stamp.h"
#include "model/rig.h"

enum { GAIT_MODEL_MAX_TRIANGLES = 32000000, GAIT_MODEL_MAX_PARTS = 100000 };

/* How far from the origin a vertex may be, in metres. */
#define GAIT_MODEL_MAX_REACH 1e6

typedef enum {
    GAIT_PART_SOLID,
    GAIT_PART_COLLISION_ONLY, /* solid, but not drawn */
    GAIT_PART_NO_COLLISION,
    GAIT_PART_TRIGGER, /* convex unless it is flat, and not drawn */
    GAIT_PART_LIQUID,  /* a trigger that is drawn */
} gait_part_role;

typedef struct {
    uint32_t width, height;
    uint8_t *pixels; /* sRGB and opacity, top row first */
} gait_image;

typedef enum { GAIT_WRAP_REPEAT, GAIT_WRAP_CLAMP, GAIT_WRAP_MIRROR, GAIT_WRAPS } gait_wrap;

/* How a material reads its image. All zero is repeated and smooth. */
typedef struct {
    gait_wrap across, down;
    bool blocky; /* from close by, its pixels show as squares */
} gait_sampling;

typedef struct {
    const char *name;
    float color[4];     /* sRGB and opacity; multiplies the image and the vertex colours */
    int32_t image;      /* or -1 */
    float alpha_cutoff; /* above 0: what is less opaque than this is a hole */
    bool blended;       /* seen through, by its opacity */
    gait_sampling sampling;
    bool single_sided; /* not drawn from behind; it is as solid from there as any other */
    float glow;        /* from 0 to 1: the share of its colour that needs no light */
} gait_material;

/* A run of a part's triangles that is drawn with one material. */
typedef struct {
    uint32_t first_triangle, triangle_count;
    int32_t material; /* or -1 for plain */
} gait_submesh;

/* One named object, which becomes one collider. It has at least one triangle. */
typedef struct {
    const char *name; /* without the suffix that gave its role */
    gait_part_role role;
    bool convex;        /* a closed convex solid, so it has an inside */
    int32_t entity;     /* that it belongs to, or -1 */
    gait_vec3 min, max; /* with the origin added */

    uint32_t vertex_count, triangle_count;
    float *positions;  /* x, y, z, relative to the model's origin */
    float *normals;    /* of unit length; NULL for flat faces */
    float *uvs;        /* NULL, or u, v, with v = 0 at the image's first (top) row */
    uint8_t *colors;   /* NULL, or sRGB and opacity */
    uint32_t *indices; /* three to a triangle, anticlockwise from outside */

    gait_submesh *surfaces; /* triangles in none of these (a sky, a clip face) are not drawn */
    uint32_t surface_count;

    /* For figures; otherwise -1 and NULL. With a skin, a vertex goes to the sum over its four
     * joints of weight * (joint's node to model) * inverse_bind * position, and `node` plays no
     * part. */
    int32_t node, skin;
    uint16_t *joints; /* four to a vertex, counting within the skin */
    float *weights;   /* four to a vertex, adding up to 1 */
    gait_morph_target *targets;
    uint32_t target_count;
} gait_part;

typedef struct {
    const char *key, *value;
} gait_model_entity_key;

/* An entity of a .map, or a glTF node that has extras, is a trigger or has no mesh. */
typedef struct {
    const char *classname; /* "node" if the file gives none */
    const char *name;      /* a node's name or a "targetname"; else "" */
    gait_vec3 position;    /* its "origin", or else the middle of its parts */
    double yaw;
    gait_model_entity_key *keys; /* as written, in the file's own units */
    uint32_t key_count;
    uint32_t line; /* 0 if the format has no lines */
} gait_model_entity;

/* A file that was read, or looked for in vain: if its stamp changes, the model may have too. */
typedef struct {
    const char *path;
    gait_file_stamp stamp; /* from just before it was read */
} gait_model_file;

/* OBJ has no end mark. These are what a half-written one shows, though a whole one may too. */
enum {
    GAIT_CUT_MID_LINE = 1,
    GAIT_CUT_SPARE_VERTICES = 2,
    GAIT_CUT_SPARE_ATTRIBUTES = 4,
    GAIT_CUT_EMPTY_OBJECT = 8,
};

typedef struct gait_model {
    gait_vec3 origin;      /* near the middle, so that floats are precise; zero for figures */
    gait_vec3 min, max;    /* of the parts that collide; of all if none does; a figure's, unposed */
    size_t triangle_count; /* of those same parts */
    double unit;           /* metres to one of the file's units, with the scale applied */

    bool has_spawn;
    gait_vec3 spawn; /* the feet, where the file puts them: perhaps in the air */
    double spawn_yaw;

    gait_part *parts;
    gait_material *materials;
    gait_image *images;
    gait_model_entity *entities;
    const char **warnings;  /* "file:line: cause"; may hold any bytes that the file does */
    gait_model_file *files; /* the model's own first */
    uint32_t part_count, material_count, image_count, entity_count, warning_count, file_count;

    unsigned signs_of_cut; /* GAIT_CUT bits */
    uint32_t last_line;

    gait_rig rig; /* empty unless loaded as a figure */

    uint64_t hash; /* of the contents of all files read, and of the options; not of any path */
    /* What a recording of format 1 knows it by: the same, less textures that Gait 0.1 did not read.
     */
    uint64_t format_1_hash;
    size_t bytes; /* roughly the memory that it holds */
    struct gait_pool *pool;
} gait_model;

/* For those who make models: a copy of `contents` that takes over `pool`, in which all its arrays
 * are. NULL, with the pool left, if that has failed. */
gait_model *gait_model_seal(const gait_model *contents, struct gait_pool *pool);

void gait_model_destroy(gait_model *model); /* accepts NULL */

/* The position that the part's index number `corner` names, relative to the model's origin. */
static inline gait_vec3 gait_part_corner(const gait_part *part, size_t corner)
{
    const float *p = part->positions + 3 * (size_t)part->indices[corner];
    return (gait_vec3){(double)p[0], (double)p[1], (double)p[2]};
}

static inline bool gait_part_collides(const gait_part *part)
{
    return part->role == GAIT_PART_SOLID || part->role == GAIT_PART_COLLISION_ONLY;
}

#endif
