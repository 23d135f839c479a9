/* What a host relies on: progress, cancelling, the gate on side files, stamps, and isolation. */
#include "base/math/random.h"
#include "base/memory/memory.h"
#include "base/system/file.h"
#include "import/folder.h"
#include "import/isolate.h"
#include "import/load.h"
#include "import/saves.h"
#include "import/soundness.h"
#include <stdlib.h>
#include <string.h>

static const char OBJ[] = "mtllib paint.mtl\nv 0 0 0\nv 0 0 1\nv 1 0 0\nusemtl red\nf 1 2 3\n";
static const char STL[] = "solid a\nfacet normal 0 1 0\nouter loop\nvertex 0 0 0\nvertex 0 0 1\n"
                          "vertex 1 0 0\nendloop\nendfacet\nendsolid\n";

typedef struct {
    int calls, allowed;
    double fraction;
} watcher;

static bool watch(void *user, double fraction)
{
    watcher *w = user;
    assert_true(fraction >= w->fraction && fraction <= 1.0);
    w->fraction = fraction;
    return ++w->calls <= w->allowed;
}

TEST(progress_rises_and_can_cancel_at_any_point)
{
    gait_text big = {0};
    gait_text_add(&big, OBJ, strlen(OBJ));
    for (int i = 0; i < 40000; i++) gait_text_add(&big, "f 1 2 3\n", 8);
    watcher whole = {.allowed = 1000};
    gait_model_destroy(
        load_text("big.obj", big.bytes, &(gait_model_options){.progress = watch, .user = &whole}));
    assert_true(whole.calls >= 5 && whole.fraction > 0.9);

    for (int allowed = 0; allowed < whole.calls; allowed++) {
        gait_error error;
        gait_model_options options = {.progress = watch, .user = &(watcher){.allowed = allowed}};
        const char *path =
            allowed == 1 ? write_text("a.stl", STL) : write_text("big.obj", big.bytes);
        assert_null(gait_model_load(path, &options, &error));
        assert_non_null(strstr(error.message, "cancelled"));
    }
    gait_text_free(&big);
}

TEST(a_side_file_that_is_refused_is_not_read)
{
    write_text("paint.mtl", "newmtl red\nKd 1 0 0\n");
    gait_model_options options = {.only_in = {""}};
    gait_model *model = load_text("a.obj", OBJ, &options);
    assert_int_equal(model->material_count, 0);
    assert_non_null(strstr(model->warnings[0], "paint.mtl"));
    gait_model_destroy(model);

    gait_error error;
    const char *path =
        write_text("a.gltf", "{\"asset\":{\"version\":\"2.0\"},"
                             "\"buffers\":[{\"uri\":\"paint.mtl\",\"byteLength\":4}]}");
    assert_null(gait_model_load(path, &options, &error));
    assert_non_null(strstr(error.message, "'paint.mtl' is missing"));
}

static bool has_its_stamps(const gait_model *model)
{
    for (uint32_t i = 0; i < model->file_count; i++) {
        const gait_model_file *file = &model->files[i];
        if (!gait_file_stamps_equal(file->stamp, gait_file_stamp_of(file->path))) return false;
    }
    return true;
}

TEST(the_hash_and_the_stamps_follow_every_file)
{
    remove(write_text("paint.mtl", ""));
    gait_model *plain = load_text("a.obj", OBJ, NULL), *moved = load_text("b.obj", OBJ, NULL);
    gait_model *scaled = load_text("c.obj", OBJ, &(gait_model_options){.scale = 2});
    assert_true(plain->hash == moved->hash && plain->hash != scaled->hash);
    assert_true(has_its_stamps(plain));

    write_text("paint.mtl", "newmtl red\nKd 1 0 0\n");
    assert_false(has_its_stamps(plain));
    gait_model *painted = load_text("a.obj", OBJ, NULL);
    assert_true(painted->hash != plain->hash);
    gait_model *models[] = {plain, moved, scaled, painted};
    for (size_t i = 0; i < GAIT_COUNT(models); i++) gait_model_destroy(models[i]);
}

static bool write_more(void *user, double fraction)
{
    (void)fraction;
    return write_text("growing.obj", user) != NULL;
}

TEST(a_file_that_changes_while_it_is_read_is_refused)
{
    gait_error error;
    char more[] = "v 0 0 0\n";
    gait_model_options options = {.progress = write_more, .user = more};
    assert_null(gait_model_load(write_text("growing.obj", OBJ), &options, &error));
    assert_non_null(strstr(error.message, "still being written"));
}

TEST(a_broken_file_is_read_once_until_it_is_touched)
{
    gait_saves saves = {0};
    gait_error error;
    watcher reads = {0};
    gait_model_options options = {.progress = watch, .user = &reads};
    const char *path = write_text("a.obj", "v 0 0 0\nf 1 2 3\n");
    assert_null(gait_saves_load(&saves, path, &options, &error));
    assert_non_null(strstr(error.message, "cancelled"));

    for (int attempt = 0; attempt < 3; attempt++) {
        reads = (watcher){.allowed = 1000};
        assert_null(gait_saves_load(&saves, path, &options, &error));
        assert_non_null(strstr(error.message, "a.obj:2: there is no vertex 2"));
        assert_int_equal(reads.calls > 0, attempt == 0);
    }
    gait_model *mended = gait_saves_load(&saves, write_text("a.obj", OBJ), NULL, &error);
    assert_non_null(mended);
    gait_model_destroy(mended);
    gait_saves_free(&saves);
}

static void die(gait_child *child, const void *request, size_t size)
{
    (void)child, (void)request, (void)size;
    _Exit(1);
}

static void hang(gait_child *child, const void *request, size_t size)
{
    gait_sleep(1000);
    die(child, request, size);
}

TEST(a_reader_that_dies_or_hangs_does_not_take_us_with_it)
{
    gait_error error;
    assert_null(gait_load_isolated(die, NULL, 10, "a.fbx", NULL, &error));
    assert_non_null(strstr(error.message, "a.fbx: cannot be read"));

    assert_null(gait_load_isolated(hang, NULL, 0.001, "a.fbx", NULL, &error));
    assert_int_equal(error.status, GAIT_ERROR_LIMIT);

    gait_model_options options = {.progress = watch, .user = &(watcher){.allowed = 3}};
    assert_null(gait_load_isolated(hang, NULL, 10, "a.fbx", &options, &error));
    assert_non_null(strstr(error.message, "cancelled"));
}

TEST(a_damaged_file_is_sound_or_is_named)
{
    static const char *const SEEDS[] = {"tests/fuzz/seeds/obj/forms.obj",
                                        "tests/fuzz/seeds/map/standard.map",
                                        "tests/fuzz/seeds/map/quake3.map"};
    static const char SLIPS[] = "0123456789 -./e\\\n\r\"(){}vf";
    gait_random random = {7};
    int loaded = 0;
    for (size_t round = 0; round < 1500; round++) {
        const char *seed = SEEDS[round % GAIT_COUNT(SEEDS)];
        gait_text text;
        assert_true(gait_file_read(seed, 10000, &text, NULL));
        for (size_t i = 0; i < round % 4; i++) {
            size_t at = gait_random_bits(&random) % text.size;
            text.bytes[at] = SLIPS[gait_random_bits(&random) % (sizeof SLIPS - 1)];
        }
        gait_error error;
        const char *path = write_bytes(gait_path_name(seed), text.bytes, text.size);
        gait_model *model = gait_model_load(path, NULL, &error);
        if (model) assert_null(model_flaw(model));
        if (!model) assert_memory_equal(error.message, path, strlen(path));
        loaded += model != NULL;
        gait_model_destroy(model);
        gait_text_free(&text);
    }
    assert_in_range(loaded, 400, 1400);
}

int main(void)
{
    gait_child_serve();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_rises_and_can_cancel_at_any_point),
        cmocka_unit_test(a_side_file_that_is_refused_is_not_read),
        cmocka_unit_test(the_hash_and_the_stamps_follow_every_file),
        cmocka_unit_test(a_file_that_changes_while_it_is_read_is_refused),
        cmocka_unit_test(a_broken_file_is_read_once_until_it_is_touched),
        cmocka_unit_test(a_reader_that_dies_or_hangs_does_not_take_us_with_it),
        cmocka_unit_test(a_damaged_file_is_sound_or_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, remove_folder);
}
