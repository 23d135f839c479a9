-- What popular libraries do, and so what must work in a mod.
local test, expect = ...
local sandboxed = require("script.sandboxed")
local scratch = require("support.scratch")

local function error_of(code, files)
  return (sandboxed.tick(code, files)).error
end

local function load_error(source)
  return select(2, pcall(gait.game, { style = scratch.file("mine.lua", source) }))
end

test("a loading file may ask whether a global exists", function()
  local files =
    { ["portable.lua"] = "return (jit or os or _G.common or maybe) == nil and (unpack or table.unpack)" }
  expect.equal(sandboxed.result("return require('portable') { 7 }", files), 7)
  expect.contains(
    error_of("require('portable') local _ = maybe", files),
    "mine.lua:1: unknown global `maybe`"
  )
  expect.equal(sandboxed.result("return (loadstring or load)('return 2')()"), 2)
end)

test("a loading file that uses a missing global is still told why", function()
  expect.contains(
    load_error("\nlocal _ = maht.pi"),
    "mine.lua:2: unknown global `maht`: did you mean `math`?"
  )
  expect.contains(load_error("local speed = 1 return speeed * 2"), "did you mean `speed`?")
  expect.contains(load_error("math.randomseed(os.time())"), "mine.lua:1: `os` is not available")
end)

test("__mode is kept but weakens nothing, however it is set", function()
  local code = [[
    local late = {}
    local tables = { setmetatable({}, { __mode = "kv" }), setmetatable({}, late) }
    late["__mo" .. "de"] = "kv"
    for _, t in ipairs(tables) do t[{}] = {} end
    for _ = 1, 200000 do local _ = {} end
    return next(tables[1]) and next(tables[2]) and getmetatable(tables[1]).__mode]]
  expect.equal(sandboxed.result(code), "kv")
end)

test("maths has what Lua 5.3 had", function()
  local function value(code)
    return sandboxed.result("return math." .. code)
  end
  expect.equal(value("pow(2, 0.3) == 2 ^ 0.3 and math.atan2(1, -2) == math.atan(1, -2)"), true)
  expect.equal(value("log10(1000)"), 3)
  expect.equal(value("ldexp(math.frexp(12.5))"), 12.5)
  expect.equal(value("frexp(12)"), 0.75)
  expect.near(value("sinh(1e-9)"), 1e-9, 1e-24)
  expect.equal(value("tanh(-1000)"), -1)
  for _, x in ipairs { -3, 0.9, 1.1 } do
    local up, down = math.exp(x), math.exp(-x)
    expect.near(value(("sinh(%g)"):format(x)), (up - down) / 2, 1e-14)
    expect.near(value(("cosh(%g)"):format(x)), (up + down) / 2, 1e-14)
    expect.near(value(("tanh(%g)"):format(x)), (up - down) / (up + down), 1e-14)
  end
end)

test("%z is the zero byte", function()
  expect.equal(sandboxed.result([[return (("z\0z"):gsub("[%z]", "0"):gsub("%Z", "%0%0"))]]), "zz00zz")
end)

test("a script's own string methods are its own", function()
  local folder = scratch.folder {
    ["text.lua"] = "function string.shout(s) return s:upper() .. '!' end",
    ["style.lua"] = [[require("text")
      string.len = function() return "mine" end
      return { tick = function(player) player.state.said = ("hop"):shout() .. load("return ('a'):len()")() end }]],
    ["level.lua"] = [[return { build = function() end,
      tick = function() assert(("").shout == nil and ("a"):len() == 1) end }]],
  }
  local game = gait.game { style = folder .. "/style.lua", level = folder .. "/level.lua" }
  game:tick {}
  expect.equal(game.error, nil)
  expect.equal(game.player.state.said, "HOP!mine")
end)

test("require finds a folder's init.lua, and Lua's own libraries", function()
  local files = { ["kit/init.lua"] = "return require(... .. '.part')", ["kit/part.lua"] = "return 4" }
  expect.equal(sandboxed.result("return require('table') == table and require('kit')", files), 4)
  expect.equal(sandboxed.result("return require('utf8')", { ["utf8.lua"] = "return 'mine'" }), "mine")
  expect.equal(sandboxed.result("return (pcall(require, 'ffi'))"), false)
end)

test("load compiles text inside the sandbox", function()
  expect.equal(sandboxed.result("return load('return math.abs(...) ^ 3')(-2)"), 8)
  expect.equal(sandboxed.result("return load('return x', 'name', 't', { x = 5 })()"), 5)
  expect.equal(sandboxed.result("return load(('return 6'):gmatch('.'))()"), 6)
  expect.contains(sandboxed.result("return select(2, load('x = = 1', '=mine'))"), "mine:1: unexpected symbol")
  expect.contains(sandboxed.result("return select(2, load('\\27Lua'))"), "attempt to load a binary chunk")
  expect.contains(error_of("\nload('return io')()"), "mine.lua:2: `io` is not available")
  expect.contains(error_of("\nload('error(\"no\")')()"), "mine.lua:2: [string", "no")
  expect.contains(error_of("\nload('while true do end')()"), "mine.lua:2: the script ran too long")
end)

test("what pairs gives can be used again, nested, and on another table", function()
  local code = [[
    local t, seen = { a = 1, b = 2 }, ""
    local f, s, k = pairs(t)
    for outer in f, s, k do for inner in f, s, k do seen = seen .. outer .. inner .. " " end end
    t.c = 3
    for key in f, s, k do seen = seen .. key end
    return seen .. f(t, "a") .. f({ x = 1, y = 2 }, "x") .. f({ 5, 6 }, 1) .. tostring(f(t, "c"))]]
  expect.equal(sandboxed.result(code), "aa ab ba bb abcby2nil")
end)

local BIG_SETS = { "{}", "setmetatable({}, { __index = table, __mode = 'k' })" }

test("next takes no longer in a large table", function()
  local USES = {
    "for _ = 1, 50000 do assert(next(t) ~= nil) end",
    "while next(t) do t[next(t)] = nil end",
    "for key in next, t do assert(next(t)) end",
    "for i = 1, 30000 do t[next(t)] = nil t['new' .. i] = true end",
    "for i = 1, 30000 do t[i] = true assert(next(t) == i) t[i] = nil end",
    "next(t) for _ = 1, 30000 do for key in pairs(t) do t[key] = nil break end end",
  }
  for _, set in ipairs(BIG_SETS) do
    for _, use in ipairs(USES) do
      local code = ("local t = %s for i = 1, 30000 do t['key' .. i] = true end %s"):format(set, use)
      expect.equal(error_of(code), nil, code)
    end
  end
end)

test("next and pairs keep their order however a large table is changed", function()
  for seed, set in ipairs(BIG_SETS) do
    local game = sandboxed.tick(([[
      math.randomseed(%d + math.floor(gait.time() * 1000))
      local state = player.state
      if not state.t then
        state.t, state.has = %s, {}
        state.meta = getmetatable(state.t)
        for i = 1, 400 do state.t[i * 2], state.has[i * 2] = true, true end
      end
      local t, has = state.t, state.has
      for _ = 1, 150 do
        local key, act = math.random(900), math.random(100)
        if act <= 30 then t[key + 0.0], has[key] = true, true
        elseif act <= 45 then rawset(t, key, true) has[key] = true
        elseif act <= 60 then t[key], has[key] = nil, nil
        elseif act <= 61 then setmetatable(t, {}) t[key], has[key] = true, true setmetatable(t, state.meta)
        elseif act <= 95 then
          local least = 1
          while not has[least] do least = least + 1 end
          assert(next(t) == least and math.type((next(t))) == "integer")
          if act %% 2 == 0 then t[least], has[least] = nil, nil end
        else
          local step, at = act %% 2 == 0 and next or pairs(t), nil
          for i = 1, 900 do if has[i] then at = step(t, at) assert(at == i) end end
          assert(step(t, at) == nil)
        end
        assert(getmetatable(t) == state.meta)
      end]]):format(seed, set))
    for _ = 1, 40 do
      game:tick {}
    end
    expect.equal(game.error, nil)
  end
end)

test("a game that uses all of this rewinds and replays exactly", function()
  local folder = scratch.folder {
    ["kit/init.lua"] = [[
      local math, cache = require("math"), setmetatable({}, { __mode = "k" })
      function string.twice(s) return s .. s end
      for i = 1, 300 do cache[{}] = i end
      local ease = (loadstring or load)("return math.pow(..., 1.5) -- a comment")
      return function()
        local key, i = next(cache)
        cache[key], cache[{}] = nil, ease(i % 7) + #("ab"):twice() + math.random(3)
        return i
      end]],
    ["style.lua"] = [[local step = require("kit")
      return { tick = function(player) player.state.last = step() end }]],
  }
  local game = gait.game { style = folder .. "/style.lua", level = "flat" }
  local function run(ticks)
    for _ = 1, ticks do
      game:tick {}
    end
    expect.equal(game.error, nil)
    return game:hash()
  end
  local hash = run(400)
  game:rewind(150)
  expect.equal(run(150), hash)
  game:save(folder .. "/run.gaitrec")
  expect.equal(require("support.process").gait({ "replay", "--verify", folder .. "/run.gaitrec" }).status, 0)
end)
