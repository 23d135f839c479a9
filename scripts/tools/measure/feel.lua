-- Measures how a style feels.
local Track = require("tools.measure.track")
local figures = require("tools.measure.figures")
local jumping = require("tools.measure.jumping")
local obstacles = require("tools.measure.obstacles")
local running = require("tools.measure.running")

local feel = {}

---@class gait.Feel
---@field style string
---@field rate number
---@field speed_curve { rising: number[], slowing: number[] }?
---@field jump_arcs { held: number[][]?, tapped: number[][]? }?
---@field other_rates gait.Feel[]? At half and at double the tick rate.
---@field rate_drift number? The largest share by which a figure differs there.
---@field rate_drift_figure string? That figure's key.
---@field [string] any Each figure, by its key; nil if it does not apply.

--- At one tick rate: the style's own, if none is given.
---@param style string
---@param params table<string, any>
---@param rate number?
---@return gait.Feel
function feel.at_rate(style, params, rate)
  local track = Track.new(style, params, rate)
  local found = { style = style, rate = track.game.rate }
  local top, fastest = running.measure(track, found)
  jumping.measure(track, found, top)
  if top and fastest then obstacles.measure(track, found, top, fastest) end
  return found
end

--- Nothing can be told more finely than one tick, so a difference within that is no drift.
---@param figure gait.Figure
---@param own gait.Feel
---@param other gait.Feel
---@return number
local function drift(figure, own, other)
  local a, b = own[figure.key] or 0, other[figure.key] or 0
  local tick = 1 / math.min(own.rate, other.rate)
  local travels = figure.key == "jump_distance"
    or figure.key == "max_gap"
    or figure.key == "stopping_distance"
  local grain = figure.unit == "s" and tick or travels and tick * (own.run_speed or own.top_speed or 0) or 0
  local beyond = math.abs(a - b) - grain - 10 ^ -figure.decimals
  return beyond > 1e-9 and beyond / math.max(math.abs(a), math.abs(b)) or 0
end

--- At the style's own rate, and again at half and at double that.
---@param style string
---@param params table<string, any>
---@return gait.Feel
function feel.measure(style, params)
  local own = feel.at_rate(style, params)
  own.other_rates = {
    feel.at_rate(style, params, math.max(1, own.rate / 2)),
    feel.at_rate(style, params, math.min(1000, own.rate * 2)),
  }
  own.rate_drift = 0
  for _, figure in ipairs(figures) do
    for _, other in ipairs(own.other_rates) do
      local share = drift(figure, own, other)
      if share > own.rate_drift then
        own.rate_drift, own.rate_drift_figure = share, figure.key
      end
    end
  end
  return own
end

---@class gait.FeelRow
---@field label string
---@field text string
---@field tip string

--- A style's figures as a person reads them. Every style has the same rows.
---@param found gait.Feel
---@return gait.FeelRow[]
function feel.rows(found)
  local rows, drifting = {}, "-"
  for _, figure in ipairs(figures) do
    local value = found[figure.key]
    local text = value and ("%." .. figure.decimals .. "f %s"):format(value, figure.unit):gsub(" °", "°")
      or "-"
    table.insert(rows, { label = figure.label, text = text, tip = figure.tip })
    if figure.key == found.rate_drift_figure then drifting = figure.label:lower() end
  end
  local drift_text = found.rate_drift and ("%.1f%%"):format(100 * found.rate_drift) or "..."
  table.insert(rows, { label = "Tick rate", text = ("%.4g Hz"):format(found.rate), tip = "Ticks a second." })
  table.insert(rows, {
    label = "Drift with the rate",
    text = drift_text,
    tip = "The most that a figure moves at half or double the rate.",
  })
  table.insert(rows, { label = "Drifts most", text = drifting, tip = "The figure that moves by that much." })
  return rows
end

return feel
