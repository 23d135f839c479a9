-- Which entities a map has in single player, at each skill, and in deathmatch.
local keys = require("lib.map.keys")

local modes = {}

local NOT_IN = { easy = 256, normal = 512, hard = 1024, deathmatch = 2048 } -- Quake's and Quake II's spawnflags

--- "deathmatch" if the map has such a start and none for single player; else "normal".
---@param entities gait.Entity[]
---@return string
function modes.usual(entities)
  local has = {}
  for _, entity in ipairs(entities) do
    has[entity.classname] = true
  end
  return has.info_player_deathmatch and not has.info_player_start and "deathmatch" or "normal"
end

--- Raises an error if there is no such mode.
---@param mode any
function modes.check(mode)
  if NOT_IN[mode] then return end
  error(("`mode` must be easy, normal, hard or deathmatch, not '%s'"):format(tostring(mode)), 3)
end

--- Quake III's single player is a deathmatch with bots, and it has keys in place of flags.
---@param entity gait.Entity
---@param mode string
---@return boolean
local function left_out_of_quake_3(entity, mode)
  local is_deathmatch, types = mode == "deathmatch", keys.text(entity, "gametype")
  if keys.nonzero(entity, "notfree") or not is_deathmatch and keys.nonzero(entity, "notsingle") then
    return true
  end
  return types ~= nil and not types:find(is_deathmatch and "ffa" or "single", 1, true)
end

--- Whether the map's mode does without this entity.
---@param entity gait.Entity
---@param map gait.Map
---@return boolean
function modes.leaves_out(entity, map)
  if entity.classname == "worldspawn" or not entity.line or map.game == "source" then return false end
  if map.game == "quake3" then return left_out_of_quake_3(entity, map.mode) end
  if map.game == "halflife" and map.mode ~= "deathmatch" then return false end
  -- A compiler makes these part of the world, whatever their flags.
  if entity.classname == "func_group" or entity.classname:find("^func_detail") then return false end
  return keys.flag(entity, NOT_IN[map.mode])
end

return modes
