/* The sandbox replaces parts of Lua's library and rewrites source. Here each case runs both in it
 * and in stock Lua, and the two must say the same. */
#include "states.h"
#include "support/testing.h"

#include <string.h>

static const char PRELUDE[] =
    "local lines, seed = {}, 1\n"
    "local function draw(n)\n"
    "  seed = seed * 6364136223846793005 + 1442695040888963407\n"
    "  return (seed >> 33) % n + 1\n"
    "end\n"
    "local function pick(list) return list[draw(#list)] end\n"
    "local function note(label, ok, ...)\n"
    "  local results = ok and table.pack(...) or { 'error', n = 1 }\n"
    "  for i = 1, results.n do results[i] = tostring(results[i]) end\n"
    "  lines[#lines + 1] = label .. ' -> ' .. table.concat(results, ',')\n"
    "end\n";

static lua_State *run_case(gait_script_kind kind, const char *code)
{
    gait_text text = {0};
    gait_text_format(&text, "%s%s\nreturn lines", PRELUDE, code);
    lua_State *L = open_state(kind, NULL);
    gait_script_begin(gait_script_of(L), GAIT_BUDGET_BUILD);
    run_code(L, text.bytes);
    gait_script_end(gait_script_of(L));
    gait_text_free(&text);
    return L;
}

static void assert_as_in_stock_lua(const char *code)
{
    lua_State *stock = run_case(GAIT_SCRIPT_TRUSTED, code);
    lua_State *ours = run_case(GAIT_SCRIPT_SIMULATION, code);
    lua_Integer count = luaL_len(stock, 1);
    assert_true(count > 0);
    assert_int_equal(luaL_len(ours, 1), count);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(stock, 1, i);
        lua_rawgeti(ours, 1, i);
        assert_string_equal(lua_tostring(ours, 2), lua_tostring(stock, 2));
        lua_pop(stock, 1);
        lua_pop(ours, 1);
    }
    close_state(stock);
    close_state(ours);
}

TEST(patterns)
{
    assert_as_in_stock_lua(
        "local parts = { 'a', 'b', '.', '%a', '%D', '%s', '%p', '%x', '%u', '%.', '[ab]', '[^a]',\n"
        "  '[a-c%d]', '[]]', '[a-]', '*', '*', '+', '-', '?', '(', ')', '(.-)', '(%w+)', '()', "
        "'^',\n"
        "  '$', '%b()', '%f[%w]', '%1', '%', '[', ']', '%g', '%c', '%l', '\\0' }\n"
        "local letters = { 'a', 'a', 'b', 'C', '1', ' ', '(', ')', '.', '-', ']', '\\0', '\\200' "
        "}\n"
        "local swaps = { 'x', '%0%0', '<%1>', '%2', '%%', '%', 7, { a = 'A', b = false }, "
        "string.upper }\n"
        "local function join(list, most)\n"
        "  local s = '' for _ = 2, draw(most) do s = s .. pick(list) end return s\n"
        "end\n"
        "local function all(...)\n"
        "  local s = '' for a, b in string.gmatch(...) do s = s .. a .. '|' .. (b or '') end "
        "return s\n"
        "end\n"
        "for _ = 1, 12000 do\n"
        "  local text, pattern, at = join(letters, 10), join(parts, 6), pick { 1, 1, 1, 0, 3, -2, "
        "12 }\n"
        "  local label = ('%q %q %d'):format(text, pattern, at)\n"
        "  note(label, pcall(string.find, text, pattern, at, draw(8) == 1))\n"
        "  note(label, pcall(string.match, text, pattern, at))\n"
        "  note(label, pcall(all, text, pattern, at))\n"
        "  note(label, pcall(string.gsub, text, pattern, pick(swaps), pick { 99, 99, 1, 0 }))\n"
        "end");
}

TEST(tables)
{
    assert_as_in_stock_lua(
        "for _ = 1, 2000 do\n"
        "  local t = {} for i = 2, draw(20) do t[i - 1] = draw(9) end\n"
        "  note('insert', pcall(table.insert, t, draw(22) - 2, 0))\n"
        "  note('append', pcall(table.insert, t, 5))\n"
        "  note('sort', pcall(table.sort, t, pick { function(a, b) return a > b end, false } or "
        "nil))\n"
        "  note('unpack', pcall(table.unpack, t, draw(4) - 1))\n"
        "  note('remove', pcall(table.remove, t, draw(22) - 2))\n"
        "  note('pop', pcall(table.remove, t))\n"
        "  note('concat', pcall(table.concat, t, ' ', draw(3), pick { 2, 30, false } or nil))\n"
        "end");
}

TEST(text_and_numbers)
{
    assert_as_in_stock_lua(
        "local named = setmetatable({}, { __tostring = function() return 'named' end })\n"
        "note('format', pcall(string.format, '%5s|%-5d|%%s|%.2f|%s|%q|%p', 1, 2, 3, named, 'x', "
        "1))\n"
        "note('too few', pcall(string.format, '%s %s', 1))\n"
        "note('unended', pcall(string.format, '%', 1))\n"
        "note('long', pcall(string.format, ('%s'):rep(2) .. (' '):rep(3000), nil, true))\n"
        "note('rep', pcall(string.rep, 'ab', 3, '-'))\n"
        "note('pack', pcall(string.unpack, 'i2c3', string.pack('i2c3', 7, 'abc')))\n"
        "note('log', true, math.log(1000, 10), math.log(8, 2), math.log(1), math.log(0))\n"
        "note('empty', pcall(math.random, 2, 1))\n"
        "for x = -3, 3, 0.37 do\n"
        "  for _, name in ipairs { 'sin', 'cos', 'tan', 'atan', 'exp' } do\n"
        "    note(name, true, ('%.12g'):format(math[name](x)))\n"
        "  end\n"
        "end");
}

TEST(metering_changes_no_meaning)
{
    assert_as_in_stock_lua(
        "local text = 'do \\' end' .. \"\\\\\" .. [==[ function() ]] do ]==] -- do\n"
        "--[[ repeat\n"
        "]] local n = 0x1e+1e+1 --[=[ ]] end ]=]\n"
        "for i=1,3 do if i==2 then goto continue end local x=i n=n+x ::continue:: end\n"
        "::again:: n=n+1 if n<50 then goto again end\n"
        "repeat local done=true until done\n"
        "do(function(...)n=n+select('#',...)end)(1,2)end\n"
        "local t={} function t.f(a)return a end function t:g()return self end\n"
        "while(function()return false end)()do end\n"
        "do local _ENV = { y = 4 } n = n + y end\n"
        "note(text, true, n, t:g().f(.5), select('#', ...), select(2, pcall(function() error('x') "
        "end)))");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns),
        cmocka_unit_test(tables),
        cmocka_unit_test(text_and_numbers),
        cmocka_unit_test(metering_changes_no_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
