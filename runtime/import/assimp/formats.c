#include "import/assimp/formats.h"

#include "base/text/encoding.h"
#include "import/assimp/ply.h"
#include "import/assimp/read.h"
#include "import/common/side_files.h"

enum { STL_HEADER = 80, STL_COUNT = 4, STL_TRIANGLE = 50 };

/* Its header may hold anything, even a byte-order mark, so only its size tells. */
static bool is_binary_stl(const gait_text *file)
{
    if (file->size < STL_HEADER + STL_COUNT) return false;
    const uint8_t *b = (const uint8_t *)file->bytes + STL_HEADER;
    uint64_t count = b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24;
    return file->size == STL_HEADER + STL_COUNT + STL_TRIANGLE * count;
}

/* The binary forms of these start with a word, which no mark can be mistaken for. */
static bool may_be_text(const char *name, const gait_text *file)
{
    static const char *const ENDINGS[] = {".dae", ".off", ".ac", ".fbx", ".ply", ".x"};
    for (size_t i = 0; i < GAIT_COUNT(ENDINGS); i++) {
        if (gait_ends_with(name, ENDINGS[i])) return true;
    }
    return gait_ends_with(name, ".stl") && !is_binary_stl(file);
}

bool gait_read_other(gait_importer *importer)
{
    gait_text contents;
    if (!gait_side_file_read(importer, gait_importer_path(importer), &contents,
                             gait_importer_error(importer)))
        return false;
    const char *name = gait_path_name(gait_importer_path(importer));
    bool is_text = may_be_text(name, &contents);
    bool good = !is_text || gait_side_file_decode(importer, &contents);

    /* Binary data may follow that word, so only a zero within it can be blamed for a failure. */
    char start[4] = {0};
    size_t start_size = good && is_text && contents.size >= sizeof start ? sizeof start : 0;
    if (start_size > 0) memcpy(start, contents.bytes, start_size);

    gait_file_set files = {0};
    good = good && (!gait_ends_with(name, ".ply") || gait_check_ply(importer, &contents)) &&
           (gait_file_set_add(&files, name, &contents) || gait_refuse_memory(importer)) &&
           gait_assimp_read(importer, (gait_assimp_input){.files = &files, .name = name});
    bool is_blank_header = memcmp(start, "\0\0\0\0", sizeof start) == 0; /* a cut binary STL's */
    if (!good && !is_blank_header) {
        gait_text_check_zeros(gait_importer_path(importer), 1, start, start_size,
                              gait_importer_error(importer));
    }
    gait_text_free(&contents);
    gait_file_set_free(&files);
    return good;
}
