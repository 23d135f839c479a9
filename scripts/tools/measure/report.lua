-- Measured styles as a table for the terminal, and as JSON.
local Course = require("tools.measure.reach.course")
local Plan = require("tools.measure.reach.plan")
local feel = require("tools.measure.feel")
local figures = require("tools.measure.figures")
local inputs = require("tools.measure.reach.inputs")
local running = require("tools.measure.running")
local text = require("tools.measure.text")

local report = {}

local KINDS = { "gap", "ledge" }

local LIMITS = {
  flight = ("It may do more: the search ends a flight after %d s."):format(Course.LONGEST_FLIGHT),
  run_up = ("It may do more: it still gains speed, and the search ends a run-up after %d hops, %d s or %d m."):format(
    Plan.MOST_HOPS,
    running.LONGEST_RUN_UP,
    running.RUNWAY
  ),
}

---@param found gait.Feel
---@return string
local function how(found)
  local name, lines = text.plain(found.style), {}
  if not found.reach then
    return ("\n%s has no best gap or ledge: it %s.\n"):format(
      name,
      found.top_speed and "passes through walls" or "does not move"
    )
  end
  for _, kind in ipairs(KINDS) do
    local best = found.reach[kind]
    if best then
      table.insert(
        lines,
        ("\n%s, best %s, %.2f m:\n  %s\n"):format(name, kind, best.metres, inputs.words(best, found.rate))
      )
      if best.limit then table.insert(lines, "  " .. LIMITS[best.limit] .. "\n") end
    end
  end
  return table.concat(lines)
end

---@param measured gait.Feel[]
---@param is_deep boolean Whether the search was run.
---@return string
function report.table(measured, is_deep)
  local lines, notes = { { "" } }, {}
  for i, found in ipairs(measured) do
    lines[1][i + 1] = text.plain(found.style)
    for line, row in ipairs(feel.rows(found, is_deep)) do
      lines[line + 1] = lines[line + 1] or { row.label }
      lines[line + 1][i + 1] = row.text
    end
    notes[i] = is_deep and how(found) or ""
  end
  if not is_deep then
    table.insert(
      notes,
      "\nA player can get further than one jump does. Before you build a level, add --deep.\n"
    )
  end
  return text.columns(lines) .. table.concat(notes)
end

---@param found gait.Feel
---@return string[]
local function json_figures(found)
  local fields = { '"rate": ' .. text.json(found.rate) }
  for _, figure in ipairs(figures) do
    table.insert(fields, ('"%s": %s'):format(figure.key, text.json(found[figure.key])))
  end
  return fields
end

---@param fields string[]
---@param reach gait.Reach?
local function add_reach(fields, reach)
  for _, kind in ipairs(KINDS) do
    local best = reach and reach[kind]
    table.insert(fields, ('"best_%s": %s'):format(kind, text.json(best and best.metres)))
    table.insert(fields, ('"best_%s_limit": %s'):format(kind, text.json(best and best.limit)))
    local run = best and ('{"edge": %.3f, "inputs": %s}'):format(best.edge, inputs.json(best))
    table.insert(fields, ('"best_%s_run": %s'):format(kind, run or "null"))
  end
  local rows = {}
  for i, row in ipairs(reach and reach.rows or {}) do
    rows[i] = ('{"height": %s, "comfortable": %s, "tight": %s}'):format(
      text.json(row.height),
      text.json(row.comfortable),
      text.json(row.tight)
    )
  end
  table.insert(fields, '"reach": ' .. (#rows > 0 and "[" .. table.concat(rows, ", ") .. "]" or "null"))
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
    table.insert(fields, 1, '"style": ' .. text.json(found.style))
    add_reach(fields, found.reach)
    table.insert(fields, '"rate_drift": ' .. text.json(found.rate_drift))
    table.insert(fields, '"rate_drift_figure": ' .. text.json(found.rate_drift_figure))
    table.insert(fields, '"other_rates": [\n' .. table.concat(others, ",\n") .. "\n    ]")
    objects[i] = "  {\n    " .. table.concat(fields, ",\n    ") .. "\n  }"
  end
  return "[\n" .. table.concat(objects, ",\n") .. "\n]\n"
end

return report
