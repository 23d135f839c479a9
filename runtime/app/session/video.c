#include "app/session/video.h"

#include "base/memory/memory.h"
#include "base/system/file.h"
#include "base/system/output.h"
#include "render/gpu/picture.h"
#include <inttypes.h>

static const size_t LARGEST_VIDEO = (size_t)2000 << 20;

/* Players want 4:2:0, which needs even sides, and take an untagged video for BT.709. */
static const char FOR_PLAYERS[] =
    "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
    "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709";

/* A GIF's delays are hundredths of a second, and its usual palette bands the sky. */
static const char FOR_GIF[] =
    "fps=25,split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1";

typedef struct {
    const char *ending, *container, *filters;
} video_format;

static const video_format FORMATS[] = {
    {".mp4", "mp4", FOR_PLAYERS},      {".webm", "webm", FOR_PLAYERS}, {".mov", "mov", FOR_PLAYERS},
    {".mkv", "matroska", FOR_PLAYERS}, {".gif", "gif", FOR_GIF},
};

static const video_format *format_of(const char *path)
{
    for (size_t i = 0; i < GAIT_COUNT(FORMATS); i++) {
        if (gait_ends_with(path, FORMATS[i].ending)) return &FORMATS[i];
    }
    return NULL;
}

bool gait_is_video_path(const char *path)
{
    return format_of(path) != NULL;
}

bool gait_video_start(gait_video *video, const char *path, int width, int height, gait_error *error)
{
    *video = (gait_video){.path = path, .width = width, .height = height};
    gait_path output; /* without "file:", ffmpeg reads some names as options or addresses */
    if (!gait_path_format(&video->draft, "%s.%" PRIx64 ".part", path,
                          (uint64_t)(gait_clock() * 1e6)) ||
        !gait_path_format(&output, "file:%s", video->draft.text)) {
        return gait_fail(error, GAIT_ERROR_FILE, "%.60s...: the path is too long", path);
    }
    char size[32], rate[16];
    snprintf(size, sizeof size, "%dx%d", width, height);
    snprintf(rate, sizeof rate, "%d", GAIT_VIDEO_RATE);
    const video_format *format = format_of(path);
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
    if (!gait_output_write(GAIT_OUTPUT_VIDEO, video->draft.text, "", 0, NULL)) {
        return gait_fail(error, GAIT_ERROR_FILE, "%s: cannot be written in that folder", path);
    }
    gait_error why;
    video->encoder = gait_program_start(words, &why);
    if (video->encoder) return true;
    gait_file_remove(video->draft.text);
    if (why.status != GAIT_ERROR_FILE) return gait_fail(error, why.status, "%s", why.message);
    return gait_fail(error, GAIT_ERROR_FILE,
                     "%s: a video needs ffmpeg, which is not on the PATH; install it with your "
                     "package manager, or from ffmpeg.org",
                     path);
}

void gait_video_add_frame(gait_video *video)
{
    gait_picture picture = {0};
    video->failed |= !gait_picture_read(&picture, video->width, video->height, NULL) ||
                     !gait_program_write(video->encoder, picture.rgb,
                                         (size_t)video->width * (size_t)video->height * 3);
    video->frames++;
    gait_picture_free(&picture);
}

bool gait_video_finish(gait_video *video, gait_error *error)
{
    gait_error why = {.message = "a frame could not be written"};
    bool encoded = gait_program_finish(video->encoder, &why) && !video->failed;
    video->encoder = NULL;
    gait_text bytes = {0};
    bool saved = (encoded || gait_fail(error, GAIT_ERROR_FILE, "%s: was not written: %s",
                                       video->path, why.message)) &&
                 gait_file_read(video->draft.text, LARGEST_VIDEO, &bytes, error) &&
                 gait_output_write(GAIT_OUTPUT_VIDEO, video->path, bytes.bytes, bytes.size, error);
    gait_text_free(&bytes);
    gait_file_remove(video->draft.text);
    return saved;
}

void gait_video_close(gait_video *video)
{
    video->failed = true;
    if (video->encoder) gait_video_finish(video, NULL);
}
