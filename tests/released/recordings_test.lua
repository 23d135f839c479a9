-- Each release's recordings play to their end, and say so if the player now goes elsewhere.
local test, expect = ...
local course = require("released.course")
local process = require("support.process")
local recordings = require("game.recording.recordings")
local releases = require("released.releases")
local scratch = require("support.scratch")

-- Any other must play to the bit. Add to this only for a change that the changelog owns up to.
local MAY_DIFFER = { ["0.1.0/bodies"] = "the player walks on rigid bodies" }

local REPLAY = [[
  local replay = gait.replay(arg[1])
  repeat
    local ticked, fault = replay:tick()
    assert(not fault, fault)
  until not ticked
  print(replay.ticks)]]

-- The tick that a run names as the first to differ, if any. It must say so just once.
local function named_tick(result)
  local _, times = result.err:gsub("earlier Gait", "")
  expect.at_most(times, 1, "the number of notes in " .. result.err)
  local line = result.err:match("[^\n]*earlier Gait[^\n]*")
  return line and tonumber((assert(line:match("tick (%d+)"), line)))
end

for _, release in ipairs(releases) do
  local folder = release.folder .. "/recordings/"
  for _, name in ipairs(scratch.list(folder, "(.*)%.gaitrec$")) do
    local id, path = release.version .. "/" .. name, folder .. name .. ".gaitrec"
    local ending = scratch.read(folder .. name .. ".txt")
    local ticks = tonumber(ending:match("%d+"))

    if MAY_DIFFER[id] then
      test(id .. " runs as many ticks as it did", function()
        expect.equal(tonumber(course.replay(path):match("%d+")), ticks)
      end)
    else
      test(id .. " ends where it did", function()
        expect.equal(course.replay(path), ending)
      end)
    end

    test(id .. " plays to its end in a script, in the game and under --verify", function()
      local scripted = process.gait { "run", scratch.file("replay.lua", REPLAY), path }
      expect.equal(scripted.status, 0, scripted.err)
      expect.equal(tonumber(scripted.out), ticks, "the ticks")
      local differs_at = named_tick(scripted)
      expect.that(MAY_DIFFER[id] or not differs_at, scripted.err)
      expect.that(differs_at or course.replay(path) == ending, "it ended elsewhere, and did not say so")

      local trace = scratch.folder() .. "/trace.csv"
      local words =
        { "replay", path, "--frames", 2 * ticks, "--size", "64x64", "--quality", "low", "--trace", trace }
      words.env = { LP_NUM_THREADS = "0" }
      local drawn = process.gait(words)
      expect.equal(drawn.status, 0, drawn.err)
      expect.equal(tonumber(scratch.read(trace):match("(%d+),[^\n]*\n$")), ticks, "the last tick traced")
      expect.equal(named_tick(drawn), differs_at, "the tick that the game names")

      local verified = process.gait { "replay", path, "--verify" }
      expect.contains(verified.out, ticks .. " ticks")
      expect.equal(named_tick(verified), differs_at, "the tick that --verify names")
      if not differs_at then expect.equal(verified.status, 0, verified.err) end
      expect.equal(
        verified.err:find("cut short") ~= nil,
        name == "cut_short",
        "whether it is called cut short"
      )
    end)
  end
end

test("a recording of format 1, saved again, holds a map that has a texture beside it", function()
  local files = scratch.read_tree("tests/released/0.1.0/recordings")
  files["a.tga"] = string.pack("<BBBxxxxxI2I2I2I2BB", 0, 0, 2, 0, 0, 1, 1, 24, 0) .. "\0\0\255"
  local folder = scratch.folder(files)
  local replay = recordings.play(folder .. "/models.gaitrec")
  local path = recordings.saved(replay)
  scratch.remove(folder .. "/slope.map")
  local again, fault = recordings.play(path)
  expect.equal(fault, nil)
  expect.equal(again.ticks, 120)
  expect.equal(again:hash(), replay:hash())
end)
