local test, expect = ...
local PROBE = require("support.probe_style")
local process = require("support.process")
local scratch = require("support.scratch")
local window = require("support.window")

local function open(files, idle)
  files = files or {}
  files["probe.lua"] = files["probe.lua"] or PROBE
  return window.open { "probe.lua", "--level", "flat", folder = scratch.folder(files), idle = idle }
end

local function moves_at(speed)
  return function(row) return math.abs(-row.vz - speed) < 1e-4 end
end

local function largest_step(rows)
  local largest = 0
  for i = 2, #rows do
    largest = math.max(largest, math.abs(rows[i].z - rows[i - 1].z))
  end
  return largest
end

test("a saved edit changes the speed under a held key; an error pauses until the next save", function()
  local game <close> = open()
  local style = game.folder .. "/probe.lua"
  game:xdotool("keydown w")
  game:wait_for_row("walking", moves_at(2))
  scratch.edit(style, "2.0,   min", "5.0,   min")
  game:wait_for_row("the new speed", moves_at(5))
  game:wait_for_message("Reloaded probe.lua")

  scratch.edit(style, "local across =", "local across = =")
  game:wait_for_message("probe.lua:12:")
  expect.that(moves_at(5)(game:ticks(3)), "the old code should play on")

  scratch.edit(style, "local across = =", "while true do end local across =")
  game:wait("the runaway", function() return select(2, game:messages():gsub("probe.lua:12:", "")) == 2 end)
  game:mark()
  local stopped = #game:rows()
  game:mark()
  expect.equal(#game:rows(), stopped, "the number of ticks")

  scratch.edit(style, "while true do end ", "")
  expect.that(moves_at(5)(game:ticks(3)), "it should go on with the key still held")
  expect.near(largest_step(game:rows()), 5 / 60, 1e-5, "the longest step")
  expect.equal(game:quit(), 0, "the exit status")
end)

test("every tap reaches exactly one tick, and the cursor comes and goes", function()
  local game <close> = open()
  game:send("key --delay 4 space space space space space e e w")
  local row = game:wait_for_row("five jumps and two pokes", function(row) return row.x >= 25 end)
  expect.that(row.z < 0, "a tap of forward should move")
  expect.near(game:ticks(12).x, 25, 1e-6, "x")

  -- The first motion after a capture only tells where the mouse is.
  game:send("mousemove_relative 1 0")
  local yaw = game:ticks(2).yaw
  game:send("mousemove_relative 50 0")
  expect.near(game:ticks(2).yaw - yaw, -5, 1e-3, "the turn")
  yaw = yaw - 5

  game:send("key Escape")
  game:send("mousemove 100 60 mousemove_relative 30 0")
  expect.near(game:ticks(2).yaw, yaw, 1e-3, "the yaw with the cursor free")
  game:click(500, 280)
  row = game:ticks(3)
  expect.near(row.yaw, yaw, 1e-3, "the yaw after taking the cursor back")
  expect.near(row.x, 25, 1e-6, "x after the click that took the cursor")
  game:send("click 1")
  expect.near(game:ticks(3).x, 125, 1e-6, "x after a click in the game")

  game:send("key r")
  expect.near(game:ticks(2).x, 0, 1e-6, "x after respawning")
end)

test("a window that opens under the pointer has the mouse", function()
  local folder = scratch.folder { ["probe.lua"] = PROBE }
  local game <close> = window.open { "probe.lua", "--level", "flat", folder = folder, before = "mousemove 50 50" }
  game:send("click 1")
  expect.near(game:ticks(3).x, 100, 1e-6, "x after one click")
end)

test("losing focus releases the keys and the cursor", function()
  local game <close> = open()
  game:xdotool("windowfocus --sync " .. game:id() .. " keydown w")
  game:wait_for_row("walking", moves_at(2))
  game:xdotool("mousemove 350 250 windowfocus " .. game:xdotool("search --maxdepth 0 .*"))
  local yaw = game:wait_for_row("standing", moves_at(0)).yaw
  game:xdotool("keyup w windowfocus --sync " .. game:id())
  game:send("mousemove_relative 5 0 mousemove_relative 20 0")
  local row = game:ticks(2)
  expect.equal(row.vz, 0, "the speed")
  expect.equal(row.yaw, yaw, "the yaw")
end)

test("keys swap the style and the camera, and get away from a runaway", function()
  local game <close> = open()
  game:send("key e")
  game:wait_for_row("the poke", function(row) return row.x == 10 end)
  scratch.edit(game.folder .. "/probe.lua", "local across", "while true do end local across")
  game:wait_for_message("probe.lua:12:")

  game:send("key F2")
  game:wait_for_message("Style: ")
  expect.that(not game:title():find("probe"), "the title should name the new style")
  expect.near(game:ticks(3).x, 10, 1e-6, "x")
  game:send("key F3")
  game:wait_for_message("Camera: ")
  expect.equal(game:quit(), 0, "the exit status")
end)

test("a style that does not load waits for its fix, and leaving it broken is a fault", function()
  local game <close> = open({ ["probe.lua"] = PROBE:gsub("return style", "return style style") }, true)
  game:wait_for_message("probe.lua:17:")
  game:send("key p l k comma period F4 F5 z r Tab")
  expect.equal(#game:rows(), 0, "the number of ticks")
  scratch.edit(game.folder .. "/probe.lua", "style style", "style")
  game:ticks(2)
  scratch.edit(game.folder .. "/probe.lua", "input.move_y", "inptu.move_y")
  game:wait_for_message("inptu")
  expect.equal(game:quit(), 1, "the exit status")
end)

test("a screenshot on a high-DPI display is the picture that no display gives", function()
  local server <close> = window.server(192)
  local folder = scratch.folder()
  local env = { DISPLAY = server.display, XDG_CONFIG_HOME = folder, ALSOFT_DRIVERS = "null" }
  for name, display in pairs { ["window.png"] = server.display, ["none.png"] = false } do
    env.DISPLAY = display
    local words = { "--level", "flat", "--frames", 3, "--size", "160x90", "--screenshot", name }
    words.folder, words.env = folder, env
    expect.equal(process.gait(words).status, 0)
  end
  local picture = scratch.read(folder .. "/window.png")
  expect.equal(("%dx%d"):format(string.unpack(">I4 I4", picture, 17)), "160x90")
  expect.that(picture == scratch.read(folder .. "/none.png"), "the pictures should be the same")
end)
