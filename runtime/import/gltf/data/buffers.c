#include "import/gltf/data/buffers.h"

#include "import/common/side_files.h"
#include "import/gltf/data/meshopt.h"
#include "import/gltf/file/data_uri.h"
#include <stdio.h>

enum { MAX_STRIDE = 252 };

static const json_t *meshopt_of(const json_t *object)
{
    const json_t *packing = gait_gltf_extension(object, "KHR_meshopt_compression");
    return packing ? packing : gait_gltf_extension(object, "EXT_meshopt_compression");
}

/* A fallback holds what is also there compressed, so it may be missing. */
static bool read_uri(gait_gltf *gltf, size_t index, const char *uri, bool is_fallback,
                     gait_text *contents)
{
    gait_importer *importer = gltf->importer;
    if (gait_is_data_uri(uri)) {
        return (gait_data_uri_decode(uri, contents) ||
                gait_gltf_refuse(gltf, "buffers[%zu]: its data is not valid base64", index)) &&
               (!contents->failed || gait_refuse_memory(importer));
    }
    gait_path path;
    if (!gait_side_file_find(importer, gait_importer_path(importer), uri, &path)) {
        return is_fallback ||
               gait_gltf_refuse(gltf, "buffers[%zu]: the file '%.200s' is missing", index, uri);
    }
    /* One large file could be named any number of times. */
    return gait_side_file_read(importer, path.text, contents, gait_importer_error(importer)) &&
           gait_gltf_count_unpacked(gltf, "buffers", contents->size);
}

static bool read_buffer(gait_gltf *gltf, size_t index, const gait_text *binary, gait_gltf_view *out)
{
    const json_t *buffer = gait_gltf_item(gltf, "buffers", (int64_t)index);
    const char *uri = gait_gltf_text(buffer, "uri");
    bool is_fallback = json_is_true(json_object_get(meshopt_of(buffer), "fallback"));
    int64_t size = gait_gltf_number(buffer, "byteLength", GAIT_GLTF_ABSENT);
    if (size < 0)
        return gait_gltf_refuse(gltf, "buffers[%zu]: byteLength is missing or wrong", index);

    gait_text contents = {0};
    if (*uri) {
        bool read = read_uri(gltf, index, uri, is_fallback, &contents);
        contents.bytes = gait_pool_adopt(&gltf->scratch, contents.bytes, contents.size);
        if (!read) return false;
        if (gltf->scratch.failed) return gait_refuse_memory(gltf->importer);
    } else if (index == 0 && !is_fallback) {
        contents = *binary;
    }
    if (contents.size == 0 && (is_fallback || (!*uri && index > 0))) return true;
    if ((uint64_t)size > contents.size) {
        return gait_gltf_refuse(gltf, "buffers[%zu]: %.200s is cut short, at byte %zu of %lld",
                                index, *uri && !gait_is_data_uri(uri) ? uri : "its data",
                                contents.size, (long long)size);
    }
    *out = (gait_gltf_view){(const uint8_t *)contents.bytes, (size_t)size, 0};
    return true;
}

bool gait_gltf_read_buffers(gait_gltf *gltf, const gait_text *binary, gait_gltf_buffers *out)
{
    out->gltf = gltf;
    out->buffers = gait_gltf_take_for(gltf, "buffers", sizeof *out->buffers);
    out->views = out->buffers ? gait_gltf_take_for(gltf, "bufferViews", sizeof *out->views) : NULL;
    if (!out->views) return false;
    for (size_t i = 0; gait_gltf_item(gltf, "buffers", (int64_t)i); i++) {
        if (!read_buffer(gltf, i, binary, &out->buffers[i])) return false;
    }
    return true;
}

static const gait_gltf_view *buffer_of(const gait_gltf_buffers *buffers, const json_t *range)
{
    int64_t index = gait_gltf_number(range, "buffer", GAIT_GLTF_ABSENT);
    return gait_gltf_item(buffers->gltf, "buffers", index) ? &buffers->buffers[index] : NULL;
}

static bool find_range(gait_gltf_buffers *buffers, const char *place, const json_t *range,
                       gait_gltf_view *out)
{
    gait_gltf *gltf = buffers->gltf;
    const gait_gltf_view *buffer = buffer_of(buffers, range);
    int64_t offset = gait_gltf_number(range, "byteOffset", 0);
    int64_t size = gait_gltf_number(range, "byteLength", GAIT_GLTF_ABSENT);
    if (!buffer || offset < 0 || size < 0) {
        return gait_gltf_refuse(gltf, "%s: its buffer, offset or length is wrong", place);
    }
    if (!buffer->bytes) return gait_gltf_refuse(gltf, "%s: its buffer has no data", place);
    if ((uint64_t)(offset + size) > buffer->size) {
        return gait_gltf_refuse(gltf, "%s: ends at byte %lld, past its buffer's %zu", place,
                                (long long)(offset + size), buffer->size);
    }
    *out = (gait_gltf_view){buffer->bytes + offset, (size_t)size, 0};
    return true;
}

static bool decompress(gait_gltf_buffers *buffers, const char *place, const json_t *packing,
                       gait_gltf_view *out)
{
    gait_gltf *gltf = buffers->gltf;
    gait_gltf_view packed;
    if (!find_range(buffers, place, packing, &packed)) return false;
    int64_t count = gait_gltf_number(packing, "count", GAIT_GLTF_ABSENT);
    int64_t stride = gait_gltf_number(packing, "byteStride", GAIT_GLTF_ABSENT);
    gait_meshopt_stream stream = {packed.bytes,
                                  packed.size,
                                  (size_t)count,
                                  (size_t)stride,
                                  gait_gltf_text(packing, "mode"),
                                  gait_gltf_text(packing, "filter")};
    if (count < 0 || stride < 0 || !gait_meshopt_is_possible(&stream)) {
        return gait_gltf_refuse(gltf, "%s: its meshopt count, stride, mode or filter is wrong",
                                place);
    }
    uint8_t *bytes = gait_gltf_take(gltf, place, stream.count, stream.stride);
    if (!bytes) return false;
    if (!gait_meshopt_decode(&stream, bytes)) {
        return gait_gltf_refuse(gltf, "%s: its meshopt data is damaged", place);
    }
    *out = (gait_gltf_view){bytes, stream.count * stream.stride, 0};
    return true;
}

static bool read_view(gait_gltf_buffers *buffers, int64_t index, gait_gltf_view *out)
{
    char place[40];
    snprintf(place, sizeof place, "bufferViews[%lld]", (long long)index);
    const json_t *view = gait_gltf_item(buffers->gltf, "bufferViews", index);
    int64_t stride = gait_gltf_number(view, "byteStride", 0);
    if (stride < 0 || stride > MAX_STRIDE) {
        return gait_gltf_refuse(buffers->gltf, "%s: its stride is wrong", place);
    }
    const gait_gltf_view *plain = buffer_of(buffers, view);
    const json_t *packing = plain && plain->bytes ? NULL : meshopt_of(view);
    bool good =
        packing ? decompress(buffers, place, packing, out) : find_range(buffers, place, view, out);
    out->stride = (size_t)stride;
    return good;
}

bool gait_gltf_view_of(gait_gltf_buffers *buffers, const char *place, const json_t *object,
                       gait_gltf_view *out)
{
    int64_t index = gait_gltf_number(object, "bufferView", GAIT_GLTF_ABSENT);
    if (!gait_gltf_item(buffers->gltf, "bufferViews", index)) {
        return gait_gltf_refuse(buffers->gltf, "%s: names a bufferView that is not there", place);
    }
    gait_gltf_view *view = &buffers->views[index];
    if (!view->bytes && !read_view(buffers, index, view)) return false;
    *out = *view;
    return true;
}
