#include "import/gltf/data/draco_streams.h"

#include "base/system/child.h"
#include "import/gltf/data/draco.h"
#include <string.h>

/* The child's allowances grow with the streams, and are many times what sound ones need. */
static const double SECONDS = 1.0, SECONDS_PER_CORNER = 3e-6, SECONDS_PER_BYTE = 2e-6;
static const uint64_t BYTES = (uint64_t)1 << 30, BYTES_PER_CORNER = 256, BYTES_PER_BYTE = 256;

/* Where streams are put: in the document's scratch memory or, in the child, in a pool. The same
 * walk over a stream sends it from the child and receives it. */
typedef struct {
    gait_gltf *gltf; /* NULL in the child */
    gait_pool pool;
    gait_child *child;
    gait_error error; /* Draco's, if the failure was not the document's */
    bool broken;      /* the pipe */
} decoder;

static void *take(decoder *d, const gait_draco_stream *stream, size_t count, size_t size)
{
    if (d->gltf) return gait_gltf_take(d->gltf, stream->place, count, size);
    void *block = count < SIZE_MAX / size ? gait_pool_take(&d->pool, count * size + 1) : NULL;
    if (!block) gait_fail_memory(&d->error);
    return block;
}

static uint8_t *take_items(decoder *d, const gait_draco_stream *stream, gait_gltf_array *array)
{
    uint8_t *bytes = take(d, stream, array->count, array->stride);
    array->bytes = bytes;
    return bytes;
}

static bool take_attributes(decoder *d, gait_draco_stream *stream)
{
    stream->attributes = take(d, stream, stream->attribute_count, sizeof *stream->attributes);
    return stream->attributes != NULL;
}

static bool copy_mesh(decoder *d, const gait_draco_mesh *mesh, gait_draco_stream *stream)
{
    stream->corners = (gait_gltf_array){.count = gait_draco_corner_count(mesh),
                                        .stride = sizeof(uint32_t),
                                        .component = GAIT_GLTF_UNSIGNED_INT,
                                        .width = 1};
    stream->attribute_count = gait_draco_attribute_count(mesh);
    void *corners = take_items(d, stream, &stream->corners);
    if (!corners || !take_attributes(d, stream)) return false;
    gait_draco_copy_corners(mesh, corners);
    for (size_t i = 0; i < stream->attribute_count; i++) {
        uint32_t id = stream->attributes[i].id = gait_draco_attribute_id(mesh, i);
        gait_gltf_array values = {0};
        if (!gait_draco_describe(mesh, id, &values)) continue;
        uint8_t *bytes = take_items(d, stream, &values);
        if (!bytes) return false;
        if (gait_draco_copy(mesh, id, bytes)) stream->attributes[i].values = values;
    }
    return true;
}

static bool decode(decoder *d, gait_draco_stream *stream)
{
    gait_draco_mesh *mesh = gait_draco_decode(stream->view.bytes, stream->view.size,
                                              GAIT_MODEL_MAX_TRIANGLES, &d->error);
    bool good = mesh && copy_mesh(d, mesh, stream);
    gait_draco_free(mesh);
    return good;
}

static bool carry(decoder *d, void *bytes, size_t size)
{
    d->broken = !(d->gltf ? gait_child_read(d->child, bytes, size)
                          : gait_child_write(d->child, bytes, size));
    return !d->broken;
}

/* A pointer that has just been received is the other process's, and says only that it is set. */
static bool carry_items(decoder *d, const gait_draco_stream *stream, gait_gltf_array *array)
{
    return !array->bytes || ((!d->gltf || take_items(d, stream, array)) &&
                             carry(d, (uint8_t *)array->bytes, array->count * array->stride));
}

static bool carry_stream(decoder *d, gait_draco_stream *stream)
{
    bool good = carry(d, &stream->corners, sizeof stream->corners) &&
                carry_items(d, stream, &stream->corners) &&
                carry(d, &stream->attribute_count, sizeof stream->attribute_count) &&
                (!d->gltf || take_attributes(d, stream)) &&
                carry(d, stream->attributes, stream->attribute_count * sizeof *stream->attributes);
    for (size_t i = 0; good && i < stream->attribute_count; i++) {
        good = carry_items(d, stream, &stream->attributes[i].values);
    }
    return good;
}

/* Carries the stream if it was decoded, and else the error. */
static bool carry_result(decoder *d, gait_draco_stream *stream, bool decoded)
{
    if (!carry(d, &decoded, sizeof decoded)) return false;
    if (decoded) return carry_stream(d, stream);
    carry(d, &d->error, sizeof d->error);
    return false;
}

/* The request is each stream's size, and then its bytes. */
void gait_draco_decode_in_child(gait_child *child, const void *request, size_t size)
{
    decoder d = {.child = child};
    bool good = true;
    for (const uint8_t *next = request, *end = next + size; good && next < end;) {
        gait_draco_stream stream = {.view.bytes = next + sizeof(size_t)};
        memcpy(&stream.view.size, next, sizeof(size_t));
        next = stream.view.bytes + stream.view.size;
        good = carry_result(&d, &stream, decode(&d, &stream));
        gait_pool_free(&d.pool);
    }
}

static gait_child *start_child(const gait_draco_stream *streams, size_t count)
{
    gait_text request = {0};
    uint64_t corners = 0, most = 3 * (uint64_t)GAIT_MODEL_MAX_TRIANGLES;
    for (size_t i = 0; i < count; i++) {
        if (!streams[i].place) continue;
        corners += streams[i].promised_corners;
        gait_text_add(&request, &streams[i].view.size, sizeof(size_t));
        gait_text_add(&request, streams[i].view.bytes, streams[i].view.size);
    }
    if (corners > most) corners = most;
    double seconds =
        SECONDS + SECONDS_PER_CORNER * (double)corners + SECONDS_PER_BYTE * (double)request.size;
    uint64_t bytes = BYTES + BYTES_PER_CORNER * corners + BYTES_PER_BYTE * request.size;
    gait_child *child = request.failed || request.size == 0
                            ? NULL
                            : gait_child_start(gait_draco_decode_in_child, request.bytes,
                                               request.size, seconds, bytes);
    gait_text_free(&request);
    return child;
}

static bool receive(decoder *d, gait_draco_stream *stream)
{
    while (!gait_child_wait(d->child, 0.02)) {
        if (!gait_importer_progress(d->gltf->importer, 0.0)) return false;
    }
    return carry_result(d, stream, false);
}

bool gait_draco_streams_decode(gait_gltf *gltf, gait_draco_stream *streams, size_t count)
{
    decoder d = {.gltf = gltf, .child = start_child(streams, count)};
    const gait_draco_stream *failed = NULL;
    for (size_t i = 0; i < count && !failed; i++) {
        if (streams[i].place && !(d.child ? receive : decode)(&d, &streams[i]))
            failed = &streams[i];
    }
    bool late = d.child && gait_child_end(d.child);
    if (!failed) return true;
    if (d.error.status != GAIT_OK) {
        gait_importer_report(gltf->importer, d.error.status, gait_whole_file(gltf->importer),
                             "%s: %s", failed->place, d.error.message);
    }
    if (!d.broken) return false;
    return gait_gltf_refuse(gltf, "%s: its Draco data is damaged: %s", failed->place,
                            late ? "Draco ran out of time on it" : "Draco crashed on it");
}
