#include "game/reload/models/packed.h"

#include "base/math/hash.h"
#include "base/memory/byte_stream.h"
#include "base/memory/pool.h"
#include "model/geometry_hash.h"
#include <zstd.h>

/* Above what the most triangles that a model may have can take. */
#define UNPACKED_LIMIT (UINT64_C(2000) << 20)

static const double REACH = 2.0 * GAIT_MODEL_MAX_REACH, ANY_NUMBER = 1e300;

/* ---- Packing ---- */

static void write_double(gait_text *bytes, double value)
{
    gait_write_number(bytes, gait_double_to_bits(value), 8);
}

static void write_vec3(gait_text *bytes, gait_vec3 v)
{
    write_double(bytes, v.x);
    write_double(bytes, v.y);
    write_double(bytes, v.z);
}

/* Each 32-bit word of the triples is taken from the one three before, and their bytes are written
 * plane by plane. Neighbours in a mesh are alike, so most planes are then nearly constant. */
static void write_triples(gait_text *bytes, const void *words, size_t triples)
{
    size_t count = 3 * triples;
    if (!gait_text_reserve(bytes, 4 * count)) return;
    char *planes = bytes->bytes + bytes->size;
    uint32_t before[3] = {0}, word;
    for (size_t i = 0; i < count; i++) {
        memcpy(&word, (const char *)words + 4 * i, sizeof word);
        uint32_t change = word - before[i % 3];
        before[i % 3] = word;
        for (size_t plane = 0; plane < 4; plane++)
            planes[plane * count + i % 3 * triples + i / 3] = (char)(change >> 8 * plane);
    }
    bytes->size += 4 * count;
}

static void write_part(gait_text *bytes, const gait_part *part)
{
    gait_write_string(bytes, part->name);
    gait_write_number(bytes, part->role, 1);
    gait_write_number(bytes, part->convex, 1);
    gait_write_number(bytes, (uint32_t)(part->entity + 1), 4);
    write_vec3(bytes, part->min);
    write_vec3(bytes, part->max);
    gait_write_number(bytes, part->vertex_count, 4);
    write_triples(bytes, part->positions, part->vertex_count);
    gait_write_number(bytes, part->triangle_count, 4);
    write_triples(bytes, part->indices, part->triangle_count);
    gait_write_number(bytes, part->surface_count, 4);
    for (uint32_t i = 0; i < part->surface_count; i++) {
        gait_write_number(bytes, part->surfaces[i].first_triangle, 4);
        gait_write_number(bytes, part->surfaces[i].triangle_count, 4);
        gait_write_number(bytes, (uint32_t)(part->surfaces[i].material + 1), 4);
    }
}

static void write_entity(gait_text *bytes, const gait_model_entity *entity)
{
    gait_write_string(bytes, entity->classname);
    gait_write_string(bytes, entity->name);
    write_vec3(bytes, entity->position);
    write_double(bytes, entity->yaw);
    gait_write_number(bytes, entity->line, 4);
    gait_write_number(bytes, entity->key_count, 4);
    for (uint32_t i = 0; i < entity->key_count; i++) {
        gait_write_string(bytes, entity->keys[i].key);
        gait_entity_value_without_folders(entity->keys[i].key, entity->keys[i].value, bytes);
        gait_write_string(bytes, "");
    }
}

/* From 0 to 1, over a sample of its pixels. */
static float mean_of_channel(const gait_image *image, size_t channel)
{
    size_t pixels = (size_t)image->width * image->height, sum = 0, count = 0;
    for (size_t i = 0; i < pixels; i += pixels / 997 + 1, count++)
        sum += image->pixels[4 * i + channel];
    return count > 0 ? (float)sum / (255.0f * (float)count) : 1.0f;
}

static void write_material(gait_text *bytes, const gait_model *model, const gait_material *material)
{
    for (size_t channel = 0; channel < 4; channel++) {
        float value = material->color[channel];
        if (material->image >= 0)
            value *= mean_of_channel(&model->images[material->image], channel);
        gait_write_number(bytes, (uint64_t)lroundf(255.0f * fminf(fmaxf(value, 0.0f), 1.0f)), 1);
    }
    gait_write_number(bytes, material->blended, 1);
    gait_write_number(bytes, material->single_sided, 1);
}

static void write_model(gait_text *bytes, const gait_model *model)
{
    write_vec3(bytes, model->origin);
    write_vec3(bytes, model->min);
    write_vec3(bytes, model->max);
    gait_write_number(bytes, model->triangle_count, 4);
    write_double(bytes, model->unit);
    gait_write_number(bytes, model->has_spawn, 1);
    write_vec3(bytes, model->spawn);
    write_double(bytes, model->spawn_yaw);

    gait_write_number(bytes, model->material_count, 4);
    for (uint32_t i = 0; i < model->material_count; i++)
        write_material(bytes, model, &model->materials[i]);
    gait_write_number(bytes, model->entity_count, 4);
    for (uint32_t i = 0; i < model->entity_count; i++) write_entity(bytes, &model->entities[i]);
    gait_write_number(bytes, model->part_count, 4);
    for (uint32_t i = 0; i < model->part_count; i++) write_part(bytes, &model->parts[i]);
}

bool gait_model_pack(const gait_model *model, gait_text *packed)
{
    gait_text plain = {0};
    write_model(&plain, model);
    size_t room = ZSTD_compressBound(plain.size), size = 0;
    bool done = !plain.failed && gait_text_reserve(packed, room);
    if (done) size = ZSTD_compress(packed->bytes + packed->size, room, plain.bytes, plain.size, 2);
    done = done && !ZSTD_isError(size);
    if (done) packed->size += size;
    gait_text_free(&plain);
    return done;
}

/* ---- Unpacking ---- */

typedef struct {
    gait_byte_reader from;
    gait_pool pool;
    gait_model model;
} unpacker;

static void require(unpacker *u, bool holds)
{
    u->from.failed = u->from.failed || !holds;
}

static uint32_t read_up_to(unpacker *u, size_t size, uint64_t most)
{
    uint64_t number = gait_read_number(&u->from, size);
    require(u, number <= most);
    return u->from.failed ? 0 : (uint32_t)number;
}

/* Reads a count, and makes an array for it. Each item takes `least` bytes or more to store, so a
 * count that is false costs little memory. */
static void *read_array(unpacker *u, uint32_t *count, size_t item_size, size_t least)
{
    *count = read_up_to(u, 4, (size_t)(u->from.end - u->from.at) / least);
    void *items = gait_pool_take(&u->pool, *count * item_size);
    require(u, !u->pool.failed);
    if (!items) *count = 0;
    return items;
}

static const char *read_name(unpacker *u)
{
    const char *name = gait_read_string(&u->from);
    return gait_pool_string(&u->pool, name, strlen(name));
}

static void *read_triples(unpacker *u, uint32_t *triples)
{
    char *words = read_array(u, triples, 12, 12);
    size_t count = 3 * (size_t)*triples;
    const unsigned char *planes = (const unsigned char *)gait_read_bytes(&u->from, 4 * count);
    uint32_t word[3] = {0};
    for (size_t i = 0; i < count && !u->from.failed; i++) {
        for (size_t plane = 0; plane < 4; plane++)
            word[i % 3] += (uint32_t)planes[plane * count + i % 3 * *triples + i / 3] << 8 * plane;
        memcpy(words + 4 * i, &word[i % 3], 4);
    }
    return words;
}

static void read_part(unpacker *u, gait_part *part)
{
    *part = (gait_part){.name = read_name(u), .node = -1, .skin = -1};
    part->role = (gait_part_role)read_up_to(u, 1, GAIT_PART_LIQUID);
    part->convex = read_up_to(u, 1, 1);
    part->entity = (int32_t)read_up_to(u, 4, u->model.entity_count) - 1;
    part->min = gait_read_vec3(&u->from, REACH);
    part->max = gait_read_vec3(&u->from, REACH);
    part->positions = read_triples(u, &part->vertex_count);
    for (size_t i = 0; i < 3 * (size_t)part->vertex_count; i++)
        require(u, fabsf(part->positions[i]) <= (float)REACH);
    part->indices = read_triples(u, &part->triangle_count);
    require(u, part->triangle_count > 0 && part->triangle_count <= GAIT_MODEL_MAX_TRIANGLES);
    for (size_t i = 0; i < 3 * (size_t)part->triangle_count; i++)
        require(u, part->indices[i] < part->vertex_count);

    part->surfaces = read_array(u, &part->surface_count, sizeof *part->surfaces, 12);
    for (uint32_t i = 0; i < part->surface_count; i++) {
        gait_submesh *surface = &part->surfaces[i];
        surface->first_triangle = read_up_to(u, 4, part->triangle_count);
        surface->triangle_count = read_up_to(u, 4, part->triangle_count - surface->first_triangle);
        surface->material = (int32_t)read_up_to(u, 4, u->model.material_count) - 1;
    }
}

static void read_entity(unpacker *u, gait_model_entity *entity)
{
    entity->classname = read_name(u);
    entity->name = read_name(u);
    entity->position = gait_read_vec3(&u->from, ANY_NUMBER);
    entity->yaw = gait_read_double(&u->from, ANY_NUMBER);
    entity->line = read_up_to(u, 4, UINT32_MAX);
    entity->keys = read_array(u, &entity->key_count, sizeof *entity->keys, 2);
    for (uint32_t i = 0; i < entity->key_count; i++) {
        entity->keys[i].key = read_name(u);
        entity->keys[i].value = read_name(u);
    }
}

static void read_material(unpacker *u, gait_material *material)
{
    *material = (gait_material){.name = "", .image = -1};
    for (size_t channel = 0; channel < 4; channel++)
        material->color[channel] = (float)read_up_to(u, 1, 255) / 255.0f;
    material->blended = read_up_to(u, 1, 1);
    material->single_sided = read_up_to(u, 1, 1);
}

static void read_model(unpacker *u)
{
    gait_model *model = &u->model;
    model->origin = gait_read_vec3(&u->from, REACH);
    model->min = gait_read_vec3(&u->from, REACH);
    model->max = gait_read_vec3(&u->from, REACH);
    model->triangle_count = read_up_to(u, 4, GAIT_MODEL_MAX_TRIANGLES);
    model->unit = gait_read_double(&u->from, ANY_NUMBER);
    model->has_spawn = read_up_to(u, 1, 1);
    model->spawn = gait_read_vec3(&u->from, ANY_NUMBER);
    model->spawn_yaw = gait_read_double(&u->from, ANY_NUMBER);

    model->materials = read_array(u, &model->material_count, sizeof *model->materials, 6);
    for (uint32_t i = 0; i < model->material_count; i++) read_material(u, &model->materials[i]);
    model->entities = read_array(u, &model->entity_count, sizeof *model->entities, 42);
    for (uint32_t i = 0; i < model->entity_count; i++) read_entity(u, &model->entities[i]);
    model->parts = read_array(u, &model->part_count, sizeof *model->parts, 91);
    require(u, model->part_count <= GAIT_MODEL_MAX_PARTS);
    for (uint32_t i = 0; i < model->part_count && !u->from.failed; i++)
        read_part(u, &model->parts[i]);
    require(u, u->from.at == u->from.end);
}

/* It grows as bytes really come, whatever size the header claims. */
static bool decompress(const char *packed, size_t size, gait_text *plain)
{
    unsigned long long total = ZSTD_getFrameContentSize(packed, size);
    ZSTD_DStream *stream = total <= UNPACKED_LIMIT ? ZSTD_createDStream() : NULL;
    ZSTD_inBuffer in = {packed, size, 0};
    size_t left = 1;
    while (stream && left != 0 && gait_text_reserve(plain, ZSTD_DStreamOutSize())) {
        ZSTD_outBuffer out = {plain->bytes + plain->size, ZSTD_DStreamOutSize(), 0};
        left = ZSTD_decompressStream(stream, &out, &in);
        plain->size += out.pos;
        if (ZSTD_isError(left) || (out.pos == 0 && in.pos == size) || plain->size > total) break;
    }
    ZSTD_freeDStream(stream);
    return left == 0;
}

gait_model *gait_model_unpack(const char *packed, size_t size, const char *path, gait_error *error)
{
    gait_text plain = {0};
    unpacker u = {.from.failed = true};
    if (decompress(packed, size, &plain)) {
        u.from = (gait_byte_reader){plain.bytes, plain.bytes + plain.size, false};
        read_model(&u);
    }
    u.model.hash = gait_hash_bytes(GAIT_HASH_START, packed, size);
    u.model.files = gait_pool_take(&u.pool, sizeof *u.model.files);
    if (u.model.files)
        u.model.files[u.model.file_count++].path = gait_pool_string(&u.pool, path, strlen(path));

    gait_model *model = u.from.failed ? NULL : gait_model_seal(&u.model, &u.pool);
    if (!model && (plain.failed || u.pool.failed || !u.from.failed)) {
        gait_fail_memory(error);
    } else if (!model) {
        gait_error_set(error, GAIT_ERROR_FILE, "damaged: its copy of %s cannot be read", path);
    }
    gait_pool_free(&u.pool);
    gait_text_free(&plain);
    return model;
}
