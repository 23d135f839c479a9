#include "import/fbx/skeleton.h"

#include "import/common/rig.h"

enum { MAX_NODES = 100000, MAX_MORPHS = 100000, MAX_STOPS = 1000, FILES_ROOT = 1 };

bool gait_fbx_pose_value(const gait_fbx_document *document, gait_fbx_pose pose,
                         gait_track_kind kind, float *value)
{
    gait_quat q = pose.rotation;
    gait_vec3 v = kind == GAIT_TRACK_ROTATION ? v3(q.x, q.y, q.z)
                  : kind == GAIT_TRACK_SCALE  ? pose.scale
                                              : v3_scale(pose.translation, document->metres);
    if (!(v3_length(v) < 1e15)) return false;
    memcpy(value, (float[]){(float)v.x, (float)v.y, (float)v.z, (float)q.w},
           gait_track_width(kind) * sizeof *value);
    return true;
}

float gait_fbx_morph_weight(const gait_fbx_morph *morph, double percent)
{
    bool fades_below = percent < morph->full_at ? !isnan(morph->below) : isnan(morph->above);
    double gone_at = fades_below ? morph->below : morph->above;
    double weight = (percent - gone_at) / (morph->full_at - gone_at);
    if (gone_at != morph->lowest && gone_at != morph->highest) weight = gait_max(weight, 0.0);
    return fabs(weight) < 1e6 ? (float)weight : 0.0f;
}

static bool add_node(gait_fbx_skeleton *skeleton, const gait_fbx_object *model, int32_t parent)
{
    gait_importer *importer = skeleton->document->tree.importer;
    if (skeleton->nodes.count == MAX_NODES) {
        return gait_refuse_size(importer, gait_whole_file(importer),
                                "has more than %d nodes, or one that is its own ancestor",
                                MAX_NODES);
    }
    gait_fbx_node node = {
        model, parent, gait_fbx_transform_read(skeleton->document, model ? model->record : NULL)};
    return gait_array_push(NULL, &skeleton->nodes, node) || gait_refuse_memory(importer);
}

static void place_among(gait_fbx_morph *morph, const gait_fbx_numbers *stops, size_t own)
{
    morph->full_at = stops->items[own];
    morph->below = morph->above = (double)NAN;
    morph->highest = 0.0;
    for (size_t i = 0; i <= stops->count; i++) {
        double stop = i < stops->count ? stops->items[i] : 0.0;
        morph->lowest = fmin(morph->lowest, stop);
        morph->highest = fmax(morph->highest, stop);
        if (stop < morph->full_at) morph->below = fmax(morph->below, stop);
        if (stop > morph->full_at) morph->above = fmin(morph->above, stop);
    }
}

static bool add_channel(gait_fbx_skeleton *skeleton, const gait_fbx_object *channel, uint32_t node,
                        gait_pool *scratch)
{
    const gait_fbx_document *document = skeleton->document;
    gait_importer *importer = document->tree.importer;
    gait_fbx_numbers stops;
    if (!gait_fbx_unpack(&document->tree, channel->record, "FullWeights", scratch, &stops))
        return false;
    size_t count = 0, at = 0;
    gait_fbx_each_link(link, document, channel->id, "Geometry") count++;
    gait_fbx_each_link(link, document, channel->id, "Geometry")
    {
        gait_fbx_morph morph = {channel, link->child, node, 100.0, 0.0, (double)NAN, 0.0, 100.0};
        /* Blender writes a number for each vertex there. */
        if (count > 1 && count == stops.count && count <= MAX_STOPS)
            place_among(&morph, &stops, at++);
        if (skeleton->morphs.count == MAX_MORPHS) {
            return gait_refuse_size(importer, gait_whole_file(importer),
                                    "a model is limited to %d blend shapes", MAX_MORPHS);
        }
        if (!gait_array_push(NULL, &skeleton->morphs, morph)) return gait_refuse_memory(importer);
    }
    return true;
}

static bool add_morphs(gait_fbx_skeleton *skeleton, const gait_fbx_object *mesh, uint32_t node)
{
    gait_pool scratch = {0};
    bool good = true;
    gait_fbx_each_link(deformer, skeleton->document, mesh->id, "Deformer")
    {
        if (!gait_fbx_span_is(deformer->child->subclass, "BlendShape")) continue;
        gait_fbx_each_link(channel, skeleton->document, deformer->child->id, "Deformer")
        {
            good = good && add_channel(skeleton, channel->child, node, &scratch);
        }
    }
    gait_pool_free(&scratch);
    return good;
}

/* The handles of a HumanIK control rig are no part of the figure. assimp leaves them out too. */
static bool is_node(const gait_fbx_link *link)
{
    gait_fbx_span kind = link->child->subclass;
    return link->property.size == 0 && !gait_fbx_span_is(kind, "IKEffector") &&
           !gait_fbx_span_is(kind, "FKEffector");
}

static bool list_nodes(gait_fbx_skeleton *skeleton)
{
    if (!add_node(skeleton, NULL, -1) || !add_node(skeleton, NULL, 0)) return false;
    for (uint32_t i = FILES_ROOT; i < skeleton->nodes.count; i++) {
        int64_t id = i == FILES_ROOT ? 0 : skeleton->nodes.items[i].model->id;
        gait_fbx_each_link(link, skeleton->document, id, "Model")
        {
            if (is_node(link) && !add_node(skeleton, link->child, (int32_t)i)) return false;
        }
        gait_fbx_each_link(link, skeleton->document, id, "Geometry")
        {
            if (!add_morphs(skeleton, link->child, i)) return false;
        }
    }
    return true;
}

static bool make_node(const gait_fbx_skeleton *skeleton, const gait_fbx_node *node, gait_node *made)
{
    const gait_fbx_document *document = skeleton->document;
    gait_importer *importer = document->tree.importer;
    const gait_fbx_transform *above = &skeleton->nodes.items[node->parent].transform;
    gait_fbx_pose pose =
        gait_fbx_pose_of(&node->transform, node->transform.rest, above->rest[GAIT_TRACK_SCALE]);
    made->name = gait_importer_string(importer, node->model ? node->model->name : "");
    made->parent = node->parent;
    return (gait_fbx_pose_value(document, pose, GAIT_TRACK_TRANSLATION, made->translation) &&
            gait_fbx_pose_value(document, pose, GAIT_TRACK_ROTATION, made->rotation) &&
            gait_fbx_pose_value(document, pose, GAIT_TRACK_SCALE, made->scale)) ||
           gait_refuse(importer,
                       gait_at_line(importer, node->model ? node->model->record->line : 0),
                       "the transform of '%.100s' is NaN or infinite", made->name);
}

static gait_morph make_morph(const gait_fbx_document *document, const gait_fbx_morph *morph)
{
    const gait_fbx_record *channel = morph->channel->record;
    double percent =
        gait_fbx_value_at(&document->tree, gait_fbx_child(channel, "DeformPercent"), 0).number;
    percent = gait_fbx_number(document, channel, "DeformPercent", percent);
    const gait_fbx_object *named = isnan(morph->above) ? morph->channel : morph->shape;
    return (gait_morph){gait_importer_string(document->tree.importer, named->name), morph->node,
                        gait_fbx_morph_weight(morph, percent)};
}

bool gait_fbx_skeleton_read(gait_fbx_skeleton *skeleton, const gait_fbx_document *document)
{
    gait_importer *importer = document->tree.importer;
    *skeleton = (gait_fbx_skeleton){.document = document};
    if (!list_nodes(skeleton) ||
        !gait_rig_start_nodes(importer, skeleton->nodes.count - FILES_ROOT))
        return false;

    gait_pool *pool = gait_importer_pool(importer);
    gait_rig *rig = &gait_importer_model(importer)->rig;
    rig->morph_count = (uint32_t)skeleton->morphs.count;
    rig->morphs = gait_pool_take(pool, rig->morph_count * sizeof *rig->morphs);
    if (pool->failed) return gait_refuse_memory(importer);

    for (uint32_t i = FILES_ROOT; i < rig->node_count; i++) {
        if (!make_node(skeleton, &skeleton->nodes.items[i], &rig->nodes[i])) return false;
    }
    for (uint32_t i = 0; i < rig->morph_count; i++)
        rig->morphs[i] = make_morph(document, &skeleton->morphs.items[i]);
    return true;
}

void gait_fbx_skeleton_free(gait_fbx_skeleton *skeleton)
{
    gait_array_free(NULL, &skeleton->nodes);
    gait_array_free(NULL, &skeleton->morphs);
}
