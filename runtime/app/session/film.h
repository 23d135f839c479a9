/* Writes what is drawn to a video file, through ffmpeg. */
#ifndef GAIT_APP_SESSION_FILM_H
#define GAIT_APP_SESSION_FILM_H

#include "base/system/program.h"
#include "base/text/path.h"

enum { GAIT_FILM_RATE = 60 };

/* All zero films nothing. */
typedef struct {
    gait_program *encoder;
    const char *path;
    gait_path draft; /* what ffmpeg writes, so that a failure leaves an earlier film as it was */
    int width, height;
    uint64_t frames;
    bool failed; /* a frame did not go in */
} gait_film;

/* True if the name ends in one of GAIT_FILM_ENDINGS. */
bool gait_is_film_path(const char *path);
#define GAIT_FILM_ENDINGS ".mp4, .webm, .mov, .mkv or .gif"

/* `path` must outlive the film. */
bool gait_film_start(gait_film *film, const char *path, int width, int height, gait_error *error);

/* Adds what has been drawn. */
void gait_film_add_frame(gait_film *film);

bool gait_film_finish(gait_film *film, gait_error *error);
void gait_film_close(gait_film *film); /* drops one that was not finished */

#endif
