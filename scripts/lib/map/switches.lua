-- The pairs of inputs that many classes share: on and off, locked and unlocked.
local signals = require("lib.map.signals")

local switches = {}

---@class gait.MapSwitch
---@field on boolean
---@field enable fun()
---@field disable fun()
---@field toggle fun()

--- Gives an entity the inputs "enable", "disable" and "toggle".
---@param entity gait.Entity
---@param map gait.Map
---@param is_on boolean How it starts.
---@param apply fun(on: boolean)? Called at the start, and for each change.
---@return gait.MapSwitch
function switches.add(entity, map, is_on, apply)
  local switch = {}
  local function set(on)
    if on == switch.on then return end
    switch.on = on
    if apply then apply(on) end
  end
  function switch.enable()
    set(true)
  end
  function switch.disable()
    set(false)
  end
  function switch.toggle()
    set(not switch.on)
  end
  signals.listen(entity, map, { enable = switch.enable, disable = switch.disable, toggle = switch.toggle })
  set(is_on)
  return switch
end

--- Gives an entity the inputs "lock" and "unlock".
---@param entity gait.Entity
---@param map gait.Map
---@param is_locked boolean How it starts.
---@return fun(): boolean is_locked
function switches.add_lock(entity, map, is_locked)
  signals.listen(entity, map, {
    lock = function()
      is_locked = true
    end,
    unlock = function()
      is_locked = false
    end,
  })
  return function()
    return is_locked
  end
end

return switches
