#include "base/math/random.h"
#include "base/memory/memory.h"
#include "states.h"
#include "support/testing.h"

#include <string.h>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SANITIZED
#endif
#endif
#if defined(__linux__) && !defined(SANITIZED)
#define CAN_LIMIT_ADDRESSES
#include <sys/resource.h>
#endif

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

TEST(a_large_gap_is_used_again_behind_many_small_ones)
{
    gait_arena *arena = gait_arena_create(1 << 20, NULL);
    const gait_allocator *allocator = gait_arena_allocator(arena);
    void *small[200];
    for (size_t i = 0; i < GAIT_COUNT(small); i++) small[i] = gait_allocate(allocator, 640);
    void *large = gait_allocate(allocator, 4096);
    assert_non_null(gait_allocate(allocator, 16));

    gait_free(allocator, large, 4096);
    for (size_t i = 0; i < GAIT_COUNT(small); i += 2) gait_free(allocator, small[i], 640);
    gait_arena_tidy(arena);
    assert_ptr_equal(gait_allocate(allocator, 4096), large);
    gait_arena_destroy(arena);
}

enum { BLOCKS = 40, SAVED_STATES = 6 };

typedef struct {
    block blocks[BLOCKS];
    gait_snapshot snapshot;
    gait_text difference;
    size_t size; /* of the arena */
} saved_state;

/* Gives some blocks new sizes of up to `most` bytes, and new contents. */
static void churn(gait_arena *arena, block *blocks, gait_random *random, size_t most)
{
    for (int i = 0; i < BLOCKS / 2; i++) {
        block *b = &blocks[gait_random_bits(random) % BLOCKS];
        size_t size = 1 + gait_random_bits(random) % (most >> gait_random_bits(random) % 8);
        b->bytes = gait_reallocate(gait_arena_allocator(arena), b->bytes, b->size, size);
        assert_non_null(b->bytes);
        *b = (block){b->bytes, size, (unsigned char)gait_random_bits(random)};
        memset(b->bytes, b->fill, size);
    }
    if (gait_random_bits(random) % 2) gait_arena_tidy(arena);
}

TEST(snapshots_of_any_size_restore_in_any_order)
{
    gait_arena *arena = gait_arena_create(GAIT_ARENA_CAPACITY, NULL);
    saved_state saved[SAVED_STATES] = {0};
    for (int i = 0; i < SAVED_STATES; i++) {
        saved[i].size = gait_arena_size(arena);
        assert_true(gait_arena_save(arena, &saved[i].snapshot));
    }
    gait_random random = {2};
    size_t largest = 0, left_out = 0;
    for (int round = 0; round < 60; round++) {
        saved_state *from = &saved[gait_random_bits(&random) % SAVED_STATES];
        saved_state *to = &saved[1 + gait_random_bits(&random) % (SAVED_STATES - 1)];
        size_t most = (size_t)1024 << gait_random_bits(&random) % 12;

        /* The second time, the arena has chunks that it lacked the first time. */
        block futures[2][BLOCKS];
        for (int try = 0; try < 2; try++) {
            gait_arena_restore_difference(arena, &from->snapshot, from->difference.bytes,
                                          from->difference.size);
            assert_int_equal(gait_arena_size(arena), from->size);
            memcpy(futures[try], from->blocks, sizeof from->blocks);
            for (int i = 0; i < BLOCKS; i++) assert_intact(&from->blocks[i], from->blocks[i].size);
            churn(arena, futures[try], &(gait_random){(uint64_t)round}, most);
        }
        for (int i = 0; i < BLOCKS; i++) assert_true(futures[0][i].bytes == futures[1][i].bytes);
        memcpy(to->blocks, futures[1], sizeof to->blocks);
        /* One is a whole copy. The next two are differences from the copy that is there. */
        to->difference.size = 0;
        size_t piece = round % 3 == 1 ? GAIT_FINE_PIECE : GAIT_COARSE_PIECE;
        assert_true(round % 3 == 0
                        ? gait_arena_save(arena, &to->snapshot)
                        : gait_arena_save_difference(arena, &to->snapshot, piece, &to->difference));
        to->size = gait_arena_size(arena);
        if (to->size > largest) largest = to->size;
        if (to->difference.size > 0 && to->difference.size < to->size)
            left_out += to->size - to->difference.size;
    }
    assert_true(largest > 4 << 20 && left_out > 1 << 20);
    for (int i = 0; i < SAVED_STATES; i++) {
        gait_snapshot_free(&saved[i].snapshot);
        gait_text_free(&saved[i].difference);
    }
    gait_arena_destroy(arena);
}

TEST(an_arena_grows_to_its_capacity_and_no_further)
{
    const size_t capacity = (size_t)16 << 20, sizes[] = {64, 1 << 16, 7 << 20, 14 << 20};
    for (size_t i = 0; i < GAIT_COUNT(sizes); i++) {
        gait_arena *arena = gait_arena_create(capacity, NULL);
        while (gait_reallocate(gait_arena_allocator(arena), NULL, 0, sizes[i])) {
        }
        assert_in_range(gait_arena_size(arena), capacity - sizes[i] + 1, capacity);
        gait_arena_destroy(arena);
    }
}

/* A game has two states. Only Linux enforces the limit, and a sanitizer is far past it already. */
TEST(the_states_of_a_hundred_games_fit_in_256_mb_of_addresses)
{
#ifdef CAN_LIMIT_ADDRESSES
    struct rlimit before;
    assert_int_equal(getrlimit(RLIMIT_AS, &before), 0);
    assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){256 << 20, before.rlim_max}), 0);
#endif
    lua_State *states[200];
    for (size_t i = 0; i < GAIT_COUNT(states); i++) {
        states[i] = open_state(GAIT_SCRIPT_SIMULATION, NULL);
        run_code(states[i], "local t = {} for i = 1, 1000 do t[i] = { i } end return t");
    }
    for (size_t i = 0; i < GAIT_COUNT(states); i++) close_state(states[i]);
#ifdef CAN_LIMIT_ADDRESSES
    assert_int_equal(setrlimit(RLIMIT_AS, &before), 0);
#endif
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
        cmocka_unit_test(a_large_gap_is_used_again_behind_many_small_ones),
        cmocka_unit_test(the_states_of_a_hundred_games_fit_in_256_mb_of_addresses),
        cmocka_unit_test(snapshots_of_any_size_restore_in_any_order),
        cmocka_unit_test(an_arena_grows_to_its_capacity_and_no_further),
        cmocka_unit_test(a_snapshot_restores_upvalues_coroutines_and_random_numbers),
        cmocka_unit_test(loading_again_and_again_leaks_nothing),
        cmocka_unit_test(every_failed_allocation_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
