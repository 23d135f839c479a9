-- What a style's list of moves and a camera's list of parts share: loading each item, checking it, and
-- adding its sliders. A fault is reported at the line of the user's file that caused it.
local listing = {}

--- What is being listed.
---@class gait.ListKind
---@field noun string "move" or "part". The script has `NOUNs` and `NOUN_params`.
---@field owner string "style" or "camera".
---@field folder string Where Gait's own are, as `require` takes it.
---@field bundled string[] Their names.
---@field fields table<string, string> The fields that an item may have, and their types.
---@field needed string[] Those that it must have.

--- Ends the installing. Gait puts the message at the first line that has its first `word`.
---@param module string? The file to look in, if it is not the script itself.
---@param message string A format.
---@param ... any
function listing.fail(module, message, ...)
  error { cause = message:format(...), module = module }
end

local fail = listing.fail

---@param kind gait.ListKind
---@param name string
---@return any item
---@return string? module
local function find(kind, name)
  for _, own in ipairs(kind.bundled) do
    if own == name then return require(kind.folder .. "." .. name), nil end
  end
  local found, item = pcall(require, name)
  if found then return item, name end
  if not tostring(item):find(("module `%s` not found"):format(name), 1, true) then error(item, 0) end
  local known = table.concat(kind.bundled, ", ")
  fail(nil, "there is no %s `%s`: it is no module of yours, nor one of %s", kind.noun, name, known)
end

--- Loads and checks one entry of the list.
---@param kind gait.ListKind
---@param entry any A name, or the item itself.
---@return any item
---@return string? module The user's module that it came from.
function listing.load(kind, entry)
  local noun, item, module = kind.noun, entry, nil
  if type(entry) == "string" then
    item, module = find(kind, entry)
  end
  if type(item) ~= "table" then
    fail(module, "each of `%ss` must be a %s's table, not a %s", noun, noun, type(item))
  end
  for field, value in pairs(item) do
    local wanted = kind.fields[field]
    if not wanted then fail(module, "a %s has no field `%s`", noun, tostring(field)) end
    if not wanted:find(type(value)) then fail(module, "a %s's `%s` must be a %s", noun, field, wanted) end
  end
  for _, field in ipairs(kind.needed) do
    if not item[field] then fail(module, "a %s needs a `%s`", noun, field) end
  end
  return item, module
end

--- Adds an item's sliders and actions to the script's.
---@param kind gait.ListKind
---@param script table The style or the camera, with `params` and `actions`.
---@param item table
---@param module string? As `listing.load` gave it.
---@param values table<string, any> What the script sets the sliders to. Those that are used are removed.
---@param computed table<string, function>? If given, a value may be a function. It goes here, and has no slider.
function listing.add(kind, script, item, module, values, computed)
  local noun, heading = kind.noun, item.name
  for _, entry in ipairs(item.params or {}) do
    if type(entry) == "string" then
      heading = entry
    elseif type(entry) ~= "table" or type(entry[1]) ~= "string" then
      fail(module, "each of a %s's `params` is a heading or { name, value, ... }", noun)
    elseif computed and (computed[entry[1]] or type(values[entry[1]]) == "function") then
      computed[entry[1]], values[entry[1]] = computed[entry[1]] or values[entry[1]], nil
    else
      local name, copy = entry[1], {}
      local value = values[name]
      for key, field in pairs(entry) do
        copy[key] = field
      end
      if value ~= nil and rawget(script.params, name) ~= nil then
        fail(nil, "`%s` is in both the %s's `params` and its `%s_params`", name, kind.owner, noun)
      elseif value ~= nil and not entry.curve and type(value) ~= type(entry[2]) then
        fail(nil, "`%s` must be a %s", name, type(entry[2]))
      elseif value ~= nil then
        copy[entry.curve and "curve" or 2] = value
      end
      local added, cause = pcall(gait.params, { heading, copy }, script.params)
      if not added then
        fail(value == nil and module or nil, "%s", (tostring(cause):gsub("^.-:%d+: ", "")))
      end
      values[name] = nil
    end
  end
  for action, key in pairs(item.actions or {}) do
    script.actions[action] = script.actions[action] or key
  end
end

--- Calls `install(script)`, and catches any `listing.fail`.
---@param install fun(script: table)
---@param script table
---@return string? cause
---@return string? module
function listing.try(install, script)
  local installed, fault = pcall(install, script)
  if installed then return end
  if type(fault) ~= "table" then error(fault, 0) end
  return fault.cause, fault.module
end

return listing
