#include "import/gltf/data/meshopt.h"

#include "import/gltf/data/meshopt_khr.h"
#include <meshoptimizer.h>
#include <string.h>

/* The best case is a block of 256 items that repeat, at two bits for each of an item's bytes. */
enum { MAX_STRIDE = 256, BEST_RATIO = 1024 };

typedef struct {
    const char *name;
    void (*undo)(void *items, size_t count, size_t stride);
    size_t least_stride, most_stride;
} meshopt_filter;

static const meshopt_filter FILTERS[] = {
    {"", NULL, 4, MAX_STRIDE},
    {"NONE", NULL, 4, MAX_STRIDE},
    {"OCTAHEDRAL", meshopt_decodeFilterOct, 4, 8},
    {"QUATERNION", meshopt_decodeFilterQuat, 8, 8},
    {"EXPONENTIAL", meshopt_decodeFilterExp, 4, MAX_STRIDE},
    {"COLOR", gait_meshopt_undo_color_filter, 4, 8},
};

static const meshopt_filter *filter_of(const gait_meshopt_stream *stream)
{
    for (size_t i = 0; i < sizeof FILTERS / sizeof *FILTERS; i++) {
        if (strcmp(stream->filter, FILTERS[i].name) == 0) return &FILTERS[i];
    }
    return NULL;
}

static bool has_mode(const gait_meshopt_stream *stream, const char *mode)
{
    return strcmp(stream->mode, mode) == 0;
}

bool gait_meshopt_is_possible(const gait_meshopt_stream *stream)
{
    const meshopt_filter *filter = filter_of(stream);
    size_t stride = stream->stride;
    if (!filter || stream->size == 0 ||
        (uint64_t)stream->count * stride / BEST_RATIO > stream->size)
        return false;
    if (has_mode(stream, "ATTRIBUTES")) {
        return stride % 4 == 0 && stride >= filter->least_stride && stride <= filter->most_stride;
    }
    return !filter->undo && (stride == 2 || stride == 4) &&
           (has_mode(stream, "INDICES") ||
            (has_mode(stream, "TRIANGLES") && stream->count % 3 == 0));
}

bool gait_meshopt_decode(const gait_meshopt_stream *stream, uint8_t *out)
{
    const uint8_t *bytes = stream->bytes;
    size_t count = stream->count, stride = stream->stride, size = stream->size;
    if (has_mode(stream, "TRIANGLES"))
        return meshopt_decodeIndexBuffer(out, count, stride, bytes, size) == 0;
    if (has_mode(stream, "INDICES"))
        return meshopt_decodeIndexSequence(out, count, stride, bytes, size) == 0;

    bool good = bytes[0] == GAIT_MESHOPT_VERSION_1
                    ? gait_meshopt_decode_version_1(out, count, stride, bytes, size)
                    : meshopt_decodeVertexBuffer(out, count, stride, bytes, size) == 0;
    const meshopt_filter *filter = filter_of(stream);
    if (good && filter && filter->undo) filter->undo(out, count, stride);
    return good;
}
