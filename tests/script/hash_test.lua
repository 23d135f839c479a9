-- The hash must tell apart two games whenever a later tick could, and at no other time.
local test, expect = ...
local scratch = require("support.scratch")

-- `code` runs in the first tick. It may read `flag`, which is forgotten by the time of the hash, and
-- leave things in `kept`, a local of the file.
local STYLE = [[
local kept, done = nil, false
local function once(player, flag) %s
end
return { tick = function(player, input)
  if not done then once(player, input:down("run")) end
  done = true
end, frame = function() tostring(kept) tostring {} math.random() end }]]

local function play(path, flag)
  local game = gait.game { style = path, level = "flat" }
  game:tick { run = flag }
  game:tick {}
  game:tick {}
  expect.equal(game.error, nil)
  return game
end

local function hash(source, flag)
  local folder = scratch.folder { ["mine.lua"] = source, ["counter.lua"] = "return { count = 0 }" }
  local game <close> = play(folder .. "/mine.lua", flag)
  return game:hash()
end

local function coroutine_of(body)
  return ("local yield = coroutine.yield kept = coroutine.wrap(function(...) %s end) kept(1) flag = nil"):format(body)
end

local DIFFERENT = {
  { "a file's local", "kept = flag" },
  { "an integer or a float", "kept = flag and 1 or 1.0" },
  { "the sign of zero", "kept = flag and 0.0 or -0.0" },
  { "the end of a long string", "kept = ('x'):rep(500) .. (flag and 'a' or 'b')" },
  { "which key has which value", "kept = { a = flag, b = not flag }" },
  { "key or value", "kept = flag and { [5] = 6 } or { [6] = 5 }" },
  { "a vector", "kept = vec3(0, 0, flag and 1 or 2)" },
  { "one table or two", "local a, b = {}, {} kept = { a, b, flag and a or b }" },
  { "one vector or two", "local a, b = vec3(1, 2, 3), vec3(1, 2, 3) kept = { a, b, flag and a or b }" },
  { "the order that pairs would give", "local a, b = {}, {} kept = flag and { a, b } or { b, a }" },
  { "a key's value", "kept = { [{}] = flag, [{}] = not flag }" },
  { "having a metatable", "local m = {} kept = { m, setmetatable({}, flag and m or nil) }" },
  { "a metatable's contents", "kept = setmetatable({}, { __metatable = 1, __index = { flag } })" },
  { "two functions on one line", "kept = flag and function() return 1 end or function() return 2 end" },
  { "a built-in function", "kept = flag and math.sin or math.cos" },
  { "a wrapped built-in function", "kept = flag and tonumber or utf8.len" },
  { "a built-in iterator", "kept = flag and ipairs {} or utf8.codes ''" },
  { "a table of the library", "kept = flag and math or utf8" },
  { "a global", "rawset(_G, 'score', flag)" },
  { "an addition to the library", "math.flag = flag" },
  { "a change to the library", "if flag then math.sin = math.cos end" },
  { "a removal from the library", "if flag then math.sin = nil end" },
  { "a module that only require holds", "require('counter').count = flag and 1 or 2" },
  { "a module being loaded", "if flag then require('counter') end" },
  { "a destroyed collider's data", "kept = player.world:box { size = vec3.one, data = { flag } } kept:destroy()" },
  { "random numbers drawn", "if flag then math.random() end" },
  { "numbers that tostring gave", "kept = { {}, {} } tostring(kept[flag and 1 or 2])" },
  { "numbers that tostring has used up", "if flag then tostring {} end" },
  { "an iterator of gmatch", "kept = ('a b'):gmatch('%a') if flag then kept() end" },
  {
    "the keys that next has yet to visit",
    "kept = { a = 1, b = 2, d = 4, c = flag or nil } next(kept, 'a') kept.c = true",
  },
  {
    "which closures share an upvalue",
    [[local function make() local n = 0 return function() return function() n = n + 1 return n end end end
      local a, b = make(), make()
      kept = { a(), b(), (flag and a or b)() }]],
  },
  { "a coroutine that has not started", "kept = coroutine.create(flag and math.sin or math.cos)" },
  { "a finished coroutine", "kept = coroutine.create(type) if flag then coroutine.resume(kept, 1) end" },
  { "a coroutine's place in a line", coroutine_of("if flag then yield() else yield() end") },
  { "a coroutine's local", coroutine_of("local mine = flag yield()") },
  { "a coroutine's loop", coroutine_of("for i = 1, flag and 5 or 6 do yield() end") },
  { "a coroutine's half-done sum", coroutine_of("return (flag and 1 or 2) + yield()") },
  { "a coroutine's varargs", coroutine_of("(function(...) yield() return ... end)(flag)") },
  { "a local under pcall", coroutine_of("local mine = flag pcall(yield)") },
  {
    "a local under a metamethod",
    coroutine_of("local mine = flag return setmetatable({}, { __index = function() yield() end }).x"),
  },
  {
    "a local far down a coroutine",
    coroutine_of("local function down(n) if n > 0 then down(n - 1) end yield() end local mine = flag down(5000)"),
  },
  {
    "whether a closure still shares a coroutine's local",
    [[local get
      kept = { coroutine.wrap(function()
        for i = 1, 2 do
          local n = 0
          if (i == 1) == flag then get = function() return n end end
          if i == 2 then coroutine.yield() end
        end
      end) }
      kept[1]() kept[2], flag = get, nil]],
  },
  { "a task's place", "gait.spawn(function() if flag then gait.wait(9) else gait.wait(9) end end) flag = nil" },
  { "the end of a long chain", "kept = flag for _ = 1, 100000 do kept = { kept } end" },
}

for _, case in ipairs(DIFFERENT) do
  test("the hash covers " .. case[1], function()
    local source = STYLE:format(case[2])
    expect.that(hash(source, true) ~= hash(source, false))
    expect.equal(hash(source, true), hash(source, true), "the hash of the same game in another folder")
  end)
end

test("the hash covers code, even a constant that Lua folds away", function()
  local source = STYLE:format("local speed <const> = SPEED kept = function() return speed end")
  expect.that(hash((source:gsub("SPEED", "1"))) ~= hash((source:gsub("SPEED", "2"))))
end)

test("garbage and the way that a table was filled do not count", function()
  local source = STYLE:format([[
    if flag then for _ = 1, 100000 do local _ = { vec3(1, 2, 3) } end end
    kept = {}
    for i = 1, 100 do kept["key" .. (flag and i or 101 - i)] = true end
    if flag then kept.gone, math.sin = 1, nil kept.gone, math.sin = nil, sine end]])
  source = "local sine = math.sin " .. source
  expect.equal(hash(source, true), hash(source, false))
end)

local BUSY = STYLE:format([==[
  kept = { text = [[two
lines]], power = 2 ^ 0.3, shown = tostring {} }
  gait.spawn(function(...)
    for key in pairs(kept) do
      gait.wait(0.1)
      kept[key] = tostring(player.world:raycast(vec3(0, 1, 5), vec3.down, 9).collider)
    end
  end, 1, 2)]==])

test("comments, spaces and line ends do not count", function()
  local plain = hash(BUSY)
  expect.equal(hash((BUSY:gsub("\n", "\r\n"))), plain)
  expect.equal(hash("-- A comment.\n\n" .. BUSY:gsub(" = ", "\n  = --[[ why ]] ")), plain)
end)

test("frames, hashes and rewinding leave no trace", function()
  local path = scratch.file("mine.lua", BUSY)
  local plain, watched = play(path), play(path)
  for tick = 1, 40 do
    plain:tick {}
    watched:tick {}
    watched:frame {}
    watched:hash()
    if tick % 10 == 0 then
      watched:rewind(3)
      for _ = 1, 3 do
        watched:tick {}
      end
    end
  end
  expect.equal(watched.error, nil)
  expect.equal(watched:hash(), plain:hash())
end)

test("a game object shows as the same text after the collector has taken its handle", function()
  local game <close> = play(scratch.file(
    "mine.lua",
    STYLE:format([[
      local function floor() return tostring(player.world:raycast(vec3(0, 1, 5), vec3.down, 9).collider) end
      local before = floor()
      for _ = 1, 100000 do local _ = {} end
      player.state.same = floor() == before and before ~= tostring(player)]])
  ))
  expect.equal(game.player.state.same, true)
end)
