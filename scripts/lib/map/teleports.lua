-- Teleporters. Quake's push the player out of the exit; Source's keep the velocity, which surf maps count on.
local combat = require("lib.map.combat")
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local touch = require("lib.map.touch")
local visitors = require("lib.map.visitors")

---@type table<string, gait.MapClass>
local classes = {}

local EXIT_SPEED, ORIGIN_HEIGHT, PAD_SIZE = 300, 24, 24 -- in units
local OPEN_TIME = 0.2 -- of a Quake teleporter that has been used
local KEEP_ANGLES = 32 -- Source's flag
local STOP, KEEP_FALL, REDIRECT = 1, 2, 3 -- Momentum Mod's "mode"

---@param entity gait.Entity
---@param map gait.Map
---@param who gait.Player
---@param exit gait.Entity
local function send_as_quake(entity, map, who, exit)
  local unit = keys.unit(entity, map)
  -- Quake's destinations stand on the floor; those of the later games are at a player's origin.
  local drop = exit.classname == "misc_teleporter_dest" and ORIGIN_HEIGHT * unit or 0
  who:teleport((exit.position + vec3.down * drop):clamp_length(1e7))
  who:face(exit.yaw)
  who:launch(quat.euler(0, exit.yaw, 0) * vec3.forward * (map.game == "halflife" and 0 or EXIT_SPEED * unit))
end

---@param entity gait.Entity
---@param map gait.Map
---@param who gait.Player
---@param exit gait.Entity
local function send_as_source(entity, map, who, exit)
  local landmark = signals.find(map, keys.text(entity, "landmark"))[1]
  local mode = keys.number(entity, "mode") or keys.number(entity, "stop")
  local velocity = visitors.velocity(who)
  who:teleport(
    (exit.position + (landmark and who.position - landmark.position or vec3.zero)):clamp_length(1e7)
  )
  if not (landmark or keys.flag(entity, KEEP_ANGLES) or keys.number(entity, "resetang") == 0) then
    who:face(exit.yaw)
  end
  if mode == STOP then who:launch(vec3.zero) end
  if mode == KEEP_FALL then who:launch(vec3.up * math.min(velocity.y, 0)) end
  if mode == REDIRECT then who:launch(keys.facing(exit, map) * velocity:length()) end
end

--- One with a name is off, and works for a moment each time it is used.
---@param entity gait.Entity
---@param map gait.Map
---@param send fun(who: gait.Player)
local function add_switched(entity, map, send)
  local uses = 0
  local switch = touch.trigger(entity, map, { enter = send, off = true })
  signals.listen(entity, map, {
    use = function(who)
      uses = uses + 1
      local this_use = uses
      switch.enable()
      signals.after(map, OPEN_TIME, function()
        if uses == this_use then switch.disable() end
      end)
      if entity.size then combat.release_monsters(entity, map, who) end
    end,
  })
end

function classes.trigger_teleport(entity, map)
  local exit = signals.target_of(entity, map)
  if not exit then return end
  local function send(who)
    (map.game == "source" and send_as_source or send_as_quake)(entity, map, who, exit)
  end
  if map.game == "quake" and entity.line and keys.text(entity, "targetname") then
    return add_switched(entity, map, send)
  end
  if map.game == "halflife" and keys.flag(entity, 2) then return end -- not for players
  touch.trigger(entity, map, { enter = send })
end

classes.trigger_momentum_teleport = classes.trigger_teleport

--- Quake II's is a pad.
function classes.misc_teleporter(entity, map)
  local exit = signals.target_of(entity, map)
  if not exit then return end
  touch.field(entity, map, entity.position, vec3.one * (PAD_SIZE * keys.unit(entity, map)), function(who)
    send_as_quake(entity, map, who, exit)
  end)
end

function classes.target_teleporter(entity, map)
  local exit = signals.target_of(entity, map)
  signals.listen(entity, map, {
    use = function(who)
      if who and exit then send_as_quake(entity, map, who, exit) end
    end,
  })
end

--- It is its own destination.
function classes.point_teleport(entity, map)
  local target = (keys.text(entity, "target") or ""):lower()
  signals.listen(entity, map, {
    teleport = function(who)
      who = target == "!activator" and who or target == "!player" and map.world.player or nil
      if who then send_as_source(entity, map, who, entity) end
    end,
  })
end

--- To its target if it has one, or else to the last zone or progress trigger that was passed.
---@param entity gait.Entity
---@param map gait.Map
---@param who gait.Player
local function send_back(entity, map, who)
  local visitor = visitors.of(map, who)
  local exit = signals.find(map, keys.text(entity, "target"))[1] or visitor.progress
  visitor.hopped = {}
  if not exit then return who:respawn() end
  send_as_source(entity, map, who, signals.find(map, keys.text(exit, "teleport_destination"))[1] or exit)
end

function classes.trigger_momentum_teleport_progress(entity, map)
  touch.trigger(entity, map, {
    enter = function(who)
      send_back(entity, map, who)
    end,
  })
end

classes.trigger_momentum_teleport_checkpoint = classes.trigger_momentum_teleport_progress

function classes.trigger_momentum_progress(entity, map)
  touch.trigger(entity, map, {
    enter = function(who)
      local visitor = visitors.of(map, who)
      visitor.progress, visitor.hopped = entity, {}
    end,
  })
end

function classes.trigger_momentum_resetonehop(entity, map)
  touch.trigger(entity, map, {
    enter = function(who)
      visitors.of(map, who).hopped = {}
    end,
  })
end

--- A bhop block: staying on it for its "hold" sends the player back, as does a second hop on a onehop.
function classes.trigger_momentum_multihop(entity, map)
  local hold, once, stayed =
    keys.number(entity, "hold") or 0.5, entity.classname == "trigger_momentum_onehop", {}
  touch.trigger(entity, map, {
    enter = function(who)
      local hopped = visitors.of(map, who).hopped
      stayed[who] = once and hopped[entity] and math.huge or 0
      hopped[entity] = true
    end,
    inside = function(who, dt)
      stayed[who] = stayed[who] + dt
      if hold >= 0 and stayed[who] >= hold or stayed[who] == math.huge then send_back(entity, map, who) end
    end,
  })
end

classes.trigger_momentum_onehop = classes.trigger_momentum_multihop

return classes
