#include "import/isolate.h"

#include "model/build/builder.h"
#include <stdatomic.h>

/* The child's allowances grow with the file. */
static const double SECONDS_PER_MEGABYTE = 1.0;
static const uint64_t BYTES = (uint64_t)6 << 30, BYTES_PER_BYTE = 16;

/* A child that sleeps uses no time, so the clock has a limit too: this many times as long. */
static const double PATIENCE = 10.0;

/* Held to start a child, or to load without one. assimp's log and last error are global, and a
 * child would inherit another thread's half-made pipe, or a lock that it held inside assimp. */
static atomic_flag starting = ATOMIC_FLAG_INIT;

typedef struct {
    enum { PROGRESS, FAILURE, MODEL } kind;
    double fraction;
} message;

/* One end of the pipe. The same walk over a model sends it and receives it. */
typedef struct {
    gait_child *child;
    gait_pool *pool; /* NULL at the sending end */
    bool broken;
} wire;

static void carry_bytes(wire *w, void *bytes, size_t size)
{
    w->broken = w->broken || !(w->pool ? gait_child_read(w->child, bytes, size)
                                       : gait_child_write(w->child, bytes, size));
}

/* A pointer that has just been received is the other process's, and says only that it is set. */
static void *carry_block(wire *w, void *block, size_t size)
{
    if (!block || size == 0 || w->broken) return NULL;
    if (w->pool) block = gait_pool_take(w->pool, size);
    w->broken = !block;
    carry_bytes(w, block, size);
    return w->broken ? NULL : block;
}

#define carry(w, pointer, count) \
    ((pointer) = carry_block(w, pointer, (size_t)(count) * sizeof(__typeof__(*(pointer)))))

static void carry_string(wire *w, const char **string)
{
    size_t size = w->pool ? 0 : strlen(*string) + 1;
    carry_bytes(w, &size, sizeof size);
    *string = carry_block(w, (char *)*string, size);
}

static void carry_part(wire *w, gait_part *part)
{
    size_t vertices = part->vertex_count;
    carry_string(w, &part->name);
    carry(w, part->positions, 3 * vertices);
    carry(w, part->normals, 3 * vertices);
    carry(w, part->uvs, 2 * vertices);
    carry(w, part->colors, 4 * vertices);
    carry(w, part->joints, 4 * vertices);
    carry(w, part->weights, 4 * vertices);
    carry(w, part->indices, 3 * part->triangle_count);
    carry(w, part->surfaces, part->surface_count);
}

static void carry_entity(wire *w, gait_model_entity *entity)
{
    carry_string(w, &entity->classname);
    carry_string(w, &entity->name);
    carry(w, entity->keys, entity->key_count);
    for (uint32_t i = 0; entity->keys && i < entity->key_count; i++) {
        carry_string(w, &entity->keys[i].key);
        carry_string(w, &entity->keys[i].value);
    }
}

static void carry_clip(wire *w, gait_clip *clip)
{
    carry_string(w, &clip->name);
    carry(w, clip->tracks, clip->track_count);
    for (uint32_t i = 0; clip->tracks && i < clip->track_count; i++) {
        gait_track *track = &clip->tracks[i];
        carry(w, track->times, track->key_count);
        carry(w, track->values, track->key_count * (track->kind == GAIT_TRACK_ROTATION ? 4 : 3));
    }
}

static void carry_skin(wire *w, gait_skin *skin)
{
    carry(w, skin->nodes, skin->joint_count);
    carry(w, skin->inverse_binds, 16 * skin->joint_count);
}

static void carry_image(wire *w, gait_image *image)
{
    carry(w, image->pixels, (size_t)image->width * image->height * 4);
}

/* Carries a list, and then runs the statement that follows for each index `i` of it. */
#define carry_each(w, list, count) \
    carry(w, list, count);         \
    for (uint32_t i = 0; (list) && i < (count); i++)

static void carry_rig(wire *w, gait_rig *rig)
{
    carry_each(w, rig->nodes, rig->node_count) carry_string(w, &rig->nodes[i].name);
    carry_each(w, rig->clips, rig->clip_count) carry_clip(w, &rig->clips[i]);
    carry_each(w, rig->skins, rig->skin_count) carry_skin(w, &rig->skins[i]);
}

static void carry_model(wire *w, gait_model *m)
{
    carry_bytes(w, m, sizeof *m);
    carry_each(w, m->parts, m->part_count) carry_part(w, &m->parts[i]);
    carry_each(w, m->materials, m->material_count) carry_string(w, &m->materials[i].name);
    carry_each(w, m->images, m->image_count) carry_image(w, &m->images[i]);
    carry_each(w, m->entities, m->entity_count) carry_entity(w, &m->entities[i]);
    carry_each(w, m->warnings, m->warning_count) carry_string(w, &m->warnings[i]);
    carry_each(w, m->files, m->file_count) carry_string(w, &m->files[i].path);
    carry_rig(w, &m->rig);
}

typedef struct {
    gait_loader *load;
    const char *path;
    gait_model_options options;
    gait_child *child;
} job;

static bool send_progress(void *user, double fraction)
{
    const job *j = user;
    return gait_child_write(j->child, &(message){PROGRESS, fraction}, sizeof(message));
}

static bool ask_may_read(void *user, const char *path)
{
    const job *j = user;
    return !j->options.may_read || j->options.may_read(j->options.user, path);
}

static void run_in_child(void *user, gait_child *child)
{
    job *j = user;
    j->child = child;
    gait_model_options options = j->options;
    options.progress = send_progress;
    options.may_read = ask_may_read;
    options.user = j;

    gait_error error;
    gait_model *model = j->load(j->path, &options, &error);
    wire w = {.child = child};
    carry_bytes(&w, &(message){.kind = model ? MODEL : FAILURE}, sizeof(message));
    if (model) {
        carry_model(&w, model);
    } else {
        carry_bytes(&w, &error, sizeof error);
    }
}

typedef enum { ANSWERED, DIED, LATE, CANCELLED } outcome;

static outcome await_answer(const job *j, double deadline, message *last)
{
    for (*last = (message){PROGRESS, 0.0}; last->kind == PROGRESS;) {
        if (j->options.progress && !j->options.progress(j->options.user, last->fraction)) {
            return CANCELLED;
        }
        if (gait_child_wait(j->child, 0.02)) {
            if (!gait_child_read(j->child, last, sizeof *last)) return DIED;
        } else if (gait_clock() > deadline) {
            return LATE;
        }
    }
    return ANSWERED;
}

static gait_model *receive(const job *j, message answer, gait_error *fault)
{
    gait_pool pool = {0};
    wire w = {.child = j->child, .pool = &pool};
    gait_model contents = {0};
    if (answer.kind == FAILURE) {
        carry_bytes(&w, fault, sizeof *fault);
        return NULL;
    }
    carry_model(&w, &contents);
    gait_model *model = w.broken ? NULL : gait_model_seal(&contents, &pool);
    if (!model) gait_error_set(fault, GAIT_ERROR_MEMORY, "%s: out of memory", j->path);
    gait_pool_free(&pool);
    return model;
}

gait_model *gait_load_isolated(gait_loader *load, double seconds, const char *path,
                               const gait_model_options *options, gait_error *error)
{
    job j = {.load = load, .path = path};
    if (options) j.options = *options;
    uint64_t size = gait_file_stamp_of(path).size;
    seconds += SECONDS_PER_MEGABYTE * (double)size / 1e6;
    while (atomic_flag_test_and_set(&starting)) gait_sleep(0.001);
    j.child = gait_child_start(run_in_child, &j, seconds, BYTES + BYTES_PER_BYTE * size);
    gait_model *model = j.child ? NULL : load(path, options, error);
    atomic_flag_clear(&starting);
    if (!j.child) return model;

    message answer;
    gait_error fault = {0};
    outcome result = await_answer(&j, gait_clock() + PATIENCE * seconds, &answer);
    if (result == ANSWERED) model = receive(&j, answer, &fault);
    if (gait_child_end(j.child) && result == DIED) result = LATE;

    if (result == CANCELLED) {
        gait_error_set(&fault, GAIT_ERROR_SYSTEM, "%s: loading was cancelled", path);
    } else if (result == LATE) {
        gait_error_set(&fault, GAIT_ERROR_LIMIT,
                       "%s: is damaged or too complex: assimp was still reading it after %.0f s",
                       path, seconds);
    } else if (result == DIED) {
        gait_error_set(&fault, GAIT_ERROR_FILE,
                       "%s: is damaged or too large: assimp crashed while reading it", path);
    }
    if (!model && error) *error = fault;
    return model;
}
