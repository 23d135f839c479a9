#include "import/fbx/take.h"

#include <stdlib.h>

enum { ADDITIVE = 0, OVERRIDE = 1 };

static bool read_driver(gait_fbx_take *take, gait_fbx_driver *driver)
{
    static const char *const CHANNELS[] = {"d|X", "d|Y", "d|Z", "d|DeformPercent"};
    const gait_fbx_document *document = take->document;
    for (size_t k = 0; k < 3; k++) {
        driver->constants[k] =
            gait_fbx_number(document, driver->curve_node->record, CHANNELS[k], (double)NAN);
    }
    gait_fbx_each_link(link, document, driver->curve_node->id, "AnimationCurve")
    {
        for (size_t k = 0; k < GAIT_COUNT(CHANNELS); k++) {
            gait_fbx_curve *curve = &driver->curves[k % 3];
            if (curve->count > 0 || !gait_fbx_span_is(link->property, CHANNELS[k])) continue;
            if (!gait_fbx_curve_read(document, link->child, &take->pool, curve)) return false;
            if (curve->count == 0) continue;
            take->start = gait_min(take->start, curve->keys[0].time);
            take->end = gait_max(take->end, curve->keys[curve->count - 1].time);
        }
    }
    return true;
}

static bool read_layer(gait_fbx_take *take, const gait_fbx_object *layer, size_t index)
{
    const gait_fbx_document *document = take->document;
    gait_importer *importer = document->tree.importer;
    if (index == GAIT_FBX_MAX_DRIVERS) {
        return gait_refuse_size(importer, gait_at_line(importer, layer->record->line),
                                "a take is limited to %d layers", GAIT_FBX_MAX_DRIVERS);
    }
    if (gait_fbx_number(document, layer->record, "Mute", 0.0) != 0.0) return true;
    double mode =
        index > 0 ? gait_fbx_number(document, layer->record, "BlendMode", ADDITIVE) : OVERRIDE;
    gait_fbx_driver blank = {
        .layer = index,
        .adds = mode == ADDITIVE,
        .weight = mode != OVERRIDE
                      ? gait_fbx_number(document, layer->record, "Weight", 100.0) / 100.0
                      : 1.0,
    };
    gait_fbx_each_link(link, document, layer->id, "AnimationCurveNode")
    {
        gait_fbx_driver driver = blank;
        driver.curve_node = link->child;
        if (!read_driver(take, &driver)) return false;
        if (!gait_array_push(NULL, &take->drivers, driver)) return gait_refuse_memory(importer);
    }
    return true;
}

static int compare_drivers(const void *left, const void *right)
{
    const gait_fbx_driver *a = left, *b = right;
    return (a->curve_node > b->curve_node) - (a->curve_node < b->curve_node);
}

bool gait_fbx_take_read(gait_fbx_take *take, const gait_fbx_document *document,
                        const gait_fbx_object *stack)
{
    *take = (gait_fbx_take){.document = document, .start = HUGE_VAL, .end = -HUGE_VAL};
    size_t layers = 0;
    gait_fbx_each_link(link, document, stack->id, "AnimationLayer")
    {
        if (!read_layer(take, link->child, layers++)) return false;
    }
    if (take->start > take->end) { /* it has no keys */
        take->drivers.count = 0;
        return true;
    }
    qsort(take->drivers.items, take->drivers.count, sizeof(gait_fbx_driver), compare_drivers);

    /* Takes may be stretches of one long timeline; but a timeline is often longer than its keys. */
    double start =
        gait_fbx_number(document, stack->record, "LocalStart", 0.0) / document->ticks_per_second;
    double end =
        gait_fbx_number(document, stack->record, "LocalStop", 0.0) / document->ticks_per_second;
    if (start < end && start < take->end && end > take->start) {
        take->start = gait_max(take->start, start);
        take->end = gait_min(take->end, end);
    }
    return true;
}

void gait_fbx_take_free(gait_fbx_take *take)
{
    gait_array_free(NULL, &take->drivers);
    gait_pool_free(&take->pool);
}

gait_fbx_property gait_fbx_take_property(const gait_fbx_take *take, const gait_fbx_object *object,
                                         const char *name, gait_vec3 rest)
{
    gait_fbx_property property = {.rest = rest, .multiplies = strcmp(name, "Lcl Scaling") == 0};
    if (!object || take->drivers.count == 0) return property;
    gait_fbx_each_link(link, take->document, object->id, "AnimationCurveNode")
    {
        if (!gait_fbx_span_is(link->property, name) || property.count == GAIT_FBX_MAX_DRIVERS)
            continue;
        const gait_fbx_driver *driver =
            bsearch(&(gait_fbx_driver){.curve_node = link->child}, take->drivers.items,
                    take->drivers.count, sizeof *driver, compare_drivers);
        if (!driver) continue;
        size_t at = property.count++;
        for (; at > 0 && property.drivers[at - 1]->layer > driver->layer; at--) {
            property.drivers[at] = property.drivers[at - 1];
        }
        property.drivers[at] = driver;
    }
    return property;
}

gait_vec3 gait_fbx_property_at(const gait_fbx_property *property, double time)
{
    double mix[3] = {property->rest.x, property->rest.y, property->rest.z};
    for (size_t i = 0; i < property->count; i++) {
        const gait_fbx_driver *driver = property->drivers[i];
        for (size_t k = 0; k < 3; k++) {
            const gait_fbx_curve *curve = &driver->curves[k];
            if (curve->count == 0 && isnan(driver->constants[k])) continue;
            double own = curve->count > 0 ? gait_fbx_curve_at(curve, time) : driver->constants[k];
            if (driver->adds) own = property->multiplies ? mix[k] * own : mix[k] + own;
            mix[k] += (own - mix[k]) * driver->weight;
        }
    }
    return v3(mix[0], mix[1], mix[2]);
}
