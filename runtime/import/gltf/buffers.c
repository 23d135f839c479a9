#include "import/gltf/buffers.h"

#include "base/text/scan.h"
#include "import/common/side_files.h"

static int base64_value(char c)
{
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (gait_is_digit(c)) return c - '0' + 52;
    if (c == '+' || c == '/') return c == '+' ? 62 : 63;
    return -1;
}

static bool decode_data_uri(const char *uri, gait_text *out)
{
    const char *start = strstr(uri, ";base64,");
    if (!start) return false;
    start += strlen(";base64,");
    gait_text_add(out, start, strlen(start)); /* room enough, to be written over */
    out->size = 0;
    unsigned bits = 0, count = 0;
    for (const char *at = start; *at && *at != '=' && !out->failed; at++) {
        int value = base64_value(*at);
        if (value < 0) return false;
        bits = (bits << 6 | (unsigned)value) & 0xfff;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        out->bytes[out->size++] = (char)(bits >> count);
    }
    return true;
}

static bool read_contents(gait_gltf *gltf, size_t index, const char *uri, gait_text *contents)
{
    gait_importer *importer = gltf->importer;
    if (gait_starts_with(uri, "data:")) {
        return (decode_data_uri(uri, contents) ||
                gait_gltf_refuse(gltf, "buffers[%zu]: its data is not valid base64", index)) &&
               (!contents->failed || gait_refuse_memory(importer));
    }
    gait_path path;
    if (!gait_side_file_find(importer, gait_importer_path(importer), uri, &path)) {
        return gait_gltf_refuse(gltf, "buffers[%zu]: the file '%.200s' is missing", index, uri);
    }
    return gait_side_file_read(importer, path.text, contents, gait_importer_error(importer));
}

static bool add_buffer(gait_gltf *gltf, size_t index, json_t *buffer, gait_text *contents)
{
    const char *uri = gait_gltf_text(buffer, "uri");
    if (*uri && !read_contents(gltf, index, uri, contents)) return false;
    int64_t size = gait_gltf_number(buffer, "byteLength", -1);
    if (size < 0)
        return gait_gltf_refuse(gltf, "buffers[%zu]: byteLength is missing or wrong", index);
    if ((size_t)size > contents->size) {
        bool is_file = *uri && !gait_starts_with(uri, "data:");
        return gait_gltf_refuse(gltf, "buffers[%zu]: %.200s is cut short, at byte %zu of %lld",
                                index, is_file ? uri : "its data", contents->size, (long long)size);
    }
    contents->size = (size_t)size;

    char name[32];
    snprintf(name, sizeof name, "buffer%zu.bin", index);
    return (gait_file_set_add(&gltf->files, name, contents) &&
            json_object_set_new(buffer, "uri", json_string(name)) == 0) ||
           gait_refuse_memory(gltf->importer);
}

bool gait_gltf_read_buffers(gait_gltf *gltf, gait_text *binary)
{
    const json_t *buffers = json_object_get(gltf->root, "buffers");
    for (size_t i = 0; i < json_array_size(buffers); i++) {
        json_t *buffer = json_array_get(buffers, i);
        gait_text contents = {0};
        bool is_binary_chunk = i == 0 && !*gait_gltf_text(buffer, "uri");
        bool added = add_buffer(gltf, i, buffer, is_binary_chunk ? binary : &contents);
        gait_text_free(&contents);
        if (!added) return false;
    }
    return true;
}

/* Adds an item to one of the document's lists, and returns its index or -1. */
static json_int_t append(gait_gltf *gltf, const char *list, json_t *item)
{
    json_t *items = json_object_get(gltf->root, list);
    return json_array_append_new(items, item) == 0 ? (json_int_t)json_array_size(items) - 1 : -1;
}

int64_t gait_gltf_add_view(gait_gltf *gltf, gait_text *bytes)
{
    char name[32];
    snprintf(name, sizeof name, "buffer%zu.bin", gltf->files.contents.count);
    json_int_t size = (json_int_t)bytes->size;
    bool filled = !bytes->failed;
    if (!gait_file_set_add(&gltf->files, name, bytes) || !filled) return -1;

    json_int_t buffer =
        append(gltf, "buffers", json_pack("{s:s, s:I}", "uri", name, "byteLength", size));
    if (buffer < 0) return -1;
    return append(gltf, "bufferViews",
                  json_pack("{s:I, s:I}", "buffer", buffer, "byteLength", size));
}

int64_t gait_gltf_add_floats(gait_gltf *gltf, gait_text *floats, const char *type, int64_t count)
{
    json_int_t view = gait_gltf_add_view(gltf, floats);
    if (view < 0) return -1;
    return append(gltf, "accessors",
                  json_pack("{s:I, s:i, s:I, s:s}", "bufferView", view, "componentType",
                            GAIT_GLTF_FLOAT, "count", (json_int_t)count, "type", type));
}
