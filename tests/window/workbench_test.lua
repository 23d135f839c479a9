local test, expect = ...
local PROBE = require("support.probe_style")
local process = require("support.process")
local scratch = require("support.scratch")
local window = require("support.window")

-- Places in the panel and on the timeline, in points.
local BAR_X, BAR_WIDTH, SPEED_Y, TOGGLE_Y = 720, 279, 72, 100
local CAMERA_TAB = { 910, 26 }
local SAVE = { 740, 522 }
local KEEP_PRESET = { 910, 488 }
local TRACK_LEFT, TRACK_Y = 130, 514

local function open()
  return window.open { "probe.lua", "--level", "flat", folder = scratch.folder { ["probe.lua"] = PROBE } }
end

local function speed_of(game)
  game:send("keydown w")
  local speed = -game:ticks(2).vz
  game:send("keyup w")
  return speed
end

local function pause(game)
  game:send("key p")
  expect.contains(game:title(), "(paused)")
  local rows = game:rows()
  return rows[#rows], #rows
end

test("dragging a slider and saving changes only that literal", function()
  local game <close> = open()
  game:send("key Tab")
  game:drag(BAR_X, SPEED_Y, BAR_X + 140)
  local speed = speed_of(game)
  expect.near(speed, 2 + 20 * 140 / BAR_WIDTH, 0.06, "the speed")
  expect.equal(scratch.read(game.folder .. "/probe.lua"), PROBE, "the script before saving")

  game:click(table.unpack(SAVE))
  game:wait_for_message("Saved 1 value to probe.lua")
  local before, after = PROBE:match('^(.-"speed",   )2%.0(.*)$')
  local saved = scratch.read(game.folder .. "/probe.lua")
  expect.equal(saved:sub(1, #before), before, "what comes before the value")
  expect.equal(saved:sub(-#after), after, "what comes after it")
  expect.near(tonumber(saved:sub(#before + 1, -#after - 1)), speed, 1e-4, "the saved value")
end)

test("unsaved tuning is back after a kill, in a window but not in a run of set length", function()
  local folder
  do
    local game <close> = open()
    folder = game.folder
    game:send("key Tab")
    game:click(BAR_X, SPEED_Y, "key 7 Return")
    game:kill()
  end
  local env = { XDG_DATA_HOME = folder .. "/data" }
  local tour = { "probe.lua", "--tour", "--size", "64x64", "--trace", "tour.csv", folder = folder, env = env }
  expect.equal(process.gait(tour).err, "", "what a tour says")
  expect.contains(scratch.read(folder .. "/tour.csv"), ",-2.000000,")

  local game <close> = window.open { "probe.lua", "--level", "flat", folder = folder }
  game:wait_for_message("Unsaved tuning is back: speed = 7")
  expect.near(speed_of(game), 7, 1e-4, "the speed")
  game:send("key F5")
  game:wait_for_message("Saved 1 value to probe.lua")
  expect.equal(#scratch.list(folder .. "/data/gait/unsaved"), 0, "the files still kept")
end)

test("saving an installed style plays on in a copy, and leaves nothing unsaved", function()
  local folder = scratch.folder()
  for _, part in ipairs { "scripts", "levels", "shaders" } do
    scratch.write_tree(folder .. "/.gait/" .. part, scratch.read_tree(part))
  end
  scratch.write(folder .. "/.gait/scripts/styles/probe.lua", PROBE)
  local game <close> =
    window.open { "probe", "--level", "flat", folder = folder, env = { GAIT_DATA = folder .. "/.gait" } }
  game:send("key p")
  game:click(BAR_X, SPEED_Y, "key 7 Return F5")
  game:wait_for_message("gait my_probe")
  expect.equal(game:title(), "Gait: my_probe in flat")
  expect.near(speed_of(game), 7, 1e-4, "the speed")
  expect.equal(scratch.read(folder .. "/.gait/scripts/styles/probe.lua"), PROBE, "the installed style")
  expect.equal(#scratch.list(folder .. "/data/gait/unsaved"), 0, "the files still kept")
  game:send("key Tab z")
  expect.near(speed_of(game), 2, 1e-4, "the speed after an undo")
  game:send("key F9")
  game:close()

  local recording, env = scratch.list(folder, ".*%.gaitrec$")[1], { GAIT_DATA = folder .. "/.gait" }
  local replay <close> = window.open { "replay", recording, "--style", "probe", folder = folder, env = env, idle = true }
  replay:wait_for_message("The recording ends here")
  replay:click(BAR_X, SPEED_Y, "key 9 Return F5")
  replay:wait_for_message("a replay cannot move to a copy")
  expect.equal(#scratch.list(folder .. "/data/gait/mods"), 1, "the number of copies")
  expect.equal(#scratch.list(folder .. "/data/gait/unsaved"), 2, "the files kept, for the copy and the replay")
end)

test("a curve's key is dragged, undone, done again and saved", function()
  local source = PROBE:gsub('{ "speed",.-}', '{ "speed", curve = { { 0, 2 }, { 1, 2 } }, min = 0, max = 20 }', 1)
    :gsub("params%.speed", "params.speed(0.5)")
  local folder = scratch.folder { ["probe.lua"] = source }
  local game <close> = window.open { "probe.lua", "--level", "flat", folder = folder }
  game:send("key Tab")
  game:drag(712, 164, 712, 124)
  expect.near(speed_of(game), 7, 1e-4, "the speed halfway along")
  game:send("key z")
  expect.near(speed_of(game), 2, 1e-4, "the speed after an undo")
  game:send("key y F5")
  game:wait_for_message("Saved 1 value to probe.lua")
  expect.equal(scratch.read(folder .. "/probe.lua"), (source:gsub("{ 0, 2 }", "{ 0, 12 }")))
end)

test("what is typed into the search moves nobody", function()
  local game <close> = open()
  game:send("key slash w a r d Return")
  for _, row in ipairs(game:rows()) do
    expect.equal(math.abs(row.vx) + math.abs(row.vz), 0, "the speed at tick " .. row.tick)
  end
  game:click(BAR_X, SPEED_Y + 30)
  expect.near(speed_of(game), -2, 1e-4, "the speed, after a click on the one row that is left")
end)

test("typed values, toggles, undo and presets", function()
  local game <close> = open()
  game:send("key Tab")
  game:click(BAR_X, SPEED_Y, "key 3 period 2 5 Return")
  game:click(BAR_X, TOGGLE_Y)
  expect.near(speed_of(game), -3.25, 1e-4, "the typed speed, backward")
  game:click(BAR_X, SPEED_Y, "key 9 9 Return")
  game:wait_for_message("99")
  game:click(BAR_X, SPEED_Y, "key 4 Escape z")
  expect.near(speed_of(game), 3.25, 1e-4, "the speed after one undo")

  game:click(KEEP_PRESET[1], KEEP_PRESET[2], "key c a l m Return")
  game:wait_for_message("Saved the preset calm")
  for _, wanted in ipairs { 2, 7, 3.25 } do
    game:send("key F4")
    expect.near(speed_of(game), wanted, 1e-4, "the preset's speed")
  end
end)

test("an edit while paused plays the stretch again, and play goes on from its new end", function()
  local game <close> = open()
  game:xdotool("keydown w")
  game:wait_for_row("walking", function(row) return row.vz < 0 end)
  game:send("keyup w")
  local last, count = pause(game)
  -- The stretch is set by keys, so that it covers the walk however long the machine took.
  game:drag(TRACK_LEFT + 100, TRACK_Y, 0)
  game:send("key bracketleft")
  game:drag(TRACK_LEFT + 100, TRACK_Y, 900)
  game:send("key bracketright")

  game:click(BAR_X, SPEED_Y, "key 6 Return")
  game:send("key period")
  expect.equal(#game:rows(), count + 1, "the number of ticks after one step")
  expect.near(game:rows()[count + 1].z, 3 * last.z, 1e-4, "z at three times the speed")

  scratch.edit(game.folder .. "/probe.lua", "2.0,   min", "1.0,   min")
  game:wait_for_message("Reloaded probe.lua")
  game:send("key comma comma comma p")
  game:ticks(1)
  local resumed = game:rows()[count + 2]
  expect.equal(resumed.tick, last.tick - 1, "the first tick after stepping back")
  expect.near(resumed.z, last.z / 2, 1e-4, "z at the file's new speed")
end)

test("tuning the camera while paused steers the stretch anew", function()
  local folder = scratch.folder {
    ["walk.lua"] = "return { tick = function(player, input, dt) player:move(input:wish() * dt) end }",
    ["turn.lua"] = "local params = gait.params { { 'yaw', 0, min = 0, max = 180 } }\n"
      .. "return { params = params, frame = function(view) view.yaw = params.yaw end }",
  }
  local game <close> = window.open { "walk.lua", "--camera", "turn.lua", "--level", "flat", folder = folder }
  game:xdotool("keydown w")
  game:wait_for_row("walking", function(row) return row.vz < 0 end)
  game:send("keyup w")
  local last, count = pause(game)
  game:drag(TRACK_LEFT + 100, TRACK_Y, 0)
  game:send("key bracketleft")
  game:drag(TRACK_LEFT + 100, TRACK_Y, 900)
  game:send("key bracketright")

  game:click(table.unpack(CAMERA_TAB))
  game:click(BAR_X, SPEED_Y, "key 1 8 0 Return")
  game:send("key period")
  expect.near(game:rows()[count + 1].z, -last.z, 1e-4, "z after turning round")
end)

test("holding the rewind key goes back, and the saved run replays in a window", function()
  local folder
  do
    local game <close> = open()
    folder = game.folder
    game:send("key e")
    game:wait_for_row("the poke", function(row) return row.x == 10 end)
    game:send("keydown BackSpace")
    local count = #game:rows()
    game:send("keyup BackSpace")
    game:ticks(2)
    local rows = game:rows()
    expect.that(rows[count + 1].tick <= rows[count].tick, "time should have gone back")
    game:send("key r space")
    game:wait_for_row("the jump", function(row) return row.x == 1 end)
    game:send("key F9")
    game:wait_for_message("Saved the run as gait-")
  end

  local recording = scratch.list(folder, ".*%.gaitrec$")[1]
  local replay <close> = window.open { "replay", recording, folder = folder, idle = true }
  replay:wait_for_message("The recording ends here")
  local rows = replay:rows()
  expect.equal(rows[#rows].x, 1, "x at the end")
  expect.equal(replay:quit(), 0, "the exit status")
end)
