#include "render/animation/fit.h"

#include "base/math/quat.h"
#include "render/animation/clip_names.h"
#include <stdlib.h>
#include <string.h>

enum { STEPS = 48, MAX_MARKS = 96 };

/* Clips times nodes. Later clips go unmeasured, so that no file can hold up a frame for long. */
enum { MAX_MEASURED = 65536 };

/* Fractions of the figure's height. */
static const double SOLE = 0.05, CONTACT = 0.02, LEAST_DRIFT = 0.15, LEAST_SPEED = 0.1;

/* How much of a walk must go one way for that to be the front. */
static const double AGREEMENT = 0.75;

/* A few vertices that stand for many. */
typedef struct {
    const gait_part *parts[MAX_MARKS];
    size_t vertices[MAX_MARKS];
    size_t count;
} vertex_sample;

static void stand(const gait_model *model, gait_poser *poser)
{
    gait_clip_layer idle = {model->rig.clip_count, 0.0f, 1.0f};
    size_t shortest = SIZE_MAX; /* "Idle" rather than "Idle_Wave" */
    for (uint32_t i = 0; i < model->rig.clip_count; i++) {
        const char *name = model->rig.clips[i].name;
        if (!gait_clip_is_standing(name) || strlen(name) >= shortest) continue;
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

typedef struct {
    gait_vec3 pushes[STEPS]; /* level, and against the way that the sole went */
    size_t count;
} ground_contact;

/* Follows the lowest point of the soles through each step of time that it is on the ground. */
static ground_contact follow_soles(gait_poser *poser, const vertex_sample *soles, uint32_t clip,
                                   double contact)
{
    ground_contact on = {0};
    double heights[STEPS], ground = HUGE_VAL;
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
        on.pushes[step] = v3(from.x - to.x, 0.0, from.z - to.z);
        ground = gait_min(ground, heights[step]);
    }
    for (int i = 0; i < STEPS; i++) {
        if (heights[i] <= ground + contact) on.pushes[on.count++] = on.pushes[i];
    }
    return on;
}

/* A stiff leg skims the ground on its way forward too, so only pushes toward the front count. */
static double typical_push(const ground_contact *on, gait_vec3 front)
{
    double lengths[STEPS];
    size_t count = 0;
    for (size_t i = 0; i < on->count; i++) {
        if (v3_dot(on->pushes[i], front) > 0.0) lengths[count++] = v3_dot(on->pushes[i], front);
    }
    qsort(lengths, count, sizeof *lengths, compare_doubles);
    return count > 0 ? lengths[count / 2] : 0.0;
}

typedef struct {
    gait_poser *poser;
    const gait_fit *fit;
    vertex_sample soles, body;
    double standing_top; /* of the body's marks */
} stride_gauge;

static double highest_mark(const stride_gauge *gauge)
{
    double top = gauge->fit->feet.y;
    for (size_t i = 0; i < gauge->body.count; i++)
        top = gait_max(top, mark_at(gauge->poser, &gauge->body, i).y);
    return top;
}

static stride_gauge start_gauge(const gait_model *model, gait_poser *poser, const gait_fit *fit)
{
    stride_gauge gauge = {.poser = poser, .fit = fit};
    stand(model, poser);
    choose_marks(model, poser, fit->feet.y + fit->height * SOLE, &gauge.soles);
    choose_marks(model, poser, HUGE_VAL, &gauge.body);
    gauge.standing_top = highest_mark(&gauge);
    return gauge;
}

static bool is_measured(const stride_gauge *gauge, uint32_t clip)
{
    const gait_rig *rig = gauge->poser->rig;
    return rig->clips[clip].duration >= 0.05f && gauge->soles.count > 0 &&
           (uint64_t)clip * rig->node_count <= MAX_MEASURED;
}

/* False if the clip ends near where it starts. */
static bool find_drift(const stride_gauge *gauge, uint32_t clip, gait_vec3 *drift)
{
    gait_vec3 start = middle_at(gauge->poser, &gauge->body, clip, 0.0);
    *drift = v3_sub(middle_at(gauge->poser, &gauge->body, clip, 1.0), start);
    return v3_length(*drift) > gauge->fit->height * LEAST_DRIFT;
}

/* The way that a clip takes the figure, with a length of 1 if all its steps agree, or less. */
static gait_vec3 way_of(const stride_gauge *gauge, uint32_t clip)
{
    gait_vec3 way;
    if (find_drift(gauge, clip, &way)) return v3_normalized(way);
    ground_contact on =
        follow_soles(gauge->poser, &gauge->soles, clip, gauge->fit->height * CONTACT);
    double total = 0.0;
    way = GAIT_ZERO;
    for (size_t i = 0; i < on.count; i++) {
        way = v3_add(way, on.pushes[i]);
        total += v3_length(on.pushes[i]);
    }
    return total > gauge->fit->height * LEAST_SPEED ? v3_scale(way, 1.0 / total) : GAIT_ZERO;
}

static gait_vec3 front_for(double yaw)
{
    return gait_quat_rotate(gait_quat_about(GAIT_UP, -yaw), v3(0.0, 0.0, 1.0));
}

double gait_fit_yaw(const gait_model *model, gait_poser *poser, const gait_fit *fit)
{
    static const double YAWS[] = {0.0, 180.0, 90.0, -90.0};
    size_t votes[GAIT_COUNT(YAWS)] = {0}, best = 0;
    stride_gauge gauge = start_gauge(model, poser, fit);
    for (uint32_t i = 0; i < model->rig.clip_count; i++) {
        if (!gait_clip_goes_forward(model->rig.clips[i].name) || !is_measured(&gauge, i)) continue;
        gait_vec3 way = way_of(&gauge, i);
        for (size_t k = 0; k < GAIT_COUNT(YAWS); k++)
            votes[k] += v3_dot(way, front_for(YAWS[k])) > AGREEMENT;
    }
    for (size_t k = 1; k < GAIT_COUNT(YAWS); k++) {
        if (votes[k] > votes[best]) best = k;
    }
    return YAWS[best];
}

/* The marks may miss the very top, so it goes by how far the highest has moved from standing. */
static double height_of(const stride_gauge *gauge, uint32_t clip)
{
    pose_at(gauge->poser, clip, 0.5);
    return gauge->fit->height + highest_mark(gauge) - gauge->standing_top;
}

void gait_fit_strides(const gait_model *model, gait_poser *poser, const gait_fit *fit,
                      gait_stride *strides)
{
    stride_gauge gauge = start_gauge(model, poser, fit);
    for (uint32_t i = 0; i < model->rig.clip_count; i++) {
        double duration = (double)model->rig.clips[i].duration;
        strides[i] = (gait_stride){.height = fit->height};
        if (!is_measured(&gauge, i)) continue;
        strides[i].height = height_of(&gauge, i);
        gait_stride stride = strides[i];

        gait_vec3 drift;
        if (find_drift(&gauge, i, &drift)) {
            stride.drift = v3_scale(drift, 1.0 / duration);
            stride.speed = v3_length(stride.drift);
        } else {
            ground_contact on = follow_soles(poser, &gauge.soles, i, fit->height * CONTACT);
            stride.speed = typical_push(&on, front_for(fit->yaw)) * STEPS / duration;
        }
        if (isfinite(stride.speed) && stride.speed > fit->height * LEAST_SPEED) strides[i] = stride;
    }
}

gait_vec3 gait_fit_anchor(const gait_rig *rig, const gait_fit *fit, const gait_stride *strides,
                          const gait_clip_layer *layers, size_t count)
{
    gait_vec3 drift = GAIT_ZERO;
    double total = 0.0;
    for (size_t i = 0; i < count; i++) {
        gait_clip_layer layer = layers[i];
        double time = gait_clamp((double)layer.time, 0.0, (double)rig->clips[layer.clip].duration);
        drift = v3_along(drift, strides[layer.clip].drift, time * (double)layer.weight);
        total += (double)layer.weight;
    }
    return v3_along(fit->feet, drift, total > 0.0 ? 1.0 / total : 0.0);
}
