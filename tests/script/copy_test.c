#include "base/math/random.h"
#include "script/script.h"
#include "states.h"
#include "support/testing.h"

#include <string.h>

static const char SAMPLE[] =
    "local t = { 1, 2.0, 'a\\0b', on = false, at = vec3(1, 2, 3), turn = quat.euler(0, 90, 0) }\n"
    "t.self, t.left = t, { 5 }\n"
    "t.right, t[t.left], t.act = t.left, 'keyed', function() end\n"
    "return t";

static const char IS_SAMPLE[] =
    "return function(t)\n"
    "  assert(#t == 3 and math.type(t[1]) == 'integer' and math.type(t[2]) == 'float')\n"
    "  assert(t[3] == 'a\\0b' and t.on == false and t.act == nil)\n"
    "  assert(t.at == vec3(1, 2, 3) and t.turn == quat.euler(0, 90, 0))\n"
    "  assert(t.self == t and t.left == t.right and t[t.left] == 'keyed')\n"
    "  local count = 0\n"
    "  for _ in pairs(t) do count = count + 1 end\n"
    "  assert(count == 10)\n"
    "end";

TEST(copies_keep_cycles_and_sharing)
{
    for (int flags = 0; flags <= GAIT_COPY_READ_ONLY; flags++) {
        for (gait_script_kind kind = GAIT_SCRIPT_TRUSTED; kind <= GAIT_SCRIPT_VIEW; kind++) {
            lua_State *from = open_state(GAIT_SCRIPT_SIMULATION, NULL),
                      *to = open_state(kind, NULL);
            run_code(from, SAMPLE);
            assert_true(gait_lua_copy(from, -1, to, flags, NULL));
            check_top(to, IS_SAMPLE);
            assert_false(gait_lua_copy(from, -1, to, GAIT_COPY_STRICT, NULL));
            assert_int_equal(lua_gettop(from), 1);
            assert_int_equal(lua_gettop(to), 0);
            close_state(from);
            close_state(to);
        }
    }
}

TEST(a_read_only_copy_refuses_every_write)
{
    lua_State *from = open_state(GAIT_SCRIPT_SIMULATION, NULL);
    lua_State *to = open_state(GAIT_SCRIPT_VIEW, NULL);
    run_code(from, "return { speed = 1, list = { 3, 2, 1 } }");
    assert_true(gait_lua_copy(from, -1, to, GAIT_COPY_READ_ONLY, NULL));
    check_top(to, "return function(t)\n"
                  "  local _, message = pcall(function() t.speed = 2 end)\n"
                  "  assert(message:find('test.lua:2: cannot set `speed`', 1, true), message)\n"
                  "  assert(not pcall(table.insert, t.list, 1) and not pcall(table.sort, t.list))\n"
                  "  assert(not pcall(setmetatable, t, nil))\n"
                  "  assert(table.concat(t.list) == '321' and next(t) == 'list')\n"
                  "  assert(vec3(t.list) == vec3(3, 2, 1))\n"
                  "end");
    close_state(from);
    close_state(to);
}

TEST(too_deep_a_value_is_refused)
{
    lua_State *from = open_state(GAIT_SCRIPT_SIMULATION, NULL);
    lua_State *to = open_state(GAIT_SCRIPT_VIEW, NULL);
    run_code(from, "local t = {} for _ = 1, 50000 do t = { t } end return t");
    gait_error error;
    assert_false(gait_lua_copy(from, -1, to, 0, &error));
    assert_string_equal(error.message, "tables are nested more than 1000 deep");
    close_state(from);
    close_state(to);
}

TEST(bytes_round_trip_and_damage_is_survived)
{
    lua_State *L = open_state(GAIT_SCRIPT_SIMULATION, NULL);
    run_code(L, SAMPLE);
    gait_text bytes = {0};
    assert_false(gait_lua_encode(L, -1, GAIT_COPY_STRICT, &bytes, NULL));
    assert_true(gait_lua_encode(L, -1, 0, &bytes, NULL));
    assert_true(gait_lua_decode(L, bytes.bytes, bytes.size, 0, NULL));
    check_top(L, IS_SAMPLE);

    for (size_t size = 0; size < bytes.size; size++) {
        assert_false(gait_lua_decode(L, bytes.bytes, size, 0, NULL));
    }
    gait_random random = {1};
    for (int i = 0; i < 5000 && bytes.size > 0; i++) {
        char *byte = &bytes.bytes[gait_random_bits(&random) % bytes.size], kept = *byte;
        *byte = (char)(gait_random_bits(&random) % (i % 2 ? 12 : 256));
        if (gait_lua_decode(L, bytes.bytes, bytes.size, 0, NULL)) lua_pop(L, 1);
        assert_int_equal(lua_gettop(L), 1);
        *byte = kept;
    }
    gait_text_free(&bytes);
    close_state(L);
}

TEST(the_stored_form_never_changes)
{
    static const char STORED[] = "\1\6\1\0\0\0\0\0\0\0\5\1\0\0\0\0\0\0\0a\4\0\0\0\0\0\0\xe0\x3f";
    lua_State *L = open_state(GAIT_SCRIPT_SIMULATION, NULL);
    run_code(L, "return { a = 0.5 }");
    gait_text bytes = {0};
    assert_true(gait_lua_encode(L, -1, 0, &bytes, NULL));
    assert_int_equal(bytes.size, sizeof STORED);
    assert_memory_equal(bytes.bytes, STORED, sizeof STORED);
    gait_text_free(&bytes);
    close_state(L);
}

TEST(plain_upvalues_reach_a_frame_copy)
{
    static const char SCRIPT[] = "local count, at, kept = 0, nil, {}\n"
                                 "local function where() return at end\n"
                                 "return function(tick)\n"
                                 "  if tick then count, at, kept = 7, vec3.up, { 1 } end\n"
                                 "  return count == 7 and where() == vec3.up and #kept == 0\n"
                                 "end";
    lua_State *from = open_state(GAIT_SCRIPT_SIMULATION, NULL);
    lua_State *to = open_state(GAIT_SCRIPT_VIEW, NULL);
    run_code(from, SCRIPT);
    run_code(to, SCRIPT);
    lua_pushvalue(from, 1);
    check_top(from, "return function(f) f(true) end");
    assert_true(gait_lua_copy_upvalues(from, 1, to, 1, NULL));
    check_top(to, "return function(f) assert(f()) end");
    close_state(from);
    close_state(to);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(copies_keep_cycles_and_sharing),
        cmocka_unit_test(a_read_only_copy_refuses_every_write),
        cmocka_unit_test(too_deep_a_value_is_refused),
        cmocka_unit_test(bytes_round_trip_and_damage_is_survived),
        cmocka_unit_test(the_stored_form_never_changes),
        cmocka_unit_test(plain_upvalues_reach_a_frame_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
