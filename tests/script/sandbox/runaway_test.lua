local test, expect = ...
local sandboxed = require("script.sandboxed")
local scratch = require("support.scratch")

local SPIN = "function() while true do end end"
local LIAR = "setmetatable({}, { __len = function() return 1 << 30 end, __index = rawlen })"

local RUNAWAYS = {
  { "while true do end", "ran too long" },
  { "repeat until false", "ran too long" },
  { "::again:: goto again", "ran too long" },
  { "local function again() return again() end again()", "ran too long" },
  { "local function deeper() return 1 + deeper() end deeper()", "stack overflow" },
  { ("while true do pcall(%s) end"):format(SPIN), "ran too long" },
  { ("pcall(%s)"):format(SPIN), "ran too long" },
  { ("xpcall(error, %s)"):format(SPIN), "ran too long" },
  { ("while true do coroutine.resume(coroutine.create(%s)) end"):format(SPIN), "ran too long" },
  { ("error(setmetatable({}, { __tostring = %s }))"):format(SPIN), "ran too long" },
  { ("table.sort({ 1, 2 }, %s)"):format(SPIN), "ran too long" },
  { "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')", "ran too long" },
  { "string.find(('a'):rep(1e6), ('a'):rep(5e5) .. 'b', 1, true)", "ran too long" },
  { "string.gsub(('a'):rep(1e6), '', ('b'):rep(1e6))", "ran too long" },
  { "string.rep('', 1e15)", "limit is 1 MB" },
  { "string.pack('c2000000000', '')", "limit is 1 MB" },
  { "table.move({}, 1, 1e15, 2)", "ran too long" },
  { ("table.insert(%s, 1, 0)"):format(LIAR), "ran too long" },
  { ("table.remove(%s, 1)"):format(LIAR), "ran too long" },
  { ("table.sort(%s)"):format(LIAR), "ran too long" },
  { ("table.concat(%s)"):format(LIAR), "ran too long" },
  { "local s = 'x' while true do s = s .. s end", "limit is 1 MB" },
  { "local s, t = ('x'):rep(1e6), {} while true do t[#t + 1] = s .. #t end", "scripts may hold 64 MB" },
  { "local s = ('x'):rep(1e6) while true do s:upper() end", "ran too long" },
  { "local t while true do t = { t, 1, 2, 3, 4, 5, 6, 7, 8 } end", "scripts may hold 64 MB" },
  { "local s = ('1'):rep(1e6) while true do tonumber(s) end", "ran too long" },
  { "while true do player.world:box { size = vec3.one }:destroy() end", "ran too long" },
  { "while true do player.world:box { size = vec3.one } end", "at most 250000 colliders" },
  { "while true do player.world:overlap_sphere(vec3.zero, 1e6) end", "ran too long" },
}

for _, runaway in ipairs(RUNAWAYS) do
  local code, cause = table.unpack(runaway)
  test("ends, and the game plays on: " .. code, function()
    local game, path = sandboxed.tick("\n" .. code)
    expect.contains(game.error, path .. ":2: ", cause)
    game:swap("simple")
    game:tick { move_y = 1 }
    expect.equal(game.error, nil)
    expect.near(game.player.velocity.z, -6, 0.01)
  end)
end

test("a heap of bodies too great to step names the line that made it, and the game plays on", function()
  local heap = "for _ = 1, 4000 do world:box { center = { 9, 2, 0 }, size = { 1, 1, 1 }, mass = 1 } end"
  local path = scratch.file("heap.lua", ("return { build = function(world)\n%s end }"):format(heap))
  local game = gait.game { level = path }
  game:tick {}
  expect.contains(game.error, path .. ":2: ", "a heap of bodies")
  game:swap_level("flat")
  game:tick { move_y = 1 }
  expect.equal(game.error, nil)
end)

test("an endless loop is ended wherever it is", function()
  for role, source in pairs {
    style = "\nwhile true do end",
    level = "return { build = function()\nwhile true do end end }",
    camera = "return { frame = function()\nwhile true do end end }",
  } do
    local path = scratch.file("mine.lua", source)
    local ok, game = pcall(gait.game, { [role] = path })
    if ok then game:frame({}, 1 / 60) end
    expect.contains(ok and game.error or game, path .. ":2: the script ran too long")
  end
end)

test("a list that outgrows all memory at one stroke still has a line", function()
  local source = "return { build = function()\nlocal t = {} for i = 1, 1e9 do t[i] = i end end }"
  expect.error(function()
    gait.game { level = scratch.file("mine.lua", source) }
  end, "mine.lua:2: out of memory")
end)

test("heavy but honest work is left alone", function()
  local code = "local sum = 0 for i = 1, 1e6 do sum = sum + i % 2 end return sum"
  expect.equal(sandboxed.result(code), 500000)
end)

test("garbage does not count toward the memory cap", function()
  local game =
    sandboxed.tick("local s = ('x'):rep(1000):rep(500) for i = 1, 40 do player.state.s = s .. i end")
  for _ = 1, 10 do
    game:tick {}
  end
  expect.equal(game.error, nil)
end)
