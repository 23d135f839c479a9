#include "game/journal/record.h"

#include "base/memory/byte_stream.h"

/* A tick's first byte has a bit for each axis, and then these. */
enum { HAS_PLACEMENT = 1 << 4, HAS_FRAMES = 1 << 5, CAMERA_AIMS = 1 << 6, UNKNOWN_BITS = 1 << 7 };
enum { GROUNDED = 1, TILTED = 2 };

static const double LIMIT = 1e12;

/* A tick is written in one piece, since it is written so often. */
typedef struct {
    char bytes[192];
    size_t size;
} tick_bytes;

static void put(tick_bytes *tick, uint64_t value, size_t size)
{
    gait_bytes_put(tick->bytes + tick->size, value, size);
    tick->size += size;
}

static double within_limit(double value)
{
    return fabs(value) <= LIMIT / 2.0 ? value : 0.0;
}

static void put_double(tick_bytes *tick, double value)
{
    put(tick, gait_double_to_bits(within_limit(value)), 8);
}

static void put_float(tick_bytes *tick, double value)
{
    put(tick, gait_float_to_bits((float)within_limit(value)), 4);
}

static void put_placement(tick_bytes *tick, const gait_placement *at)
{
    bool tilted = !gait_quat_equal(at->basis, GAIT_NO_ROTATION);
    put(tick, (at->grounded ? GROUNDED : 0) | (tilted ? TILTED : 0), 1);
    put_double(tick, at->position.x);
    put_double(tick, at->position.y);
    put_double(tick, at->position.z);
    const double rounded[] = {at->velocity.x, at->velocity.y, at->velocity.z,
                              at->yaw,        at->height,     at->basis.x,
                              at->basis.y,    at->basis.z,    at->basis.w};
    for (size_t i = 0; i < GAIT_COUNT(rounded) - (tilted ? 0 : 4); i++) put_float(tick, rounded[i]);
}

static void put_frames(tick_bytes *tick, const gait_look *look)
{
    const double numbers[] = {look->input.look_x, look->input.look_y, look->input.scroll, look->dt};
    unsigned present = 0;
    for (size_t i = 0; i < GAIT_COUNT(numbers); i++) present |= (unsigned)(numbers[i] != 0.0) << i;
    put(tick, present, 1);
    for (size_t i = 0; i < GAIT_COUNT(numbers); i++) {
        if (present >> i & 1) put_double(tick, numbers[i]);
    }
    put(tick, look->camera, 4);
    put(tick, look->version, 4);
}

static void write_tick(gait_text *bytes, const gait_record *record)
{
    const gait_look *look = &record->look;
    tick_bytes tick;
    tick.size = 0;
    put(&tick, GAIT_RECORD_TICK, 1);
    put(&tick,
        record->changed_axes | (record->placed ? HAS_PLACEMENT : 0) |
            (look->framed ? HAS_FRAMES : 0) | (look->aims ? CAMERA_AIMS : 0),
        1);
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (record->changed_axes >> axis & 1)
            put(&tick, gait_double_to_bits(record->axes[axis]), 8);
    }
    put(&tick, record->number, 4);
    if (record->placed) put_placement(&tick, &record->placement);
    if (look->framed) {
        put_frames(&tick, look);
        put(&tick, record->look_names_size, 2);
    }
    put(&tick, record->size, 2);
    gait_text_add(bytes, tick.bytes, tick.size);
    if (look->framed && record->look_names_size > 0)
        gait_text_add(bytes, record->look_names, record->look_names_size);
}

void gait_record_write(gait_text *bytes, const gait_record *record)
{
    if (record->kind == GAIT_RECORD_TICK) {
        write_tick(bytes, record);
    } else {
        gait_write_number(bytes, record->kind, 1);
        gait_write_number(bytes, record->number, 8);
        gait_write_string(bytes, record->script);
        gait_write_string(bytes, record->name);
        gait_write_string(bytes, record->path);
        gait_write_number(bytes, record->size, 4);
    }
    if (record->size > 0) gait_text_add(bytes, record->data, record->size);
}

static const char *read_action_names(gait_byte_reader *from, size_t size)
{
    const char *data = gait_read_bytes(from, size);
    gait_byte_reader names = {data, data + (from->failed ? 0 : size), false};
    while (!from->failed && names.at < names.end) {
        size_t length = strlen(gait_read_string(&names));
        from->failed = length == 0 || length >= GAIT_ACTION_NAME_SIZE;
    }
    return data;
}

static void read_placement(gait_byte_reader *from, gait_placement *at)
{
    uint64_t flags = gait_read_number(from, 1);
    at->grounded = flags & GROUNDED;
    at->position = gait_read_vec3(from, LIMIT);
    at->basis = GAIT_NO_ROTATION;
    double *rounded[] = {&at->velocity.x, &at->velocity.y, &at->velocity.z,
                         &at->yaw,        &at->height,     &at->basis.x,
                         &at->basis.y,    &at->basis.z,    &at->basis.w};
    for (size_t i = 0; i < GAIT_COUNT(rounded) - (flags & TILTED ? 0 : 4); i++)
        *rounded[i] = (double)gait_read_float(from, (float)LIMIT);
}

static void read_frames(gait_byte_reader *from, gait_look *look)
{
    double *numbers[] = {&look->input.look_x, &look->input.look_y, &look->input.scroll, &look->dt};
    uint64_t present = gait_read_number(from, 1);
    for (size_t i = 0; i < GAIT_COUNT(numbers); i++) {
        if (present >> i & 1) *numbers[i] = gait_read_double(from, LIMIT);
    }
    from->failed = from->failed || look->dt < 0.0;
    look->camera = (uint32_t)gait_read_number(from, 4);
    look->version = (uint32_t)gait_read_number(from, 4);
}

static void read_tick(gait_byte_reader *from, gait_record *record)
{
    uint64_t bits = gait_read_number(from, 1);
    from->failed = from->failed || (bits & UNKNOWN_BITS);
    record->changed_axes = bits % (1 << GAIT_INPUT_AXES);
    record->placed = bits & HAS_PLACEMENT;
    record->look.framed = bits & HAS_FRAMES;
    record->look.aims = bits & CAMERA_AIMS;
    for (int axis = 0; axis < GAIT_INPUT_AXES; axis++) {
        if (bits >> axis & 1) record->axes[axis] = gait_read_double(from, axis < 2 ? 1.0 : LIMIT);
    }
    record->number = gait_read_number(from, 4);
    if (record->placed) read_placement(from, &record->placement);
    if (record->look.framed) {
        read_frames(from, &record->look);
        record->look_names_size = (size_t)gait_read_number(from, 2);
    }
    record->size = (size_t)gait_read_number(from, 2);
    record->look_names = read_action_names(from, record->look_names_size);
    record->data = read_action_names(from, record->size);
}

size_t gait_record_read(const char *bytes, size_t size, gait_record *record)
{
    gait_byte_reader from = {bytes, bytes + size, false};
    uint64_t kind = gait_read_number(&from, 1);
    if (kind == 0 || kind >= GAIT_RECORD_KINDS) return 0;

    *record = (gait_record){.kind = (gait_record_kind)kind, .script = "", .name = "", .path = ""};
    if (kind == GAIT_RECORD_TICK) {
        read_tick(&from, record);
    } else {
        record->number = gait_read_number(&from, 8);
        record->script = gait_read_string(&from);
        record->name = gait_read_string(&from);
        record->path = gait_read_string(&from);
        record->size = (size_t)gait_read_number(&from, 4);
        record->data = gait_read_bytes(&from, record->size);
    }
    return from.failed ? 0 : (size_t)(from.at - bytes);
}

bool gait_record_next(const gait_text *records, size_t *at, gait_record *record)
{
    if (*at >= records->size) return false;
    size_t length = gait_record_read(records->bytes + *at, records->size - *at, record);
    *at += length;
    return length > 0;
}
