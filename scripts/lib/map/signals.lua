-- Lets entities trigger each other. In a Quake map, an entity "uses" the entities that its "target" names. In a
-- Hammer map, each of an entity's outputs sends a named input. Gait treats being used as the input "use".
local keys = require("lib.map.keys")

local signals = {}

-- Entities can be wired in a circle. Past these limits signals are dropped, so that the game goes on.
local MAX_DEPTH, MAX_IN_A_TICK, MAX_WAITING = 24, 4000, 2000
local NOBODY = {}

--- Handles one input. `who` is the player or actor who triggered it, if any, and `value` is the output's parameter.
---@alias gait.MapInput fun(who: gait.Player?, value: string?)

---@class gait.MapWiring
---@field inputs table<gait.Entity, table<string, gait.MapInput>>
---@field player_inputs table<string, gait.MapInput>
---@field outputs table<gait.Entity, table<string, gait.MapOutput[]>> Read when the first is fired.
---@field removed table<gait.Entity, boolean>
---@field extras table<gait.Entity, gait.Collider[]> Made for an entity, and removed with it.
---@field waiting integer Signals that are delayed.
---@field sent integer In the tick that ends at `counted_at`.
---@field counted_at number?
---@field depth integer Inputs that are running, each called by the last.
---@field complained boolean?

--- The connections of a map that has none yet.
---@return gait.MapWiring
function signals.new_wiring()
  return {
    inputs = {},
    player_inputs = {},
    outputs = {},
    removed = {},
    extras = {},
    waiting = 0,
    sent = 0,
    depth = 0,
  }
end

--- Sets the functions that handle an entity's inputs. Give the inputs' names in lower case.
---@param entity gait.Entity
---@param map gait.Map
---@param inputs table<string, gait.MapInput>
function signals.listen(entity, map, inputs)
  local own = map.wiring.inputs[entity] or {}
  map.wiring.inputs[entity] = own
  for name, input in pairs(inputs) do
    own[name] = input
  end
end

--- All the entities with a name, ignoring case. A `*` at the end of the name matches any ending.
---@param map gait.Map
---@param name string?
---@return gait.Entity[]
function signals.find(map, name)
  name = (name or ""):lower()
  if map.all_named[name] or name:sub(-1) ~= "*" then return map.all_named[name] or NOBODY end
  local found = {}
  for _, entity in ipairs(map.entities) do
    if entity.name and entity.name:lower():sub(1, #name - 1) == name:sub(1, -2) then
      table.insert(found, entity)
    end
  end
  map.all_named[name] = found
  return found
end

--- The entity that this one's "target" names. If the map has none in any mode, it adds a warning.
---@param entity gait.Entity
---@param map gait.Map
---@return gait.Entity?
function signals.target_of(entity, map)
  local name = entity.keys.target or ""
  local target = map.named[name] or signals.find(map, name)[1]
  if not target and not map.left_out[name] then
    local where = entity.line and "on line " .. entity.line or ("'%s'"):format(entity.name or "")
    local warning = "the %s %s does nothing: no entity has the name of its target, '%s'"
    table.insert(map.loaded.warnings, warning:format(entity.classname, where, name))
  end
  return target
end

---@param map gait.Map
local function complain(map)
  if not map.wiring.complained then
    gait.log("The map's entities set each other off without end; some signals were dropped")
  end
  map.wiring.complained = true
end

--- Calls `act` after a delay, or at once if there is none.
---@param map gait.Map
---@param seconds number?
---@param act fun()
function signals.after(map, seconds, act)
  if not seconds or seconds <= 0 then return act() end
  if map.wiring.waiting >= MAX_WAITING then return complain(map) end
  map.wiring.waiting = map.wiring.waiting + 1
  gait.spawn(function()
    gait.wait(seconds)
    map.wiring.waiting = map.wiring.waiting - 1
    act()
  end)
end

--- Takes an entity out of the game, with its colliders and any that were made for it.
---@param entity gait.Entity
---@param map gait.Map
function signals.remove(entity, map)
  map.wiring.removed[entity] = true
  for _, list in ipairs { entity.colliders, map.wiring.extras[entity] or NOBODY } do
    for _, collider in ipairs(list) do
      if collider.alive then collider:destroy() end
    end
  end
end

--- Calls an input, if there is one and the limits allow.
---@param map gait.Map
---@param input gait.MapInput?
---@param who gait.Player?
---@param value string?
local function call(map, input, who, value)
  local wiring, now = map.wiring, gait.time()
  if wiring.counted_at ~= now then
    wiring.counted_at, wiring.sent, wiring.depth = now, 0, 0
  end
  wiring.sent = wiring.sent + 1
  if wiring.sent > MAX_IN_A_TICK or wiring.depth >= MAX_DEPTH then return complain(map) end
  if not input then return end
  wiring.depth = wiring.depth + 1
  input(who and who.alive and who or nil, value)
  wiring.depth = wiring.depth - 1
end

--- Sends an input to each of a list of entities.
---@param map gait.Map
---@param entities gait.Entity[]
---@param input string
---@param who gait.Player?
---@param value string?
function signals.send(map, entities, input, who, value)
  local user = input:match("^fire(user%d)$")
  for _, entity in ipairs(entities) do
    if input == "kill" or input == "killhierarchy" then
      signals.remove(entity, map)
    elseif user and not map.wiring.removed[entity] then
      call(map, function()
        signals.output(entity, map, "on" .. user, who)
      end)
    elseif not map.wiring.removed[entity] then
      call(map, (map.wiring.inputs[entity] or NOBODY)[input], who, value)
    end
    if map.wiring.sent > MAX_IN_A_TICK and map.wiring.counted_at == gait.time() then return end
  end
end

--- Shows a map's message to the player.
---@param map gait.Map
---@param who gait.Player?
---@param text string?
function signals.say(map, who, text)
  if text and who and who == map.world.player then gait.log((text:gsub("\\n", " "))) end
end

--- Fires a Quake entity: after its "delay", removes its "killtarget" and uses its "target".
---@param entity gait.Entity
---@param map gait.Map
---@param who gait.Player?
function signals.use_targets(entity, map, who)
  local target, doomed = keys.text(entity, "target"), keys.text(entity, "killtarget")
  if map.game == "source" or not (target or doomed) then return end
  signals.after(map, keys.number(entity, "delay"), function()
    signals.send(map, signals.find(map, doomed), "kill")
    signals.send(map, signals.find(map, target), "use", who)
  end)
end

---@class gait.MapOutput
---@field target string
---@field input string
---@field value string
---@field delay number
---@field times number How many more times it can fire; negative for any number.
---@field order integer

--- Each line of "connections" is an output's name and then five fields, between commas or escape characters.
---@param entity gait.Entity
---@return table<string, gait.MapOutput[]>
local function read_outputs(entity)
  local outputs = {}
  for name, line in entity.keys.connections:gmatch("(%S+) ([^\n]*)") do
    local mark, fields = line:find("\27", 1, true) and "\27" or ",", {}
    for field in (line .. mark):gmatch("([^" .. mark .. "]*)" .. mark) do
      table.insert(fields, field)
    end
    local list = outputs[name:lower()] or {}
    outputs[name:lower()] = list
    local times = keys.numbers(fields[5])[1] or 0
    table.insert(list, {
      target = fields[1]:lower(),
      input = (fields[2] or ""):lower(),
      value = fields[3] or "",
      delay = keys.numbers(fields[4])[1] or 0,
      times = times > 0 and times or -1,
      order = #list,
    })
  end
  -- Two that fall due in one tick must still arrive in their order.
  for _, list in pairs(outputs) do
    table.sort(list, function(a, b)
      return a.delay < b.delay or a.delay == b.delay and a.order < b.order
    end)
  end
  return outputs
end

---@param entity gait.Entity
---@param map gait.Map
---@param output gait.MapOutput
---@param who gait.Player?
local function deliver(entity, map, output, who)
  local target = output.target
  if target == "!activator" or target == "!player" or target == "player" then
    local receiver = target == "!activator" and who or map.world.player
    return call(map, map.wiring.player_inputs[output.input], receiver, output.value)
  end
  local own = target == "!self" or target == "!caller"
  signals.send(map, own and { entity } or signals.find(map, target), output.input, who, output.value)
end

--- Fires one of a Hammer entity's outputs. Give `name` in lower case.
---@param entity gait.Entity
---@param map gait.Map
---@param name string
---@param who gait.Player?
function signals.output(entity, map, name, who)
  if not entity.keys.connections then return end
  map.wiring.outputs[entity] = map.wiring.outputs[entity] or read_outputs(entity)
  for _, output in ipairs(map.wiring.outputs[entity][name] or NOBODY) do
    if output.times ~= 0 then
      output.times = output.times - 1
      signals.after(map, output.delay, function()
        deliver(entity, map, output, who)
      end)
    end
  end
end

return signals
