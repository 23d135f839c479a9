-- What a map knows of each player or actor, and what it can do to one.
local keys = require("lib.map.keys")

local visitors = {}

--- The games' own, in units a second squared.
visitors.GRAVITY = 800

---@class gait.MapVisitor
---@field name string What Hammer's filters know it by.
---@field classname string The same.
---@field items table<string, boolean> The keys that it holds, by class.
---@field progress gait.Entity? The last start, stage or checkpoint that it passed.
---@field hopped table<gait.Entity, boolean> Blocks that can be hopped on only once.
---@field weighing gait.Task? Changes its gravity.

--- What the map knows of a player or an actor.
---@param map gait.Map
---@param who gait.Player
---@return gait.MapVisitor
function visitors.of(map, who)
  map.visitors[who] = map.visitors[who] or { name = "", classname = "player", items = {}, hopped = {} }
  return map.visitors[who]
end

--- Calls the map's `on_hurt`, or else respawns them.
---@param map gait.Map
---@param who gait.Player
---@param damage number
function visitors.hurt(map, who, damage)
  if map.options.on_hurt then return map.options.on_hurt(who, damage) end
  who:respawn()
end

--- True if its style keeps its velocity as lib.motion does.
---@param who gait.Player
---@return boolean
local function uses_motion(who)
  return type(who.state.rise) == "number" and type(who.state.stride) == "userdata"
end

--- The velocity that its next move will have. `who.velocity` is that of the last, before gravity and collisions.
---@param who gait.Player
---@return vec3
function visitors.velocity(who)
  if not uses_motion(who) then return who.velocity end
  local state = who.state
  return state.stride + (state.carried or vec3.zero) + who.up * state.rise
end

--- Adds a little upward speed. Unlike a launch, it can be repeated in every tick.
---@param who gait.Player
---@param speed number
function visitors.lift(who, speed)
  if not uses_motion(who) then return who:launch(who.velocity + who.up * speed) end
  who.state.rise = who.state.rise + speed
end

--- Multiplies its gravity, until it respawns. A style has its own, so this adds the difference from the games'.
---@param map gait.Map
---@param who gait.Player
---@param scale number 0 stands for 1.
function visitors.set_gravity(map, who, scale)
  local visitor = visitors.of(map, who)
  who.state.map_gravity = scale ~= 0 and scale ~= 1 and scale or nil
  if not who.state.map_gravity or visitor.weighing and visitor.weighing.running then return end
  visitor.weighing = gait.spawn(function()
    local last = gait.time()
    while who.alive and who.state.map_gravity do
      local relief = (1 - who.state.map_gravity) * visitors.GRAVITY * map.loaded.unit
      if not who.grounded then visitors.lift(who, relief * (gait.time() - last)) end
      last = gait.time()
      gait.wait()
    end
  end)
end

--- The inputs that a Hammer map can send to a player. "AddOutput" is how it sets one's keys.
---@param map gait.Map
---@return table<string, gait.MapInput>
function visitors.inputs(map)
  local inputs = {}

  function inputs.addoutput(who, text)
    local key, value = (text or ""):lower():match("^%s*(%S+)%s*(.-)%s*$")
    if not who or not key then return end
    local numbers = keys.numbers(value)
    local vector = keys.vector(map, numbers) * map.loaded.unit
    if key == "targetname" then visitors.of(map, who).name = value end
    if key == "classname" then visitors.of(map, who).classname = value end
    if key == "gravity" then visitors.set_gravity(map, who, numbers[1] or 1) end
    if key == "basevelocity" then who:launch(visitors.velocity(who) + vector:clamp_length(1e4)) end
    if key == "origin" then who:teleport(map.loaded.position + vector:clamp_length(1e6)) end
  end

  function inputs.sethealth(who, text)
    if who and (keys.numbers(text)[1] or 1) <= 0 then visitors.hurt(map, who, 100) end
  end

  return inputs
end

--- Whether a Hammer filter lets someone through. One that Gait does not know lets everyone.
---@param map gait.Map
---@param name string?
---@param who gait.Player
---@param depth integer? Filters can name each other.
---@return boolean
function visitors.passes(map, name, who, depth)
  local filter = name and (map.all_named[name:lower()] or {})[1]
  depth = depth or 0
  if not filter or depth > 4 then return true end
  local visitor = visitors.of(map, who)
  local passes
  if filter.classname == "filter_activator_name" then
    local wanted = (keys.text(filter, "filtername") or ""):lower()
    local start = wanted:match("^(.*)%*$")
    passes = wanted == "!player" or wanted == (start and visitor.name:sub(1, #start) .. "*" or visitor.name)
  elseif filter.classname == "filter_activator_class" then
    passes = visitor.classname == (keys.text(filter, "filterclass") or ""):lower()
  elseif filter.classname == "filter_multi" then
    local needs_all = keys.number(filter, "filtertype") ~= 1
    passes = needs_all
    for i = 1, 10 do
      local other = keys.text(filter, ("Filter%02d"):format(i))
      if other and visitors.passes(map, other, who, depth + 1) ~= needs_all then passes = not needs_all end
    end
  else
    return true
  end
  return passes ~= (keys.number(filter, "Negated") == 1)
end

return visitors
