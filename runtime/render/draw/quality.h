/* What each quality setting buys. */
#ifndef GAIT_RENDER_DRAW_QUALITY_H
#define GAIT_RENDER_DRAW_QUALITY_H

#include <stdbool.h>

typedef enum {
    GAIT_QUALITY_AUTO, /* low on a software renderer, else high */
    GAIT_QUALITY_LOW,
    GAIT_QUALITY_MEDIUM,
    GAIT_QUALITY_HIGH,
} gait_quality;

enum {
    GAIT_MAX_CASCADES = 3,
    GAIT_CASCADE_STEPS = 8, /* a shadow map moves by this fraction of its width at a time */
    GAIT_CASCADE_DEPTH = 4, /* and is so many times as deep as it is wide */

    /* Degrees. The sun is behind the right shoulder of someone at yaw 0, and off every axis, so
     * that the three faces of a box that can be seen together each get a different light. */
    GAIT_SUN_ELEVATION = 51,
    GAIT_SUN_BEARING = 56,
};

typedef struct {
    int samples;       /* 1: edges are smoothed afterwards, from the picture alone */
    double max_pixels; /* a larger picture is drawn at this size and stretched; text stays sharp */
    double lod_error;  /* pixels by which a distant surface may stray from the model */
    bool occlusion;    /* corners are darkened */
    int shadow_taps;   /* each way */
    int shadow_size;   /* of one cascade, in texels */
    int cascades;
    int shadow_width[GAIT_MAX_CASCADES]; /* metres */
} gait_quality_settings;

static inline gait_quality_settings gait_settings_for(gait_quality quality)
{
    gait_quality_settings settings = {.samples = 4,
                                      .max_pixels = 4e7,
                                      .lod_error = 0.5,
                                      .occlusion = quality == GAIT_QUALITY_HIGH,
                                      .shadow_taps = quality == GAIT_QUALITY_HIGH ? 3 : 2,
                                      .shadow_size = 2048,
                                      .cascades = 3,
                                      .shadow_width = {28, 96, 350}};
    if (quality != GAIT_QUALITY_LOW) return settings;
    return (gait_quality_settings){.samples = 1,
                                   .max_pixels = 1280.0 * 800.0,
                                   .lod_error = 1.0,
                                   .shadow_taps = 1,
                                   .shadow_size = 2048,
                                   .cascades = 2,
                                   .shadow_width = {44, 220}};
}

#endif
