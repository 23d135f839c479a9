/* One take of an FBX file: layers of curves, each of which drives a property of an object. */
#ifndef GAIT_IMPORT_FBX_TAKE_H
#define GAIT_IMPORT_FBX_TAKE_H

#include "import/fbx/curve.h"

typedef struct {
    const gait_fbx_object *curve_node;
    size_t layer;
    bool adds; /* to the layers below; else it replaces them */
    double weight;
    gait_fbx_curve curves[3]; /* one with no keys stands at its constant */
    double constants[3];      /* NaN where the layers below show through */
} gait_fbx_driver;

typedef struct {
    const gait_fbx_document *document;
    GAIT_ARRAY(gait_fbx_driver) drivers; /* by curve node */
    double start, end;                   /* seconds */
    gait_pool pool;
} gait_fbx_take;

/* Reads an AnimationStack. Free the take even if this fails. */
bool gait_fbx_take_read(gait_fbx_take *take, const gait_fbx_document *document,
                        const gait_fbx_object *stack);
void gait_fbx_take_free(gait_fbx_take *take);

enum { GAIT_FBX_MAX_DRIVERS = 32 };

/* A property of one or three numbers, as a take has it. */
typedef struct {
    gait_vec3 rest;
    bool multiplies; /* a layer that adds to a scale multiplies it */
    const gait_fbx_driver *drivers[GAIT_FBX_MAX_DRIVERS]; /* the lowest layer first */
    size_t count;
} gait_fbx_property;

/* Nothing drives a property of a NULL object. */
gait_fbx_property gait_fbx_take_property(const gait_fbx_take *take, const gait_fbx_object *object,
                                         const char *name, gait_vec3 rest);

gait_vec3 gait_fbx_property_at(const gait_fbx_property *property, double time);

#endif
