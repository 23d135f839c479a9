local test, expect = ...
local scratch = require("support.scratch")

local function names(game)
  local list = {}
  for name in pairs(game.watches) do
    table.insert(list, name)
  end
  table.sort(list)
  return table.concat(list, " ")
end

test("a reload removes the watches that it deleted, and leaves those of other scripts", function()
  local sources = {
    style = "return { tick = function() WATCH'tick' gait.watch('kept', 1) end, frame = function() WATCH'frame' end }",
    level = "return { build = function() WATCH'build' end }",
    camera = "return { frame = function() WATCH'camera' end }",
  }
  local folder, options = scratch.folder(), {}
  local function write(role, watch)
    options[role] = scratch.write(("%s/%s.lua"):format(folder, role), (sources[role]:gsub("WATCH(%b'')", watch)))
  end
  for role in pairs(sources) do
    write(role, "gait.watch(%1, 1)")
  end
  local game <close> = gait.game(options)
  local function names_after_deleting(role)
    if role then write(role, "") end
    game:reload()
    game:tick {}
    game:frame {}
    expect.equal(game.error, nil)
    return names(game)
  end
  expect.equal(names_after_deleting(nil), "build camera frame kept tick")
  expect.equal(names_after_deleting("style"), "build camera kept")
  expect.equal(names_after_deleting("camera"), "build kept")
  expect.equal(names_after_deleting("level"), "kept")
end)
