/* What is read for drawing and animating, which scripts cannot see. */
#include "base/memory/memory.h"
#include "base/text/text.h"
#include "import/brush/textures/meaning.h"
#include "import/folder.h"
#include "import/load.h"
#include <stdio.h>
#include <string.h>

static const char PICTURE[] = "P6 2 1 255 \xff\x01\x01\x01\x01\xff";

#define assert_floats(got, ...)                      \
    check_floats(got, (const double[]){__VA_ARGS__}, \
                 sizeof((const double[]){__VA_ARGS__}) / sizeof(double))

static void check_floats(const float *got, const double *wanted, size_t count)
{
    assert_non_null(got);
    for (size_t i = 0; i < count; i++) assert_near((double)got[i], wanted[i], 1e-3);
}

TEST(an_obj_has_colours_and_textures_from_another_system)
{
    write_text("brick wall.ppm", PICTURE);
    write_text("town.mtl",
               "newmtl Material #1\nKd 1 0.5 0\nd 0.25\n"
               "newmtl wall\nKd 0 0 0\nmap_Kd -s 1 1 1 -clamp on C:\\art\\Brick Wall.PPM\n");
    gait_model *model =
        load_text("town.obj",
                  "mtllib Town.MTL\nv 0 0 0 1 0 0\nv 0 0 1\nv 1 0 0\nvt 0.25 1\nvn 0 0 2\n"
                  "usemtl Material #1\nf 1/1/1 2/1/1 3/1/1\nusemtl wall\nf 1/1 2/1 3/1\n"
                  "usemtl Material #1\nf 1/1/1 2/1/1 3/1/1\n",
                  NULL);
    const gait_part *part = model->parts;
    assert_int_equal(model->warning_count, 0);
    assert_int_equal(model->file_count, 3);
    assert_int_equal(part->vertex_count, 6);
    assert_int_equal(part->surface_count, 2);
    assert_int_equal(part->surfaces[0].triangle_count, 2);
    assert_floats(part->uvs, 0.25, 0);
    assert_floats(part->normals, 0, 0, 1);
    assert_floats(part->normals + 9, 0, 1, 0); /* its face's, as it was given none */
    assert_memory_equal(part->colors, "\xff\0\0\xff\xff\xff\xff\xff", 8);

    const gait_material *paint = &model->materials[part->surfaces[0].material];
    const gait_material *wall = &model->materials[part->surfaces[1].material];
    assert_floats(paint->color, 1, 0.5, 0, 0.25);
    assert_true(paint->blended);
    assert_floats(wall->color, 1, 1, 1, 1);
    assert_int_equal(wall->sampling.down, GAIT_WRAP_CLAMP);
    assert_int_equal(model->images[wall->image].width, 2);
    assert_memory_equal(model->images[wall->image].pixels, "\xff\x01\x01\xff", 4);
    gait_model_destroy(model);
}

TEST(a_texture_is_scaled_and_shifted_for_its_own_material_alone)
{
    write_text("a.ppm", PICTURE);
    write_text("a.mtl", "newmtl tiled\nmap_Kd -bm 1 -o 0.5 -0.25 -mm 0 1 -s 8 4 1 a.ppm\n"
                        "newmtl plain\nmap_Kd -t 1 1 1 a.ppm\n");
    gait_model *model = load_text("a.obj",
                                  "mtllib a.mtl\nv 0 0 0\nv 0 0 1\nv 1 0 0\nvt 1 1\nusemtl tiled\n"
                                  "f 1/1 2/1 3/1\nusemtl plain\nf 1/1 2/1 3/1\n",
                                  NULL);
    assert_int_equal(model->warning_count, 0);
    assert_floats(model->parts->uvs, 8.5, -2.75);
    assert_floats(model->parts->uvs + 6, 1, 0);
    gait_model_destroy(model);
}

static gait_model *load_with_first_line(const char *comment)
{
    char text[256];
    snprintf(text, sizeof text, "%s\nnewmtl red\nKd 1 0.214 0\n", comment);
    write_text("a.mtl", text);
    snprintf(text, sizeof text,
             "%s\nmtllib a.mtl\no Painted\nv 0 0 0 1 0 0\nv 0 0 1\nv 1 0 0\nusemtl red\nf 1 2 3\n"
             "o Plain\nv 0 1 0\nv 0 1 1\nv 1 1 0\nf 4 5 6\n",
             comment);
    return load_text("a.obj", text, NULL);
}

TEST(an_obj_from_blender_looks_as_it_did_there)
{
    gait_model *model = load_with_first_line("# Blender 3.4.1");
    assert_floats(model->materials->color, 1, 0.5, 0, 1);
    assert_non_null(model->parts[0].colors);
    assert_null(model->parts[1].colors);
    assert_int_equal(model->parts[0].surfaces->material, 0);
    assert_int_equal(model->parts[1].surfaces->material, -1);
    gait_model_destroy(model);

    model = load_with_first_line("# Another tool");
    assert_floats(model->materials->color, 1, 0.214, 0, 1);
    assert_int_equal(model->parts[1].surfaces->material, 0);
    gait_model_destroy(model);
}

TEST(sky_and_skip_faces_of_a_map_are_not_drawn)
{
    gait_model *model = load_text("level.map",
                                  "{ {\n( 0 0 0 ) ( 0 1 0 ) ( 0 0 1 ) wall_red 0 0 0 1 1\n"
                                  "( 0 0 0 ) ( 0 0 1 ) ( 1 0 0 ) sky1 0 0 0 1 1\n"
                                  "( 0 0 0 ) ( 1 0 0 ) ( 0 1 0 ) skip 0 0 0 1 1\n"
                                  "( 64 0 0 ) ( 0 0 64 ) ( 0 64 0 ) wall_red 0 0 0 1 1\n} }\n",
                                  NULL);
    assert_int_equal(model->parts->triangle_count, 4);
    assert_int_equal(model->parts->surface_count, 1);
    assert_int_equal(model->parts->surfaces->triangle_count, 2);
    assert_true(model->materials->color[0] > model->materials->color[2] + 0.2f);
    gait_model_destroy(model);
}

TEST(a_sky_is_known_by_its_name_or_its_folder)
{
    static const char *const SKIES[] = {"skies/dusk", "my_sky/stars", "a/bluesky", "a/b_skybox2"};
    static const char *const WALLS[] = {"skyscraper/wall", "a/whiskyvat", "husky"};
    for (size_t i = 0; i < GAIT_COUNT(SKIES); i++) {
        assert_false(gait_map_texture_named(SKIES[i], GAIT_MAP_QUAKE_3).drawn);
    }
    for (size_t i = 0; i < GAIT_COUNT(WALLS); i++) {
        assert_true(gait_map_texture_named(WALLS[i], GAIT_MAP_QUAKE_3).drawn);
    }
}

/* The accessors of load_gltf, in order. */
static const struct {
    float positions[9], normals[9];
    uint16_t uvs[6];
    float colors[9];
    uint8_t joints[12], weights[12];
    float inverse_binds[32], times[2], places[6], spline[18], late_times[2];
} DATA = {
    {0, 0, 0, 0, 0, 1, 1, 0, 0},
    {0.6f, 0.8f, 0, 0, 1, 0, 0, 1, 0},
    {65535, 0, 0, 65535, 0, 0},
    {0.2140f, 0, 1},
    {0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0},
    {51, 204, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0},
    {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
     1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -2, 0, 1},
    {0, 0.5f},
    {0, 2, 0, 0, 3, 0},
    {3, 3, 3, 1, 1, 1, 4, 4, 4, 5, 5, 5, 2, 2, 2, 6, 6, 6},
    {0.25f, 1.25f},
};

/* `members` is JSON with ' for ". */
static gait_model *load_gltf(const char *members, const gait_model_options *options)
{
    static const struct {
        const char *type;
        int component, count, size;
    } ACCESSORS[] = {{"VEC3", 5126, 3, 36},  {"VEC3", 5126, 3, 36},  {"VEC2", 5123, 3, 12},
                     {"VEC3", 5126, 3, 36},  {"VEC4", 5121, 3, 12},  {"VEC4", 5121, 3, 12},
                     {"MAT4", 5126, 2, 128}, {"SCALAR", 5126, 2, 8}, {"VEC3", 5126, 2, 24},
                     {"VEC3", 5126, 6, 72},  {"SCALAR", 5126, 2, 8}};
    write_bytes("data.bin", &DATA, sizeof DATA);
    gait_text text = {0};
    gait_text_format(
        &text,
        "{'asset':{'version':'2.0'}, %s, 'buffers':[{'uri':'data.bin','byteLength':%zu}],"
        "'bufferViews':[{'buffer':0,'byteLength':%zu}], 'accessors':[",
        members, sizeof DATA, sizeof DATA);
    for (int i = 0, offset = 0; i < 11; offset += ACCESSORS[i++].size) {
        gait_text_format(
            &text, "{'bufferView':0,'byteOffset':%d,'type':'%s','componentType':%d,'count':%d},",
            offset, ACCESSORS[i].type, ACCESSORS[i].component, ACCESSORS[i].count);
    }
    /* The last is the first four numbers of the normals. */
    gait_text_format(
        &text, "{'bufferView':0,'byteOffset':36,'type':'SCALAR','componentType':5126,'count':4}]}");
    for (char *quote = text.bytes; (quote = strchr(quote, '\''));) *quote = '"';
    gait_model *model = load_text("model.gltf", text.bytes, options);
    gait_text_free(&text);
    return model;
}

TEST(a_mirrored_gltf_node_keeps_its_facing_colours_and_texture)
{
    write_text("grass.ppm", PICTURE);
    gait_model *model = load_gltf(
        "'nodes':[{'mesh':0,'scale':[-2,1,1]}],"
        "'meshes':[{'primitives':[{'material':0,'attributes':{'POSITION':0,'NORMAL':1,'TEXCOORD_0':"
        "2,'COLOR_0':3}}]}],"
        "'images':[{'uri':'grass.ppm'}], 'textures':[{'source':0,'sampler':0}], "
        "'samplers':[{'wrapS':33648,'wrapT':33071,'magFilter':9728}],"
        "'extensionsUsed':['KHR_texture_transform'],"
        "'materials':[{'alphaMode':'MASK','alphaCutoff':0.25,'pbrMetallicRoughness':{"
        "'baseColorFactor':[0.214,1,0,1],'baseColorTexture':{'index':0,'extensions':{"
        "'KHR_texture_transform':{'offset':[0.5,0.25],'scale':[2,3],'rotation':1.5707963}}}}}]",
        NULL);
    const gait_part *part = model->parts;
    assert_memory_equal(part->indices, ((uint32_t[]){2, 1, 0}), 12);
    assert_floats(part->normals, -0.3511, 0.9363, 0);
    assert_floats(part->uvs, 0.5, -1.75, 3.5, 0.25, 0.5, 0.25);
    assert_memory_equal(part->colors, "\x7f\0\xff\xff", 4);
    assert_floats(model->materials->color, 0.5, 1, 0, 1);
    assert_floats(&model->materials->alpha_cutoff, 0.25);
    assert_int_equal(model->materials->sampling.across, GAIT_WRAP_MIRROR);
    assert_int_equal(model->materials->sampling.down, GAIT_WRAP_CLAMP);
    assert_true(model->materials->sampling.blocky);
    assert_int_equal(model->images[model->materials->image].width, 2);
    gait_model_destroy(model);
}

TEST(vertex_opacity_counts_unless_the_material_is_opaque)
{
    gait_model *model = load_gltf(
        "'nodes':[{'mesh':0}], 'materials':[{'alphaMode':'BLEND'}, {}], 'meshes':[{'primitives':["
        "{'material':0,'attributes':{'POSITION':0,'COLOR_0':5}},"
        "{'material':1,'attributes':{'POSITION':0,'COLOR_0':5}}]}]",
        NULL);
    assert_memory_equal(model->parts->colors + 4, "\xff\0\0\0", 4);
    assert_memory_equal(model->parts->colors + 16, "\xff\0\0\xff", 4);
    gait_model_destroy(model);
}

static const gait_track *find_track(const gait_clip *clip, uint32_t node, gait_track_kind kind)
{
    uint32_t i = 0;
    while (i + 1 < clip->track_count &&
           (clip->tracks[i].node != node || clip->tracks[i].kind != kind))
        i++;
    assert_true(clip->tracks[i].node == node && clip->tracks[i].kind == kind);
    return &clip->tracks[i];
}

TEST(a_figure_keeps_its_skin_and_clips_though_its_nodes_share_a_name)
{
    gait_model *model = load_gltf(
        "'nodes':[{'name':'Arm','mesh':0,'skin':0}, {'name':'Arm','children':[2]}, "
        "{'name':'Arm','translation':[0,2,0]}],"
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':4,'WEIGHTS_0':5}}]}],"
        "'skins':[{'joints':[1,2],'inverseBindMatrices':6}],"
        "'animations':[{'name':'wave','samplers':[{'input':7,'output':8,'interpolation':'STEP'},"
        "{'input':7,'output':9,'interpolation':'CUBICSPLINE'}, {'input':7,'output':5}],"
        "'channels':[{'sampler':0,'target':{'node':2,'path':'translation'}},"
        "{'sampler':2,'target':{'node':2,'path':'rotation'}},"
        "{'sampler':1,'target':{'node':1,'path':'scale'}}]}]",
        &(gait_model_options){.figure = true, .scale = 2});
    const gait_rig *rig = &model->rig;
    const gait_part *part = model->parts;
    const gait_skin *skin = &rig->skins[part->skin];
    assert_floats(rig->nodes[0].scale, 2, 2, 2);
    assert_string_equal(rig->nodes[skin->nodes[1]].name, "Arm");
    assert_int_equal(rig->nodes[skin->nodes[1]].parent, skin->nodes[0]);
    assert_floats(rig->nodes[skin->nodes[1]].translation, 0, 2, 0);
    assert_floats(skin->inverse_binds + 28, 0, -2, 0, 1);
    assert_memory_equal(part->joints, ((uint16_t[]){0, 1}), 4);
    assert_floats(part->weights, 0.2, 0.8, 0, 0, 1, 0, 0, 0);

    assert_string_equal(rig->clips->name, "wave");
    assert_floats(&rig->clips->duration, 0.5);
    const gait_track *stepped = find_track(rig->clips, skin->nodes[1], GAIT_TRACK_TRANSLATION);
    assert_int_equal(stepped->key_count, 3);
    assert_floats(find_track(rig->clips, skin->nodes[1], GAIT_TRACK_ROTATION)->values, 0.2425,
                  0.9701, 0, 0, 1, 0);
    assert_floats(stepped->times, 0, 0.5, 0.5);
    assert_floats(stepped->values, 0, 2, 0, 0, 2, 0, 0, 3, 0);
    assert_floats(find_track(rig->clips, skin->nodes[0], GAIT_TRACK_SCALE)->values, 1, 1, 1, 2, 2,
                  2);
    assert_null(stepped->tangents);
    assert_floats(find_track(rig->clips, skin->nodes[0], GAIT_TRACK_SCALE)->tangents, 3, 3, 3, 4, 4,
                  4, 5, 5, 5, 6, 6, 6);
    gait_model_destroy(model);
}

TEST(each_node_has_its_own_morphs_and_a_mirrored_one_keeps_its_facing)
{
    gait_model *model = load_gltf(
        "'nodes':[{'mesh':0}, {'mesh':0,'weights':[1,0],'matrix':[0,0,2,0, 0,1,0,0, 1,0,0,0, "
        "0,0,0,1]}],"
        "'meshes':[{'weights':[0.5,0.25],'primitives':[{'attributes':{'POSITION':0,'NORMAL':1},"
        "'targets':[{'POSITION':3},{'NORMAL':0}]}]}],"
        "'animations':[{'samplers':[{'input':7,'output':11}],"
        "'channels':[{'sampler':0,'target':{'node':1,'path':'weights'}}]}]",
        &(gait_model_options){.figure = true});
    const gait_rig *rig = &model->rig;
    assert_int_equal(rig->morph_count, 4);
    assert_floats(((float[]){rig->morphs[0].weight, rig->morphs[1].weight, rig->morphs[2].weight}),
                  0.5, 0.25, 1);
    const gait_part *mirrored = &model->parts[1];
    assert_memory_equal(mirrored->indices, ((uint32_t[]){2, 1, 0}), 12);
    assert_floats(rig->nodes[mirrored->node].scale, -2, 1, 1);
    assert_floats(rig->nodes[mirrored->node].rotation, 0, 0.7071, 0, 0.7071);
    assert_floats(mirrored->targets[0].offsets, 0.214, 0, 1, 0, 0, 0);
    assert_int_equal(mirrored->targets[1].morph, 3);
    assert_memory_equal(mirrored->targets[1].vertices, ((uint32_t[]){1, 2}), 8);
    assert_floats(mirrored->targets[1].offsets, 0, 0, 0, 0, 0, 1);
    assert_int_equal(rig->clips->tracks[1].morph, 3);
    assert_floats(rig->clips->tracks[0].values, 0.6, 0);
    assert_floats(rig->clips->tracks[1].values, 0.8, 0);
    gait_model_destroy(model);
}

static gait_model *load_material(const char *members)
{
    char text[1024];
    snprintf(text, sizeof text,
             "'nodes':[{'mesh':0}], 'meshes':[{'primitives':[{'material':0,'attributes':{"
             "'POSITION':0,'TEXCOORD_0':0,'TEXCOORD_1':2}}]}], 'images':[{'uri':'grass.ppm'}],"
             "'textures':[{'source':0}, {'extensions':{'EXT_texture_webp':{'source':0}}}],"
             "'materials':[{%s}]",
             members);
    return load_gltf(text, NULL);
}

TEST(every_kind_of_gltf_material_comes_down_to_one_colour_and_one_texture)
{
    static const struct {
        const char *members;
        double color[4], glow;
        bool textured, blended, two_sided;
    } CASES[] = {
        {"", .color = {1, 1, 1, 1}},
        {"'doubleSided':true,'pbrMetallicRoughness':{'baseColorFactor':[1,0,0,0.5]}",
         {1, 0, 0, 1},
         .two_sided = true},
        {"'extensions':{'KHR_materials_unlit':{}}", {1, 1, 1, 1}, .glow = 1},
        {"'emissiveFactor':[0,1,0]", {0, 1, 0, 1}, .glow = 1},
        {"'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0}", .color = {1, 1, 1, 1}},
        {"'emissiveFactor':[1,1,1],'emissiveTexture':{'index':0},'pbrMetallicRoughness':{'"
         "baseColorFactor':[0,0,0,1]}",
         {1, 1, 1, 1},
         1,
         .textured = true},
        {"'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':[0,0,1,1],'"
         "diffuseTexture':{'index':0}}}",
         {0, 0, 1, 1},
         .textured = true},
        {"'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':[0,0,0,1],'"
         "specularFactor':[1,1,0]}}",
         .color = {1, 1, 0, 1}},
        {"'extensions':{'KHR_materials_transmission':{'transmissionFactor':1}}",
         {1, 1, 1, 0.3},
         .blended = true},
    };
    write_text("grass.ppm", PICTURE);
    for (size_t i = 0; i < GAIT_COUNT(CASES); i++) {
        gait_model *model = load_material(CASES[i].members);
        check_floats(model->materials->color, CASES[i].color, 4);
        assert_floats(&model->materials->glow, CASES[i].glow);
        assert_int_equal(model->materials->image >= 0, CASES[i].textured);
        assert_int_equal(model->materials->blended, CASES[i].blended);
        assert_int_equal(model->materials->single_sided, !CASES[i].two_sided);
        gait_model_destroy(model);
    }
}

TEST(glass_with_holes_is_not_all_hole)
{
    gait_model *model = load_material(
        "'alphaMode':'MASK','extensions':{'KHR_materials_transmission':{'transmissionFactor':1}}");
    assert_floats(&model->materials->alpha_cutoff, (double)model->materials->color[3] / 2);
    gait_model_destroy(model);
}

TEST(a_texture_may_use_the_second_set_of_coordinates)
{
    write_text("grass.ppm", PICTURE);
    gait_model *model =
        load_material("'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'texCoord':1}}");
    assert_floats(model->parts->uvs, 1, 0, 0, 1, 0, 0);
    gait_model_destroy(model);
}

TEST(a_webp_file_counts_in_the_hash_but_not_in_that_of_format_1)
{
    for (int webp = 0; webp < 2; webp++) {
        const char *members = webp ? "'pbrMetallicRoughness':{'baseColorTexture':{'index':1}}"
                                   : "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}";
        write_text("grass.ppm", PICTURE);
        gait_model *before = load_material(members);
        write_text("grass.ppm", "P6 1 1 255 abc");
        gait_model *after = load_material(members);
        assert_true(before->hash != after->hash);
        assert_int_equal(before->format_1_hash == after->format_1_hash, webp);
        assert_int_equal(after->format_1_hash == after->hash, !webp);
        gait_model_destroy(before);
        gait_model_destroy(after);
    }
}

TEST(a_clip_starts_at_its_first_key)
{
    gait_model *model =
        load_gltf("'nodes':[{'mesh':0}], 'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
                  "'animations':[{'samplers':[{'input':10,'output':8}],"
                  "'channels':[{'sampler':0,'target':{'node':0,'path':'translation'}}]}]",
                  &(gait_model_options){.figure = true});
    const gait_clip *clip = model->rig.clips;
    assert_floats(&clip->duration, 1);
    assert_floats(find_track(clip, (uint32_t)model->parts->node, GAIT_TRACK_TRANSLATION)->times, 0,
                  1);
    gait_model_destroy(model);
}

TEST(a_figure_leaves_out_its_colliders_and_what_is_not_to_be_imported)
{
    const gait_model_options figure = {.figure = true};
    gait_model *models[] = {
        load_gltf("'nodes':[{'name':'Gun-trigger','mesh':0}, {'name':'Capsule-colonly','mesh':0},"
                  "{'name':'Studio-noimp','children':[3]}, {'name':'Backdrop','mesh':0}],"
                  "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}]",
                  &figure),
        load_text(
            "a.obj",
            "v 0 0 0\nv 0 0 1\nv 1 0 0\no Gun-trigger\nf 1 2 3\no Hull-convcolonly\nf 1 2 3\n",
            &figure),
    };
    for (size_t i = 0; i < GAIT_COUNT(models); i++) {
        assert_int_equal(models[i]->part_count, 1);
        assert_non_null(strstr(models[i]->parts->name, "Gun"));
        gait_model_destroy(models[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obj_has_colours_and_textures_from_another_system),
        cmocka_unit_test(a_texture_is_scaled_and_shifted_for_its_own_material_alone),
        cmocka_unit_test(an_obj_from_blender_looks_as_it_did_there),
        cmocka_unit_test(sky_and_skip_faces_of_a_map_are_not_drawn),
        cmocka_unit_test(a_sky_is_known_by_its_name_or_its_folder),
        cmocka_unit_test(a_mirrored_gltf_node_keeps_its_facing_colours_and_texture),
        cmocka_unit_test(vertex_opacity_counts_unless_the_material_is_opaque),
        cmocka_unit_test(a_figure_keeps_its_skin_and_clips_though_its_nodes_share_a_name),
        cmocka_unit_test(each_node_has_its_own_morphs_and_a_mirrored_one_keeps_its_facing),
        cmocka_unit_test(every_kind_of_gltf_material_comes_down_to_one_colour_and_one_texture),
        cmocka_unit_test(glass_with_holes_is_not_all_hole),
        cmocka_unit_test(a_texture_may_use_the_second_set_of_coordinates),
        cmocka_unit_test(a_webp_file_counts_in_the_hash_but_not_in_that_of_format_1),
        cmocka_unit_test(a_clip_starts_at_its_first_key),
        cmocka_unit_test(a_figure_leaves_out_its_colliders_and_what_is_not_to_be_imported),
    };
    return cmocka_run_group_tests(tests, NULL, remove_folder);
}
