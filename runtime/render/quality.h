/* What each quality setting buys. */
#ifndef GAIT_RENDER_QUALITY_H
#define GAIT_RENDER_QUALITY_H

#include "render/renderer.h"

enum { GAIT_MAX_CASCADES = 3 };

typedef struct {
    int samples;       /* 1: edges are smoothed afterwards, from the picture alone */
    double max_pixels; /* a larger picture is drawn at this size and stretched; text stays sharp */
    bool occlusion;    /* corners are darkened */
    int shadow_taps;   /* each way */
    int shadow_size;   /* of one cascade, in texels */
    int cascades;
    double shadow_reach[GAIT_MAX_CASCADES]; /* metres from the camera */
} gait_quality_settings;

static inline gait_quality_settings gait_settings_for(gait_quality quality)
{
    gait_quality_settings settings = {.samples = 4,
                                      .max_pixels = 4e7,
                                      .occlusion = quality == GAIT_QUALITY_HIGH,
                                      .shadow_taps = quality == GAIT_QUALITY_HIGH ? 3 : 2,
                                      .shadow_size = 2048,
                                      .cascades = 3,
                                      .shadow_reach = {12.0, 40.0, 150.0}};
    if (quality != GAIT_QUALITY_LOW) return settings;
    return (gait_quality_settings){.samples = 1,
                                   .max_pixels = 1280.0 * 800.0,
                                   .shadow_taps = 1,
                                   .shadow_size = 2048,
                                   .cascades = 2,
                                   .shadow_reach = {20.0, 90.0}};
}

#endif
