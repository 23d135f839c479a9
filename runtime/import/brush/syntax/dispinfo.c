#include "import/brush/syntax/dispinfo.h"

#include "base/text/scan.h"
#include "import/brush/syntax/blocks.h"

enum { MAX_POWER = 4, MAX_SIDE = (1 << MAX_POWER) + 1 };
enum { FLAG_NO_HULL_COLLISION = 4 };

/* A table that is left out is all zero. */
typedef struct {
    double rows[MAX_SIDE][3 * MAX_SIDE];
    size_t width; /* numbers for each point */
    uint32_t rows_seen;
} point_table;

typedef struct {
    gait_map_tokens *in;
    gait_map_displacement made;
    bool has_start;
    point_table normals, distances, offsets, *table;
} dispinfo_reader;

static bool read_row(void *user, const char *key, char *value)
{
    dispinfo_reader *reader = user;
    if (!gait_starts_with(key, "row")) return true;
    uint32_t side = reader->made.side, row = 0;
    const char *digit = key + 3;
    for (; gait_is_digit(*digit) && row < side; digit++) row = 10 * row + (uint32_t)(*digit - '0');
    if (row >= side || *digit) {
        return gait_tokens_refuse(reader->in, "this displacement has %u rows, so no \"%.40s\"",
                                  (unsigned)side, key);
    }
    point_table *table = reader->table;
    table->rows_seen |= 1u << row;
    return gait_block_numbers(reader->in, key, value, table->rows[row], table->width * side);
}

static bool read_table(void *user, const char *name)
{
    static const gait_block_reader ROWS = {"displacement's table", read_row, NULL};
    dispinfo_reader *reader = user;
    reader->table = gait_same_word(name, "normals")     ? &reader->normals
                    : gait_same_word(name, "distances") ? &reader->distances
                    : gait_same_word(name, "offsets")   ? &reader->offsets
                                                        : NULL;
    if (!reader->table) return gait_block_skip(reader->in);
    if (reader->made.side == 0) {
        return gait_tokens_refuse(reader->in, "a displacement needs its \"power\" before its %s",
                                  name);
    }
    if (!gait_block_read(reader->in, &ROWS, reader)) return false;
    uint32_t seen = reader->table->rows_seen;
    return seen == 0 || seen == (1u << reader->made.side) - 1 ||
           gait_tokens_refuse(reader->in, "this displacement's %s lack some of their %u rows", name,
                              (unsigned)reader->made.side);
}

static bool read_setting(void *user, const char *key, char *value)
{
    static const char *const SINGLE[] = {"power", "elevation", "flags", NULL};
    dispinfo_reader *reader = user;
    gait_map_tokens *in = reader->in;
    double numbers[3];
    if (gait_same_word(key, "startposition")) {
        reader->has_start = true;
        return gait_block_numbers(in, key, value, numbers, 3) &&
               gait_map_point(in->importer, in->lines.place, numbers, &reader->made.start);
    }
    if (!gait_is_one_of(key, SINGLE)) return true;
    if (!gait_block_numbers(in, key, value, numbers, 1)) return false;
    double number = numbers[0];
    if (gait_same_word(key, "elevation")) {
        reader->made.elevation = number * gait_importer_axes(in->importer).unit;
    } else if (gait_same_word(key, "flags")) {
        reader->made.passable = (uint32_t)gait_clamp(number, 0, 65535) & FLAG_NO_HULL_COLLISION;
    } else if (number >= 1 && number <= MAX_POWER && number == floor(number)) {
        reader->made.side = (1u << (int)number) + 1;
    } else {
        return gait_tokens_refuse(in, "a displacement's power must be from 1 to %d", MAX_POWER);
    }
    return true;
}

static bool add_moves(gait_map *map, const dispinfo_reader *reader, gait_file_place place)
{
    gait_importer *importer = reader->in->importer;
    size_t side = reader->made.side;
    if (!gait_importer_expect(importer, 2 * (side - 1) * (side - 1), place)) return false;
    for (size_t i = 0; i < side * side; i++) {
        size_t row = i / side, column = i % side;
        double move[3];
        for (size_t k = 0; k < 3; k++) {
            move[k] =
                reader->offsets.rows[row][3 * column + k] +
                reader->normals.rows[row][3 * column + k] * reader->distances.rows[row][column];
        }
        gait_vec3 placed;
        if (!gait_map_point(importer, place, move, &placed)) return false;
        if (!gait_array_push(NULL, &map->moves, placed)) return gait_refuse_memory(importer);
    }
    return true;
}

bool gait_dispinfo_read(gait_map *map, gait_map_tokens *in, gait_map_displacement *displacement)
{
    static const gait_block_reader DISPINFO = {"displacement", read_setting, read_table};
    gait_file_place place = in->lines.place;
    dispinfo_reader reader = {
        .in = in,
        .made = {.line = place.line, .first_move = (uint32_t)map->moves.count},
        .normals.width = 3,
        .distances.width = 1,
        .offsets.width = 3,
    };
    if (!gait_block_read(in, &DISPINFO, &reader)) return false;
    if (reader.made.side == 0 || !reader.has_start) {
        return gait_refuse(in->importer, place, "this displacement has no \"%s\"",
                           reader.has_start ? "power" : "startposition");
    }
    *displacement = reader.made;
    return add_moves(map, &reader, place);
}
