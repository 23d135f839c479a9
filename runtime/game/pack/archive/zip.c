#include "game/pack/archive/zip.h"

#include "base/system/system.h"
#include <minizip/unzip.h>
#include <minizip/zip.h>

enum { MADE_ON_UNIX = 3 << 8, NAMES_ARE_UTF8 = 1 << 11, MEMORY_LEVEL = 8 };

static bool read_entry(unzFile zip, const char *path, gait_archive *archive, gait_error *error)
{
    unz_file_info64 info;
    gait_path name = {""};
    if (unzGetCurrentFileInfo64(zip, &info, name.text, sizeof name.text - 1, NULL, 0, NULL, 0) !=
        UNZ_OK) {
        return gait_fail(error, GAIT_ERROR_FILE, "%s: this zip is damaged", path);
    }
    if (gait_ends_with(name.text, "/")) return true;
    if (!gait_archive_has_room(archive, path, info.uncompressed_size, error)) return false;

    gait_text bytes = {0};
    if (!gait_text_reserve(&bytes, (size_t)info.uncompressed_size)) return gait_fail_memory(error);
    bytes.size = (size_t)info.uncompressed_size;
    if (unzOpenCurrentFile(zip) == UNZ_OK &&
        unzReadCurrentFile(zip, bytes.bytes, (unsigned)bytes.size) == (int)bytes.size &&
        unzCloseCurrentFile(zip) == UNZ_OK) {
        return gait_archive_add(archive, name.text, &bytes, (info.external_fa >> 16) & 0100, error);
    }
    gait_text_free(&bytes);
    return gait_fail(error, GAIT_ERROR_FILE, "%s: %s is damaged", path, name.text);
}

bool gait_zip_read(const char *path, gait_archive *archive, gait_error *error)
{
    unzFile zip = unzOpen64(path);
    if (!zip) return gait_fail(error, GAIT_ERROR_FILE, "%s: is not a whole zip file", path);
    int status = unzGoToFirstFile(zip);
    while (status == UNZ_OK && read_entry(zip, path, archive, error)) status = unzGoToNextFile(zip);
    unzClose(zip);
    if (status == UNZ_OK) return false;
    return status == UNZ_END_OF_LIST_OF_FILE ||
           gait_fail(error, GAIT_ERROR_FILE, "%s: this zip is damaged", path);
}

static bool write_entry(zipFile zip, const gait_archived_file *file)
{
    zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 2020},
                         .external_fa = (file->executable ? 0100755UL : 0100644UL) << 16};
    return zipOpenNewFileInZip4(zip, file->name, &info, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                                Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, MEMORY_LEVEL,
                                Z_DEFAULT_STRATEGY, NULL, 0, MADE_ON_UNIX,
                                NAMES_ARE_UTF8) == ZIP_OK &&
           (file->bytes.size == 0 ||
            zipWriteInFileInZip(zip, file->bytes.bytes, (unsigned)file->bytes.size) == ZIP_OK) &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

static void *open_stream(void *file, const void *name, int mode)
{
    (void)name, (void)mode;
    return file;
}

static int keep_stream(void *file, void *stream)
{
    (void)file, (void)stream;
    return 0;
}

static bool read_back(FILE *file, gait_text *text)
{
    char piece[1 << 14];
    if (fseek(file, 0, SEEK_SET) != 0) return false;
    for (size_t size; (size = fread(piece, 1, sizeof piece, file)) > 0;)
        gait_text_add(text, piece, size);
    return !ferror(file) && !text->failed;
}

/* minizip goes back to fill in sizes, so it writes to a file. */
bool gait_zip_write(const gait_archive *archive, gait_text *bytes, gait_error *error)
{
    FILE *file = gait_file_open_temporary();
    zlib_filefunc64_def stream;
    fill_fopen64_filefunc(&stream);
    stream.zopen64_file = open_stream;
    stream.zclose_file = keep_stream;
    stream.opaque = file;
    zipFile zip = file ? zipOpen2_64("", APPEND_STATUS_CREATE, NULL, &stream) : NULL;
    bool ok = zip != NULL;
    for (size_t i = 0; ok && i < archive->files.count; i++)
        ok = write_entry(zip, &archive->files.items[i]);
    ok = zip && zipClose(zip, NULL) == ZIP_OK && ok && read_back(file, bytes);
    if (file) fclose(file);
    return ok || gait_fail(error, GAIT_ERROR_FILE,
                           "cannot make the zip; is the folder for temporary files full?");
}
