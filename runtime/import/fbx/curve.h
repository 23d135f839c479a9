/* One number over time: steps, straight lines and Bezier curves between keys. */
#ifndef GAIT_IMPORT_FBX_CURVE_H
#define GAIT_IMPORT_FBX_CURVE_H

#include "import/fbx/document.h"

typedef enum {
    GAIT_FBX_LINE,
    GAIT_FBX_CUBIC,
    GAIT_FBX_HOLD,      /* keeps this key's value until the next */
    GAIT_FBX_HOLD_NEXT, /* has the next key's value at once */
} gait_fbx_segment;

/* Its weight is how far it reaches, as a share of the time to the neighbouring key. */
typedef struct {
    double slope, weight;
} gait_fbx_handle;

typedef struct {
    double time, value; /* seconds */
    gait_fbx_handle in, out;
    gait_fbx_segment segment; /* that starts here */
} gait_fbx_key;

typedef struct {
    gait_fbx_key *keys; /* with finite times that never go back */
    size_t count;
} gait_fbx_curve;

/* Reads an AnimationCurve into `pool`. */
bool gait_fbx_curve_read(const gait_fbx_document *document, const gait_fbx_object *object,
                         gait_pool *pool, gait_fbx_curve *curve);

/* The curve must have a key. It holds its first and last values. */
double gait_fbx_curve_at(const gait_fbx_curve *curve, double time);

#endif
