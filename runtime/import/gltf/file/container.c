#include "import/gltf/file/container.h"

#include "base/memory/bytes.h"
#include "base/text/encoding.h"
#include "base/text/scan.h"
#include "import/common/side_files.h"
#include <errno.h>

enum { GLB_HEADER = 12, CHUNK_HEADER = 8 };

static size_t word_at(const gait_text *file, size_t at)
{
    return (size_t)gait_bytes_get(file->bytes + at, 4);
}

static bool parse_json(gait_gltf *gltf, const char *bytes, size_t size, bool has_lines)
{
    gait_file_place place = gait_at_line(gltf->importer, has_lines);
    while (size > 0 && gait_ends_word(bytes[size - 1])) size--; /* some pad with zeros */
    json_error_t fault;
    errno = 0;
    gltf->root = json_loadb(bytes, size, JSON_ALLOW_NUL, &fault);
    if (!gltf->root && errno == ENOMEM) return gait_refuse_memory(gltf->importer);
    if (!gltf->root) {
        if (has_lines && !gait_text_check_zeros(place.path, 1, bytes, size,
                                                gait_importer_error(gltf->importer))) {
            return false;
        }
        if (has_lines && fault.line > 0) place.line = (uint32_t)fault.line;
        const char *cause = json_error_code(&fault) == json_error_premature_end_of_input
                                ? "is cut short"
                                : "is not a glTF file, or is damaged";
        return gait_refuse(gltf->importer, place, "%s: at byte %d of its JSON, %s", cause,
                           fault.position, fault.text);
    }
    const char *version = gait_gltf_text(json_object_get(gltf->root, "asset"), "version");
    if (!*version) return gait_gltf_refuse(gltf, "is JSON, but not glTF: it has no asset.version");
    return *version == '2' ||
           gait_gltf_refuse(gltf, "is glTF %.10s; export it as glTF 2.0", version);
}

static bool parse_chunk(gait_gltf *gltf, const char *bytes, size_t size)
{
    gait_text text = {0};
    gait_text_decode(bytes, size, &text);
    bool parsed = text.failed ? gait_refuse_memory(gltf->importer)
                              : parse_json(gltf, text.bytes, text.size, false);
    gait_text_free(&text);
    return parsed;
}

/* Leaves only the binary chunk in `file`, or nothing. */
static bool parse_glb(gait_gltf *gltf, gait_text *file)
{
    size_t whole = file->size >= GLB_HEADER ? word_at(file, 8) : 0;
    if (file->size < GLB_HEADER + CHUNK_HEADER || file->size < whole) {
        return gait_gltf_refuse(gltf, "is cut short at byte %zu; its header promises %zu",
                                file->size, whole);
    }
    if (word_at(file, 4) != 2) {
        return gait_gltf_refuse(gltf, "is GLB version %zu; export it as glTF 2.0",
                                word_at(file, 4));
    }
    size_t at = GLB_HEADER + CHUNK_HEADER, size = word_at(file, GLB_HEADER);
    if (memcmp(file->bytes + at - 4, "JSON", 4) != 0 || size > file->size - at) {
        return gait_gltf_refuse(
            gltf, "is damaged: the chunk at byte 12 is not JSON, or overruns the file");
    }
    if (!parse_chunk(gltf, file->bytes + at, size)) return false;

    at += (size + 3) / 4 * 4 + CHUNK_HEADER;
    bool has_binary = at <= file->size && memcmp(file->bytes + at - 4, "BIN", 4) == 0;
    size = has_binary ? word_at(file, at - CHUNK_HEADER) : 0;
    if (has_binary && size > file->size - at) {
        return gait_gltf_refuse(gltf, "is cut short at byte %zu, inside its binary chunk",
                                file->size);
    }
    if (has_binary) memmove(file->bytes, file->bytes + at, size);
    file->size = size;
    return true;
}

bool gait_gltf_parse(gait_gltf *gltf, gait_text *file)
{
    if (file->size >= 4 && memcmp(file->bytes, "glTF", 4) == 0) return parse_glb(gltf, file);
    bool parsed = gait_side_file_decode(gltf->importer, file) &&
                  parse_json(gltf, file->bytes, file->size, true);
    file->size = 0;
    return parsed;
}
