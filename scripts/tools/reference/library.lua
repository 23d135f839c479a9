-- The page for the modules of scripts/lib. Their annotations give the words. Each is also loaded, to
-- list its parameters and to find public functions that have no words.
local Page = require("tools.reference.page")
local definitions = require("tools.definitions")
local lfs = require("lfs")

local INTRODUCTION = [[
# Library reference

<!-- Written by `gait run scripts/tools/reference.lua`. Edit the annotations in scripts/lib, not this page. -->

The modules that any script can load, as in `local ease = require("lib.ease")`. Their source is in
`scripts/lib`. The [Lua reference](lua-reference.md) has the runtime's own functions and types, and the
same units and marks.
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

--- Adds a list of modules for a folder, and then one for each folder in it.
---@param groups reference.Module[][]
---@param folder string
---@param prefix string
local function read_folder(groups, folder, prefix)
  local entries, group = {}, {}
  for entry in lfs.dir(folder) do
    entries[entry] = entry:match("^%w") and lfs.attributes(folder .. "/" .. entry, "mode") or nil
  end
  table.insert(groups, group)
  for _, entry in ipairs(sorted_names(entries)) do
    local path = folder .. "/" .. entry
    if entries[entry] == "directory" then
      read_folder(groups, path, prefix .. entry .. ".")
    elseif entry:match("%.lua$") then
      local module = definitions.read_module(path) --[[@as reference.Module]]
      module.name, module.path, module.value = prefix .. entry:sub(1, -5), path, dofile(path)
      table.insert(group, module)
    end
  end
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

---@param page reference.Page
---@param module reference.Module
local function add_members(page, module)
  local constants = {}
  for _, name in ipairs(sorted_names(module.value)) do
    local value = module.value[name]
    if type(value) == "string" or type(value) == "number" then
      table.insert(constants, { "`" .. name .. "`", "`" .. literal(value) .. "`" })
    end
  end
  page:add_table({ "Field", "Value" }, constants)
  page:add_table(
    { "Parameter", "Default", "Meaning" },
    parameter_rows({}, rawget(module.value, "params") or {})
  )
end

---@param page reference.Page
---@param module reference.Module
---@param classes table<string, definitions.Class>
local function add_module(page, module, classes)
  page:add("## %s\n", module.name)
  if module.text ~= "" then page:add("%s\n", with_code_blocks(module.text)) end
  if module.type and module.type:match("^table<") then
    page:add(
      "The module is a `%s`, with `%s`.\n",
      module.type,
      table.concat(sorted_names(module.value), "`, `")
    )
  elseif module.type then
    page:add("The module is a `%s`.\n", module.type)
  end
  if type(module.value) == "table" then add_members(page, module) end
  for _, fn in ipairs(module.functions) do
    if not is_in_type(module, fn.name, classes) then page:add_function(fn) end
  end
  for _, class in ipairs(module.classes) do
    page:add("### %s\n", class.name)
    if class.text ~= "" then page:add("%s\n", class.text) end
    if class.alias and class.alias ~= "" then page:add("An alias for `%s`.\n", class.alias) end
    if class.base then page:add("Inherits the members of `%s`.\n", class.base) end
    page:add_fields(class.fields)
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
---@return reference.Page page
---@return string[] gaps A line for each public function that is not documented.
return function(folder, runtime_classes)
  local groups, classes, page, gaps = {}, {}, Page.new(INTRODUCTION), {}
  read_folder(groups, folder, "lib.")
  for _, class in ipairs(runtime_classes) do
    classes[class.name] = class
  end
  for _, group in ipairs(groups) do
    local rows = {}
    for i, module in ipairs(group) do
      rows[i] = { Page.link(module.name), summary(module) }
      for _, class in ipairs(module.classes) do
        classes[class.name] = class
      end
    end
    page:add_table({ "Module", "For" }, rows)
  end
  for _, group in ipairs(groups) do
    for _, module in ipairs(group) do
      add_module(page, module, classes)
      find_gaps(gaps, module, classes)
    end
  end
  return page, gaps
end
