/* What one frame shows, as plain data. Positions are doubles in the world; the renderer makes them
 * relative to the camera. A draw list borrows its models, and is filled anew for each frame. */
#ifndef GAIT_RENDER_DRAW_DRAW_LIST_H
#define GAIT_RENDER_DRAW_DRAW_LIST_H

#include "base/memory/array.h"
#include "base/text/text.h"

struct gait_model;

/* From 0 to 1, in sRGB. An alpha below 1 is translucent. */
typedef struct {
    float r, g, b, a;
} gait_srgba;

static inline gait_srgba gait_srgba_of(const float color[4])
{
    return (gait_srgba){color[0], color[1], color[2], color[3]};
}

typedef struct {
    gait_vec3 position;
    gait_quat rotation; /* with none it looks along -Z */
    double fov;         /* from the bottom of the picture to the top, in degrees */
    double near;
    double shift_x,
        shift_y; /* where its axis falls in the picture: 1 is the right edge, or the top */
} gait_draw_camera;

typedef enum {
    GAIT_DRAW_BOX,     /* `size` is the half extents */
    GAIT_DRAW_CAPSULE, /* along Y; size.x is the radius, size.y half the gap between the centres */
    GAIT_DRAW_MODEL,   /* `size` is the scale; the model's origin is added to its vertices first */
} gait_draw_shape;

typedef enum {
    GAIT_FINISH_GRID,   /* a metre grid that is fixed in the world, where there is no texture */
    GAIT_FINISH_MOVING, /* a metre grid that moves with the instance */
    GAIT_FINISH_PLAIN,
} gait_finish;

#define GAIT_ALL_PARTS (-1)

typedef struct {
    gait_draw_shape shape;
    gait_finish finish;
    gait_vec3 position;
    gait_quat rotation;
    gait_vec3 size;
    gait_srgba color; /* multiplies a model's own colours */
    bool shadow_only; /* the player's body, seen from inside */
    const struct gait_model *model;
    int part;
} gait_instance;

/* A model in a pose. */
typedef struct {
    const struct gait_model *model;
    gait_vec3 position;
    gait_quat rotation;
    double scale;
    double reach; /* no vertex is farther than this from `position`, in metres */
    gait_srgba color;
    bool shadow_only;
    size_t first_node;   /* in the list's `nodes`: one for each node of the model */
    size_t first_weight; /* in the list's `morph_weights`: one for each morph of the model */
} gait_draw_figure;

/* From a node to its model's space, column by column. */
typedef struct {
    float m[16];
} gait_node_pose;

/* Text that faces the camera, centred on `position`. */
typedef struct {
    gait_vec3 position;
    double size; /* a line's height in metres; 0 is small and fixed on the screen, never hidden */
    gait_srgba color;
    size_t text; /* where it starts in the list's `words` */
} gait_draw_label;

/* Where geometry hides it, it shows faintly if `xray`, and otherwise not at all. */
typedef struct {
    gait_vec3 from, to;
    gait_srgba color;
    float width; /* pixels, in a picture 720 high */
    bool xray;
} gait_draw_line;

/* A round patch of shade, on whatever lies in its plane. */
typedef struct {
    gait_vec3 center, normal;
    double radius;
    float strength; /* from 0 to 1 */
} gait_blob_shadow;

/* Colours the ground round `point`, in the square of the world's grid that it is in. */
typedef struct {
    gait_vec3 point, normal;
    gait_srgba color;
} gait_draw_tile;

typedef struct {
    const gait_draw_tile *items; /* borrowed; of two on the same ground, the first shows */
    size_t count;
    double width;     /* in metres */
    uint64_t version; /* not 0, and new whenever the rest is */
} gait_draw_tiles;

/* All zero is empty. Once memory runs out `failed` is set and additions are dropped. */
typedef struct {
    gait_draw_camera camera;
    gait_quat basis; /* takes Y to where the sky is; the sun turns with it */
    double indoors;  /* from 0 to 1: how far the eye has adjusted to being out of the sun */
    GAIT_ARRAY(gait_instance) instances;
    GAIT_ARRAY(gait_draw_figure) figures;
    GAIT_ARRAY(gait_node_pose) nodes;
    GAIT_ARRAY(float) morph_weights;
    GAIT_ARRAY(gait_draw_label) labels;
    GAIT_ARRAY(gait_draw_line) lines;
    GAIT_ARRAY(gait_blob_shadow) blob_shadows;
    gait_draw_tiles tiles;
    gait_text words;
    bool failed;
} gait_draw_list;

/* Empties it, keeping its memory, and puts the camera at the origin. */
void gait_draw_list_clear(gait_draw_list *draw_list);
void gait_draw_list_free(gait_draw_list *draw_list);

void gait_draw_list_add(gait_draw_list *draw_list, const gait_instance *instance);
void gait_draw_list_add_blob_shadow(gait_draw_list *draw_list, gait_blob_shadow blob);

/* Copies the pose: one item for each node of the figure's model, and for each of its morphs. */
void gait_draw_list_add_figure(gait_draw_list *draw_list, gait_draw_figure figure,
                               const gait_node_pose *nodes, const float *morph_weights);

/* Copies `text`, which is UTF-8 and may have several lines. */
void gait_draw_list_add_label(gait_draw_list *draw_list, gait_vec3 position, const char *text,
                              double size, gait_srgba color);

/* Where `point` falls in a picture of that size, in pixels from the top left. False if it is
 * behind the camera. */
bool gait_draw_list_project(const gait_draw_camera *camera, gait_vec3 point, double width,
                            double height, double *x, double *y);

/* The other way: the direction in which that pixel looks. */
gait_vec3 gait_draw_list_unproject(const gait_draw_camera *camera, double width, double height,
                                   double x, double y);

#endif
