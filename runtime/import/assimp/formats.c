#include "import/assimp/formats.h"

#include "base/text/encoding.h"
#include "import/assimp/3mf.h"
#include "import/assimp/checks/checks.h"
#include "import/assimp/collada.h"
#include "import/assimp/read.h"
#include "import/common/side_files.h"
#include "import/fbx/clips.h"

/* The binary forms of these start with a word, which no mark can be mistaken for. */
static bool may_be_text(const char *name, const gait_text *file)
{
    static const char *const ENDINGS[] = {".dae", ".off", ".ac", ".fbx", ".ply", ".x"};
    for (size_t i = 0; i < GAIT_COUNT(ENDINGS); i++) {
        if (gait_ends_with(name, ENDINGS[i])) return true;
    }
    return gait_ends_with(name, ".stl") && !gait_is_binary_stl(file);
}

static bool has_geometry(const gait_fbx_document *document)
{
    for (size_t i = 0; i < document->objects.count; i++) {
        if (gait_fbx_is(&document->objects.items[i], "Geometry")) return true;
    }
    return false;
}

static bool read_fbx(gait_importer *importer, gait_text *contents)
{
    gait_fbx_document document;
    bool good = gait_fbx_document_read(&document, importer, contents);
    if (good && (gait_importer_options(importer)->skips_meshes || !has_geometry(&document))) {
        gait_fbx_skeleton skeleton;
        good = gait_fbx_skeleton_read(&skeleton, &document) && gait_fbx_add_clips(&skeleton);
        gait_fbx_skeleton_free(&skeleton);
    } else if (good) {
        if (gait_importer_options(importer)->figure) gait_fbx_hide_takes(&document, contents);
        good = gait_assimp_read(importer, contents, &document);
    }
    gait_fbx_document_free(&document);
    return good;
}

static bool read_contents(gait_importer *importer, const char *name, gait_text *contents)
{
    static const struct {
        const char *ending;
        bool (*check)(gait_importer *importer, const gait_text *file);
    } CHECKS[] = {{".ac", gait_check_ac},
                  {".lwo", gait_check_lwo},
                  {".off", gait_check_off},
                  {".ply", gait_check_ply},
                  {".stl", gait_check_stl}};
    for (size_t i = 0; i < GAIT_COUNT(CHECKS); i++) {
        if (gait_ends_with(name, CHECKS[i].ending) && !CHECKS[i].check(importer, contents))
            return false;
    }
    if (gait_ends_with(name, ".fbx")) return read_fbx(importer, contents);
    if (gait_ends_with(name, ".dae") && !gait_prepare_collada(importer, contents)) return false;
    if (gait_ends_with(name, ".3mf")) gait_set_3mf_axes(importer);
    return gait_assimp_read(importer, contents, NULL);
}

bool gait_read_with_assimp(gait_importer *importer)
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

    /* Some versions of assimp would guess an encoding, so only an STL may start with a zero. */
    bool is_stl = gait_ends_with(name, ".stl");
    good = good && (is_stl || !memchr(start, '\0', start_size)) &&
           read_contents(importer, name, &contents);
    bool is_blank_header = is_stl && memcmp(start, "\0\0\0\0", sizeof start) == 0; /* a cut one's */
    if (!good && !is_blank_header) {
        gait_text_check_zeros(gait_importer_path(importer), 1, start, start_size,
                              gait_importer_error(importer));
    }
    gait_text_free(&contents);
    return good;
}
