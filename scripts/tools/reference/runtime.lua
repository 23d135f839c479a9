-- The page for what the runtime gives a script, from scripts/types.
local Page = require("tools.reference.page")

local INTRODUCTION = [[
# Lua reference

<!-- Written by `gait run scripts/tools/reference.lua`. Edit scripts/types, not this page. -->

Everything that a script can call without `require`; the [library reference](lib-reference.md) has
the modules. The same definitions, in `scripts/types`, give an editor its
completion and type checks. [Scripting](scripting.md) explains how the parts fit, and [Mods](mods.md)
which parts of Lua's own library a game script has.

Units are metres, seconds, kilograms and degrees. Y is up, and yaw 0 looks along -Z. A `?` marks what
may be nil or left out. A wrong argument raises an error that names the file, line, function and
argument, and changes nothing.
]]

-- The files that a newcomer wants first. Any others follow by name.
local FIRST_FILES = { "style", "player", "input", "gait", "vec3", "quat", "character", "world", "collider" }

---@param class definitions.Class
---@return string
local function title(class)
  return class.global and class.global ~= class.name and ("The global " .. class.global) or class.name
end

---@param page reference.Page
---@param class definitions.Class
---@param base definitions.Class?
local function add_class(page, class, base)
  page:add("## %s\n", title(class))
  if class.text ~= "" then page:add("%s\n", class.text) end
  if class.alias and class.alias ~= "" then page:add("An alias for `%s`.\n", class.alias) end
  if base then page:add("Inherits the members of %s.\n", Page.link(title(base))) end
  page:add_fields(class.fields)
  for _, fn in ipairs(class.functions) do
    page:add_function(fn, 3)
  end
end

---@param classes table<string|integer, definitions.Class>
---@return reference.Page
return function(classes)
  local files, by_file = { table.unpack(FIRST_FILES) }, {}
  for _, file in ipairs(files) do
    by_file[file] = {}
  end
  for _, class in ipairs(classes) do
    if not by_file[class.file] then table.insert(files, class.file) end
    by_file[class.file] = by_file[class.file] or {}
    table.insert(by_file[class.file], class)
  end

  local page = Page.new(INTRODUCTION)
  for _, file in ipairs(files) do
    local links = {}
    for i, class in ipairs(by_file[file]) do
      links[i] = Page.link(title(class))
    end
    if #links > 0 then page:add("- %s", table.concat(links, ", ")) end
  end
  page:add("")
  for _, file in ipairs(files) do
    for _, class in ipairs(by_file[file]) do
      add_class(page, class, classes[class.base])
    end
  end
  return page
end
