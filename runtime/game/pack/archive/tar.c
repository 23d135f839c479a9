#include "game/pack/archive/tar.h"

#include "base/text/path.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { BLOCK = 512, START_OF_2020 = 1577836800, WITH_GZIP_HEADER = 16, MEMORY_LEVEL = 8 };

typedef struct {
    char name[100], mode[8], user[8], group[8], size[12], time[12], checksum[8];
    char type, link[100], magic[6], version[2], owners_and_device[80], prefix[155], unused[12];
} tar_header;

static const char ZEROS[2 * BLOCK];

static size_t padding_of(size_t size)
{
    return (BLOCK - size % BLOCK) % BLOCK;
}

static uint64_t octal(const char *field, size_t size)
{
    char digits[16];
    snprintf(digits, sizeof digits, "%.*s", (int)size, field);
    return strtoull(digits, NULL, 8);
}

static bool read_bytes(gzFile tar, void *bytes, size_t size)
{
    return gzread(tar, bytes, (unsigned)size) == (int)size;
}

static bool refuse(const char *path, gait_error *error)
{
    return gait_fail(error, GAIT_ERROR_FILE, "%s: is not a whole tarball as Gait makes them", path);
}

static bool read_entry(gzFile tar, const char *path, const tar_header *header,
                       gait_archive *archive, gait_error *error)
{
    if (memcmp(header->magic, "ustar", 6) != 0) return refuse(path, error);
    if (header->type == '5') return true; /* a folder */
    if (header->type != '0') return refuse(path, error);
    uint64_t size = octal(header->size, sizeof header->size);
    if (!gait_archive_has_room(archive, path, size, error)) return false;

    gait_text bytes = {0};
    if (!gait_text_reserve(&bytes, (size_t)size + BLOCK)) return gait_fail_memory(error);
    bytes.size = (size_t)size;
    if (!read_bytes(tar, bytes.bytes, bytes.size + padding_of(bytes.size))) {
        gait_text_free(&bytes);
        return refuse(path, error);
    }
    gait_path name;
    gait_path_format(&name, "%.155s%s%.100s", header->prefix, *header->prefix ? "/" : "",
                     header->name);
    bool executable = octal(header->mode, sizeof header->mode) & 0100;
    return gait_archive_add(archive, name.text, &bytes, executable, error);
}

/* The checksum is at the end. */
static bool ends_well(gzFile tar)
{
    char rest[BLOCK];
    while (gzread(tar, rest, sizeof rest) > 0) {
    }
    int status;
    gzerror(tar, &status);
    return status == Z_OK;
}

bool gait_tar_read(const char *path, gait_archive *archive, gait_error *error)
{
    gzFile tar = gzopen(path, "rb");
    if (!tar) return refuse(path, error);
    tar_header header;
    bool ok = true;
    while (ok && (ok = read_bytes(tar, &header, BLOCK) || refuse(path, error)) && *header.name) {
        ok = read_entry(tar, path, &header, archive, error);
    }
    ok = ok && (ends_well(tar) || refuse(path, error));
    gzclose(tar);
    return ok;
}

static void add_entry(gait_text *tar, char type, const gait_archived_file *file)
{
    tar_header header = {
        .user = "0", .group = "0", .type = type, .magic = "ustar", .version = {'0', '0'}};
    gait_copy_cut(header.name, sizeof header.name, file->name);
    snprintf(header.mode, sizeof header.mode, "%o", file->executable ? 0755U : 0644U);
    snprintf(header.size, sizeof header.size, "%o", (unsigned)file->bytes.size);
    snprintf(header.time, sizeof header.time, "%o", (unsigned)START_OF_2020);
    memset(header.checksum, ' ', sizeof header.checksum);
    unsigned sum = 0;
    for (size_t i = 0; i < BLOCK; i++) sum += ((const unsigned char *)&header)[i];
    snprintf(header.checksum, sizeof header.checksum, "%06o", sum & 0777777);
    gait_text_add(tar, &header, BLOCK);
    if (file->bytes.size > 0) gait_text_add(tar, file->bytes.bytes, file->bytes.size);
    gait_text_add(tar, ZEROS, padding_of(file->bytes.size));
}

/* A name that the header cannot hold goes before it, in a record that starts with its own length.
 */
static void add_long_name(gait_text *tar, const char *name)
{
    gait_archived_file record = {.name = "pax"};
    size_t rest = strlen(" path=\n") + strlen(name);
    gait_text_format(&record.bytes, "%zu path=%s\n", rest + (rest + 3 < 1000 ? 3 : 4), name);
    add_entry(tar, 'x', &record);
    tar->failed |= record.bytes.failed;
    gait_text_free(&record.bytes);
}

static bool compress_all(const gait_text *tar, gait_text *bytes)
{
    z_stream stream = {.next_in = (Bytef *)tar->bytes, .avail_in = (uInt)tar->size};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + WITH_GZIP_HEADER,
                     MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
        return false;
    }
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    bool ok = gait_text_reserve(bytes, stream.avail_out);
    stream.next_out = (Bytef *)bytes->bytes;
    ok = ok && deflate(&stream, Z_FINISH) == Z_STREAM_END;
    bytes->size = stream.total_out;
    deflateEnd(&stream);
    return ok;
}

bool gait_tar_write(const gait_archive *archive, gait_text *bytes, gait_error *error)
{
    gait_text tar = {0};
    for (size_t i = 0; i < archive->files.count; i++) {
        const gait_archived_file *file = &archive->files.items[i];
        if (strlen(file->name) >= sizeof(tar_header){0}.name) add_long_name(&tar, file->name);
        add_entry(&tar, '0', file);
    }
    gait_text_add(&tar, ZEROS, sizeof ZEROS);
    bool ok = !tar.failed && compress_all(&tar, bytes);
    gait_text_free(&tar);
    return ok || gait_fail_memory(error);
}
