/* Writes what is drawn to a video file, through ffmpeg. */
#ifndef GAIT_APP_SESSION_VIDEO_H
#define GAIT_APP_SESSION_VIDEO_H

#include "base/system/program.h"
#include "base/text/path.h"

enum { GAIT_VIDEO_RATE = 60 };

/* All zero writes nothing. */
typedef struct {
    gait_program *encoder;
    const char *path;
    gait_path draft; /* what ffmpeg writes, so that a failure leaves an earlier video as it was */
    int width, height;
    uint64_t frames;
    bool failed; /* a frame did not go in */
} gait_video;

/* True if the name ends in one of GAIT_VIDEO_ENDINGS. */
bool gait_is_video_path(const char *path);
#define GAIT_VIDEO_ENDINGS ".mp4, .webm, .mov, .mkv or .gif"

/* `path` must outlive the video. */
bool gait_video_start(gait_video *video, const char *path, int width, int height,
                      gait_error *error);

/* Adds what has been drawn. */
void gait_video_add_frame(gait_video *video);

bool gait_video_finish(gait_video *video, gait_error *error);
void gait_video_close(gait_video *video); /* drops one that was not finished */

#endif
