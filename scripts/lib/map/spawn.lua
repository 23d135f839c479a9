-- Where a player starts in a map whose own start is missing, or is for another mode.
local keys = require("lib.map.keys")

local ORIGIN_HEIGHT = 24 -- units above the feet, in all but Source
local RADIUS, HEIGHT, LONGEST_DROP = 0.5, 1.85, 16
local MAX_TRIED = 200

--- How likely players are to walk where an entity is, by its class: from 4 for a start down to 1; nil for none.
---@param entity gait.Entity
---@return integer?
local function likelihood(entity)
  local class = entity.classname:lower()
  if not entity.keys.origin or entity.size and not class:find("timer_start$") or class == "worldspawn" then
    return nil
  end
  if class:find("intermission") or class:find("camera") or class:find("^prop_") or class:find("^misc_") then
    return 1
  end
  local is_start = class:find("player") and not class:find("^game_")
    or class:find("spawn$")
    or class:find("start$")
  if is_start or class:find("spawn_?point") then return class:find("alien") and 3.5 or 4 end
  for _, prefix in ipairs {
    "item",
    "weapon",
    "ammo",
    "monster",
    "npc",
    "team",
    "info_teleport",
    "target_location",
  } do
    if class:sub(1, #prefix) == prefix then return 3 end
  end
  return class:find("^light") and not class:find("environment") and 2 or 1
end

--- Where feet can stand under a point, clear of walls and hazards.
---@param map gait.Map
---@param point vec3
---@return vec3?
local function ground_under(map, point)
  local filter = { except = { "player" } }
  local hit = map.world:raycast(point:clamp_length(1e7) + vec3.up * 0.1, vec3.down, LONGEST_DROP, filter)
  if not hit or hit.distance == 0 or hit.normal.y < 0.7 then return nil end
  local feet = hit.point + vec3.up * (RADIUS / hit.normal.y - RADIUS)
  local low, high = feet + vec3.up * (RADIUS + 0.02), feet + vec3.up * (HEIGHT - RADIUS)
  filter.triggers = true
  for _, collider in ipairs(map.world:overlap_capsule(low, high, RADIUS - 0.02, filter)) do
    if collider.solid or collider.name == "trigger_hurt" or collider.name == "lava" then return nil end
  end
  return feet
end

--- Under the likeliest entity that has room. Of equals, it takes the nearest to the middle of them all.
---@param map gait.Map
---@return vec3? feet
---@return number? yaw
local function among_entities(map)
  local found, sum = {}, vec3.zero
  for _, entity in ipairs(map.entities) do
    local rank = likelihood(entity)
    if rank then
      table.insert(found, { entity = entity, rank = rank, order = #found })
      sum = sum + entity.position
    end
  end
  for _, place in ipairs(found) do
    place.distance = place.entity.position:distance(sum / #found)
  end
  table.sort(found, function(a, b)
    if a.rank ~= b.rank then return a.rank > b.rank end
    return a.distance < b.distance or a.distance == b.distance and a.order < b.order
  end)
  for i = 1, math.min(#found, MAX_TRIED) do
    local feet = ground_under(map, found[i].entity.position)
    if feet then return feet, found[i].entity.yaw end
  end
end

--- The first start of the mode's own class. One with a name is for arriving from another map, so it comes last.
---@param map gait.Map
---@return gait.Entity?
local function own_start(map)
  local class, best, best_rank =
    map.mode == "deathmatch" and "info_player_deathmatch" or "info_player_start", nil, 0
  for _, entity in ipairs(map.entities) do
    if entity.classname == class and entity.keys.origin then
      local is_master = map.game == "source" and keys.flag(entity, 1)
      local rank = is_master and 3 or map.game == "quake2" and entity.name and 1 or 2
      if rank > best_rank then
        best, best_rank = entity, rank
      end
    end
  end
  return best
end

--- Sets `spawn` and `spawn_yaw` in what was loaded, if the entities know better than the file's first start.
---@param map gait.Map
local function choose_spawn(map)
  local loaded = map.loaded
  local start = loaded.spawn and own_start(map)
  if start then
    local height = map.game == "source" and 0 or ORIGIN_HEIGHT * loaded.unit
    loaded.spawn, loaded.spawn_yaw = start.position + loaded.rotation * vec3.down * height, start.yaw
  elseif not loaded.spawn then
    loaded.spawn, loaded.spawn_yaw = among_entities(map)
  end
end

return choose_spawn
