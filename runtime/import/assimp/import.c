#include "import/assimp/import.h"

#include "base/text/scan.h"
#include "import/common/side_files.h"
#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <stdlib.h>

/* Joining vertices and smoothing normals would take several times as long as all the rest. */
static const unsigned STEPS = aiProcess_Triangulate | aiProcess_GlobalScale;

bool gait_file_set_add(gait_file_set *files, const char *name, gait_text *contents)
{
    bool added = gait_array_reserve(NULL, &files->contents, files->contents.count + 1) &&
                 gait_names_add(&files->names, name) >= 0;
    if (added) files->contents.items[files->contents.count++] = *contents;
    if (!added) gait_text_free(contents);
    *contents = (gait_text){0};
    return added;
}

void gait_file_set_free(gait_file_set *files)
{
    for (size_t i = 0; i < files->contents.count; i++) gait_text_free(&files->contents.items[i]);
    gait_array_free(NULL, &files->contents);
    gait_names_free(&files->names);
}

typedef struct {
    struct aiFileIO calls; /* first, so that assimp's pointer to it is ours too */
    gait_importer *importer;
    gait_file_set *files;
} assimp_io;

typedef struct {
    struct aiFile calls; /* likewise */
    const char *bytes;
    size_t size, at;
} memory_file;

static size_t read_stream(struct aiFile *file, char *out, size_t size, size_t count)
{
    memory_file *s = (memory_file *)file;
    size_t left = size > 0 ? (s->size - s->at) / size : 0;
    if (count > left) count = left;
    if (count > 0) memcpy(out, s->bytes + s->at, size * count);
    s->at += size * count;
    return count;
}

static size_t tell_stream(struct aiFile *file)
{
    return ((memory_file *)file)->at;
}

static size_t measure_stream(struct aiFile *file)
{
    return ((memory_file *)file)->size;
}

static aiReturn seek_stream(struct aiFile *file, size_t offset, enum aiOrigin origin)
{
    memory_file *s = (memory_file *)file;
    size_t from = origin == aiOrigin_CUR ? s->at : 0;
    size_t to = origin == aiOrigin_END ? s->size + offset : from + offset;
    if (to > s->size) return aiReturn_FAILURE;
    s->at = to;
    return aiReturn_SUCCESS;
}

static int32_t find_file(assimp_io *s, const char *name)
{
    if (gait_starts_with(name, "./")) name += 2;
    int32_t number = gait_names_find(&s->files->names, name);
    if (number >= 0) return number;

    gait_path path;
    gait_text contents;
    if (!gait_side_file_find(s->importer, gait_importer_path(s->importer), name, &path) ||
        !gait_side_file_read(s->importer, path.text, &contents, NULL)) {
        return -1;
    }
    if (gait_file_set_add(s->files, name, &contents)) return (int32_t)s->files->contents.count - 1;
    gait_importer_note_memory(s->importer, true);
    return -1;
}

static struct aiFile *open_stream(struct aiFileIO *calls, const char *name, const char *mode)
{
    assimp_io *s = (assimp_io *)calls;
    int32_t number = *mode == 'r' ? find_file(s, name) : -1;
    memory_file *opened = number >= 0 ? malloc(sizeof *opened) : NULL;
    gait_importer_note_memory(s->importer, number >= 0 && !opened);
    if (!opened) return NULL;
    *opened = (memory_file){
        .calls = {.ReadProc = read_stream,
                  .TellProc = tell_stream,
                  .FileSizeProc = measure_stream,
                  .SeekProc = seek_stream},
        .bytes = s->files->contents.items[number].bytes,
        .size = s->files->contents.items[number].size,
    };
    return &opened->calls;
}

static void close_stream(struct aiFileIO *calls, struct aiFile *file)
{
    (void)calls;
    free(file);
}

const struct aiScene *gait_assimp_import(gait_importer *importer, gait_file_set *files,
                                         const char *name)
{
    assimp_io s = {{open_stream, close_stream, NULL}, importer, files};
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    if (gait_importer_options(importer)->figure) {
        /* import/fbx reads the pivots itself, so assimp must add no nodes for them. */
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
    }
    const struct aiScene *scene = aiImportFileExWithProperties(name, STEPS, &s.calls, settings);
    aiReleasePropertyStore(settings);
    if (scene && scene->mRootNode) return scene;

    const char *cause = scene ? "it has no nodes" : aiGetErrorString();
    gait_importer_note_memory(importer, strstr(cause, "bad_alloc") != NULL);
    gait_importer_report(importer, GAIT_ERROR_FILE, gait_whole_file(importer),
                         "cannot be read; assimp says: %.300s", cause);
    aiReleaseImport(scene);
    return NULL;
}
