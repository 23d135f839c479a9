-- Lets the options of a direct call stand in for a move's parameters.

--- Returns a table that reads as the move's parameters, and a function that lays a call's options over it.
---@param move gait.Move
---@return gait.Params params
---@return fun(options: table?) give
local function move_options(move)
  local defaults, short, curves, options = gait.params(move.params or {}), {}, {}, nil
  local prefix = move.name .. "_"
  local function add(name)
    short[name] = name:sub(1, #prefix) == prefix and name:sub(#prefix + 1) or name
  end
  for _, entry in ipairs(move.params or {}) do
    if type(entry) == "table" then
      add(entry[1])
      curves[entry[1]] = entry.curve ~= nil
    end
  end
  for _, name in ipairs(move.extras or {}) do
    add(name)
  end

  local function read(_, name)
    if not short[name] then return defaults[name] end -- which is an error
    local value = options and rawget(options, name)
    -- A table from gait.params, whose metatable is hidden, raises an error for a name that it lacks.
    if options and value == nil then
      value = rawget(options, short[name])
      if value == nil and getmetatable(options) then value = options[short[name]] end
    end
    if value == nil then return rawget(defaults, name) end
    if curves[name] and type(value) == "number" then value = { { 0, value }, { 1, value } } end
    return curves[name] and type(value) == "table" and gait.curve(value) or value
  end

  return setmetatable({}, { __index = read }), function(given)
    options = given
  end
end

return move_options
