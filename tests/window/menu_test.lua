local test, expect = ...
local PROBE = require("support.probe_style")
local scratch = require("support.scratch")
local window = require("support.window")

-- Places in the menu, in points.
local FIRST_STYLE = { 150, 130 }
local ADD_TO_JUMP = { 221, 188 }

local function open(folder)
  return window.open { "probe.lua", "--level", "flat", folder = folder }
end

test("a mod dropped in while playing is noticed and can be picked; a broken one is named", function()
  local game <close> = open(scratch.folder { ["probe.lua"] = PROBE })
  scratch.write(game.folder .. "/new.tmp", (PROBE:gsub('"Probe"', '"Arrival"')))
  os.rename(game.folder .. "/new.tmp", game.folder .. "/arrival.lua")
  game:wait_for_message("New style in the menu: arrival")
  scratch.write(game.folder .. "/new.tmp", (PROBE:gsub("return style", "return style style")))
  os.rename(game.folder .. "/new.tmp", game.folder .. "/wreck.lua")
  game:wait_for_message("wreck.lua:17:")

  game:send("key m")
  game:click(table.unpack(FIRST_STYLE))
  game:wait_for_message("Style: Arrival")
  game:ticks(2)
end)

test("a key rebound in the menu works, and still does in the next run", function()
  local folder = scratch.folder { ["probe.lua"] = PROBE }
  do
    local game <close> = open(folder)
    game:send("key F1")
    game:click(ADD_TO_JUMP[1], ADD_TO_JUMP[2], "key r")
    game:wait_for_message("R no longer does: Respawn")
    game:send("key Escape r")
    game:wait_for_row("a jump", function(row) return row.x == 1 end)
  end
  local settings = scratch.read(folder .. "/config/gait/settings.ini")
  expect.contains(settings, "version = 1", "jump = r, space, pad_a", "width = 1280")

  local game <close> = open(folder)
  game:send("key r r")
  game:wait_for_row("two jumps", function(row) return row.x == 2 end)
end)

test("damaged settings are reported and kept, and their good lines still count", function()
  local damaged = "version = 1\nvolume = loud\n[keys]\npoke = x\n"
  local folder = scratch.folder { ["probe.lua"] = PROBE, ["config/gait/settings.ini"] = damaged }
  local game <close> = open(folder)
  game:wait_for_message("settings.ini:2: volume is a number from 0 to 1, not 'loud'")
  game:send("key e x")
  expect.equal(game:ticks(3).x, 10, "x")

  game:send("key F11")
  local ask_width = "getwindowgeometry " .. game:id()
  game:wait("fullscreen", function() return game:xdotool(ask_width):find("Geometry: 400x") end)
  expect.equal(game:quit(), 0, "the exit status")
  expect.contains(game:messages(), "The settings are not saved")
  expect.equal(scratch.read(folder .. "/config/gait/settings.ini"), damaged)
end)
