-- One set of values for the knobs, and its figures. All tunings of a style take turns on one track.
local Measurement = require("tools.measure.measurement")
local Track = require("tools.measure.track")
local figures = require("tools.measure.figures")

---@class gait.SharedTrack
---@field track gait.Track
---@field fresh gait.Snapshot
---@field current gait.Tuning?
---@field ticks integer Played so far.

---@class gait.Tuning
---@field values table<gait.Knob, number> Of the knobs that have left their start.
---@field shared gait.SharedTrack
---@field measurement gait.Measurement
---@field broken boolean? The style fails with these values.
local Tuning = {}
Tuning.__index = Tuning

local MOST_TICKS = 1500000

---@param shared gait.SharedTrack
---@param values table<gait.Knob, number>
---@return gait.Tuning
local function create(shared, values)
  return setmetatable(
    { values = values, shared = shared, measurement = Measurement.new(shared.track) },
    Tuning
  )
end

--- The style as it is given.
---@param style string
---@param params table<string, any>
---@return gait.Tuning
function Tuning.start(style, params)
  local track = Track.new(style, params)
  return create({ track = track, fresh = track.game:snapshot(), ticks = 0 }, {})
end

---@param changes table<gait.Knob, number>
---@return gait.Tuning
function Tuning:with(changes)
  local values = {}
  for _, source in ipairs { self.values, changes } do
    for knob, value in pairs(source) do
      values[knob] = value ~= knob.start and value or nil
    end
  end
  return create(self.shared, values)
end

---@param knob gait.Knob
---@return number
function Tuning:value(knob)
  return self.values[knob] or knob.start
end

--- True once the whole solve has played as long as it may.
---@return boolean
function Tuning:is_spent()
  return self.shared.ticks > MOST_TICKS
end

---@param tuning gait.Tuning
---@param key string
---@return number?
local function measure(tuning, key)
  local shared, track = tuning.shared, tuning.shared.track
  if shared.current ~= tuning then
    track.game:restore(shared.fresh)
    track.built = {}
    for knob, value in pairs(tuning.values) do
      track.game:set(knob.param.name, knob:setting(value))
    end
    track:find_axis()
    shared.current = tuning
  end
  local before = track.game.ticks
  local found = tuning.measurement:get(key)
  shared.ticks = shared.ticks + track.game.ticks - before
  return found
end

--- Nil if it does not apply. A style may well fail with values that nobody has tried, so that is no error.
---@param key string
---@return number?
function Tuning:figure(key)
  local known = self.measurement.known[key]
  if known ~= nil or self.broken then return known or nil end
  local ran, found = pcall(measure, self, key)
  if ran then return found end
  if not next(self.values) then error(found, 0) end
  self.broken, self.shared.current = true, nil
  return nil
end

--- The same, as a number to fit: a key that changes nothing gives the plain pace, and no jump is one of 0 m.
---@param key string
---@return number
function Tuning:number(key)
  return self:figure(key) or figures.by_key[key].is_other_speed and self:figure("top_speed") or 0
end

---@param goals gait.Goal[]
---@return gait.Goal[]
function Tuning:unmet(goals)
  local unmet = {}
  for _, goal in ipairs(goals) do
    if not goal:is_met(self:number(goal.key)) or self.broken then table.insert(unmet, goal) end
  end
  return unmet
end

return Tuning
