-- Writes docs/lua-reference.md from scripts/types: gait run scripts/tools/reference.lua [OUT.md]
local definitions = require("tools.definitions")

local root = (arg[0]:match("^(.*)/") or ".") .. "/../.."

local INTRODUCTION = [[
# Lua reference

<!-- Written by `gait run scripts/tools/reference.lua`. Edit scripts/types, not this page. -->

Everything that a script can call. The same definitions, in `scripts/types`, give an editor its
completion and type checks. [Scripting](scripting.md) explains how the parts fit, and [Mods](mods.md)
which parts of Lua's own library a game script has.

Units are metres, seconds, kilograms and degrees. Y is up, and yaw 0 looks along -Z. A `?` marks what
may be nil or left out. A wrong argument raises an error that names the file, line, function and
argument, and changes nothing.
]]

-- The files that a newcomer wants first. Any others follow by name.
local FIRST_FILES = { "style", "player", "input", "gait", "vec3", "quat", "character", "world", "collider" }

local page = { INTRODUCTION }

---@param format string
---@param ... any
local function add(format, ...)
  table.insert(page, format:format(...))
end

---@param text string
---@return string
local function cell(text)
  return (text:gsub("\n", " "):gsub("|", "\\|"))
end

---@param class definitions.Class
---@return string
local function title(class)
  return class.global and class.global ~= class.name and ("The global " .. class.global) or class.name
end

---@param class definitions.Class
---@return string
local function link(class)
  return ("[%s](#%s)"):format(title(class), title(class):lower():gsub("%.", ""):gsub(" ", "-"))
end

---@param values definitions.Value[]
---@param show fun(value: definitions.Value): string
---@return string
local function join(values, show)
  local parts = {}
  for i, value in ipairs(values) do
    parts[i] = show(value)
  end
  return table.concat(parts, ", ")
end

---@param value definitions.Value
---@return string
local function typed(value)
  return value.name == "" and value.type or ("%s: %s"):format(value.name, value.type)
end

---@param fn definitions.Function
local function add_function(fn)
  local results = #fn.results > 0 and " -> " .. join(fn.results, typed) or ""
  add("### %s\n\n```text\n%s(%s)%s\n```\n\n%s\n", fn.call, fn.call, join(fn.params, typed), results, fn.text)
  local before = #page
  for _, param in ipairs(fn.params) do
    if param.text ~= "" then add("- `%s`: %s", param.name:gsub("%?$", ""), param.text) end
  end
  for _, result in ipairs(fn.results) do
    if result.text ~= "" then
      add("- Returns `%s`: %s", result.name ~= "" and result.name or result.type, result.text)
    end
  end
  if #page > before then add("") end
end

---@param class definitions.Class
---@param classes table<string|integer, definitions.Class>
local function add_class(class, classes)
  add("## %s\n", title(class))
  if class.text ~= "" then add("%s\n", class.text) end
  if class.alias and class.alias ~= "" then add("It stands for `%s`.\n", class.alias) end
  if classes[class.base] then add("It also has all that %s has.\n", link(classes[class.base])) end
  if #class.fields > 0 then
    add("| Field | Type | Meaning |\n|---|---|---|")
    for _, field in ipairs(class.fields) do
      add("| `%s` | `%s` | %s |", field.name, cell(field.type), cell(field.text))
    end
    add("")
  end
  for _, fn in ipairs(class.functions) do
    add_function(fn)
  end
end

local classes = definitions.read(root .. "/scripts/types")
local files, by_file = { table.unpack(FIRST_FILES) }, {}
for _, file in ipairs(files) do
  by_file[file] = {}
end
for _, class in ipairs(classes) do
  if not by_file[class.file] then table.insert(files, class.file) end
  by_file[class.file] = by_file[class.file] or {}
  table.insert(by_file[class.file], class)
end

for _, file in ipairs(files) do
  local links = {}
  for i, class in ipairs(by_file[file]) do
    links[i] = link(class)
  end
  if #links > 0 then add("- %s", table.concat(links, ", ")) end
end
add("")
for _, file in ipairs(files) do
  for _, class in ipairs(by_file[file]) do
    add_class(class, classes)
  end
end

local out = assert(io.open(arg[1] or root .. "/docs/lua-reference.md", "wb"))
assert(out:write(table.concat(page, "\n")))
assert(out:close())
