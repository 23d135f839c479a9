-- Copies of classic that list some moves, and blocks to try them on.
local play = require("support.play")
local scratch = require("support.scratch")

local with = {}

-- The text of classic with `list`, which is Lua, in its `moves`. `more` is other fields of the style.
function with.source(list, more)
  local source, count = scratch
    .read("scripts/styles/classic.lua")
    :gsub("  moves = {},[^\n]*", function()
      return ("  moves = { %s },%s"):format(list, more and "\n  " .. more .. "," or "")
    end)
  assert(count == 1)
  return source
end

-- Plays it, with the options of play.start and `more`.
function with.moves(list, options)
  options = options or {}
  options.style = scratch.file("mine.lua", with.source(list, options.more))
  local run = play.start(options)
  run.path = options.style
  return run
end

-- A box between two corners.
function with.box(world, x0, y0, z0, x1, y1, z1, fields)
  fields = fields or {}
  fields.center, fields.size = vec3(x0 + x1, y0 + y1, z0 + z1) / 2, vec3(x1 - x0, y1 - y0, z1 - z0)
  return world:box(fields)
end

-- The same as twelve triangles.
function with.mesh(world, x0, y0, z0, x1, y1, z1)
  local corners, triangles = {}, {}
  for i = 0, 7 do
    corners[i + 1] = vec3(i & 1 == 0 and x0 or x1, i & 2 == 0 and y0 or y1, i & 4 == 0 and z0 or z1)
  end
  for corner in ("124143568587126165348387137175248286"):gmatch(".") do
    table.insert(triangles, tonumber(corner))
  end
  return world:mesh { vertices = corners, triangles = triangles }
end

-- Ticks until the running move is that one, or none is for a nil.
function with.until_move(run, keys, name)
  return run:count(keys, function()
    return run.player.state.move == name
  end)
end

return with
