/* Every allocation that the model readers make is failed in turn. The linker sends them here. */
/* Needs: fork linker_wrap */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#include "import/folder.h"
#include "import/load.h"
#include "import/soundness.h"
#include <string.h>
#include <sys/mman.h>

/* Allocations until the one that fails. Shared, since assimp's formats load in a child process. */
static long *countdown;

static bool is_next(void)
{
    return countdown && --*countdown == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier) */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);

void *__wrap_malloc(size_t size)
{
    return is_next() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return is_next() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return is_next() ? NULL : __real_realloc(block, size);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void assert_alike(const gait_model *got, const gait_model *whole)
{
    assert_null(model_flaw(got));
    assert_true(got->hash == whole->hash);
    assert_int_equal(got->triangle_count, whole->triangle_count);
    assert_int_equal(got->part_count, whole->part_count);
    assert_int_equal(got->material_count, whole->material_count);
    assert_int_equal(got->image_count, whole->image_count);
    assert_int_equal(got->entity_count, whole->entity_count);
    assert_int_equal(got->warning_count, whole->warning_count);
    assert_int_equal(got->rig.clip_count, whole->rig.clip_count);
    for (uint32_t i = 0; i < got->part_count; i++) {
        assert_string_equal(got->parts[i].name, whole->parts[i].name);
        assert_int_equal(got->parts[i].triangle_count, whole->parts[i].triangle_count);
    }
}

static void check_each_failure(const char *path, const gait_model_options *options)
{
    gait_error error;
    gait_model *whole = gait_model_load(path, options, &error);
    assert_non_null(whole);
    long refused = 0;
    for (long turn = 1, left = 0; left <= 0; turn++) {
        *countdown = turn;
        error = (gait_error){0};
        gait_model *model = gait_model_load(path, options, &error);
        left = *countdown;
        *countdown = 0;
        if (model) {
            assert_alike(model, whole);
        } else if (error.status != GAIT_ERROR_MEMORY || !strstr(error.message, path)) {
            fail_msg("allocation %ld: \"%s\"", turn, error.message);
        }
        refused += !model;
        gait_model_destroy(model);
    }
    assert_true(refused > 10);
    gait_model_destroy(whole);
}

TEST(an_obj_is_whole_or_says_that_memory_ran_out)
{
    write_text("wall.ppm", "P6 1 1 255 abc");
    write_text("town.mtl", "newmtl wall\nmap_Kd WALL.ppm\nnewmtl lost\nmap_Kd lost.png\n");
    check_each_failure(
        write_text("town.obj",
                   "mtllib town.mtl\no Roof\nv 0 0 0 1 0 0\nv 0 0 2\nv 1 0 1\nv 2 0 2\n"
                   "v 2 0 0\nvt 0 0\nvn 0 1 0\nusemtl wall\nf 1/1/1 2/1/1 3/1/1 4/1/1 5/1/1\n"
                   "o Rock-convcol\nf 1 2 6\nf 2 5 6\nv 0 3 0\no Start-spawn\nf 1 2 3\n"),
        NULL);
}

TEST(a_map_is_whole_or_says_that_memory_ran_out)
{
    check_each_failure("tests/fuzz/seeds/map/standard.map", NULL);
    check_each_failure("tests/fuzz/seeds/map/quake3.map", NULL);
    check_each_failure("tests/fuzz/seeds/map/layers.map", NULL);
    check_each_failure("tests/fuzz/seeds/vmf/forms.vmf", NULL);
    check_each_failure("tests/fuzz/seeds/wad/level.map", NULL);
}

TEST(a_gltf_is_whole_or_says_that_memory_ran_out)
{
    static const float DATA[] = {0, 0, 0, 0, 0, 1, 1, 0, 0};
    char text[] =
        "{'asset':{'version':'2.0'},'buffers':[{'uri':'data.bin','byteLength':36}],"
        "'bufferViews':[{'buffer':0,'byteLength':36}],'accessors':["
        "{'bufferView':0,'type':'VEC3','componentType':5126,'count':3,'sparse':{'count':1,"
        "'indices':{'bufferView':0,'componentType':5121},'values':{'bufferView':0}}},"
        "{'bufferView':0,'type':'SCALAR','componentType':5126,'count':1}],"
        "'nodes':[{'name':'Floor','mesh':0,'extras':{'speed':[1,2]}}],'materials':[{}],"
        "'meshes':[{'primitives':[{'material':0,'attributes':{'POSITION':0,'COLOR_0':0}}]}],"
        "'animations':[{'samplers':[{'input':1,'output':0,'interpolation':'STEP'}],"
        "'channels':[{'sampler':0,'target':{'node':0,'path':'scale'}}]}]}";
    for (char *quote = text; (quote = strchr(quote, '\''));) *quote = '"';
    write_bytes("data.bin", DATA, sizeof DATA);
    const char *path = write_text("model.gltf", text);
    check_each_failure(path, NULL);
    check_each_failure(path, &(gait_model_options){.figure = true});
    for (int figure = 0; figure < 2; figure++) {
        const gait_model_options options = {.figure = figure};
        check_each_failure("tests/fuzz/seeds/gltf/forms.gltf", &options);
        check_each_failure("tests/fuzz/seeds/gltf/optimize.glb", &options);
        check_each_failure("tests/fuzz/seeds/gltf/optimize_draco.glb", &options);
    }
}

int main(void)
{
    countdown =
        mmap(NULL, sizeof *countdown, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (countdown == MAP_FAILED) return 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_obj_is_whole_or_says_that_memory_ran_out),
        cmocka_unit_test(a_map_is_whole_or_says_that_memory_ran_out),
        cmocka_unit_test(a_gltf_is_whole_or_says_that_memory_ran_out),
    };
    return cmocka_run_group_tests(tests, NULL, remove_folder);
}
