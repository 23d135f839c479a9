-- Inputs that are played under another style or in another level make a run that can be saved too.
local test, expect = ...
local helpers = require("game.helpers")
local recordings = require("game.recording.recordings")
local scratch = require("support.scratch")
local run, play, saved = helpers.run, recordings.play, recordings.saved

local FORWARD = { move_y = 1 }

local function expect_saves(replay)
  local path = saved(replay)
  local again, message = play(path)
  expect.equal(message, nil)
  expect.equal(again:hash(), replay:hash())
  return again, scratch.read(path)
end

test("today's style stays apart from the recorded one of its name, which an actor has", function()
  local game, folder = helpers.game {
    ["style.lua"] = helpers.WALKER,
    ["level.lua"] = helpers.level("world:actor { style = 'style.lua', position = { 5, 0, 0 } }"),
  }
  for _, speed in ipairs { 3, 4 } do
    run(game, 40, FORWARD)
    scratch.write(folder .. "style.lua", (helpers.WALKER:gsub(", 2,", ", " .. speed .. ",")))
    assert(game:reload())
  end
  local again = expect_saves(play(saved(game), { style = folder .. "style.lua" }))
  expect.near(again.player.position.z, -4 * 80 / 60, 1e-6)
end)

test("it does not hold the style or level that was replaced", function()
  local game = helpers.game {
    ["style.lua"] = "local _ = 'OLD STYLE' " .. helpers.WALKER,
    ["level.lua"] = helpers.level("local _ = 'OLD LEVEL'"),
  }
  run(game, 70, FORWARD)
  for other, name in pairs { style = "classic", level = "flat" } do
    local _, bytes = expect_saves(play(saved(game), { [other] = name }))
    expect.equal(bytes:find("OLD STYLE") == nil, other == "style")
    expect.equal(bytes:find("OLD LEVEL") == nil, other == "level")
  end
end)

test("a stretch under another style is saved as that stretch, from where it really began", function()
  local game, folder = helpers.game {
    ["style.lua"] = helpers.WALKER,
    ["fast.lua"] = helpers.WALKER:gsub(", 2,", ", 6,"),
  }
  run(game, 150, FORWARD)
  game:save(folder .. "stretch.gaitrec", 90, 150)
  local again = expect_saves(play(folder .. "stretch.gaitrec", { style = folder .. "fast.lua" }))
  expect.equal(again.history.first, 90)
  expect.near(again.player.position.z, -3 - 6, 1e-6)
end)
