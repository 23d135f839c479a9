/* The sandbox replaces parts of Lua's library and rewrites source. Here each case runs both in it
 * and in stock Lua, and the two must say the same. */
#include "base/math/exact_math.h"
#include "states.h"
#include "support/testing.h"

#include <locale.h>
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

/* Each case is a function's body. Its results, or its error with the line, must be Lua's. */
TEST(powers_keep_their_meaning_and_their_errors)
{
    static const char *const CASES[] = {
        "return 2^3^2, -2^4, 2^-1, 2^-2^2, (-2)^3, 2^3*4, 2^#'abc', 1 ..2^3, not 2^3, 2^~-4",
        "return 3^2, 3^2^1, 2^2.0, 4^.5, 2^0x10, 10^22, 10^-3, 0^0, 0^-1, (-0.0)^-3, 2^1024",
        "return '2'^'3', ' 0x10 '^0.5, t.n^t['n'], t.f(2)^t:m(), t.f'3'^t.f{}, ('abc'):len()^3",
        "return(2)^(3),2^(function(...)if...then return...^3 end end)(2),{[2^3]=3^3}~=1",
        "return (function(...) return ...^3, 2^..., select('#', 2^...) end)(2, 5)",
        "local a = 2 ^ 3 (t.f)() local b = 2 ^ a ^ 2 (t.f)() return a, b",
        "local a <const> = 2 ^ 3 repeat until a ^ 3 > 1 for i = 1, 2 ^ 1 do end return a",
        "return 2 --[[ ^ ]] ^ -- ^\n 3 -- ^\n, '^', [[^]]",
        "return o^3, 3^o, o^o, o^2, 'x'^o, '2'^o, o^'x', nil^o, ({})^o, {}^o, function() end^o",
        "local c = coroutine.wrap(function() return y^3 + 1 end) return c(), c(4)",
        "local a return a^3",
        "local a return 3^(a)",
        "return t^3",
        "return math^3",
        "return t.a^3",
        "return 3^t.list[t.n]",
        "return t['key']^3",
        "return t.f()^vec3.up",
        "return (t.a or nil)^3",
        "return 3^not t",
        "return nil^3",
        "return 3^2^true",
        "return 'x'^3",
        "return 3^'x'",
        "return '3'^{}",
        "return nil^'3'",
        "return t.list[1]^3",
        "return t.f(\n1\n)\r\n^\nt.a",
        "return 3^t[\n1 .. 2^3\n]",
        "local _ = 2^\n3\nerror('here')",
    };
    gait_text code = {0};
    gait_text_format(
        &code, "%s",
        "local t = { n = 3, list = {}, f = function(x) return tonumber(x) or 1 end }\n"
        "function t:m() return 4, 5 end\n"
        "local o = setmetatable({}, { __pow = function(a, b) return type(a) .. type(b), 0 end })\n"
        "local y = setmetatable({}, { __pow = function(_, b) return coroutine.yield(b) end })\n");
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        gait_text_format(&code, "note(%zu, true, pcall(function() %s\nend))\n", i, CASES[i]);
    }
    assert_as_in_stock_lua(code.bytes);
    gait_text_free(&code);
}

TEST(a_power_is_no_statement)
{
    lua_State *L = open_state(GAIT_SCRIPT_SIMULATION, NULL);
    gait_error error;
    assert_false(try_code(L, "local a = 1\na ^ 3", &error));
    assert_string_equal(error.message, "test.lua:2: syntax error near '^'");
    close_state(L);
}

TEST(every_power_is_our_own)
{
    lua_State *L = open_state(GAIT_SCRIPT_SIMULATION, NULL);
    gait_random random = {1};
    gait_text code = {0};
    gait_text_format(&code, "local function run(x, y, z, folded)\n"
                            "  assert(x^y == z and folded == z and tostring(x)^y == z)\n"
                            "end\n");
    /* Favours the powers that this system's pow rounds the other way, if there are any. */
    for (int i = 0; i < 200000; i++) {
        double x = (double)(1 + gait_random_bits(&random) % 9999) / 64.0;
        double y = gait_random_between(&random, -9.0, 9.0), z = gait_pow(x, y);
        if (i > 0 && z == pow(x, y)) continue;
        if (code.size < 20000) gait_text_format(&code, "run(%a, %a, %a, %a^%a)\n", x, y, z, x, y);
    }
    run_code(L, code.bytes);
    gait_text_free(&code);
    close_state(L);
}

TEST(packing_and_nans_are_the_same_on_every_system)
{
    lua_State *L = open_state(GAIT_SCRIPT_SIMULATION, NULL);
    run_code(
        L, "assert(string.packsize('lLT') == 24 and string.packsize('!bXi16') == 8)\n"
           "assert(('s'):pack('a') == '\\1\\0\\0\\0\\0\\0\\0\\0a' and ('s1'):pack('a') == '\\1a')\n"
           "assert(('>=l'):unpack('\\2\\0\\0\\0\\0\\0\\0\\0') == 2)\n"
           "local nan = 0 / 0\n"
           "assert(('%f %g'):format(nan, -nan) == 'nan nan')\n"
           "assert(('d'):pack(nan) == ('d'):pack(-nan))");
    close_state(L);
}

TEST(a_hosts_locale_does_not_reach_a_script)
{
    static const char *const WITH_A_COMMA[] = {"de_DE.UTF-8", "fr_FR.UTF-8", "de-DE", NULL};
    const char *const *name = WITH_A_COMMA;
    while (*name && !setlocale(LC_ALL, *name)) name++;
    if (!*name) print_message("no German or French locale is installed, so this ran in \"C\"\n");
    char point = *localeconv()->decimal_point;

    lua_State *L = open_state(GAIT_SCRIPT_SIMULATION, NULL);
    run_code(L, "assert(0.5 .. '' == '0.5' and ('%.1f'):format(0.5) == '0.5')\n"
                "assert(tonumber('0,5') == nil and 'B' < 'a')");
    close_state(L);
    assert_int_equal(*localeconv()->decimal_point, point);
    setlocale(LC_ALL, "C");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns),
        cmocka_unit_test(tables),
        cmocka_unit_test(text_and_numbers),
        cmocka_unit_test(metering_changes_no_meaning),
        cmocka_unit_test(powers_keep_their_meaning_and_their_errors),
        cmocka_unit_test(a_power_is_no_statement),
        cmocka_unit_test(every_power_is_our_own),
        cmocka_unit_test(packing_and_nans_are_the_same_on_every_system),
        cmocka_unit_test(a_hosts_locale_does_not_reach_a_script),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
