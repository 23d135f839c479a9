-- The window on Wayland. `./dev wayland` runs this, with a compositor that has no keyboard and two
-- monitors, of which the second has a scale of 2.
local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")

local function sway(...)
  local result = process.run { "swaymsg", ... }
  expect.equal(result.status, 0, result.out .. result.err)
  return result.out
end

local function start(folder, ...)
  local env = { WAYLAND_DISPLAY = "wayland-1", ALSOFT_DRIVERS = "null" }
  env.XDG_CONFIG_HOME, env.XDG_DATA_HOME = folder, folder .. "/data"
  return process.start_gait {
    folder = folder,
    env = env,
    seconds = 60,
    "--level",
    "flat",
    "--quality",
    "low",
    ...,
  }
end

local function wait(what, game, holds)
  local deadline = os.time() + 60
  while not holds() do
    if game.status or os.time() > deadline then
      error(("waited in vain for %s:\n%s"):format(what, game.err), 2)
    end
    process.pause(0.05)
  end
end

-- The monitor that has the window, and whether it fills that.
local function place()
  local before = sway("-t", "get_tree"):match('^(.*)"app_id": "gait"')
  if not before then return nil end
  return before:match('.*"name": "(HEADLESS%-%d)"'), before:match('.*"fullscreen_mode": (%d)') == "1"
end

test("a hidden window plays on, and ends when it is asked to", function()
  local folder = scratch.folder { ["trace.csv"] = "" }
  local game = start(folder, "--size", "100x80", "--trace", "trace.csv")
  wait("a window with Gait's app_id", game, place)
  sway("[app_id=gait] move container to workspace hidden")
  local function ticks()
    return select(2, scratch.read(folder .. "/trace.csv"):gsub("\n", ""))
  end
  local goal = ticks() + 120
  wait("more ticks", game, function()
    return ticks() > goal
  end)
  expect.equal(game:signal("sigterm"):wait().status, 0, game.err)
end)

test("fullscreen fills the monitor that the window is on", function()
  local settings = "version = 1\nfullscreen = true\nwidth = 100\nheight = 80\n"
  for _, monitor in ipairs { "HEADLESS-2", "HEADLESS-1" } do
    sway("focus output " .. monitor)
    local game = start(scratch.folder { ["gait/settings.ini"] = settings })
    wait("fullscreen", game, function()
      return select(2, place())
    end)
    expect.equal(place(), monitor)
    expect.equal(game:signal("sigterm"):wait().status, 0, game.err)
  end
end)

test("a screenshot has the size asked for at any scale", function()
  sway("focus output HEADLESS-2")
  local folder = scratch.folder()
  local game = start(folder, "--size", "200x120", "--screenshot", "a.png"):wait()
  expect.equal(game.status, 0, game.err)
  expect.equal(("%dx%d"):format(string.unpack(">I4 I4", scratch.read(folder .. "/a.png"), 17)), "200x120")
end)
