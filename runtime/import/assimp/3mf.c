#include "import/assimp/3mf.h"

#include "base/system/system.h"
#include "base/text/scan.h"
#include "base/text/text.h"
#include <minizip/unzip.h>

static const struct {
    const char *name;
    double metres;
} UNITS[] = {
    {"micron", 1e-6}, {"centimeter", 0.01}, {"inch", 0.0254}, {"foot", 0.3048}, {"meter", 1.0}};

/* minizip's own would stop at Windows' limit on a path's length. */
static void *open_archive(void *user, const void *path, int mode)
{
    (void)user, (void)mode;
    return gait_file_open(path, "rb");
}

/* Reads the start of the archive's model. A fault is left for assimp to report. */
static void read_start(const char *path, char *start, unsigned size)
{
    zlib_filefunc64_def calls;
    fill_fopen64_filefunc(&calls);
    calls.zopen64_file = open_archive;
    unzFile archive = unzOpen2_64(path, &calls);
    if (!archive) return;
    for (int status = unzGoToFirstFile(archive); status == UNZ_OK;
         status = unzGoToNextFile(archive)) {
        char name[512] = "";
        unzGetCurrentFileInfo64(archive, NULL, name, sizeof name - 1, NULL, 0, NULL, 0);
        if (!gait_ends_with(name, ".model") || unzOpenCurrentFile(archive) != UNZ_OK) continue;
        unzReadCurrentFile(archive, start, size);
        break;
    }
    unzClose(archive);
}

static double unit_of(const char *path)
{
    char start[8192] = "";
    read_start(path, start, sizeof start - 1);
    char *tag = strstr(start, "<model");
    if (tag) tag[strcspn(tag, ">")] = '\0';
    const char *value = tag ? strstr(tag, "unit=") : NULL;
    for (size_t i = 0; value && value[5] && i < GAIT_COUNT(UNITS); i++) {
        if (gait_starts_with(value + 6, UNITS[i].name)) return UNITS[i].metres;
    }
    return 0.001;
}

void gait_set_3mf_axes(gait_importer *importer)
{
    const gait_model_options *options = gait_importer_options(importer);
    double unit = options->scale * unit_of(gait_importer_path(importer));
    gait_importer_set_axes(importer, (gait_file_axes){options->up != GAIT_UP_Y, unit});
}
