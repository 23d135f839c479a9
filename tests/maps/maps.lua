-- Writes small maps of both formats, and plays them. Each has a floor, and a start at its middle that faces +X.
local files = require("import.files")
local play = require("support.play")
local scratch = require("support.scratch")

local maps = { brush = files.brush, entity = files.entity }

maps.FLOOR = files.entity("worldspawn", {}, files.brush({ -2048, -2048, -16 }, { 2048, 2048, 0 }))
maps.START = files.entity("info_player_start", { origin = "0 0 24" })

function maps.trigger(min, max)
  return files.brush(min, max, "trigger 0 0 0 1 1")
end

local Run = {}

-- Moves the player's feet to a point in the file's own axes and units.
function Run:go_to(x, y, z)
  self.player:teleport(vec3(x, z, -y) * self.unit)
end

-- A position or an offset, in the file's own axes and units.
function Run:in_file(position)
  return vec3(position.x, -position.z, position.y) / self.unit
end

function Run:feet()
  return self:in_file(self.player.position)
end

-- The collider with a name, or nil.
function Run:find(name)
  for _, collider in ipairs(self.world:overlap_sphere(vec3.zero, 1000)) do
    if collider.name == name then return collider end
  end
end

-- How far a named entity is from where it was drawn.
function Run:moved(name)
  return self:in_file(self:find(name).position)
end

local function start(style, name, text, unit)
  local path = scratch.file(name, text)
  local run = play.start { style = style, level = path, settle = 0.1 }
  run.unit, run.path = unit, path
  for key, method in pairs(Run) do
    run[key] = method
  end
  return run
end

function maps.play_whole(text)
  return start("quake", "level.map", text, 1 / 32)
end

function maps.play(...)
  return maps.play_whole(maps.FLOOR .. maps.START .. table.concat { ... })
end

-- `game` is as TrenchBroom names it.
function maps.play_in(game, ...)
  return maps.play_whole("// Game: " .. game .. "\n" .. maps.FLOOR .. maps.START .. table.concat { ... })
end

-- A box for a .vmf. `on_top` is more text for its top side.
function maps.solid(min, max, material, on_top)
  local sides = {}
  for points in files.brush(min, max):gmatch("(%(.-%)) stone") do
    local side =
      'side\n{\n"plane" "%s"\n"material" "%s"\n"uaxis" "[1 0 0 0] 0.25"\n"vaxis" "[0 -1 0 0] 0.25"\n%s}\n'
    local plane = points:gsub("%( ", "("):gsub(" %)", ")")
    table.insert(sides, side:format(plane, material or "DEV/FLOOR", #sides == 5 and on_top or ""))
  end
  return "solid\n{\n" .. table.concat(sides) .. "}\n"
end

function maps.zone(min, max)
  return maps.solid(min, max, "TOOLS/TOOLSTRIGGER")
end

-- maps.outputs("OnTrigger door,Open,,0,-1", ...)
function maps.outputs(...)
  local text = "connections\n{\n"
  for _, line in ipairs { ... } do
    text = text .. ('"%s" "%s"\n'):format(line:match("(%S+) (.*)"))
  end
  return text .. "}\n"
end

function maps.hammer_entity(classname, keys, ...)
  return (classname == "worldspawn" and "world\n" or "entity\n") .. files.entity(classname, keys, ...)
end

maps.WORLD = maps.hammer_entity("worldspawn", {}, maps.solid({ -4096, -4096, -16 }, { 4096, 4096, 0 }))

function maps.surf_whole(text)
  return start("surf", "level.vmf", text, 0.0254)
end

function maps.surf(...)
  local start_entity = maps.hammer_entity("info_player_start", { origin = "0 0 1", angles = "0 0 0" })
  return maps.surf_whole(maps.WORLD .. start_entity .. table.concat { ... })
end

return maps
