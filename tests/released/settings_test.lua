-- Each release's settings files are still understood, and survive being saved again.
local test, expect = ...
local PROBE = require("support.probe_style")
local process = require("support.process")
local releases = require("released.releases")
local scratch = require("support.scratch")
local window = require("support.window")

local SETTINGS = "config/gait/settings.ini"

local function play_with(settings)
  local folder = scratch.folder { [SETTINGS] = settings }
  local env = { XDG_CONFIG_HOME = folder .. "/config", LP_NUM_THREADS = "0" }
  local result = process.gait { "--level", "flat", "--frames", 1, "--size", "64x64", env = env }
  expect.equal(scratch.read(folder .. "/" .. SETTINGS), settings, "the file afterwards")
  return result
end

for _, release in ipairs(releases) do
  local folder = release.folder .. "/settings/"
  for _, name in ipairs(scratch.list(folder)) do
    test(("%s: %s is read with no complaint"):format(release.version, name), function()
      local settings = scratch.read(folder .. name)
      local result = play_with(settings)
      expect.equal(result.err, "")
      expect.equal(result.status, 0)
      expect.contains(play_with(settings .. "jump = no_such_key\n").err, "no_such_key")
    end)
  end

  test(release.version .. ": rebound keys work, and saving keeps every value", function()
    local settings = scratch.read(folder .. "everything.ini") .. "# Mine.\n"
    local windowed, count = settings:gsub("fullscreen = true", "fullscreen = false")
    expect.equal(count, 1, "the lines that the fullscreen key will change")
    local home = scratch.folder { ["probe.lua"] = PROBE, [SETTINGS] = windowed }
    local game <close> = window.open { "probe.lua", "--level", "flat", folder = home }
    game:send("key space e w")
    local row = game:ticks(3)
    expect.that(row.x == 0 and row.z == 0, "the standard keys should do nothing")
    game:send("key j x i")
    game:wait_for_row("a jump, a poke and a step", function(latest)
      return latest.x == 11 and latest.z < 0
    end)

    game:send("key F8")
    local status = game:quit()
    expect.equal(status, 0, "the exit status, after " .. game:messages())
    expect.equal(scratch.read(home .. "/" .. SETTINGS), settings, "the saved file")
  end)
end
