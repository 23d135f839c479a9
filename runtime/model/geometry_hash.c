#include "model/geometry_hash.h"

#include "base/math/hash.h"

static bool is_slash(char c)
{
    return c == '/' || c == '\\';
}

/* Map editors write these, with paths that may climb out through the user's folders. */
static bool is_editors_key(const char *key)
{
    return strcmp(key, "wad") == 0 || strcmp(key, "_wad") == 0 || strcmp(key, "_tb_def") == 0;
}

bool gait_entity_value_without_folders(const char *key, const char *value, gait_text *text)
{
    bool cut = false;
    do {
        const char *end = value + strcspn(value, ";"), *name = value;
        bool has_drive = end - value > 2 && value[1] == ':' && is_slash(value[2]);
        bool is_path = has_drive || is_slash(*value) || is_editors_key(key);
        for (const char *at = value + 1; is_path && at < end; at++) {
            if (is_slash(*at)) name = at + 1;
        }
        cut = cut || name != value;
        value = end + (*end == ';');
        gait_text_add(text, name, (size_t)(value - name));
    } while (*value);
    return cut;
}

/* By corner, since a seam in a texture splits a vertex and changes no triangle. */
static uint64_t hash_part(uint64_t hash, const gait_part *part)
{
    hash = gait_hash_integer(gait_hash_string(hash, part->name), part->triangle_count);
    hash = gait_hash_integer(hash, (uint64_t)part->role << 1 | part->convex);
    hash = gait_hash_integer(hash, (uint32_t)part->entity);
    for (size_t i = 0; i < 3 * (size_t)part->triangle_count; i++) {
        uint32_t bits[3];
        memcpy(bits, part->positions + 3 * (size_t)part->indices[i], sizeof bits);
        uint64_t corner = gait_hash_integer(GAIT_HASH_START, (uint64_t)bits[0] << 32 | bits[1]);
        hash = gait_hash_integer(hash, corner ^ bits[2]);
    }
    return hash;
}

static uint64_t hash_entity(uint64_t hash, const gait_model_entity *entity)
{
    hash = gait_hash_string(gait_hash_string(hash, entity->classname), entity->name);
    hash = gait_hash_double(gait_hash_vec3(hash, entity->position), entity->yaw);
    hash = gait_hash_integer(hash, (uint64_t)entity->line << 32 | entity->key_count);
    gait_text value = {0};
    for (uint32_t i = 0; i < entity->key_count; i++) {
        value.size = 0;
        gait_entity_value_without_folders(entity->keys[i].key, entity->keys[i].value, &value);
        hash =
            gait_hash_bytes(gait_hash_string(hash, entity->keys[i].key), value.bytes, value.size);
    }
    gait_text_free(&value);
    return hash;
}

uint64_t gait_model_geometry_hash(const gait_model *model)
{
    uint64_t hash = gait_hash_double(gait_hash_vec3(GAIT_HASH_START, model->origin), model->unit);
    if (model->has_spawn)
        hash = gait_hash_double(gait_hash_vec3(hash, model->spawn), model->spawn_yaw);
    for (uint32_t i = 0; i < model->part_count; i++) hash = hash_part(hash, &model->parts[i]);
    for (uint32_t i = 0; i < model->entity_count; i++)
        hash = hash_entity(hash, &model->entities[i]);
    return gait_hash_integer(hash, (uint64_t)model->part_count << 32 | model->entity_count);
}
