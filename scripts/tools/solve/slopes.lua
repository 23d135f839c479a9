-- Finds how each knob moves each figure, by turning it and playing again.
local Goal = require("tools.solve.goal")
local list = require("tools.list")

local slopes = {}

--- For each knob, by each figure that it moves: the change of the figure for a change of the knob, both on
--- the solver's scale.
---@alias gait.Slopes table<gait.Knob, table<string, number>>

local GROUP = 6
local NOISE = 0.002 -- the share by which a smooth figure wavers with where the ticks fall

---@param tuning gait.Tuning
---@param knob gait.Knob
---@param keys string[]
---@param reach number How many times the usual way to turn it.
---@return table<string, number>
function slopes.of_knob(tuning, knob, keys, reach)
  local ends, found, dt = {}, {}, tuning.shared.track.dt
  for i, side in ipairs { -reach, reach } do
    local value = knob:probe(tuning:value(knob), side)
    ends[i] = value ~= tuning:value(knob) and tuning:with { [knob] = value } or tuning
  end
  for _, key in ipairs(keys) do
    -- An end at which the figure is lost says nothing of its slope.
    local function usable(probe)
      return (probe:number(key) == 0 and not probe:figure(key) or probe.broken) and tuning or probe
    end
    local low, high = usable(ends[1]), usable(ends[2])
    local from, to = low:number(key), high:number(key)
    if math.abs(to - from) > math.max(1.01 * Goal.grain_of(key, dt), NOISE * math.abs(to), 1e-6) then
      found[key] = (Goal.place(to) - Goal.place(from))
        / (knob:place(high:value(knob)) - knob:place(low:value(knob)))
    end
  end
  return found
end

--- Most knobs move none of the figures, so several are turned at once first.
---@param tuning gait.Tuning
---@param group gait.Knob[]
---@param keys string[]
---@param reach number
---@return boolean
local function any_matters(tuning, group, keys, reach)
  for _, side in ipairs(reach > 1 and { reach, -reach } or { 1 }) do
    local changes = {}
    for i, knob in ipairs(group) do
      -- By different amounts, so that no two cancel out.
      local value, by = tuning:value(knob), side * (0.8 + i / 11)
      changes[knob] = knob:probe(value, by)
      if changes[knob] == value then changes[knob] = knob:probe(value, -by) end
    end
    local probe = tuning:with(changes)
    for _, key in ipairs(keys) do
      if math.abs(probe:number(key) - tuning:number(key)) > 1e-6 then return true end
    end
  end
  return false
end

---@param tuning gait.Tuning
---@param knobs gait.Knob[]
---@param keys string[]
---@param reach number? Above 1, it finds knobs that matter only far from where they are, such as a cap.
---@return gait.Slopes
function slopes.survey(tuning, knobs, keys, reach)
  local found = {}
  reach = reach or 1
  local function examine(group)
    local matters = not tuning:is_spent() and (#group == 1 or any_matters(tuning, group, keys, reach))
    if matters and #group > 2 then
      local half = math.floor(#group / 2)
      examine(list.slice(group, 1, half))
      examine(list.slice(group, half + 1, #group))
      return
    end
    for _, knob in ipairs(group) do
      local own = matters and (#group == 1 or any_matters(tuning, { knob }, keys, reach))
      found[knob] = own and slopes.of_knob(tuning, knob, keys, reach) or {}
    end
  end
  for first = 1, #knobs, GROUP do
    examine(list.slice(knobs, first, first + GROUP - 1))
  end
  return found
end

--- Adds newly found slopes to the known ones, in place of any for the same knob and figure.
---@param known gait.Slopes
---@param found gait.Slopes
function slopes.merge(known, found)
  for knob, of_knob in pairs(found) do
    known[knob] = known[knob] or {}
    for key, slope in pairs(of_knob) do
      known[knob][key] = slope
    end
  end
end

--- The knobs that move any of the goals.
---@param found gait.Slopes
---@param knobs gait.Knob[]
---@param goals gait.Goal[]
---@return gait.Knob[]
function slopes.movers(found, knobs, goals)
  local movers = {}
  for _, knob in ipairs(knobs) do
    for _, goal in ipairs(goals) do
      if found[knob][goal.key] then
        table.insert(movers, knob)
        break
      end
    end
  end
  return movers
end

return slopes
