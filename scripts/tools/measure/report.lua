-- Measured styles as a table for the terminal, and as JSON.
local feel = require("tools.measure.feel")
local figures = require("tools.measure.figures")

local report = {}

--- A style's name is a path of the user's choosing. This gives it as valid UTF-8 with no control characters.
---@param name string
---@return string
function report.plain(name)
  local function escaped(bytes)
    return (bytes:gsub(".", function(byte)
      return ("\\x%02x"):format(byte:byte())
    end))
  end
  name =
    name:gsub("[\0-\31\127]", escaped):gsub("\194[\128-\159]", escaped):gsub("\239\191[\190\191]", escaped)
  return utf8.len(name) and name or (name:gsub("[\128-\255]", escaped))
end

---@param measured gait.Feel[]
---@return string
function report.table(measured)
  local columns = { { "" } }
  for i, found in ipairs(measured) do
    columns[i + 1] = { report.plain(found.style) }
    for line, row in ipairs(feel.rows(found)) do
      columns[1][line + 1], columns[i + 1][line + 1] = row.label, row.text
    end
  end

  local lines = {}
  for i, cells in ipairs(columns) do
    local width = 0
    for _, cell in ipairs(cells) do
      width = math.max(width, utf8.len(cell))
    end
    for line, cell in ipairs(cells) do
      local padding = (" "):rep(width - utf8.len(cell))
      lines[line] = i == 1 and cell .. padding or lines[line] .. "   " .. padding .. cell
    end
  end
  return table.concat(lines, "\n") .. "\n"
end

---@param value string|number|nil
---@return string
local function json_value(value)
  if type(value) == "number" then return ("%.6g"):format(math.abs(value) < 1e-9 and 0 or value) end
  return value and '"' .. report.plain(value):gsub('["\\]', "\\%0") .. '"' or "null"
end

---@param found gait.Feel
---@return string[]
local function json_figures(found)
  local fields = { '"rate": ' .. json_value(found.rate) }
  for _, figure in ipairs(figures) do
    table.insert(fields, ('"%s": %s'):format(figure.key, json_value(found[figure.key])))
  end
  return fields
end

---@param measured gait.Feel[]
---@return string
function report.json(measured)
  local objects = {}
  for i, found in ipairs(measured) do
    local fields, others = json_figures(found), {}
    for j, other in ipairs(found.other_rates) do
      others[j] = "      {" .. table.concat(json_figures(other), ", ") .. "}"
    end
    table.insert(fields, 1, '"style": ' .. json_value(found.style))
    table.insert(fields, '"rate_drift": ' .. json_value(found.rate_drift))
    table.insert(fields, '"rate_drift_figure": ' .. json_value(found.rate_drift_figure))
    table.insert(fields, '"other_rates": [\n' .. table.concat(others, ",\n") .. "\n    ]")
    objects[i] = "  {\n    " .. table.concat(fields, ",\n    ") .. "\n  }"
  end
  return "[\n" .. table.concat(objects, ",\n") .. "\n]\n"
end

return report
