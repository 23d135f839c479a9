-- The sheet's charts of gap against height, one for each style, in bands by how exact the timing has to be.
local Page = require("tools.measure.sheet.page")
local outline = require("tools.measure.reach.outline")
local reach = require("tools.measure.reach")
local text = require("tools.measure.text")

local COMFORTABLE, TIGHT, NOT_FOUND = "#8fd3a8", "#f8d57e", "#f3f4f6"
local HEIGHT, BETWEEN, LEAST_WIDTH = 250, 24, 360
local SHARED_AXES = 4 -- styles within this factor of each other in size are drawn on the same axes

---@class gait.Extent
---@field gap number
---@field low number
---@field high number

--- A style that can climb far beyond what is comfortable is cut off, so that the part to build for is legible.
---@param found gait.Feel
---@return gait.Extent
local function extent_of(found)
  local extent, easy = { gap = 1, low = 0, high = 0.5 }, found.max_ledge or 1
  for _, row in ipairs(found.reach.rows) do
    extent.gap = math.max(extent.gap, row.tight or 0)
    extent.low, extent.high = math.min(extent.low, row.height), math.max(extent.high, row.height)
    if row.comfortable then easy = math.max(easy, row.height) end
  end
  extent.high = math.min(extent.high, 4 * easy)
  return extent
end

---@param extents gait.Extent[]
---@return gait.Extent?
local function shared(extents)
  local all = { gap = 0, low = 0, high = 0 }
  for _, extent in ipairs(extents) do
    all = {
      gap = math.max(all.gap, extent.gap),
      low = math.min(all.low, extent.low),
      high = math.max(all.high, extent.high),
    }
  end
  for _, extent in ipairs(extents) do
    if
      all.gap > SHARED_AXES * extent.gap or all.high - all.low > SHARED_AXES * (extent.high - extent.low)
    then
      return nil
    end
  end
  return all
end

---@param page gait.Page
---@param plot gait.Plot
---@param points number[][]
---@param color string
local function fill(page, plot, points, color)
  if #points == 0 then return end
  local top, closed = plot.least_y + plot.height / plot.y_scale, { { 0, points[1][2] } }
  for i, point in ipairs(points) do
    local below = points[i - 1]
    if point[2] > top and below then
      table.insert(
        closed,
        { below[1] + (point[1] - below[1]) * (top - below[2]) / (point[2] - below[2]), top }
      )
      break
    end
    table.insert(closed, point)
  end
  table.insert(closed, { 0, closed[#closed][2] })
  page:add('<polygon fill="%s" points="%s"/>', color, Page.points(plot, closed))
end

--- Marks and names the widest level gap of a band.
---@param page gait.Page
---@param plot gait.Plot
---@param gap number?
---@param is_above boolean
local function mark(page, plot, gap, is_above)
  if not gap then return end
  local x, y = Page.place(plot, gap, 0)
  local anchor = is_above and x < plot.left + plot.width - 50 and "start"
    or x > plot.left + 50 and "end"
    or "start"
  page:add('<circle cx="%.1f" cy="%.1f" r="3" fill="%s"/>', x, y, Page.INK)
  page:text(
    x + (anchor == "end" and -5 or 5),
    y + (is_above and -6 or 15),
    ("%.1f m"):format(math.floor(gap * 10 + 1e-6) / 10),
    Page.INK,
    ('font-size="12" font-weight="bold" text-anchor="%s"'):format(anchor)
  )
end

---@param page gait.Page
---@param plot gait.Plot
---@param found gait.Feel
local function draw(page, plot, found)
  local reached = found.reach --[[@as gait.Reach]]
  page:add(
    '<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" fill="%s"/>',
    plot.left,
    plot.top,
    plot.width,
    plot.height,
    NOT_FOUND
  )
  local easy = outline(reached, "comfortable")
  fill(page, plot, outline(reached, "tight"), TIGHT)
  fill(page, plot, easy, COMFORTABLE)
  page:grid(plot, "m", "m", 26)
  for _, row in ipairs(reached.rows) do
    if row.height == 0 then
      mark(page, plot, row.comfortable, false)
      mark(page, plot, row.tight, true)
    end
  end
  if not reached.ledge then return end
  local words = ("Ledge: %.2f m%s at most"):format(reached.ledge.metres, reached.ledge.limit and " +" or "")
  if #easy > 0 and easy[#easy][2] > 0 then
    words = ("%s, %.2f m comfortably"):format(words, easy[#easy][2])
  end
  page:text(plot.left + plot.width, plot.top - 8, words, Page.FAINT, 'font-size="11" text-anchor="end"')
end

---@param page gait.Page
local function key(page)
  local x, margin = Page.MARGIN, ("%g ms"):format(1000 * reach.MARGIN)
  for _, band in ipairs {
    { COMFORTABLE, "Comfortable: may be " .. margin .. " early or late", 330 },
    { TIGHT, "Tight: needs better timing", 240 },
    { NOT_FOUND, "Not found", 0 },
  } do
    page:add(
      '<rect x="%.1f" y="%.1f" width="14" height="14" rx="3" fill="%s" stroke="%s"/>',
      x,
      page.y - 3,
      band[1],
      Page.RULE
    )
    page:text(x + 20, page.y + 9, band[2], Page.INK)
    x = x + band[3]
  end
  page.y = page.y + 16
end

---@param page gait.Page
---@param measured gait.Feel[]
---@param color_of fun(index: integer): string
return function(page, measured, color_of)
  local indices, extents = {}, {}
  for i, found in ipairs(measured) do
    if found.reach and found.reach.rows then
      indices[#indices + 1], extents[#extents + 1] = i, extent_of(found)
    end
  end
  if #indices == 0 then return end
  page:heading(
    "Reach",
    "Across: the gap. Up: how much higher the far side is. With all of the style's actions, after a run-up."
  )
  key(page)

  local room = page.width - 2 * Page.MARGIN + BETWEEN
  local columns, same = math.min(#indices, math.floor(room / (LEAST_WIDTH + BETWEEN))), shared(extents)
  for place, i in ipairs(indices) do
    local extent, column = same or extents[place], (place - 1) % columns
    local plot = {
      left = Page.MARGIN + Page.AXIS_ROOM + column * room / columns,
      top = page.y + 34,
      width = room / columns - BETWEEN - Page.AXIS_ROOM,
      height = HEIGHT,
      least_y = extent.low,
    }
    plot.x_scale, plot.y_scale =
      plot.width / (1.06 * extent.gap), HEIGHT / (1.06 * (extent.high - extent.low))
    page:text(
      plot.left - Page.AXIS_ROOM,
      plot.top - 8,
      text.short_name(measured[i].style),
      color_of(i),
      'font-weight="bold"'
    )
    draw(page, plot, measured[i])
    if column == columns - 1 or place == #indices then page.y = plot.top + HEIGHT + 24 end
  end
end
