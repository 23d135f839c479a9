#include "app/session/film.h"

#include "base/memory/memory.h"
#include "base/system/file.h"
#include "base/system/output.h"
#include "render/gpu/picture.h"
#include <inttypes.h>

static const size_t LARGEST_FILM = (size_t)2000 << 20;

/* Players want 4:2:0, which needs even sides, and take an untagged film for BT.709. */
static const char FOR_PLAYERS[] =
    "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709";

/* A GIF's delays are hundredths of a second, and its usual palette bands the sky. */
static const char FOR_GIF[] =
    "fps=25,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1";

typedef struct {
    const char *ending, *container, *filters;
} film_format;

static const film_format FORMATS[] = {
    {".mp4", "mp4", FOR_PLAYERS},      {".webm", "webm", FOR_PLAYERS}, {".mov", "mov", FOR_PLAYERS},
    {".mkv", "matroska", FOR_PLAYERS}, {".gif", "gif", FOR_GIF},
};

static const film_format *format_of(const char *path)
{
    for (size_t i = 0; i < GAIT_COUNT(FORMATS); i++) {
        if (gait_ends_with(path, FORMATS[i].ending)) return &FORMATS[i];
    }
    return NULL;
}

bool gait_is_film_path(const char *path)
{
    return format_of(path) != NULL;
}

bool gait_film_start(gait_film *film, const char *path, int width, int height, gait_error *error)
{
    *film = (gait_film){.path = path, .width = width, .height = height};
    gait_path output; /* without "file:", ffmpeg reads some names as options or addresses */
    if (!gait_path_format(&film->draft, "%s.%" PRIx64 ".part", path,
                          (uint64_t)(gait_clock() * 1e6)) ||
        !gait_path_format(&output, "file:%s", film->draft.text)) {
        return gait_fail(error, GAIT_ERROR_FILE, "%.60s...: the path is too long", path);
    }
    char size[32], rate[16];
    snprintf(size, sizeof size, "%dx%d", width, height);
    snprintf(rate, sizeof rate, "%d", GAIT_FILM_RATE);
    const film_format *format = format_of(path);
    const char *words[] = {"ffmpeg",
                           "-loglevel",
                           "error",
                           "-y",
                           "-f",
                           "rawvideo",
                           "-pixel_format",
                           "rgb24",
                           "-video_size",
                           size,
                           "-framerate",
                           rate,
                           "-i",
                           "pipe:0",
                           "-vf",
                           format->filters,
                           "-f",
                           format->container,
                           output.text,
                           NULL};
    if (!gait_output_write(GAIT_OUTPUT_FILM, film->draft.text, "", 0, NULL)) {
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written in that folder", path);
    }
    gait_error why;
    film->encoder = gait_program_start(words, &why);
    if (film->encoder) return true;
    gait_file_remove(film->draft.text);
    if (why.status != GAIT_ERROR_FILE) return gait_fail(error, why.status, "%s", why.message);
    return gait_fail(error, GAIT_ERROR_FILE,
                     "%s: a video needs ffmpeg, which is not on the PATH; install it with your "
                     "package manager, or from ffmpeg.org",
                     path);
}

void gait_film_add_frame(gait_film *film)
{
    gait_picture picture = {0};
    film->failed |= !gait_picture_read(&picture, film->width, film->height, NULL) ||
                    !gait_program_write(film->encoder, picture.rgb,
                                        (size_t)film->width * (size_t)film->height * 3);
    film->frames++;
    gait_picture_free(&picture);
}

bool gait_film_finish(gait_film *film, gait_error *error)
{
    gait_error why = {.message = "a frame could not be written"};
    bool encoded = gait_program_finish(film->encoder, &why) && !film->failed;
    film->encoder = NULL;
    gait_text bytes = {0};
    bool saved = (encoded || gait_fail(error, GAIT_ERROR_FILE, "%s: was not written: %s",
                                       film->path, why.message)) &&
                 gait_file_read(film->draft.text, LARGEST_FILM, &bytes, error) &&
                 gait_output_write(GAIT_OUTPUT_FILM, film->path, bytes.bytes, bytes.size, error);
    gait_text_free(&bytes);
    gait_file_remove(film->draft.text);
    return saved;
}

void gait_film_close(gait_film *film)
{
    film->failed = true;
    if (film->encoder) gait_film_finish(film, NULL);
}
