#include "import/fbx/curve.h"

#include "base/memory/bytes.h"

/* Of KeyAttrFlags. */
enum {
    CONSTANT = 0x2,
    CUBIC = 0x8,
    CONSTANT_NEXT = 0x100,
    TCB_TANGENTS = 0x200,
    GIVEN_TANGENTS = 0x400,
    FLAT_BESIDE_EQUAL = 0x1000,
    IGNORES_SPACING = 0x2000,
    NEVER_OVERSHOOTS = 0x4000,
    WEIGHTED_OUT = 0x1000000,
    WEIGHTED_NEXT_IN = 0x2000000,
};

static const double USUAL_WEIGHT = 1.0 / 3.0;

/* Keys in a row share one of these. */
typedef struct {
    uint32_t flags;
    double data[3]; /* the slope out and the next key's slope in; or tension, continuity and bias */
    uint32_t weights; /* out and the next key's in: 16 bits each, in ten-thousandths */
} key_attributes;

typedef struct {
    gait_fbx_numbers times, values, flags, data, run_lengths;
    bool data_is_bits; /* text files write each float as the integer with its bits */
} curve_arrays;

static uint32_t to_bits(double whole)
{
    return fabs(whole) <= UINT32_MAX ? (uint32_t)(int64_t)whole : 0;
}

static key_attributes attributes_of(const curve_arrays *arrays, size_t run)
{
    key_attributes attributes = {0};
    if (run >= arrays->flags.count || 4 * run + 4 > arrays->data.count) return attributes;
    attributes.flags = to_bits(arrays->flags.items[run]);
    float value = 0.0f;
    for (size_t k = 0; k < 3; k++) {
        double written = arrays->data.items[4 * run + k];
        value = (float)gait_clamp(written, -1e30, 1e30);
        if (arrays->data_is_bits) value = gait_float_from_bits(to_bits(written));
        attributes.data[k] = (double)value;
    }
    attributes.weights = gait_float_to_bits(value);
    return attributes;
}

static double slope_between(const gait_fbx_key *a, const gait_fbx_key *b)
{
    return b->time > a->time ? (b->value - a->value) / (b->time - a->time) : 0.0;
}

/* At an end of the curve, `before` or `after` is the key itself. */
static double automatic_slope(const gait_fbx_key *before, const gait_fbx_key *key,
                              const gait_fbx_key *after, uint32_t flags)
{
    double in = slope_between(before, key), out = slope_between(key, after);
    double slope = slope_between(before, after);
    if (!(before->time < key->time && key->time < after->time)) {
        return flags & NEVER_OVERSHOOTS ? 0.0 : slope;
    }
    if ((flags & FLAT_BESIDE_EQUAL) && (in == 0.0 || out == 0.0)) return 0.0;
    if (!(flags & IGNORES_SPACING)) {
        double share = (key->time - before->time) / (after->time - before->time);
        slope = (slope + in + (out - in) * share) / 2.0;
    }
    if (!(flags & NEVER_OVERSHOOTS)) return slope;
    if (in * out <= 0.0) return 0.0;
    double steepest = fmin(fabs(in) / key->in.weight, fabs(out) / key->out.weight);
    return gait_clamp(slope, -steepest, steepest);
}

/* Kochanek and Bartels's spline. */
static void set_tcb_slopes(const gait_fbx_key *before, gait_fbx_key *key, const gait_fbx_key *after,
                           const double tcb[3])
{
    double scale = (1.0 - tcb[0]) * (before == key || after == key ? 1.0 : 0.5);
    double in = scale * (1.0 + tcb[2]) * slope_between(before, key);
    double out = scale * (1.0 - tcb[2]) * slope_between(key, after);
    key->in.slope = in + out - tcb[1] * (in - out);
    key->out.slope = in + out + tcb[1] * (in - out);
}

static void shape_key(gait_fbx_curve *curve, size_t index, key_attributes attributes)
{
    gait_fbx_key *key = &curve->keys[index];
    gait_fbx_key *before = index > 0 ? key - 1 : key,
                 *after = index + 1 < curve->count ? key + 1 : key;
    uint32_t flags = attributes.flags;
    if (flags & CONSTANT) key->segment = flags & CONSTANT_NEXT ? GAIT_FBX_HOLD_NEXT : GAIT_FBX_HOLD;
    if ((flags & CONSTANT) || !(flags & CUBIC)) return;

    key->segment = GAIT_FBX_CUBIC;
    if (flags & WEIGHTED_OUT) key->out.weight = (attributes.weights & 0xffff) / 1e4;
    if (after != key) {
        if (flags & WEIGHTED_NEXT_IN) after->in.weight = (attributes.weights >> 16) / 1e4;
        after->in.slope = flags & TCB_TANGENTS ? 0.0 : attributes.data[1];
    }
    if (flags & TCB_TANGENTS) {
        set_tcb_slopes(before, key, after, attributes.data);
    } else if (flags & GIVEN_TANGENTS) {
        key->out.slope = attributes.data[0];
    } else {
        key->in.slope = key->out.slope = automatic_slope(before, key, after, flags);
    }
}

static bool make_keys(const curve_arrays *arrays, double ticks_per_second, gait_fbx_curve *curve)
{
    for (size_t i = 0; i < curve->count; i++) {
        double time = arrays->times.items[i] / ticks_per_second, value = arrays->values.items[i];
        if (!(fabs(time) < 1e9) || !isfinite(value)) return false;
        if (i > 0) time = gait_max(time, curve->keys[i - 1].time);
        curve->keys[i] =
            (gait_fbx_key){time, value, {0.0, USUAL_WEIGHT}, {0.0, USUAL_WEIGHT}, GAIT_FBX_LINE};
    }
    for (size_t run = 0, i = 0; run < arrays->run_lengths.count; run++) {
        key_attributes attributes = attributes_of(arrays, run);
        for (uint32_t left = to_bits(arrays->run_lengths.items[run]); left > 0 && i < curve->count;
             left--) {
            shape_key(curve, i++, attributes);
        }
    }
    return true;
}

static bool unpack_arrays(const gait_fbx_document *document, const gait_fbx_record *record,
                          gait_pool *pool, curve_arrays *arrays)
{
    const gait_fbx_tree *tree = &document->tree;
    gait_fbx_value data = gait_fbx_value_at(tree, gait_fbx_child(record, "KeyAttrDataFloat"), 0);
    arrays->data_is_bits =
        data.kind == GAIT_FBX_TEXT_ARRAY
            ? !memchr(data.span.bytes, '.', data.span.size) && document->version >= 7200
            : data.item_type == 'i';
    return gait_fbx_unpack(tree, record, "KeyTime", pool, &arrays->times) &&
           gait_fbx_unpack(tree, record, "KeyValueFloat", pool, &arrays->values) &&
           gait_fbx_unpack(tree, record, "KeyAttrFlags", pool, &arrays->flags) &&
           gait_fbx_unpack(tree, record, "KeyAttrDataFloat", pool, &arrays->data) &&
           gait_fbx_unpack(tree, record, "KeyAttrRefCount", pool, &arrays->run_lengths);
}

bool gait_fbx_curve_read(const gait_fbx_document *document, const gait_fbx_object *object,
                         gait_pool *pool, gait_fbx_curve *curve)
{
    gait_importer *importer = document->tree.importer;
    gait_pool scratch = {0};
    curve_arrays arrays = {0};
    bool good = unpack_arrays(document, object->record, &scratch, &arrays);
    if (good) {
        curve->count = arrays.times.count;
        curve->keys = gait_pool_take(pool, curve->count * sizeof *curve->keys);
        good = !pool->failed || gait_refuse_memory(importer);
    }
    if (good && (arrays.values.count != curve->count ||
                 !make_keys(&arrays, document->ticks_per_second, curve))) {
        good = gait_refuse(importer, gait_at_line(importer, object->record->line),
                           "the curve %lld needs one finite value for each of its %zu times",
                           (long long)object->id, curve->count);
    }
    gait_pool_free(&scratch);
    return good;
}

static double bezier(double a, double b, double c, double d, double t)
{
    double s = 1.0 - t;
    return s * s * (s * a + 3.0 * t * b) + t * t * (3.0 * s * c + t * d);
}

/* Weighted handles bend the curve's time too, so the point at `share` must be searched for. */
static double cubic_at(const gait_fbx_key *a, const gait_fbx_key *b, double share)
{
    double span = b->time - a->time, t = share;
    if (a->out.weight != USUAL_WEIGHT || b->in.weight != USUAL_WEIGHT) {
        t = 0.5;
        for (int bit = 2; bit < 30; bit++) {
            bool is_early = bezier(0.0, a->out.weight, 1.0 - b->in.weight, 1.0, t) < share;
            t += ldexp(is_early ? 1.0 : -1.0, -bit);
        }
    }
    return bezier(a->value, a->value + a->out.slope * a->out.weight * span,
                  b->value - b->in.slope * b->in.weight * span, b->value, t);
}

double gait_fbx_curve_at(const gait_fbx_curve *curve, double time)
{
    size_t low = 0, high = curve->count;
    while (high - low > 1) {
        size_t middle = (low + high) / 2;
        *(curve->keys[middle].time <= time ? &low : &high) = middle;
    }
    const gait_fbx_key *a = &curve->keys[low], *b = a + 1;
    if (time <= a->time || low + 1 == curve->count || a->segment == GAIT_FBX_HOLD) return a->value;
    if (a->segment == GAIT_FBX_HOLD_NEXT) return b->value;
    double share = (time - a->time) / (b->time - a->time);
    return a->segment == GAIT_FBX_CUBIC ? cubic_at(a, b, share)
                                        : a->value + (b->value - a->value) * share;
}
