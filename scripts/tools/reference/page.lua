-- A Markdown page of the reference, and how functions and fields are written on it.

---@class reference.Page
---@field lines string[]
local Page = {}
Page.__index = Page

---@param introduction string
---@return reference.Page
function Page.new(introduction)
  return setmetatable({ lines = { introduction } }, Page)
end

---@param format string
---@param ... any
function Page:add(format, ...)
  table.insert(self.lines, format:format(...))
end

---@param headings string[]
---@param rows string[][] With none, nothing is added.
function Page:add_table(headings, rows)
  if #rows == 0 then return end
  self:add("| %s |\n|%s", table.concat(headings, " | "), ("---|"):rep(#headings))
  for _, row in ipairs(rows) do
    local cells = {}
    for i, text in ipairs(row) do
      cells[i] = text:gsub("\n", " "):gsub("|", "\\|")
    end
    self:add("| %s |", table.concat(cells, " | "))
  end
  self:add("")
end

---@param fields definitions.Value[]
function Page:add_fields(fields)
  local rows = {}
  for i, field in ipairs(fields) do
    rows[i] = { "`" .. field.name .. "`", "`" .. field.type .. "`", field.text }
  end
  self:add_table({ "Field", "Type", "Meaning" }, rows)
end

---@param values definitions.Value[]
---@return string
local function typed(values)
  local parts = {}
  for i, value in ipairs(values) do
    parts[i] = value.name == "" and value.type or ("%s: %s"):format(value.name, value.type)
  end
  return table.concat(parts, ", ")
end

---@param fn definitions.Function
---@param level integer Of its heading.
function Page:add_function(fn, level)
  local results = #fn.results > 0 and " -> " .. typed(fn.results) or ""
  self:add("%s %s\n", ("#"):rep(level), fn.call)
  self:add("```text\n%s(%s)%s\n```\n\n%s\n", fn.call, typed(fn.params), results, fn.text)
  local before = #self.lines
  for _, param in ipairs(fn.params) do
    if param.text ~= "" then self:add("- `%s`: %s", param.name:gsub("%?$", ""), param.text) end
  end
  for _, result in ipairs(fn.results) do
    if result.text ~= "" then
      self:add("- Returns `%s`: %s", result.name ~= "" and result.name or result.type, result.text)
    end
  end
  if #self.lines > before then self:add("") end
end

--- A link to one of the page's own headings.
---@param heading string
---@return string
function Page.link(heading)
  return ("[%s](#%s)"):format(heading, heading:lower():gsub("%.", ""):gsub(" ", "-"))
end

---@param path string
function Page:write(path)
  local out = assert(io.open(path, "wb"))
  assert(out:write(table.concat(self.lines, "\n")))
  assert(out:close())
end

return Page
