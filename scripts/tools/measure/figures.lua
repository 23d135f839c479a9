-- The figures, in the order that they are shown.

---@class gait.Figure
---@field key string Its name in JSON.
---@field label string
---@field unit string
---@field decimals integer
---@field tip string
---@field travels boolean? It is a distance that grows by a whole tick's travel at a time.
---@field precision number? For an obstacle's size, which is found by bisection to within this.
---@field is_other_speed boolean? A speed with another key held. A style that ignores the key has none.

---@class gait.Figures
---@field [integer] gait.Figure
local figures = { by_key = {} }

local TRAVELS = { stopping_distance = true, jump_distance = true, max_gap = true }
local PRECISIONS = { max_gap = 0.02, max_ledge = 0.01, max_step = 0.005, max_slope = 0.25 }
local OTHER_SPEEDS = { run_speed = true, crouch_speed = true }

-- stylua: ignore
for _, row in ipairs {
  { "top_speed",         "Top speed",         "m/s", 2, "The steady speed with forward held." },
  { "run_speed",         "Run speed",         "m/s", 2, "The same with run held." },
  { "crouch_speed",      "Crouch speed",      "m/s", 2, "The same with crouch held." },
  { "time_to_top_speed", "Time to top speed", "s",   3, "From standing to 99% of the top speed." },
  { "stopping_distance", "Stopping distance", "m",   2, "After letting go at top speed." },
  { "turn_around_time",  "Turn-around time",  "s",   3, "From top speed to 99% of it the other way." },
  { "jump_height",       "Jump height",       "m",   2, "From standing, with jump held." },
  { "tap_jump_height",   "Tapped jump",       "m",   2, "From standing, with jump down for one tick." },
  { "time_to_apex",      "Time to apex",      "s",   3, "From the take-off to the top of the held jump." },
  { "air_time",          "Air time",          "s",   3, "Of the held jump." },
  { "jump_distance",     "Jump distance",     "m",   2, "Of a held jump at top speed." },
  { "max_gap",           "One-jump gap",      "m",   2, "At the fastest pace, jumping at the edge or as late as it allows." },
  { "max_ledge",         "One-jump ledge",    "m",   2, "At the fastest pace, with a held jump that peaks at the wall." },
  { "max_step",          "Highest step",      "m",   3, "Walked onto with no jump." },
  { "max_slope",         "Steepest slope",    "°",   1, "Climbed from rest." },
  { "coyote_window",     "Coyote window",     "s",   3, "How late after walking off a ledge a jump works." },
  { "buffer_window",     "Buffer window",     "s",   3, "How early before landing a tap of jump works." },
  { "air_control",       "Air control",       "×",   2, "How far input moves a standing jump, as a share of a walk." },
} do
  local figure = { key = row[1], label = row[2], unit = row[3], decimals = row[4], tip = row[5] }
  figure.travels, figure.precision = TRAVELS[figure.key], PRECISIONS[figure.key]
  figure.is_other_speed = OTHER_SPEEDS[figure.key]
  figures[#figures + 1], figures.by_key[figure.key] = figure, figure
end

--- With its unit, or a dash for nil.
---@param figure gait.Figure
---@param value number?
---@return string
function figures.text(figure, value)
  return value and ("%." .. figure.decimals .. "f %s"):format(value, figure.unit):gsub(" °", "°") or "-"
end

return figures
