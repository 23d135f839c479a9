-- A level too large for a recording to hold, saved over and over as it is played.
local test, expect = ...
local helpers = require("game.helpers")
local recordings = require("game.recording.recordings")
local needs = require("support.needs")
local scratch = require("support.scratch")

local SIDE = 1001 -- just over two million triangles

local function write_terrain(path)
  local file <close> = assert(io.open(path, "wb"))
  for z = 0, SIDE do
    local row = {}
    for x = 0, SIDE do
      row[x + 1] = "v " .. x .. " 0 " .. z .. "\n"
    end
    file:write(table.concat(row))
  end
  for z = 0, SIDE - 1 do
    local row = {}
    for x = 1, SIDE do
      local a = z * (SIDE + 1) + x
      row[x] = ("f %d %d %d %d\n"):format(a, a + SIDE + 1, a + SIDE + 2, a + 1)
    end
    file:write(table.concat(row))
  end
end

local function append(path, text)
  assert(io.open(path, "ab")):write(text):close()
end

test("its old versions count against history's memory, and only they go into a recording", function()
  needs("large_history")
  local folder = scratch.folder()
  local model, path = folder .. "/land.obj", folder .. "/run.gaitrec"
  write_terrain(model)
  local game = gait.game { level = model }
  helpers.run(game, 60, { move_y = 1 })
  expect.contains(select(2, game:save(path)), "does not hold land.obj")
  local small = game.history.bytes

  for version = 1, 2 do
    append(model, ("f 1 2 %d\n"):format(5000 + version))
    assert(game:reload())
    expect.at_least(game.history.bytes, small + (50 << 20))
    helpers.run(game, 14 * 60)
    expect.at_most(game.history.bytes, 256 << 20)
  end
  expect.at_least(game.history.first, 60)
  game:seek(game.history.first)
  expect.equal(game.error, nil)
  game:seek(game.history.last)

  expect.contains(select(2, game:save(path)), "It holds land.obj.", "does not hold land.obj")
  append(model, "# only a comment\n")
  expect.equal(recordings.play(path):hash(), game:hash())
  os.remove(model)
  expect.contains(select(2, recordings.play(path)), "land.obj is missing")
end)
