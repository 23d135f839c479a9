#include "import/isolate.h"

#include "base/error.h"
#include "base/memory/pool.h"
#include "base/system/system.h"
#include <stdatomic.h>
#include <string.h>

/* The child's allowances grow with the file. */
static const double SECONDS_PER_MEGABYTE = 1.0;
static const uint64_t BYTES = (uint64_t)6 << 30, BYTES_PER_BYTE = 16;

/* A child that sleeps uses no time, so the clock has a limit too: this many times as long. */
static const double PATIENCE = 10.0;

/* Held to start a child, or to load without one. assimp's last error is global, and a
 * child would inherit another thread's half-made pipe, or a lock that it held inside assimp. */
static atomic_flag starting = ATOMIC_FLAG_INIT;

typedef struct {
    enum { PROGRESS, FAILURE, MODEL } kind;
    double fraction;
} child_message;

/* One end of the pipe. The same walk over a model sends it and receives it. */
typedef struct {
    gait_child *child;
    gait_pool *pool; /* NULL at the sending end */
    bool broken;
} model_pipe;

static void carry_bytes(model_pipe *pipe, void *bytes, size_t size)
{
    pipe->broken = pipe->broken || !(pipe->pool ? gait_child_read(pipe->child, bytes, size)
                                                : gait_child_write(pipe->child, bytes, size));
}

/* A pointer that has just been received is the other process's, and says only that it is set. */
static void *carry_block(model_pipe *pipe, void *block, size_t size)
{
    if (!block || size == 0 || pipe->broken) return NULL;
    if (pipe->pool) block = gait_pool_take(pipe->pool, size);
    pipe->broken = !block;
    carry_bytes(pipe, block, size);
    return pipe->broken ? NULL : block;
}

#define carry(pipe, pointer, count) \
    ((pointer) = carry_block(pipe, pointer, (size_t)(count) * sizeof(__typeof__(*(pointer)))))

static void carry_string(model_pipe *pipe, const char **string)
{
    size_t size = pipe->pool ? 0 : strlen(*string) + 1;
    carry_bytes(pipe, &size, sizeof size);
    *string = carry_block(pipe, (char *)*string, size);
}

static void carry_part(model_pipe *pipe, gait_part *part)
{
    size_t vertices = part->vertex_count;
    carry_string(pipe, &part->name);
    carry(pipe, part->positions, 3 * vertices);
    carry(pipe, part->normals, 3 * vertices);
    carry(pipe, part->uvs, 2 * vertices);
    carry(pipe, part->colors, 4 * vertices);
    carry(pipe, part->joints, 4 * vertices);
    carry(pipe, part->weights, 4 * vertices);
    carry(pipe, part->indices, 3 * part->triangle_count);
    carry(pipe, part->surfaces, part->surface_count);
    carry(pipe, part->targets, part->target_count);
    for (uint32_t i = 0; part->targets && i < part->target_count; i++) {
        carry(pipe, part->targets[i].vertices, part->targets[i].count);
        carry(pipe, part->targets[i].offsets, 6 * (size_t)part->targets[i].count);
    }
}

static void carry_entity(model_pipe *pipe, gait_model_entity *entity)
{
    carry_string(pipe, &entity->classname);
    carry_string(pipe, &entity->name);
    carry(pipe, entity->keys, entity->key_count);
    for (uint32_t i = 0; entity->keys && i < entity->key_count; i++) {
        carry_string(pipe, &entity->keys[i].key);
        carry_string(pipe, &entity->keys[i].value);
    }
}

static void carry_clip(model_pipe *pipe, gait_clip *clip)
{
    carry_string(pipe, &clip->name);
    carry(pipe, clip->tracks, clip->track_count);
    for (uint32_t i = 0; clip->tracks && i < clip->track_count; i++) {
        gait_track *track = &clip->tracks[i];
        carry(pipe, track->times, track->key_count);
        carry(pipe, track->values, track->key_count * gait_track_width(track->kind));
        carry(pipe, track->tangents, 2 * gait_track_width(track->kind) * track->key_count);
    }
}

static void carry_skin(model_pipe *pipe, gait_skin *skin)
{
    carry(pipe, skin->nodes, skin->joint_count);
    carry(pipe, skin->inverse_binds, 16 * skin->joint_count);
}

static void carry_image(model_pipe *pipe, gait_image *image)
{
    carry(pipe, image->pixels, (size_t)image->width * image->height * 4);
}

/* Carries a list, and then runs the statement that follows for each index `i` of it. */
#define carry_each(pipe, list, count) \
    carry(pipe, list, count);         \
    for (uint32_t i = 0; (list) && i < (count); i++)

static void carry_rig(model_pipe *pipe, gait_rig *rig)
{
    carry_each(pipe, rig->nodes, rig->node_count) carry_string(pipe, &rig->nodes[i].name);
    carry_each(pipe, rig->clips, rig->clip_count) carry_clip(pipe, &rig->clips[i]);
    carry_each(pipe, rig->skins, rig->skin_count) carry_skin(pipe, &rig->skins[i]);
    carry_each(pipe, rig->morphs, rig->morph_count) carry_string(pipe, &rig->morphs[i].name);
}

static void carry_model(model_pipe *pipe, gait_model *m)
{
    carry_bytes(pipe, m, sizeof *m);
    carry_each(pipe, m->parts, m->part_count) carry_part(pipe, &m->parts[i]);
    carry_each(pipe, m->materials, m->material_count) carry_string(pipe, &m->materials[i].name);
    carry_each(pipe, m->images, m->image_count) carry_image(pipe, &m->images[i]);
    carry_each(pipe, m->entities, m->entity_count) carry_entity(pipe, &m->entities[i]);
    carry_each(pipe, m->warnings, m->warning_count) carry_string(pipe, &m->warnings[i]);
    carry_each(pipe, m->files, m->file_count) carry_string(pipe, &m->files[i].path);
    carry_rig(pipe, &m->rig);
}

/* The same load makes the same bytes, by which a browser knows it again. */
typedef struct {
    gait_path path, only_in[2];
    size_t only_in_count;
    gait_model_options options; /* with no pointer set */
} load_request;

typedef struct {
    const char *path;
    gait_model_options options;
    gait_child *child;
} isolated_load;

static bool send_progress(void *child, double fraction)
{
    return gait_child_write(child, &(child_message){PROGRESS, fraction}, sizeof(child_message));
}

static gait_child *start_child(gait_child_job *job, const isolated_load *load, double seconds,
                               uint64_t bytes)
{
    load_request request;
    memset(&request, 0, sizeof request);
    request.options.scale = load->options.scale;
    request.options.up = load->options.up;
    request.options.figure = load->options.figure;
    request.options.may_lack_meshes = load->options.may_lack_meshes;
    request.options.skips_meshes = load->options.skips_meshes;
    gait_path_format(&request.path, "%s", load->path);
    for (size_t i = 0; i < GAIT_COUNT(request.only_in) && load->options.only_in[i]; i++) {
        gait_path_format(&request.only_in[request.only_in_count++], "%s", load->options.only_in[i]);
    }
    return gait_child_start(job, &request, sizeof request, seconds, bytes);
}

void gait_serve_load(gait_load_function *load, gait_child *child, const void *request)
{
    const load_request *asked = request;
    gait_model_options options = asked->options;
    options.progress = send_progress;
    options.user = child;
    for (size_t i = 0; i < asked->only_in_count; i++) options.only_in[i] = asked->only_in[i].text;

    gait_error error;
    gait_model *model = load(asked->path.text, &options, &error);
    model_pipe pipe = {.child = child};
    carry_bytes(&pipe, &(child_message){.kind = model ? MODEL : FAILURE}, sizeof(child_message));
    if (model) {
        carry_model(&pipe, model);
    } else {
        carry_bytes(&pipe, &error, sizeof error);
    }
}

typedef enum { ANSWERED, DIED, LATE, CANCELLED } child_outcome;

static child_outcome await_answer(const isolated_load *job, double deadline, child_message *last)
{
    for (*last = (child_message){PROGRESS, 0.0}; last->kind == PROGRESS;) {
        if (job->options.progress && !job->options.progress(job->options.user, last->fraction)) {
            return CANCELLED;
        }
        if (gait_child_wait(job->child, 0.02)) {
            if (!gait_child_read(job->child, last, sizeof *last)) return DIED;
        } else if (gait_clock() > deadline) {
            return LATE;
        }
    }
    return ANSWERED;
}

static gait_model *receive(const isolated_load *job, child_message answer, gait_error *fault)
{
    gait_pool pool = {0};
    model_pipe pipe = {.child = job->child, .pool = &pool};
    gait_model contents = {0};
    if (answer.kind == FAILURE) {
        carry_bytes(&pipe, fault, sizeof *fault);
        return NULL;
    }
    carry_model(&pipe, &contents);
    gait_model *model = pipe.broken ? NULL : gait_model_seal(&contents, &pool);
    if (!model) gait_error_set(fault, GAIT_ERROR_MEMORY, "%s: out of memory", job->path);
    gait_pool_free(&pool);
    return model;
}

gait_model *gait_load_isolated(gait_child_job *in_child, gait_load_function *load, double seconds,
                               const char *path, const gait_model_options *options,
                               gait_error *error)
{
    isolated_load job = {.path = path};
    if (options) job.options = *options;
    uint64_t size = gait_file_stamp_of(path).size;
    seconds += SECONDS_PER_MEGABYTE * (double)size / 1e6;
    while (atomic_flag_test_and_set(&starting)) gait_sleep(0.001);
    job.child = start_child(in_child, &job, seconds, BYTES + BYTES_PER_BYTE * size);
    gait_model *model = job.child ? NULL : load(path, options, error);
    atomic_flag_clear(&starting);
    if (!job.child) return model;

    child_message answer;
    gait_error fault = {0};
    child_outcome result = await_answer(&job, gait_clock() + PATIENCE * seconds, &answer);
    if (result == ANSWERED) model = receive(&job, answer, &fault);
    if (gait_child_end(job.child) && result == DIED) result = LATE;

    if (result == CANCELLED) {
        gait_error_set(&fault, GAIT_ERROR_SYSTEM, "%s: loading was cancelled", path);
    } else if (result == LATE) {
        gait_error_set(&fault, GAIT_ERROR_LIMIT,
                       "%s: cannot be read: assimp was still reading it after %.0f s", path,
                       seconds);
    } else if (result == DIED) {
        gait_error_set(&fault, GAIT_ERROR_FILE, "%s: cannot be read: assimp crashed on it", path);
    }
    if (!model && error) *error = fault;
    return model;
}
