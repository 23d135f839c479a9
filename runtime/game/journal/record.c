#include "game/journal/record.h"
#include "sim/scripts/input.h"
#include <math.h>
#include <string.h>

static void write_number(gait_text *bytes, uint64_t value, size_t size)
{
    char encoded[8];
    gait_bytes_put(encoded, value, size);
    gait_text_add(bytes, encoded, size);
}

static void write_string(gait_text *bytes, const char *string)
{
    if (!string) string = "";
    gait_text_add(bytes, string, strlen(string) + 1);
}

static void write_tick(gait_text *bytes, const gait_record *record)
{
    char encoded[2 + 8 * GAIT_INPUT_AXES + 4 + 2] = {GAIT_RECORD_TICK, (char)record->changed_axes};
    size_t size = 2;
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (!(record->changed_axes >> axis & 1)) continue;
        gait_bytes_put(encoded + size, gait_double_to_bits(record->axes[axis]), 8);
        size += 8;
    }
    gait_bytes_put(encoded + size, record->number, 4);
    gait_bytes_put(encoded + size + 4, record->size, 2);
    gait_text_add(bytes, encoded, size + 6);
}

void gait_record_write(gait_text *bytes, const gait_record *record)
{
    if (record->kind == GAIT_RECORD_TICK) {
        write_tick(bytes, record);
    } else {
        write_number(bytes, record->kind, 1);
        write_number(bytes, record->number, 8);
        write_string(bytes, record->script);
        write_string(bytes, record->name);
        write_string(bytes, record->path);
        write_number(bytes, record->size, 4);
    }
    if (record->size > 0) gait_text_add(bytes, record->data, record->size);
}

/* Once it has failed, it gives zeros and empty strings. */
typedef struct {
    const char *at, *end;
    bool failed;
} record_reader;

static const char *read_bytes(record_reader *from, size_t size)
{
    from->failed = from->failed || size > (size_t)(from->end - from->at);
    if (from->failed) return "";
    from->at += size;
    return from->at - size;
}

static uint64_t read_number(record_reader *from, size_t size)
{
    const char *bytes = read_bytes(from, size);
    return from->failed ? 0 : gait_bytes_get(bytes, size);
}

static const char *read_string(record_reader *from)
{
    const char *zero = memchr(from->at, 0, (size_t)(from->end - from->at));
    return read_bytes(from, zero ? (size_t)(zero - from->at) + 1 : SIZE_MAX);
}

static bool are_action_names(const char *data, size_t size)
{
    record_reader names = {data, data + size, false};
    while (!names.failed && names.at < names.end) {
        size_t length = strlen(read_string(&names));
        if (length == 0 || length >= GAIT_ACTION_NAME_SIZE) return false;
    }
    return !names.failed;
}

static void read_tick(record_reader *from, gait_record *record)
{
    record->changed_axes = (unsigned)read_number(from, 1);
    if (record->changed_axes >> GAIT_INPUT_AXES) from->failed = true;
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (!(record->changed_axes >> axis & 1)) continue;
        record->axes[axis] = gait_double_from_bits(read_number(from, 8));
        if (!(fabs(record->axes[axis]) <= (axis < 2 ? 1.0 : 1e12))) from->failed = true;
    }
    record->number = read_number(from, 4);
    record->size = (size_t)read_number(from, 2);
    record->data = read_bytes(from, record->size);
    from->failed = from->failed || !are_action_names(record->data, record->size);
}

size_t gait_record_read(const char *bytes, size_t size, gait_record *record)
{
    record_reader from = {bytes, bytes + size, false};
    uint64_t kind = read_number(&from, 1);
    if (kind == 0 || kind >= GAIT_RECORD_KINDS) return 0;

    *record = (gait_record){.kind = (gait_record_kind)kind, .script = "", .name = "", .path = ""};
    if (kind == GAIT_RECORD_TICK) {
        read_tick(&from, record);
    } else {
        record->number = read_number(&from, 8);
        record->script = read_string(&from);
        record->name = read_string(&from);
        record->path = read_string(&from);
        record->size = (size_t)read_number(&from, 4);
        record->data = read_bytes(&from, record->size);
    }
    return from.failed ? 0 : (size_t)(from.at - bytes);
}
