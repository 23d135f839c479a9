-- Curves: what they give, what is refused, and that they go wherever another parameter does.
local test, expect = ...
local helpers = require("game.helpers")
local process = require("support.process")
local recordings = require("game.recording.recordings")
local scratch = require("support.scratch")

local ROLLER = [[
local params = gait.params {
  { "roll_speed", curve = { { 0, 2 }, { 0.3, 9 }, { 1, 3 } }, min = 0, max = 20, unit = "m/s" },
}
local kept = params.roll_speed
local style = { params = params, presets = { flat = { roll_speed = { { 0, 4 } } } } }
function style.tick(player, input, dt)
  gait.watch("peak", params.roll_speed(0.3))
  gait.watch("kept", kept(0.3))
  player:move(input:wish() * params.roll_speed(gait.time()) * dt + vec3(0, -dt, 0))
end
function style.frame() gait.watch("seen", params.roll_speed(0.3)) end
return style
]]
local FORWARD = { move_y = 1 }

local function roller(options)
  local game, folder = helpers.game({ ["style.lua"] = ROLLER, ["level.lua"] = helpers.level() }, options)
  return game, folder .. "style.lua", folder
end

local function peak(game)
  assert(game:tick())
  return game.watches.peak
end

-- Keys from a hair's breadth to far apart, with plateaus and turns.
local function random_keys(random, count)
  local keys, x, y = {}, random(200) - 100, 0
  for i = 1, count do
    x = x + random(1000) * 10.0 ^ (random(7) - 8)
    if random(4) > 1 then y = (random(2001) - 1001) * 10.0 ^ (random(7) - 5) end
    keys[i] = { x, y }
  end
  return keys
end

test("a curve passes through its keys, never overshoots them, and is flat beyond the ends", function()
  local random = helpers.random(15)
  for _ = 1, 200 do
    local keys = random_keys(random, random(32))
    local curve, first, last = gait.curve(keys), keys[1], keys[#keys]
    expect.that(curve(first[1] - 1) == first[2] and curve(-math.huge) == first[2], "before the start")
    expect.that(curve(last[1] + 1) == last[2] and curve(math.huge) == last[2], "after the end")
    for i, key in ipairs(keys) do
      expect.equal(curve(key[1]), key[2], "at a key")
      local to, before = keys[i + 1] or key, key[2]
      for step = 1, 16 do
        local y = curve(key[1] + (to[1] - key[1]) * step / 16.5)
        expect.that(y >= math.min(before, to[2]) and y <= math.max(before, to[2]), "it turns between keys")
        before = y
      end
    end
  end
end)

test("it has no corner at a key, and keys in a line give a line", function()
  local curve = gait.curve { { 0, 0 }, { 1, 1 }, { 1.5, 4 }, { 4, 5 }, { 5, 2 } }
  for _, x in ipairs { 1, 1.5, 4 } do
    expect.near((curve(x + 1e-7) - curve(x)) / 1e-7, (curve(x) - curve(x - 1e-7)) / 1e-7, 1e-4, "the slope")
  end
  expect.equal(gait.curve { { 0, 1 }, { 1, 5 } }(0.25), 2)
  expect.near(gait.curve { { 0, 0 }, { 1, 2 }, { 5, 10 } }(2), 4, 1e-14)
  expect.near(
    gait.curve { { 0, 0 }, { 1e-320, 1e12 }, { 1, 1e12 } }(5e-321),
    5e11,
    2e11,
    "between close keys"
  )
end)

test("it gives the same bits on every system", function()
  local curve = gait.curve { { 0, 2 }, { 0.3, 9 }, { 0.7, 10 }, { 1, 3 } }
  expect.equal(
    ("%.17g %.17g %.17g"):format(curve(0.1), curve(0.45), curve(0.9)),
    "4.7474855046740032 9.5915909544728439 5.8518518518518512"
  )
end)

test("reading one makes no garbage", function()
  local curve = gait.curve { { 0, 2 }, { 0.3, 9 }, { 1, 3 } }
  local function memory_after(reads)
    for i = 1, reads do
      curve(i / reads)
    end
    return collectgarbage("count")
  end
  collectgarbage("stop")
  local before = memory_after(1)
  local after = memory_after(1000)
  collectgarbage("restart")
  expect.equal(after, before)
end)

test("its keys can be read, compared and printed, but not changed", function()
  local game = roller()
  local curve, info = game.params.roll_speed, game:describe_params()[1]
  expect.equal(("%d %g %g"):format(#curve, curve[2][1], curve[2][2]), "3 0.3 9")
  expect.equal(curve[4], nil)
  expect.equal(tostring(curve), "{ { 0, 2 }, { 0.3, 9 }, { 1, 3 } }")
  expect.that(info.kind == "curve" and info.value == curve and curve ~= gait.curve { { 0, 2 } })
  expect.error(function()
    curve[1] = { 0, 0 }
  end, "cannot be changed")
  expect.error(function()
    return curve * 2
  end, "curve")
  expect.error(function()
    return curve()
  end, "curve_test.lua:", "must be a number", "not nil")
  expect.error(function()
    return curve(0 / 0)
  end, "NaN")
end)

test("bad keys are refused with the file, the line and the cause", function()
  local game = roller()
  for keys, cause in pairs {
    ["{}"] = "must have 1 to 32 keys",
    ["{" .. ("{ 0, 0 },"):rep(33) .. "}"] = "must have 1 to 32 keys",
    ["5"] = "must be a list of keys such as",
    ["{ 0, 2 }"] = "key 1 of `roll_speed` must be two numbers",
    ["{ { 0, 2 }, { 1 } }"] = "key 2 of `roll_speed` must be two numbers",
    ["{ { 0, 2, 3 } }"] = "must be two numbers",
    ["{ { 0, '2' } }"] = "must be two numbers",
    ["{ { x = 0, y = 2 } }"] = "must be two numbers",
    ["{ { 0, 2 }, [3] = { 1, 3 } }"] = "no gaps and no names",
    ["{ { 0, 2 }, max = 3 }"] = "no gaps and no names",
    ["{ { 0, 0 / 0 } }"] = "finite",
    ["{ { 0, 1 }, { 1 / 0, 1 } }"] = "key 2 of `roll_speed` must be two finite numbers",
    ["{ { 1, 2 }, { 0.5, 3 } }"] = "key 1 is at 1 and key 2 at 0.5",
    ["{ { 1, 2 }, { 1, 3 } }"] = "in order of rising x",
  } do
    local path = scratch.file("bad.lua", ("\ngait.params { { 'roll_speed', curve = %s } }"):format(keys))
    expect.error(function()
      gait.game { style = path }
    end, "bad.lua:2:", "roll_speed", cause)
    expect.error(function()
      game:set("roll_speed", load("return " .. keys)())
    end, cause)
  end
  expect.error(function()
    game:set("roll_speed", { { 0, 1 }, { 1, 21 } })
  end, "from 0 to 20, not 21 (key 2)")
  expect.equal(peak(game), 9)
  expect.error(function()
    gait.params { { "a", { { 0, 1 } } } }
  end, "curve = {")
  expect.error(function()
    gait.params { { "a", 1, curve = { { 0, 1 } } } }
  end, "takes no other value")
end)

test("tuning reaches the tick, frame code and a local that holds the curve", function()
  local game = roller { params = { roll_speed = { { 0, 7 } } } }
  expect.equal(peak(game), 7)
  game:set("roll_speed", { { 0, 1 }, { 0.3, 5 } })
  expect.equal(peak(game), 5)
  game:frame()
  expect.equal(game.watches.kept .. " " .. game.watches.seen, "5.0 5.0")
  expect.equal(roller({ params = { roll_speed = game.params.roll_speed } }).params.roll_speed(1), 5)
end)

test("a tuned curve outlasts a reload, until its keys or its type are edited", function()
  local game, path = roller()
  game:set("roll_speed", { { 0, 1 }, { 0.3, 5 } })
  scratch.edit(path, "max = 20", "max = 30")
  game:reload()
  expect.equal(peak(game), 5)
  scratch.edit(path, "{ 0.3, 9 }", "{ 0.3, 40 }")
  game:reload()
  expect.equal(peak(game), 40)
  expect.equal(game:describe_params()[1].max, 40)

  game:set("roll_speed", { { 0, 1 }, { 0.3, 5 } })
  scratch.write(path, "return { tick = print, params = gait.params { { 'roll_speed', 0 } } }")
  game:reload()
  expect.equal(game.params.roll_speed, 0)
end)

test("the hash covers the keys, and not how they were come by or where they were read", function()
  local plain, tuned = roller(), roller()
  tuned:set("roll_speed", { { 0, 1 } })
  expect.that(plain:hash() ~= tuned:hash())
  tuned:set("roll_speed", plain.params.roll_speed)
  expect.equal(tuned:hash(), plain:hash())

  local reader = helpers.style("if input.move_x > 0 then params.c(input.move_x) end")
  reader = "local params = gait.params { { 'c', curve = { { 0, 1 }, { 1, 2 } } } } " .. reader
  local hashes = {}
  for i = 1, 2 do
    local game = helpers.game { ["style.lua"] = reader }
    assert(game:tick { move_x = i / 4 })
    helpers.run(game, 2, { move_x = 0 })
    hashes[i] = game:hash()
  end
  expect.equal(hashes[1], hashes[2])
end)

test("rewinding, running again and recordings all follow an edit", function()
  local game = roller()
  helpers.run(game, 30, FORWARD)
  local before = game:snapshot()
  game:set("roll_speed", { { 0, 1 }, { 1, 5 } })
  game.world:find("floor").data = { held = gait.curve { { 0, 6 } } }
  helpers.run(game, 30, FORWARD)
  local path = recordings.saved(game)
  expect.equal(recordings.verify(path).status, 0)
  local replay = recordings.play(path)
  expect.equal(replay:hash(), game:hash())
  expect.equal(replay.params.roll_speed(1) .. " " .. replay.world:find("floor").data.held(0), "5.0 6.0")
  game:seek(10)
  expect.equal(game.watches.peak, 9)

  game:restore(before)
  game:set("roll_speed", { { 0, 6 } })
  assert(game:resimulate(30))
  expect.near(game.player.position.z, -3, 1e-9)
end)

test("presets hold curves, however long, beside the values that they held before", function()
  local game, _, folder = roller()
  game:apply_preset("flat")
  expect.equal(peak(game), 4)
  local long = {}
  for i = 1, 32 do
    long[i] = { -1e-100 / (3 * i), 1e-100 / 3 * i }
  end
  scratch.write(
    folder .. "style.presets",
    "gait presets 1\r\n[typed]\r\nroll_speed={{0,1};{.3,5.5},} -- mine\r\n"
  )
  game:set("roll_speed", long)
  game:save_preset("long")
  game:apply_preset("typed")
  expect.equal(peak(game), 5.5)
  game:apply_preset("long")
  expect.equal(game.params.roll_speed, gait.curve(long))

  scratch.edit(folder .. "style.presets", "{.3,5.5}", "{.3}")
  expect.error(function()
    game:apply_preset("typed")
  end, "style.presets:3: `roll_speed` must be a list of keys")
end)

test("a camera's curve is tuned and overridden, and so is an actor's", function()
  local game = helpers.game {
    ["camera.lua"] = [[local params = gait.params { { "zoom", curve = { { 0, 50 }, { 1, 60 } } } }
      return { params = params, frame = function(view) view.fov = params.zoom(1) end }]],
    ["style.lua"] = "return { tick = function() end, camera_params = { zoom = { { 0, 70 } } } }",
    ["level.lua"] = helpers.level([[
      world:actor { name = "slow", style = "roller.lua", params = { roll_speed = { { 0, 1 } } } }
      world:actor { name = "usual", style = "roller.lua", position = { 5, 0, 0 } }]]),
    ["roller.lua"] = ROLLER:gsub('gait.watch%("peak",', "player.state.peak = ("),
  }
  game:frame()
  expect.equal(game.view.fov, 70)
  game:set("zoom", { { 0, 80 } })
  game:frame()
  expect.equal(game.view.fov, 80)
  assert(game:tick())
  expect.equal(game.world:find("slow").state.peak .. " " .. game.world:find("usual").state.peak, "1.0 9.0")
end)

test("the commands take a style with a curve, and --set takes keys", function()
  local _, path = roller()
  expect.equal(process.gait({ "check", path }).status, 0)
  local measured = process.gait { "measure", path, "--json", "--set", "roll_speed={{0,5},{1,5}}" }
  expect.near(tonumber(measured.out:match('"top_speed": ([%d.]+)')), 5, 1e-3, measured.out .. measured.err)
  local wrong = process.gait { "measure", path, "--set", "roll_speed=5" }
  expect.contains(wrong.err, '`roll_speed` must be a list of keys such as "{ { 0, 1 }, { 1, 5 } }", not "5"')
end)
