-- Copies of each release's styles and cameras behave as they did, on today's runtime and scripts/lib.
local test, expect = ...
local course = require("released.course")
local process = require("support.process")
local releases = require("released.releases")
local scratch = require("support.scratch")

local TOLERANCE = 0.001 -- metres, or degrees

-- A rigid body carries these players, and the solver may change between releases.
local BODY_TOLERANCES = { my_ball = 0.25 }

local function expect_path(got, wanted, tolerance)
  local next_number, count = got:gmatch("%S+"), 0
  for number in wanted:gmatch("%S+") do
    count = count + 1
    expect.near(tonumber(next_number()), tonumber(number), tolerance, ("number %d of\n%s"):format(count, got))
  end
  expect.at_least(count, 30, "the count of stored numbers")
end

for _, release in ipairs(releases) do
  local mod = release.folder .. "/mod"

  test(release.version .. ": the copies pass gait check, with no warning", function()
    local result = process.gait { "check", mod }
    expect.equal(result.err, "")
    expect.equal(result.status, 0)
    expect.contains(result.out, "my_classic.lua", "my_orbit.lua")
  end)

  for _, role in ipairs { "style", "camera" } do
    local folder = ("%s/%ss/"):format(mod, role)
    for _, name in ipairs(scratch.list(folder, "(.*)%.lua$")) do
      test(("%s: the %s %s moves as it did"):format(release.version, role, name), function()
        local path = course[role](folder .. name .. ".lua", mod .. "/styles/my_explorer.lua")
        expect_path(path, scratch.read(folder .. name .. ".path.txt"), BODY_TOLERANCES[name] or TOLERANCE)
      end)
    end

    for _, name in ipairs(scratch.list(folder, "(.*)%.presets$")) do
      local stem = folder .. name
      test(("%s: the presets of %s set what they did"):format(release.version, name), function()
        expect.equal(course.presets(role, stem .. ".lua"), scratch.read(stem .. ".presets.txt"))
      end)

      test(("%s: saving a preset keeps those of %s"):format(release.version, name), function()
        local before = scratch.read(stem .. ".presets")
        local copy = scratch.folder { ["a.lua"] = scratch.read(stem .. ".lua"), ["a.presets"] = before }
        local game <close> = gait.game { [role] = copy .. "/a.lua", level = "flat" }
        game:save_preset("today", role)
        expect.contains(scratch.read(copy .. "/a.presets"), before, "[today]")
      end)
    end
  end
end
