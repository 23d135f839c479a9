-- The page for the modules of scripts/lib. Their annotations give the words. Each is also loaded, to
-- list its parameters and to find public functions that have no words.
local Page = require("tools.reference.page")
local definitions = require("tools.definitions")
local lfs = require("lfs")

local INTRODUCTION = [[
# Library reference

<!-- Written by `gait run scripts/tools/reference.lua`. Edit the annotations in scripts/lib, not this page. -->

Gait comes with a library of Lua modules, which any script can load:

```text
local motion = require("lib.motion")
```

This page describes them by purpose. Their source is in `scripts/lib`. The [Lua reference](lua-reference.md) has
everything that needs no `require`. Units are metres, seconds and degrees, and a `?` marks what may be nil or left out.
]]

---@class reference.Module: definitions.Module
---@field name string As `require` takes it.
---@field path string
---@field value any What `require` gives.

---@param map table<any, any>
---@return string[]
local function sorted_names(map)
  local names = {}
  for name in pairs(map) do
    if type(name) == "string" and not name:match("^_") then table.insert(names, name) end
  end
  table.sort(names)
  return names
end

--- Adds the modules in a folder and below it, by name.
---@param modules table<string, reference.Module>
---@param folder string
---@param prefix string
local function read_folder(modules, folder, prefix)
  for entry in lfs.dir(folder) do
    local path = folder .. "/" .. entry
    if entry:match("^%w") and lfs.attributes(path, "mode") == "directory" then
      read_folder(modules, path, prefix .. entry .. ".")
    elseif entry:match("^%w.*%.lua$") then
      local module = definitions.read_module(path) --[[@as reference.Module]]
      module.name, module.path, module.value = prefix .. entry:sub(1, -5), path, dofile(path)
      modules[module.name] = module
    end
  end
end

--- Removes a group's modules from `unplaced`, and returns them in the group's order.
---@param unplaced table<string, reference.Module>
---@param group reference.Group
---@param gaps string[]
---@return reference.Module[]
local function take_group(unplaced, group, gaps)
  local taken = {}
  for word in group.modules:gmatch("%S+") do
    local pattern, before = "^lib%." .. word:gsub("%.", "%%."):gsub("%*", ".+") .. "$", #taken
    for _, name in ipairs(sorted_names(unplaced)) do
      if name:match(pattern) then
        table.insert(taken, unplaced[name])
        unplaced[name] = nil
      end
    end
    if #taken == before then
      table.insert(gaps, ("contents.lua: there is no module `lib.%s`"):format(word))
    end
  end
  return taken
end

--- Whether the module's type says what this member is for, as `gait.Style` does of `tick`.
---@param module reference.Module
---@param name string
---@param classes table<string, definitions.Class>
---@return boolean
local function is_in_type(module, name, classes)
  local class = classes[module.type]
  while class do
    for _, field in ipairs(class.fields) do
      if field.name:gsub("%?$", "") == name then return true end
    end
    class = classes[class.base]
  end
  return module.type ~= nil and module.type:match("^table<") ~= nil
end

---@param module reference.Module
---@return string
local function summary(module)
  local text = module.text == "" and module.functions[1] and module.functions[1].text or module.text
  text = text:match("^(.-%.)%s") or text
  return (text:gsub(":\n .*", "."))
end

--- A comment's indented lines are an example or a list, and keep their layout.
---@param text string
---@return string
local function with_code_blocks(text)
  local lines, in_block = {}, false
  for line in text:gmatch("[^\n]+") do
    if in_block ~= (line:sub(1, 1) == " ") then
      table.insert(lines, in_block and "```\n" or "\n```text")
      in_block = not in_block
    end
    table.insert(lines, (line:gsub("^  ", "")))
  end
  return table.concat(lines, "\n") .. (in_block and "\n```" or "")
end

---@param value any
---@return string
local function literal(value)
  if type(value) == "number" then return ("%.6g"):format(value) end
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local items = {}
  for i, item in ipairs(value) do
    items[i] = literal(item)
  end
  return "{ " .. table.concat(items, ", ") .. " }"
end

---@param rows string[][]
---@param list table As `gait.params` takes it.
---@return string[][]
local function parameter_rows(rows, list)
  for _, item in ipairs(list) do
    if type(item) == "table" and (type(item[1]) == "table" or type(item[2]) == "table") then
      parameter_rows(rows, item)
    elseif type(item) == "table" then
      local unit = item.unit and " " .. item.unit:gsub("^1/", "/") or ""
      local default = ("`%s`%s"):format(literal(item.curve or item[2]), unit)
      table.insert(rows, { "`" .. item[1] .. "`", default, item.tip or "" })
    end
  end
  return rows
end

--- A move's or a part's settings, such as its priority. Its name is left out if it is the module's.
---@param page reference.Page
---@param module reference.Module
local function add_settings(page, module)
  local settings = {}
  for _, name in ipairs(sorted_names(module.value)) do
    local value = module.value[name]
    local is_implied = name == "name" and value == module.name:match("[^.]*$")
    if (type(value) == "string" or type(value) == "number") and not is_implied then
      table.insert(settings, ("`%s = %s`"):format(name, literal(value)))
    end
  end
  local actions = rawget(module.value, "actions") or {}
  for _, action in ipairs(sorted_names(actions)) do
    table.insert(settings, ("`actions.%s = %s`"):format(action, literal(actions[action])))
  end
  if #settings > 0 then page:add("A `%s`, with %s.\n", module.type, table.concat(settings, ", ")) end
end

---@param page reference.Page
---@param module reference.Module
local function add_constants(page, module)
  local constants = {}
  for _, name in ipairs(sorted_names(module.value)) do
    local value = module.value[name]
    if type(value) == "string" or type(value) == "number" then
      table.insert(constants, { "`" .. name .. "`", "`" .. literal(value) .. "`" })
    end
  end
  page:add_table({ "Field", "Value" }, constants)
end

---@param page reference.Page
---@param class definitions.Class
---@param internal table<string, boolean>
local function add_class(page, class, internal)
  page:add("#### %s\n", class.name)
  if class.text ~= "" then page:add("%s\n", class.text) end
  if class.alias and class.alias ~= "" then page:add("An alias for `%s`.\n", class.alias) end
  if class.base then page:add("Inherits the members of `%s`.\n", class.base) end
  local fields = {}
  for _, field in ipairs(class.fields) do
    if not internal[class.name .. "." .. field.name] then table.insert(fields, field) end
  end
  page:add_fields(fields)
end

---@param page reference.Page
---@param module reference.Module
---@param classes table<string, definitions.Class>
---@param internal table<string, boolean>
local function add_module(page, module, classes, internal)
  page:add("### %s\n", module.name)
  if module.text ~= "" then page:add("%s\n", with_code_blocks(module.text)) end
  if type(module.value) == "table" then
    local add_values = module.type and add_settings or add_constants
    add_values(page, module)
    local params = rawget(module.value, "params") or {}
    page:add_table({ "Parameter", "Default", "Meaning" }, parameter_rows({}, params))
  end
  for _, fn in ipairs(module.functions) do
    if not internal[fn.call] and not is_in_type(module, fn.name, classes) then page:add_function(fn, 4) end
  end
  for _, class in ipairs(module.classes) do
    if not internal[class.name] then add_class(page, class, internal) end
  end
end

--- A group's heading, and the list of its modules.
---@param page reference.Page
---@param group reference.Group
---@param modules reference.Module[]
local function add_overview(page, group, modules)
  page:add("## %s\n\n%s\n", group.title, group.text)
  local names, rows = {}, {}
  for i, module in ipairs(modules) do
    names[i], rows[i] = "`" .. module.name .. "`", { Page.link(module.name), summary(module) }
  end
  if group.internal then
    page:add("%s\n", table.concat(names, ", "))
  elseif #rows > 1 then
    page:add_table({ "Module", "What it does" }, rows)
  end
end

---@param fn definitions.Function?
---@return string? fault
local function check_function(fn)
  if not fn or fn.text == "" then return "has no description" end
  local typed = {}
  for _, param in ipairs(fn.params) do
    typed[param.name:gsub("%?$", "")] = true
  end
  for argument in fn.arguments:gmatch("[^%s,]+") do
    if not typed[argument] then return ("has no @param for `%s`"):format(argument) end
  end
  return nil
end

---@param gaps string[]
---@param module reference.Module
---@param classes table<string, definitions.Class>
local function find_gaps(gaps, module, classes)
  local described = {}
  for _, fn in ipairs(module.functions) do
    described[fn.name] = fn
  end
  if summary(module) == "" then table.insert(gaps, module.path .. ": it opens with no comment") end
  local members = type(module.value) == "table" and module.value or { [""] = module.value }
  for _, name in ipairs(sorted_names(members)) do
    local fault = type(members[name]) == "function"
      and not is_in_type(module, name, classes)
      and check_function(described[name])
    if fault then
      table.insert(gaps, ("%s: `%s` %s"):format(module.path, name == "" and module.name or name, fault))
    end
  end
end

---@param folder string scripts/lib
---@param runtime_classes definitions.Class[]
---@param contents reference.Contents
---@return reference.Page page
---@return string[] gaps A line for each public function that is not documented, and each module that is in no group.
return function(folder, runtime_classes, contents)
  local modules, classes, internal, page, gaps = {}, {}, {}, Page.new(INTRODUCTION), {}
  read_folder(modules, folder, "lib.")
  for _, class in ipairs(runtime_classes) do
    classes[class.name] = class
  end
  for _, module in pairs(modules) do
    for _, class in ipairs(module.classes) do
      classes[class.name] = class
    end
  end
  for _, name in ipairs(sorted_names(modules)) do
    find_gaps(gaps, modules[name], classes)
  end
  for name in contents.internal:gmatch("%S+") do
    internal[name] = true
  end

  local rows = {}
  for i, group in ipairs(contents.groups) do
    rows[i] = { Page.link(group.title), group.purpose }
  end
  page:add_table({ "Section", "Read it to" }, rows)
  for _, group in ipairs(contents.groups) do
    local members = take_group(modules, group, gaps)
    add_overview(page, group, members)
    for _, module in ipairs(group.internal and {} or members) do
      add_module(page, module, classes, internal)
    end
  end
  for _, name in ipairs(sorted_names(modules)) do
    table.insert(gaps, modules[name].path .. ": it is in no group of scripts/tools/reference/contents.lua")
  end
  return page, gaps
end
