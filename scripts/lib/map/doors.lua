-- Doors that slide, swing or hide a secret.
local Slider = require("lib.map.slider")
local combat = require("lib.map.combat")
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local switches = require("lib.map.switches")
local touch = require("lib.map.touch")
local visitors = require("lib.map.visitors")

local doors = { classes = {} }
local classes = doors.classes

local USUAL = {
  quake = { speed = 100, lip = 8, wait = 3 },
  quake2 = { speed = 100, lip = 8, wait = 3 },
  quake3 = { speed = 400, lip = 8, wait = 2 },
  halflife = { speed = 100, lip = 0, wait = 4 },
  source = { speed = 100, lip = 0, wait = 4 },
}
local START_OPEN, TOGGLE = 1, 32
local DONT_LINK, GOLD_KEY, SILVER_KEY = 4, 8, 16 -- Quake's
local CRUSHER = 4 -- Quake II's and III's
local NOT_FOR_PLAYERS, PASSABLE, ONE_WAY, USE_OPENS, TOUCH_OPENS, LOCKED = 4, 8, 16, 256, 1024, 2048 -- Valve's
local REACH, QUAKE_3_REACH, REACH_ABOVE = 60, 120, 8 -- of the field that opens a door, in units

---@class gait.MapDoor
---@field entity gait.Entity
---@field slider gait.MapSlider
---@field team gait.MapDoor[] Those that open with it, itself among them.
---@field used_at number? Kept by the first of a team.
---@field low vec3 The corners of its box, in the map's own axes.
---@field high vec3

---@param entity gait.Entity
---@param map gait.Map
---@return string? class Of the key that opens it.
local function key_for(entity, map)
  if map.game ~= "quake" then return nil end
  return keys.flag(entity, GOLD_KEY) and "item_key2" or keys.flag(entity, SILVER_KEY) and "item_key1" or nil
end

---@param entity gait.Entity
---@param map gait.Map
---@return boolean
local function toggles(entity, map)
  return map.game ~= "quake3" and keys.flag(entity, TOGGLE)
end

---@param door gait.MapDoor
---@param map gait.Map
---@param who gait.Player?
local function use(door, map, who)
  local team = door.team
  -- Each door of a team may have the name, and a second toggle would undo the first.
  if team[1].used_at == gait.time() then return end
  team[1].used_at = gait.time()
  local closes = toggles(door.entity, map) and door.slider.goal == 1
  for _, member in ipairs(team) do
    if closes then
      member.slider:go(0, who)
    else
      member.slider:open(who)
    end
  end
end

--- One that starts open is drawn where it is shut, and then has its two ends swapped.
---@param entity gait.Entity
---@param map gait.Map
---@param pose fun(amount: number): vec3, quat?
---@param seconds number
---@return gait.MapDoor
local function add_door(entity, map, pose, seconds)
  local wait = keys.nonzero(entity, "wait")
    or map.is_valve and keys.number(entity, "wait")
    or USUAL[map.game].wait
  local stays = wait < 0 or key_for(entity, map) ~= nil
  local is_swapped, fires_early = keys.flag(entity, START_OPEN), map.game == "quake" or map.game == "quake2"
  local slider = Slider.new(entity, map, {
    pose = function(amount)
      return pose(is_swapped and 1 - amount or amount)
    end,
    seconds = seconds,
    wait = (stays or toggles(entity, map) or entity.classname == "func_movelinear") and -1 or wait,
    open = keys.number(entity, "spawnpos") == 1 or keys.number(entity, "startposition") == 1,
    crushes = stays or (map.game == "quake2" or map.game == "quake3") and keys.flag(entity, CRUSHER),
    on_leave = function(opening, who)
      signals.output(entity, map, opening and "onopen" or "onclose", who)
      if opening and fires_early then signals.use_targets(entity, map, who) end
    end,
    on_arrive = function(opened, who)
      signals.output(entity, map, opened and "onfullyopen" or "onfullyclosed", who)
      if opened and not fires_early then signals.use_targets(entity, map, who) end
    end,
  })
  local middle = map.loaded.rotation:inverse() * entity.center
  local door =
    { entity = entity, slider = slider, low = middle - entity.size / 2, high = middle + entity.size / 2 }
  door.team = { door }
  signals.listen(entity, map, {
    use = function(who)
      use(door, map, who)
    end,
  })
  if not map.is_valve then table.insert(map.doors, door) end
  return door
end

--- In Valve's games a door opens at a touch, or at the use key, for which a touch stands in.
---@param door gait.MapDoor
---@param map gait.Map
---@param before_opening fun(who: gait.Player?)?
local function wire_as_valve(door, map, before_opening)
  local entity, slider = door.entity, door.slider
  local is_locked = switches.add_lock(entity, map, map.game == "source" and keys.flag(entity, LOCKED))
  local function open(who)
    if is_locked() then return end
    if before_opening and slider.amount == 0 then before_opening(who) end
    slider:go(1, who)
  end
  local function close(who)
    slider:go(0, who)
  end
  signals.listen(entity, map, {
    open = open,
    close = close,
    toggle = function(who)
      (slider.goal == 1 and close or open)(who)
    end,
  })
  local is_passable = keys.flag(entity, PASSABLE)
    or map.game == "source" and keys.flag(entity, NOT_FOR_PLAYERS)
  for _, collider in ipairs(is_passable and entity.colliders or {}) do
    if collider.solid then collider.solid = false end
  end
  local by_touch = keys.flag(entity, USE_OPENS, TOUCH_OPENS)
    or map.game == "halflife" and not keys.text(entity, "targetname")
  if not by_touch then return end
  for _, event in ipairs { "on_collision_enter", "on_collision_stay" } do
    touch.on(entity.colliders, event, function(who)
      if slider.amount == 0 then open(who) end
    end)
  end
end

function classes.func_door(entity, map)
  local door = add_door(entity, map, Slider.straight(entity, map, USUAL[map.game]))
  if map.is_valve then wire_as_valve(door, map) end
end

classes.func_movelinear = classes.func_door

function classes.func_door_rotating(entity, map)
  local axis, degrees, side = keys.axis(entity, map, 64, 128), keys.nonzero(entity, "distance") or 90, 1
  local function pose(amount)
    return vec3.zero, quat.about(axis, side * degrees * amount)
  end
  local door = add_door(entity, map, pose, math.abs(degrees / (keys.nonzero(entity, "speed") or 100)))
  if not map.is_valve then return end
  wire_as_valve(door, map, function(who)
    if not who or keys.flag(entity, ONE_WAY, START_OPEN) then return end
    local swing = axis:cross(entity.center - entity.position) * degrees
    side = swing:dot(entity.center - who.position) < 0 and -1 or 1 -- away from whoever opens it
  end)
end

--- It steps aside, or down, rests for a second, and then slides the way it faces.
function classes.func_door_secret(entity, map)
  local OPEN_ONCE, FIRST_LEFT, FIRST_DOWN, NO_SHOOT, ALWAYS_SHOOT, SPEED, REST = 1, 2, 4, 8, 16, 50, 1
  local forward, up = keys.facing(entity, map), map.loaded.rotation * vec3.up
  local aside = keys.flag(entity, FIRST_DOWN) and -up
    or forward:cross(up) * (keys.flag(entity, FIRST_LEFT) and -1 or 1)
  local function leg(key, way)
    local given = keys.length(entity, map, key, 0)
    return way * (given ~= 0 and given or keys.extent(entity, map, way))
  end
  local first, second = leg("t_width", aside), leg("t_length", forward)
  local speed = SPEED * keys.unit(entity, map)
  local seconds = (first:length() + second:length()) / speed + REST
  local is_second_game = map.game == "quake2" -- where the lowest flag means "always shoot"
  local slider = Slider.new(entity, map, {
    pose = function(amount)
      local travel = amount * seconds * speed
      return first:clamp_length(travel)
        + second:clamp_length(math.max(travel - first:length() - REST * speed, 0))
    end,
    seconds = seconds,
    wait = keys.flag(entity, OPEN_ONCE) and not is_second_game and -1 or keys.nonzero(entity, "wait") or 5,
  })
  local function open(who)
    if slider.amount > 0 or slider.goal > 0 then return end
    slider:go(1, who)
    signals.use_targets(entity, map, who)
  end
  signals.listen(entity, map, { use = open })
  local shootable = keys.flag(entity, is_second_game and 1 or ALWAYS_SHOOT)
    or not keys.text(entity, "targetname") and not keys.flag(entity, NO_SHOOT)
  if shootable then combat.on_struck(entity, map, open) end
end

---@param a gait.MapDoor
---@param b gait.MapDoor
local function join(a, b)
  if #a.team < #b.team then
    a, b = b, a
  end
  for _, member in ipairs(a.team ~= b.team and b.team or {}) do
    member.team = a.team
    table.insert(a.team, member)
  end
end

--- Quake links the doors that touch.
---@param list gait.MapDoor[]
local function join_touching(list)
  local SLACK, linkable = 1e-4, {}
  for _, door in ipairs(list) do
    if not keys.flag(door.entity, DONT_LINK) then table.insert(linkable, door) end
  end
  table.sort(linkable, function(a, b)
    return a.low.x < b.low.x
  end)
  for i, a in ipairs(linkable) do
    for k = i + 1, #linkable do
      local b = linkable[k]
      if b.low.x > a.high.x + SLACK then break end
      local gap = math.max(a.low.y - b.high.y, b.low.y - a.high.y, a.low.z - b.high.z, b.low.z - a.high.z)
      if gap <= SLACK then join(a, b) end
    end
  end
end

--- The later games link those that name the same team.
---@param list gait.MapDoor[]
local function join_named(list)
  local first = {}
  for _, door in ipairs(list) do
    local name = keys.text(door.entity, "team") or keys.text(door.entity, "group")
    if name then
      first[name] = first[name] or door
      join(first[name], door)
    end
  end
end

---@param team gait.MapDoor[]
---@param read fun(entity: gait.Entity, argument: any): any
---@param argument any
---@return any value The first that any of its doors has.
local function of_team(team, read, argument)
  for _, door in ipairs(team) do
    local value = read(door.entity, argument)
    if value then return value end
  end
end

--- A box round the whole team, which opens it as someone comes near.
---@param team gait.MapDoor[]
---@param map gait.Map
local function add_field(team, map)
  local leader, low, high = team[1], team[1].low, team[1].high
  for _, door in ipairs(team) do
    low = vec3(math.min(low.x, door.low.x), math.min(low.y, door.low.y), math.min(low.z, door.low.z))
    high = vec3(math.max(high.x, door.high.x), math.max(high.y, door.high.y), math.max(high.z, door.high.z))
  end
  local size, reach = high - low, vec3(REACH, REACH_ABOVE, REACH)
  if map.game == "quake3" then -- only through its thinnest side
    local least = math.min(size:unpack())
    reach = (least == size.x and vec3.right or least == size.z and vec3.back or vec3.up) * QUAKE_3_REACH
  end
  size = size + reach * (2 * keys.unit(leader.entity, map))
  local next_use = 0
  touch.field(leader.entity, map, map.loaded.rotation * low:lerp(high, 0.5), size, function(who)
    if gait.time() < next_use then return end
    next_use = gait.time() + 1
    use(leader, map, who)
  end)
end

--- A door that waits for a key or a trigger says so to whoever walks into it.
---@param team gait.MapDoor[]
---@param map gait.Map
---@param key string?
local function answer_touches(team, map, key)
  local message, next_message = of_team(team, keys.text, "message"), 0
  if not (key or message) then return end
  local function touched(who)
    local items = visitors.of(map, who).items
    if team[1].used_at then return end
    if key and items[key] then
      items[key] = nil
      return use(team[1], map, who)
    end
    if gait.time() < next_message then return end
    next_message = gait.time() + 2
    signals.say(
      map,
      who,
      message or ("This door needs the %s key"):format(key == "item_key2" and "gold" or "silver")
    )
  end
  for _, door in ipairs(team) do
    touch.on(door.entity.colliders, "on_collision_enter", touched)
  end
end

--- Once every door is set up: joins them into teams, and gives each team its way of opening.
---@param map gait.Map
function doors.link(map)
  (map.game == "quake" and join_touching or join_named)(map.doors)
  for _, leader in ipairs(map.doors) do
    local team = leader.team
    if team[1] == leader then
      local key, is_shot = of_team(team, key_for, map), of_team(team, keys.nonzero, "health")
      answer_touches(team, map, key)
      for _, door in ipairs(is_shot and team or {}) do
        combat.on_shot(door.entity, map, function(who)
          use(door, map, who)
        end)
      end
      if not (key or is_shot or of_team(team, keys.text, "targetname")) then add_field(team, map) end
    end
  end
end

return doors
