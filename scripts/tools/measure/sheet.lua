-- Measured styles as an SVG sheet: jump arcs to scale, speed curves, and the table.
local feel = require("tools.measure.feel")
local report = require("tools.measure.report")

local COLORS = {
  "#2f6fd6",
  "#e0572f",
  "#1f9d6b",
  "#9350c9",
  "#c9920a",
  "#0f9bb3",
  "#d13f86",
  "#6b7a16",
  "#7a5236",
  "#4a5568",
}
local INK, FAINT, RULE = "#1f2630", "#68727f", "#e3e7ec"
local FONT = 'font-family="Helvetica, Arial, sans-serif" font-size="13"'
local MARGIN, AXIS_ROOM, LABEL_WIDTH, COLUMN_WIDTH, ROW_HEIGHT = 40, 36, 170, 125, 23

---@class gait.Sheet
---@field parts string[]
---@field width number
---@field y number How far down it has been filled.
local Sheet = {}
Sheet.__index = Sheet

---@param index integer
---@return string
local function color_of(index)
  return COLORS[(index - 1) % #COLORS + 1]
end

---@param format string
---@param ... any
function Sheet:add(format, ...)
  table.insert(self.parts, format:format(...))
end

---@param x number
---@param y number
---@param words string
---@param color string
---@param attributes string?
function Sheet:text(x, y, words, color, attributes)
  local escaped = report.plain(words):gsub("[<>&]", { ["<"] = "&lt;", [">"] = "&gt;", ["&"] = "&amp;" })
  self:add('<text x="%.1f" y="%.1f" fill="%s" %s>%s</text>', x, y, color, attributes or "", escaped)
end

---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param color string
function Sheet:rule(x0, y0, x1, y1, color)
  self:add('<path d="M%.1f %.1fL%.1f %.1f" stroke="%s"/>', x0, y0, x1, y1, color)
end

---@param title string
---@param note string
function Sheet:heading(title, note)
  self:text(MARGIN, self.y + 34, title, INK, 'font-size="17" font-weight="bold"')
  self:text(MARGIN, self.y + 53, note, FAINT)
  self.y = self.y + 68
end

--- A step of 1, 2 or 5 times a power of ten that is at least `least`.
---@param least number
---@return number
local function round_step(least)
  local power = 10 ^ math.floor(math.log(least, 10))
  return power * (least <= power and 1 or least <= 2 * power and 2 or least <= 5 * power and 5 or 10)
end

---@class gait.Curve
---@field points number[][]
---@field color string
---@field dashed boolean?

--- Draws curves on a grid from zero. With `to_scale`, a unit is as long on both axes.
---@param curves gait.Curve[]
---@param x_unit string
---@param y_unit string
---@param to_scale boolean
function Sheet:chart(curves, x_unit, y_unit, to_scale)
  local most_x, most_y = 0.1, 0.1
  for _, curve in ipairs(curves) do
    for _, point in ipairs(curve.points) do
      most_x, most_y = math.max(most_x, point[1]), math.max(most_y, point[2])
    end
  end
  local left, width = MARGIN + AXIS_ROOM, self.width - 2 * MARGIN - AXIS_ROOM
  local x_scale, y_scale = width / (1.04 * most_x), (to_scale and 340 or 220) / (1.1 * most_y)
  if to_scale then
    x_scale, y_scale = math.min(x_scale, y_scale), math.min(x_scale, y_scale)
  end
  local top, bottom = self.y, self.y + math.max(80, 1.1 * most_y * y_scale)

  for x = 0, width / x_scale, round_step(55 / x_scale) do
    self:rule(left + x * x_scale, top, left + x * x_scale, bottom, x == 0 and FAINT or RULE)
    self:text(
      left + x * x_scale,
      bottom + 17,
      ("%.4g %s"):format(x, x_unit),
      FAINT,
      'text-anchor="middle" font-size="11"'
    )
  end
  for y = 0, (bottom - top) / y_scale, round_step((to_scale and 55 or 30) / y_scale) do
    self:rule(left, bottom - y * y_scale, left + width, bottom - y * y_scale, y == 0 and FAINT or RULE)
    self:text(
      left - 6,
      bottom - y * y_scale + 4,
      ("%.4g %s"):format(y, y_unit),
      FAINT,
      'text-anchor="end" font-size="11"'
    )
  end
  for _, curve in ipairs(curves) do
    local points = {}
    for i, point in ipairs(curve.points) do
      points[i] = ("%.1f,%.1f"):format(left + point[1] * x_scale, bottom - math.max(0, point[2]) * y_scale)
    end
    local stroke = curve.dashed and 'stroke-width="1.5" stroke-dasharray="5 4"' or 'stroke-width="2.5"'
    self:add(
      '<polyline fill="none" stroke-linejoin="round" stroke="%s" %s points="%s"/>',
      curve.color,
      stroke,
      table.concat(points, " ")
    )
  end
  self.y = bottom + 24
end

---@param measured gait.Feel[]
---@return gait.Curve[]
local function jump_curves(measured)
  local curves = {}
  for i, found in ipairs(measured) do
    local arcs = found.jump_arcs or {}
    if arcs.held then table.insert(curves, { points = arcs.held, color = color_of(i) }) end
    if arcs.tapped then table.insert(curves, { points = arcs.tapped, color = color_of(i), dashed = true }) end
  end
  return curves
end

--- All let go at the same moment, which is returned too.
---@param measured gait.Feel[]
---@return gait.Curve[], number
local function speed_curves(measured)
  local release = 0.5
  for _, found in ipairs(measured) do
    release = math.max(release, math.ceil(2.4 * (found.time_to_top_speed or 0)) / 2)
  end
  local curves = {}
  for i, found in ipairs(measured) do
    if found.speed_curve then
      local points = { { 0, 0 } }
      for tick, speed in ipairs(found.speed_curve.rising) do
        if tick / found.rate < release then table.insert(points, { tick / found.rate, speed }) end
      end
      table.insert(points, { release, found.top_speed })
      for tick, speed in ipairs(found.speed_curve.slowing) do
        if tick / found.rate <= release + 1 then
          table.insert(points, { release + tick / found.rate, speed })
        end
      end
      table.insert(curves, { points = points, color = color_of(i) })
    end
  end
  return curves, release
end

--- A path's last part, without its ending, short enough for a column.
---@param found gait.Feel
---@return string
local function short_name(found)
  local name = report.plain(found.style:match("[^/]*$"):gsub("%.lua$", ""))
  return utf8.len(name) > 14 and name:sub(1, utf8.offset(name, 14) - 1) .. "…" or name
end

---@param measured gait.Feel[]
function Sheet:legend(measured)
  for i, found in ipairs(measured) do
    local x = MARGIN + (i - 1) * COLUMN_WIDTH
    self:add('<circle cx="%.1f" cy="%.1f" r="5" fill="%s"/>', x + 5, self.y + 20, color_of(i))
    self:text(x + 15, self.y + 24, short_name(found), INK)
  end
  self.y = self.y + 28
end

---@param measured gait.Feel[]
function Sheet:table(measured)
  local top = self.y + 12
  for i, found in ipairs(measured) do
    local x = MARGIN + LABEL_WIDTH + i * COLUMN_WIDTH
    self:text(x, top, short_name(found), color_of(i), 'text-anchor="end" font-weight="bold"')
    for line, row in ipairs(feel.rows(found)) do
      self.y = top + line * ROW_HEIGHT
      if i == 1 then
        self:rule(MARGIN, self.y - 16, MARGIN + LABEL_WIDTH + #measured * COLUMN_WIDTH, self.y - 16, RULE)
        self:text(MARGIN, self.y, row.label, FAINT)
      end
      self:text(x, self.y, row.text, INK, 'text-anchor="end"')
    end
  end
end

---@param measured gait.Feel[]
---@return string
local function sheet(measured)
  local width = math.max(860, 2 * MARGIN + LABEL_WIDTH + #measured * COLUMN_WIDTH)
  local page = setmetatable({ parts = {}, width = width, y = MARGIN + 16 }, Sheet)
  page:text(MARGIN, page.y, "How it moves", INK, 'font-size="26" font-weight="bold"')
  page:legend(measured)

  local arcs = jump_curves(measured)
  if #arcs > 0 then
    page:heading("Jump arcs", "At top speed, to scale. Solid: jump held. Dashed: tapped.")
    page:chart(arcs, "m", "m", true)
  end
  local speeds, release = speed_curves(measured)
  if #speeds > 0 then
    page:heading("Speed", ("Forward is held from rest, and let go at %g s."):format(release))
    page:chart(speeds, "s", "m/s", false)
  end
  page:heading("Figures", "Measured by playing each style. A dash: it does not apply.")
  page:table(measured)

  local size = ('width="%d" height="%d"'):format(width, math.ceil(page.y + MARGIN))
  return table.concat({
    '<?xml version="1.0" encoding="UTF-8"?>',
    ('<svg xmlns="http://www.w3.org/2000/svg" %s viewBox="0 0 %d %d" %s>'):format(
      size,
      width,
      math.ceil(page.y + MARGIN),
      FONT
    ),
    ('<rect %s fill="#ffffff"/>'):format(size),
    table.concat(page.parts, "\n"),
    "</svg>\n",
  }, "\n")
end

return sheet
