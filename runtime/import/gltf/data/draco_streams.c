#include "import/gltf/data/draco_streams.h"

#include "base/system/system.h"
#include "import/gltf/data/draco.h"

/* The child's allowances grow with the streams, and are many times what sound ones need. */
static const double SECONDS = 1.0, SECONDS_PER_CORNER = 3e-6, SECONDS_PER_BYTE = 2e-6;
static const uint64_t BYTES = (uint64_t)1 << 30, BYTES_PER_CORNER = 256, BYTES_PER_BYTE = 256;

static uint8_t *take_items(gait_gltf *gltf, const gait_draco_stream *stream, gait_gltf_array *array)
{
    uint8_t *bytes = gait_gltf_take(gltf, stream->place, array->count, array->stride);
    array->bytes = bytes;
    return bytes;
}

static bool take_attributes(gait_gltf *gltf, gait_draco_stream *stream)
{
    stream->attributes =
        gait_gltf_take(gltf, stream->place, stream->attribute_count, sizeof *stream->attributes);
    return stream->attributes != NULL;
}

static bool copy_mesh(gait_gltf *gltf, const gait_draco_mesh *mesh, gait_draco_stream *stream)
{
    stream->corners = (gait_gltf_array){.count = gait_draco_corner_count(mesh),
                                        .stride = sizeof(uint32_t),
                                        .component = GAIT_GLTF_UNSIGNED_INT,
                                        .width = 1};
    stream->attribute_count = gait_draco_attribute_count(mesh);
    void *corners = take_items(gltf, stream, &stream->corners);
    if (!corners || !take_attributes(gltf, stream)) return false;
    gait_draco_copy_corners(mesh, corners);
    for (size_t i = 0; i < stream->attribute_count; i++) {
        uint32_t id = stream->attributes[i].id = gait_draco_attribute_id(mesh, i);
        gait_gltf_array values = {0};
        if (!gait_draco_describe(mesh, id, &values)) continue;
        uint8_t *bytes = take_items(gltf, stream, &values);
        if (!bytes) return false;
        if (gait_draco_copy(mesh, id, bytes)) stream->attributes[i].values = values;
    }
    return true;
}

static bool decode(gait_gltf *gltf, gait_draco_stream *stream)
{
    gait_error error;
    gait_draco_mesh *mesh =
        gait_draco_decode(stream->view.bytes, stream->view.size, GAIT_MODEL_MAX_TRIANGLES, &error);
    if (!mesh) {
        gait_importer_report(gltf->importer, error.status, gait_whole_file(gltf->importer),
                             "%s: %s", stream->place, error.message);
    }
    bool good = mesh && copy_mesh(gltf, mesh, stream);
    gait_draco_free(mesh);
    return good;
}

/* One end of the pipe. The same walk over a stream sends it and receives it. */
typedef struct {
    gait_gltf *gltf;
    gait_child *child;
    bool receives, broken;
} stream_pipe;

static bool carry(stream_pipe *pipe, void *bytes, size_t size)
{
    pipe->broken = !(pipe->receives ? gait_child_read(pipe->child, bytes, size)
                                    : gait_child_write(pipe->child, bytes, size));
    return !pipe->broken;
}

/* A pointer that has just been received is the other process's, and says only that it is set. */
static bool carry_items(stream_pipe *pipe, const gait_draco_stream *stream, gait_gltf_array *array)
{
    return !array->bytes || ((!pipe->receives || take_items(pipe->gltf, stream, array)) &&
                             carry(pipe, (uint8_t *)array->bytes, array->count * array->stride));
}

static bool carry_stream(stream_pipe *pipe, gait_draco_stream *stream)
{
    bool good =
        carry(pipe, &stream->corners, sizeof stream->corners) &&
        carry_items(pipe, stream, &stream->corners) &&
        carry(pipe, &stream->attribute_count, sizeof stream->attribute_count) &&
        (!pipe->receives || take_attributes(pipe->gltf, stream)) &&
        carry(pipe, stream->attributes, stream->attribute_count * sizeof *stream->attributes);
    for (size_t i = 0; good && i < stream->attribute_count; i++) {
        good = carry_items(pipe, stream, &stream->attributes[i].values);
    }
    return good;
}

/* Carries the stream if it was decoded, and else the error. */
static bool carry_result(stream_pipe *pipe, gait_draco_stream *stream, bool decoded)
{
    if (!carry(pipe, &decoded, sizeof decoded)) return false;
    if (decoded) return carry_stream(pipe, stream);
    carry(pipe, gait_importer_error(pipe->gltf->importer), sizeof(gait_error));
    return false;
}

typedef struct {
    gait_gltf *gltf;
    gait_draco_stream *streams;
    size_t count;
} draco_job;

static void run_in_child(void *user, gait_child *child)
{
    const draco_job *job = user;
    stream_pipe pipe = {.gltf = job->gltf, .child = child};
    for (size_t i = 0; i < job->count; i++) {
        gait_draco_stream *stream = &job->streams[i];
        if (stream->place && !carry_result(&pipe, stream, decode(job->gltf, stream))) return;
    }
}

static bool receive(stream_pipe *pipe, gait_draco_stream *stream)
{
    while (!gait_child_wait(pipe->child, 0.02)) {
        if (!gait_importer_progress(pipe->gltf->importer, 0.0)) return false;
    }
    return carry_result(pipe, stream, false);
}

bool gait_draco_streams_decode(gait_gltf *gltf, gait_draco_stream *streams, size_t count)
{
    uint64_t corners = 0, size = 0, most = 3 * (uint64_t)GAIT_MODEL_MAX_TRIANGLES;
    for (size_t i = 0; i < count; i++) {
        corners += streams[i].promised_corners;
        size += streams[i].view.size;
    }
    if (corners > most) corners = most;
    double seconds =
        SECONDS + SECONDS_PER_CORNER * (double)corners + SECONDS_PER_BYTE * (double)size;
    stream_pipe pipe = {.gltf = gltf, .receives = true};
    pipe.child = gait_child_start(run_in_child, &(draco_job){gltf, streams, count}, seconds,
                                  BYTES + BYTES_PER_CORNER * corners + BYTES_PER_BYTE * size);

    const gait_draco_stream *failed = NULL;
    for (size_t i = 0; i < count && !failed; i++) {
        if (!streams[i].place) continue;
        if (!(pipe.child ? receive(&pipe, &streams[i]) : decode(gltf, &streams[i])))
            failed = &streams[i];
    }
    bool late = pipe.child && gait_child_end(pipe.child);
    if (!failed || !pipe.broken) return !failed;
    return gait_gltf_refuse(gltf, "%s: its Draco data is damaged: %s", failed->place,
                            late ? "Draco ran out of time on it" : "Draco crashed on it");
}
