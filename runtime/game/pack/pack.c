#include "game/pack/pack.h"

#include "base/system/file.h"
#include "base/system/output.h"
#include "base/text/scan.h"
#include "game/mods/start.h"
#include "game/pack/archive/tar.h"
#include "game/pack/archive/zip.h"
#include <string.h>

/* A browser holds the page, the zip and its files at once, and a string has at most 512 MB. */
enum { MOST_FOR_THE_WEB = 250 << 20 };

static const char PLACEHOLDER[] = "@GAIT_MOD@";

static bool add_files(gait_archive *archive, const gait_mod *mod, const gait_names *files,
                      const char *folder, gait_error *error)
{
    gait_path name, path;
    for (size_t i = 0; i < files->list.count; i++) {
        gait_path_join(&name, folder, files->list.items[i]);
        gait_path_join(&path, mod->contents.folder.text, files->list.items[i]);
        if (!gait_archive_add_file(archive, name.text, path.text, false, error)) return false;
    }
    return true;
}

/* Lowers the capitals of the accented Latin, Greek and Cyrillic alphabets. */
static unsigned lower_letter(unsigned c)
{
    if ((c >= 0xC0 && c <= 0xDE && c != 0xD7) || (c >= 0x391 && c <= 0x3AB) ||
        (c >= 0x410 && c <= 0x42F)) {
        return c + 0x20;
    }
    if (c >= 0x400 && c <= 0x40F) return c + 0x50;
    /* In these blocks each capital comes just before its small letter. */
    if ((c >= 0x100 && c <= 0x12F) || (c >= 0x132 && c <= 0x137) || (c >= 0x14A && c <= 0x177))
        return c | 1;
    return (c >= 0x139 && c <= 0x148) || (c >= 0x179 && c <= 0x17E) ? c + (c & 1) : c;
}

/* The C library's towlower depends on the locale. All of these letters are two bytes of UTF-8. */
static gait_path lower_name(const char *name)
{
    gait_path lower;
    gait_path_format(&lower, "%s", name);
    for (char *at = lower.text; *at; at++) {
        unsigned first = (uint8_t)at[0], second = (uint8_t)at[1];
        if ((first & 0xE0) == 0xC0 && (second & 0xC0) == 0x80) {
            unsigned c = lower_letter((first & 0x1F) << 6 | (second & 0x3F));
            *at++ = (char)(0xC0 | c >> 6);
            *at = (char)(0x80 | (c & 0x3F));
        } else {
            *at = gait_lower(*at);
        }
    }
    return lower;
}

static bool check_is_copy(const char *path, const char *name, const gait_text *other,
                          const char *other_name, gait_error *error)
{
    gait_text bytes = {0};
    bool ok = gait_file_read(path, GAIT_ARCHIVE_MOST_BYTES, &bytes, error);
    if (ok && (bytes.size != other->size ||
               (bytes.size > 0 && memcmp(bytes.bytes, other->bytes, bytes.size) != 0))) {
        ok = gait_fail(error, GAIT_ERROR_FILE,
                       "%s and %s: these names differ only by case, so Windows would lose one of "
                       "the files; rename one",
                       other_name, name);
    }
    gait_text_free(&bytes);
    return ok;
}

/* Names that differ only by case unpack as one file. That is harmless only for a copy or a link. */
static bool add_files_ignoring_case(gait_archive *archive, const gait_mod *mod, const char *folder,
                                    gait_error *error)
{
    const gait_names *files = &mod->contents.files;
    gait_names added = {0}; /* lowered, in the archive's order */
    size_t first = archive->files.count;
    bool ok = true;
    for (size_t i = 0; ok && i < files->list.count; i++) {
        gait_path name, path;
        gait_path_join(&name, folder, files->list.items[i]);
        gait_path_join(&path, mod->contents.folder.text, files->list.items[i]);
        int32_t number = gait_names_add(&added, lower_name(name.text).text);
        if (number < 0) {
            ok = gait_fail_memory(error);
        } else if (first + (size_t)number >= archive->files.count) {
            ok = gait_archive_add_file(archive, name.text, path.text, false, error);
        } else {
            const gait_archived_file *other = &archive->files.items[first + (size_t)number];
            ok = check_is_copy(path.text, files->list.items[i], &other->bytes,
                               other->name + strlen(folder) + 1, error);
        }
    }
    gait_names_free(&added);
    return ok;
}

/* A system that minds case needs each spelling of a name. */
static bool add_mod(gait_archive *archive, const gait_mod *mod, const char *folder,
                    bool ignores_case, gait_error *error)
{
    bool added = ignores_case ? add_files_ignoring_case(archive, mod, folder, error)
                              : add_files(archive, mod, &mod->contents.files, folder, error) &&
                                    add_files(archive, mod, &mod->contents.aliases, folder, error);
    if (!added) return false;
    gait_path name;
    gait_text start = {0};
    gait_text_add(&start, mod->start.bytes, mod->start.size);
    gait_path_join(&name, folder, GAIT_START_FILE);
    return gait_archive_add(archive, name.text, &start, false, error);
}

static void add_base64(gait_text *text, const gait_text *bytes)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes->size; at += 3) {
        size_t count = bytes->size - at < 3 ? bytes->size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)(uint8_t)bytes->bytes[at + i] << (16 - 8 * i);
        char group[] = "====";
        for (size_t i = 0; i <= count; i++) group[i] = DIGITS[(bits >> (18 - 6 * i)) & 63];
        gait_text_add(text, group, 4);
    }
}

static bool fill_page(gait_text *page, const gait_text *zip, gait_error *error)
{
    const char *place = page->size > 0 ? strstr(page->bytes, PLACEHOLDER) : NULL;
    if (!place) return gait_fail(error, GAIT_ERROR_FILE, "the runtime is not Gait's player.html");
    size_t start = (size_t)(place - page->bytes);
    gait_text encoded = {0};
    add_base64(&encoded, zip);
    gait_text_splice(page, start, start + strlen(PLACEHOLDER), &encoded);
    bool ok = !encoded.failed && !page->failed;
    gait_text_free(&encoded);
    return ok || gait_fail_memory(error);
}

bool gait_pack_for_web(const gait_mod *mod, const char *runtime, const char *out, gait_error *error)
{
    gait_archive files = {0};
    gait_text page = {0}, zip = {0};
    bool ok = gait_read_web_player(runtime, &page, error) &&
              add_mod(&files, mod, mod->name.text, false, error) &&
              (files.size <= MOST_FOR_THE_WEB ||
               gait_fail(error, GAIT_ERROR_LIMIT, "%s: has %zu MB of files, and a page holds %d",
                         mod->name.text, files.size >> 20, MOST_FOR_THE_WEB >> 20)) &&
              gait_zip_write(&files, &zip, error) && fill_page(&page, &zip, error) &&
              gait_output_write(GAIT_OUTPUT_PAGE, out, page.bytes, page.size, error);
    gait_archive_free(&files);
    gait_text_free(&page);
    gait_text_free(&zip);
    return ok;
}

static bool add_runtime(gait_archive *archive, gait_archive *runtime, const char *top,
                        gait_error *error)
{
    for (size_t i = 0; i < runtime->files.count; i++) {
        gait_archived_file *file = &runtime->files.items[i];
        gait_path name;
        gait_path_format(&name, "%s/%s", top, file->name);
        if (!gait_archive_add(archive, name.text, &file->bytes, file->executable, error))
            return false;
    }
    return true;
}

bool gait_pack_for_system(const gait_mod *mod, const gait_system_package *system,
                          const char *runtime, const char *out, gait_error *error)
{
    bool is_tarball = gait_ends_with(out, ".tar.gz") || gait_ends_with(out, ".tgz") ||
                      (!gait_ends_with(out, ".zip") && strcmp(system->ending, "zip") != 0);
    gait_path folder;
    gait_path_format(&folder, "%s/%s/" GAIT_PACKED_MOD, mod->name.text, system->data);
    gait_archive package = {0}, files = {0};
    gait_text bytes = {0};
    bool ok = gait_read_package(system, runtime, &package, error) &&
              add_runtime(&files, &package, mod->name.text, error) &&
              add_mod(&files, mod, folder.text, system->ignores_case, error) &&
              (is_tarball ? gait_tar_write : gait_zip_write)(&files, &bytes, error) &&
              gait_output_write(GAIT_OUTPUT_ARCHIVE, out, bytes.bytes, bytes.size, error);
    gait_archive_free(&package);
    gait_archive_free(&files);
    gait_text_free(&bytes);
    return ok;
}
