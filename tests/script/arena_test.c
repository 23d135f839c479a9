#include "base/math/random.h"
#include "base/memory/memory.h"
#include "states.h"
#include "support/testing.h"

#include <string.h>

typedef struct {
    unsigned char *bytes;
    size_t size;
    unsigned char fill;
} block;

static void assert_intact(const block *b, size_t size)
{
    size_t same = 0;
    while (same < size && b->bytes[same] == b->fill) same++;
    assert_int_equal(same, size);
}

TEST(blocks_never_overlap_and_all_come_back)
{
    gait_arena *arena = gait_arena_create(1 << 20, NULL);
    const gait_allocator *allocator = gait_arena_allocator(arena);
    size_t empty = gait_arena_size(arena), refusals = 0;
    block blocks[300] = {{0}};
    gait_random random = {1};
    for (int step = 0; step < 20000; step++) {
        block *b = &blocks[gait_random_bits(&random) % GAIT_COUNT(blocks)];
        size_t most = (size_t)1 << gait_random_bits(&random) % 17;
        size_t size = gait_random_bits(&random) % most;
        unsigned char *moved = gait_reallocate(allocator, b->bytes, b->size, size);
        if (!moved && size > 0) {
            refusals++;
            assert_intact(b, b->size);
            continue;
        }
        assert_int_equal((uintptr_t)moved % 16, 0);
        b->bytes = moved;
        assert_intact(b, size < b->size ? size : b->size);
        *b = (block){moved, size, (unsigned char)step};
        if (moved) memset(moved, b->fill, size);
        if (step % 1000 == 0) gait_arena_tidy(arena);
    }
    assert_in_range(refusals, 1, 2000);
    for (size_t i = 0; i < GAIT_COUNT(blocks); i++) {
        gait_free(allocator, blocks[i].bytes, blocks[i].size);
    }
    gait_arena_tidy(arena);
    assert_int_equal(gait_arena_size(arena), empty);
    assert_null(gait_allocate(allocator, SIZE_MAX));
    gait_arena_destroy(arena);
}

static double call_top(lua_State *L)
{
    lua_pushvalue(L, -1);
    assert_true(gait_script_call(L, 0, 1, NULL));
    double result = lua_tonumber(L, -1);
    lua_pop(L, 1);
    return result;
}

TEST(a_snapshot_restores_upvalues_coroutines_and_random_numbers)
{
    gait_arena *arena = gait_arena_create(GAIT_ARENA_CAPACITY, NULL);
    lua_State *L = open_state(GAIT_SCRIPT_SIMULATION, arena);
    run_code(L, "local seen = {}\n"
                "return coroutine.wrap(function()\n"
                "  for i = 1, math.huge do\n"
                "    seen[#seen + 1] = vec3(i, math.random(), 0)\n"
                "    coroutine.yield(#seen + seen[i].y)\n"
                "  end\n"
                "end)");
    call_top(L);
    gait_snapshot snapshot = {0};
    assert_true(gait_arena_save(arena, &snapshot));
    double first[2000];
    for (size_t i = 0; i < GAIT_COUNT(first); i++) first[i] = call_top(L);
    assert_near(first[0], 2.5, 0.5);

    gait_arena_restore(arena, &snapshot);
    for (size_t i = 0; i < GAIT_COUNT(first); i++) assert_near(call_top(L), first[i], 0.0);
    gait_snapshot_free(&snapshot);
    gait_arena_destroy(arena);
}

TEST(loading_again_and_again_leaks_nothing)
{
    gait_arena *arena = gait_arena_create(GAIT_ARENA_CAPACITY, NULL);
    lua_State *L = open_state(GAIT_SCRIPT_SIMULATION, arena);
    size_t early = 0;
    for (int i = 0; i < 1000; i++) {
        run_code(L, "big = ('x'):rep(5000) return { tostring({}) }");
        lua_pop(L, 1);
        assert_false(try_code(L, "big = ('y'):rep(5000) error('no')", NULL));
        assert_int_equal(lua_gettop(L), 0);
        if (i == 200) early = gait_arena_size(arena);
    }
    assert_in_range(gait_arena_size(arena), 1, early + early / 4);
    gait_arena_destroy(arena);
}

static bool serve_modules(void *user, const char *script, const char *module, gait_source *source,
                          gait_error *error)
{
    (void)user, (void)error;
    const char *text =
        module ? "local m = { ('x'):rep(999) } function m.twice(x) return 2 * x end return m"
               : "return { require('a'), coroutine.create(require('b').twice) }";
    *source = (gait_source){script, text, strlen(text)};
    return true;
}

TEST(every_failed_allocation_is_an_error)
{
    bool has_run = false;
    for (size_t capacity = 16; !has_run; capacity += 272) {
        gait_error error = {0};
        gait_arena *arena = gait_arena_create(capacity, &error);
        gait_script_desc desc = {
            .kind = GAIT_SCRIPT_SIMULATION, .arena = arena, .sources.find = serve_modules};
        gait_script *script = arena ? gait_script_create(&desc, &error) : NULL;
        has_run = script && gait_script_load(gait_script_lua(script), "test.lua", &error);
        if (!has_run && !strstr(error.message, "memory")) fail_msg("%s", error.message);
        gait_arena_destroy(arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blocks_never_overlap_and_all_come_back),
        cmocka_unit_test(a_snapshot_restores_upvalues_coroutines_and_random_numbers),
        cmocka_unit_test(loading_again_and_again_leaks_nothing),
        cmocka_unit_test(every_failed_allocation_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
