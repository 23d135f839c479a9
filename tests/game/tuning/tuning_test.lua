-- Parameters: tuning, saving into the script, and presets.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")

local SOURCE = [===[
-- { "speed", 2 } in a comment
local HALF, note = 0.5, [[ { "speed", 2 } ]]
local params = gait.params {
  "Walking",
  { "speed",   2,  min = 0, max = 20, unit = "m/s", tip = "Pace." }, -- keep me
  { 'lean', - 1.50 },
  --[==[ { "snap", true } ]==]
  { "snap", --[[ why ]] true },
  "Other",
  { "mode", 'speed', choices = { "speed", "height" } },
  { "label", "a" }; { "grip", HALF * 2 },
}
return { params = params, camera = "orbit", camera_params = { distance = 3 },
  presets = { slow = { speed = 1, snap = false }, wrong = { sped = 1 } },
  tick = function() gait.watch("speed", params.speed) end }
]===]

local function tunable(source)
  local game, folder = helpers.game { ["style.lua"] = source or SOURCE }
  return game, folder .. "style.lua", folder .. "style.presets"
end

local function live_speed(game)
  assert(game:tick())
  return game.watches.speed
end

local function replaced(text, ...)
  for i = 1, select("#", ...), 2 do
    local old, new = select(i, ...)
    local first, last = text:find(old, 1, true)
    text = text:sub(1, first - 1) .. new .. text:sub(last + 1)
  end
  return text
end

test("descriptions say what the panel needs", function()
  local game = tunable()
  game:set("speed", 3.5)
  local list = game:describe_params()
  local speed, mode = list[1], list[4]
  expect.equal(#list, 6)
  expect.equal(
    table.concat({ speed.name, speed.kind, speed.heading, speed.unit, speed.tip }, "|"),
    "speed|number|Walking|m/s|Pace."
  )
  expect.equal(("%g %g %g %g"):format(speed.min, speed.max, speed.value, speed.file_value), "0 20 3.5 2")
  expect.equal(speed.differs, true)
  expect.equal(
    mode.kind .. mode.heading .. mode.choices[2] .. tostring(mode.differs),
    "choiceOtherheightfalse"
  )
  expect.equal(live_speed(game), 3.5)
end)

test("a module's list can be nested in a style's", function()
  local game = tunable([[local dash = { "Dash", { "reach", 4 } }
    return { tick = print, params = gait.params { { "speed", 1 }, dash, { { "a", 1 }, { "b", 2 } } } }]])
  local list = game:describe_params()
  expect.equal(list[2].heading .. list[2].name .. list[4].name, "Dashreachb")
end)

test("a tuned value survives other edits and swaps, and an edit to it wins for good", function()
  local game, path = tunable()
  game:set("speed", 9)
  scratch.edit(path, "keep me", "kept")
  game:reload()
  game:swap("simple")
  game:swap(path)
  expect.equal(live_speed(game), 9)
  scratch.edit(path, '"speed",   2', '"speed",   4')
  game:reload()
  expect.equal(live_speed(game), 4)
  scratch.edit(path, '"speed",   4', '"speed",   2')
  game:reload()
  expect.equal(live_speed(game), 2)
end)

test("a number in the file may go past the slider's range", function()
  local game = tunable(replaced(SOURCE, '"speed",   2', '"speed",   50'))
  expect.equal(live_speed(game), 50)
  expect.equal(game:describe_params()[1].max, 50)
end)

test("saving changes only the literals, whatever the line ends", function()
  local wanted = replaced(
    SOURCE,
    '"speed",   2',
    '"speed",   0.1',
    "- 1.50",
    "3",
    "]] true",
    "]] false",
    "'speed', c",
    "'height', c"
  )
  wanted = replaced(wanted, '"a" }', [["say \"\\\"\010" }]])
  for _, save in ipairs {
    tostring,
    function(text)
      return "\xEF\xBB\xBF" .. text:gsub("\n", "\r\n")
    end,
  } do
    local game, path = tunable(save(SOURCE))
    for name, value in pairs { speed = 0.1, lean = 3, snap = false, mode = "height", label = 'say "\\"\n' } do
      game:set(name, value)
    end
    expect.equal(game:save_params(), 5)
    expect.equal(scratch.read(path), save(wanted))
    expect.equal(game.params.label, 'say "\\"\n')
    expect.equal(game:describe_params()[1].differs, false)
    game:set("lean", -1 / 3)
    expect.equal(game:save_params(), 1)
    expect.equal(gait.game({ style = path }).params.lean, -1 / 3)
  end
end)

test("a value that is not a literal is reported and left alone", function()
  local game, path = tunable()
  game:set("grip", 5)
  game:set("speed", 7)
  local written, report = game:save_params()
  expect.equal(written, 1)
  expect.contains(report, "style.lua:11:", "`grip` is not a plain literal")
  expect.equal(scratch.read(path), replaced(SOURCE, '"speed",   2', '"speed",   7'))
  expect.equal(game.params.grip, 5)
end)

test("a file that changed meanwhile, or is read-only, is left alone and the tuning kept", function()
  local game, path = tunable()
  game:set("speed", 7)
  scratch.write(path, SOURCE .. "-- newer")
  expect.error(function()
    game:save_params()
  end, "style.lua", "has changed")
  game:reload()
  scratch.make_read_only(path)
  expect.error(function()
    game:save_params()
  end, "style.lua", "read-only")
  expect.equal(scratch.read(path), SOURCE .. "-- newer")
  expect.equal(live_speed(game), 7)
end)

test("a camera's value is saved where it is written", function()
  local camera = "return { frame = print, params = gait.params { { 'distance', 5 }, { 'speed', 60 } } }"
  local game, folder = helpers.game { ["style.lua"] = SOURCE, ["camera.lua"] = camera }
  game:set("distance", 8)
  game:set("camera.speed", 90)
  expect.equal(game:save_params("camera"), 2)
  expect.equal(scratch.read(folder .. "style.lua"), replaced(SOURCE, "distance = 3", "distance = 8"))
  expect.equal(scratch.read(folder .. "camera.lua"), replaced(camera, "60", "90"))
end)

test("presets are saved beside the script, and flipped between", function()
  local game, path, presets = tunable()
  game:set("speed", 12)
  game:set("label", 'x" # y')
  game:save_preset("très vite")
  expect.equal(scratch.read(presets), 'gait presets 1\n\n[très vite]\nspeed = 12\nlabel = "x\\" # y"\n')

  game = gait.game { style = path }
  expect.equal(table.concat(game:presets(), ","), "slow,wrong,très vite")
  game:apply_preset("très vite")
  expect.equal(game.params.label, 'x" # y')
  expect.equal(live_speed(game), 12)
  game:apply_preset("slow")
  expect.equal(game.params.label .. tostring(game.params.snap) .. live_speed(game), "afalse1")
  game:apply_preset()
  expect.equal(live_speed(game), 2)
end)

test("saving a preset keeps the rest of a file that someone has edited", function()
  local game, _, presets = tunable()
  local text =
    "\xEF\xBB\xBF# mine\r\ngait presets 1\r\n[ a ] -- first\r\n\tspeed=3 # fast\r\n# between\r\n[b]\r\nmode = height"
  scratch.write(presets, text)
  game:apply_preset("b")
  expect.equal(game.params.mode, "height")
  game:apply_preset("a")
  expect.equal(live_speed(game), 3)
  game:set("speed", 4)
  game:save_preset("a")
  expect.equal(scratch.read(presets), replaced(text, "\tspeed=3 # fast", "speed = 4"))
end)

test("a preset may be typed with capitals in a boolean, and no-break spaces", function()
  local game, _, presets = tunable()
  scratch.write(
    presets,
    "gait presets 1\n[a]\n\xC2\xA0speed\xC2\xA0=\xC2\xA03\xC2\xA0# pasted\nsnap = False\n"
  )
  game:apply_preset("a")
  expect.equal(game.params.speed .. tostring(game.params.snap), "3false")
end)

test("a bad preset is named, changes nothing, and its file is not overwritten", function()
  local game, _, presets = tunable()
  expect.error(function()
    game:apply_preset("wrong")
  end, "style.lua:14:", "did you mean `speed`")
  for text, pieces in pairs {
    ["gait presets 2\n[a]\n"] = { ":1:", "newer" },
    ["os.exit(1)\n"] = { ":1:", "gait presets 1" },
    ["gait presets 1\nspeed = 1\n"] = { ":2:", "before any" },
    ["gait presets 1\n[a]\nsnap = false\nspeed = 1,5\n"] = { ":4:", "such as 1.5" },
    ["gait presets 1\n[a]\nspeed = 99\n"] = { ":3:", "from 0 to 20" },
  } do
    scratch.write(presets, text)
    expect.error(function()
      game:apply_preset("a")
    end, "style.presets" .. pieces[1], pieces[2])
    expect.equal(game.params.snap, true)
  end
  scratch.write(presets, "gait presets 2\n")
  expect.error(function()
    game:save_preset("a")
  end, "newer")
  expect.equal(scratch.read(presets), "gait presets 2\n")
end)
