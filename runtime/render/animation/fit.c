#include "render/animation/fit.h"

#include "base/math/vec3.h"
#include <stdlib.h>
#include <string.h>

enum { STEPS = 48, MAX_MARKS = 96 };

/* Clips times nodes. Later clips go unmeasured, so that no file can hold up a frame for long. */
enum { MAX_MEASURED = 65536 };

/* Fractions of the figure's height. */
static const double SOLE = 0.05, CONTACT = 0.02, LEAST_DRIFT = 0.15, LEAST_SPEED = 0.1;

/* A few vertices that stand for many. */
typedef struct {
    const gait_part *parts[MAX_MARKS];
    size_t vertices[MAX_MARKS];
    size_t count;
} vertex_sample;

static bool mentions_idle(const char *name)
{
    for (; *name; name++) {
        size_t i = 0;
        while (i < 4 && (name[i] | 0x20) == "idle"[i]) i++;
        if (i == 4) return true;
    }
    return false;
}

static void stand(const gait_model *model, gait_poser *poser)
{
    gait_clip_layer idle = {model->rig.clip_count, 0.0f, 1.0f};
    size_t shortest = SIZE_MAX; /* "Idle" rather than "Crouch_Idle" */
    for (uint32_t i = 0; i < model->rig.clip_count; i++) {
        const char *name = model->rig.clips[i].name;
        if (!mentions_idle(name) || strlen(name) >= shortest) continue;
        shortest = strlen(name);
        idle.clip = i;
    }
    gait_poser_mix(poser, &idle, 1);
}

gait_fit gait_fit_figure(const gait_model *model, gait_poser *poser)
{
    stand(model, poser);
    gait_vec3 low = v3(HUGE_VAL, HUGE_VAL, HUGE_VAL), high = v3_negate(low);
    for (const gait_part *part = model->parts; part != model->parts + model->part_count; part++) {
        for (size_t i = 0; part->surface_count > 0 && i < part->vertex_count; i++) {
            gait_vec3 point = gait_poser_vertex(poser, part, i);
            low = v3_min(low, point);
            high = v3_max(high, point);
        }
    }
    gait_vec3 size = v3_sub(high, low), middle = v3_lerp(low, high, 0.5);
    if (!v3_is_finite(size) || v3_length(size) < 1e-9)
        return (gait_fit){.height = 1.0, .reach = 1.0};

    /* Its own origin knows best where the spine is, if it is anywhere near: a tail or a rifle
     * moves the middle. Something flat, scaled by its height alone, would fill the level. */
    bool centred = fabs(middle.x) <= size.x * 0.4 && fabs(middle.z) <= size.z * 0.4;
    return (gait_fit){.feet = centred ? v3(0.0, low.y, 0.0) : v3(middle.x, low.y, middle.z),
                      .height = gait_max(size.y, gait_max(size.x, size.z) / 2.0),
                      .reach = v3_length(size)};
}

/* Spreads the marks evenly over the vertices that are now below `top`. */
static void choose_marks(const gait_model *model, const gait_poser *poser, double top,
                         vertex_sample *out)
{
    size_t found = 0, every = 1;
    out->count = 0;
    for (const gait_part *part = model->parts; part != model->parts + model->part_count; part++) {
        for (size_t i = 0; part->surface_count > 0 && i < part->vertex_count; i++) {
            if (!(gait_poser_vertex(poser, part, i).y <= top) || found++ % every != 0) continue;
            if (out->count == MAX_MARKS) {
                for (size_t k = 0; k < MAX_MARKS / 2; k++) {
                    out->parts[k] = out->parts[k * 2];
                    out->vertices[k] = out->vertices[k * 2];
                }
                out->count /= 2;
                every *= 2;
            }
            out->parts[out->count] = part;
            out->vertices[out->count++] = i;
        }
    }
}

static void pose_at(gait_poser *poser, uint32_t clip, double fraction)
{
    float time = (float)(fraction * (double)poser->rig->clips[clip].duration);
    gait_poser_mix(poser, &(gait_clip_layer){clip, time, 1.0f}, 1);
}

static gait_vec3 mark_at(const gait_poser *poser, const vertex_sample *from, size_t index)
{
    return gait_poser_vertex(poser, from->parts[index], from->vertices[index]);
}

static gait_vec3 middle_at(gait_poser *poser, const vertex_sample *body, uint32_t clip,
                           double fraction)
{
    pose_at(poser, clip, fraction);
    gait_vec3 sum = GAIT_ZERO;
    for (size_t i = 0; i < body->count; i++) sum = v3_add(sum, mark_at(poser, body, i));
    return v3_scale(v3(sum.x, 0.0, sum.z), 1.0 / (double)body->count);
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* How far the lowest point of the soles goes backward in a typical step of time on the ground. */
static double sole_travel(gait_poser *poser, const vertex_sample *soles, uint32_t clip,
                          double contact)
{
    double heights[STEPS], travels[STEPS], ground = HUGE_VAL;
    pose_at(poser, clip, 0.0);
    for (int step = 0; step < STEPS; step++) {
        size_t lowest = 0;
        gait_vec3 from = mark_at(poser, soles, 0);
        for (size_t i = 1; i < soles->count; i++) {
            gait_vec3 point = mark_at(poser, soles, i);
            if (point.y < from.y) from = point, lowest = i;
        }
        pose_at(poser, clip, (step + 1.0) / STEPS);
        gait_vec3 to = mark_at(poser, soles, lowest);
        heights[step] = gait_max(from.y, to.y);
        travels[step] = from.z - to.z;
        ground = gait_min(ground, heights[step]);
    }
    /* A stiff leg skims the ground on its way forward too, so only pushes are counted. */
    size_t count = 0;
    for (int i = 0; i < STEPS; i++) {
        if (heights[i] <= ground + contact && travels[i] > 0.0) travels[count++] = travels[i];
    }
    qsort(travels, count, sizeof *travels, compare_doubles);
    return count > 0 ? travels[count / 2] : 0.0;
}

void gait_fit_strides(const gait_model *model, gait_poser *poser, const gait_fit *fit,
                      gait_stride *strides)
{
    vertex_sample soles, body;
    stand(model, poser);
    choose_marks(model, poser, fit->feet.y + fit->height * SOLE, &soles);
    choose_marks(model, poser, HUGE_VAL, &body);
    for (uint32_t i = 0; i < model->rig.clip_count; i++) {
        double duration = (double)model->rig.clips[i].duration;
        gait_stride stride = strides[i] = (gait_stride){0};
        if (duration < 0.05 || soles.count == 0 ||
            (uint64_t)i * model->rig.node_count > MAX_MEASURED)
            continue;

        gait_vec3 start = middle_at(poser, &body, i, 0.0);
        gait_vec3 drift = v3_sub(middle_at(poser, &body, i, 1.0), start);
        if (v3_length(drift) > fit->height * LEAST_DRIFT) {
            stride.drift = v3_scale(drift, 1.0 / duration);
            stride.speed = v3_length(stride.drift);
        } else {
            stride.speed = sole_travel(poser, &soles, i, fit->height * CONTACT) * STEPS / duration;
        }
        if (isfinite(stride.speed) && stride.speed > fit->height * LEAST_SPEED) strides[i] = stride;
    }
}
