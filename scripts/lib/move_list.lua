-- Sets a style up for the moves that it lists. Gait calls this when it loads a style that has `moves`.
local motion = require("lib.motion")
local moves = require("lib.moves")

local move_list = {}

-- stylua: ignore
local BUNDLED = {
  "air_jump", "dash", "glide", "grapple", "jump", "ladder", "ledge", "mantle", "roll", "slide", "swim",
  "wall_jump", "wall_run", "wall_slide",
}

local BUILT_IN_ACTIONS = { jump = true, run = true, crouch = true, fire = true, dash = true }

local FIELDS = {
  name = "string",
  params = "table",
  extras = "table",
  actions = "table",
  animation = "string",
  overlay = "boolean",
  priority = "number",
  interrupted_by = "table or boolean",
  limit = "number or string",
  footing = "boolean",
  starts_on = "string",
  starts_in = "string",
  needs_layer = "string",
  can_start = "function",
  start = "function",
  tick = "function",
  stop = "function",
}

--- Gait puts the message at the line that has its first `word`, in the module if one is given.
---@param module string?
---@param message string
local function fail(module, message, ...)
  error { cause = message:format(...), module = module }
end

---@param move any
---@param module string?
local function check(move, module)
  if type(move) ~= "table" then
    fail(module, "each of `moves` must be a move's table, not a %s", type(move))
  end
  for field, value in pairs(move) do
    local wanted = FIELDS[field]
    if not wanted then fail(module, "a move has no field `%s`", tostring(field)) end
    if not wanted:find(type(value)) then fail(module, "a move's `%s` must be a %s", field, wanted) end
  end
  for _, field in ipairs { "name", "tick", move.starts_on and "starts_on" or "can_start" } do
    if not move[field] then fail(module, "a move needs a `%s`", field) end
  end
  if (move.starts_in or "air") ~= "air" and move.starts_in ~= "ground" then
    fail(module, 'a move\'s `starts_in` must be "air" or "ground"')
  end
end

---@param item any
---@return gait.Move move
---@return string? module
local function load_move(item)
  if type(item) ~= "string" then return item end
  for _, name in ipairs(BUNDLED) do
    if name == item then return require("lib.moves." .. name), nil end
  end
  local found, move = pcall(require, item)
  if found then return move, item end
  if not tostring(move):find(("module `%s` not found"):format(item), 1, true) then error(move, 0) end
  fail(
    nil,
    "there is no move `%s`: it is no module of yours, nor one of %s",
    item,
    table.concat(BUNDLED, ", ")
  )
  return move
end

--- Adds a move's sliders to the style's. One that the style gives a function for goes in `computed`.
---@param style gait.Style
---@param move gait.Move
---@param module string?
---@param unused table<string, any> What is left of the style's `move_params`.
---@param computed table<string, function>
local function add_params(style, move, module, unused, computed)
  local heading = move.name
  for _, entry in ipairs(move.params or {}) do
    if type(entry) == "string" then
      heading = entry
    elseif type(entry) ~= "table" or type(entry[1]) ~= "string" then
      fail(module, "each of a move's `params` is a heading or { name, value, ... }")
    else
      local name, copy = entry[1], {}
      local value = unused[name]
      for key, field in pairs(entry) do
        copy[key] = field
      end
      if type(value) == "function" then
        computed[name] = value
      elseif value ~= nil and rawget(style.params, name) ~= nil then
        fail(nil, "`%s` is in both the style's `params` and its `move_params`", name)
      elseif value ~= nil and not entry.curve and type(value) ~= type(entry[2]) then
        fail(nil, "`%s` must be a %s", name, type(entry[2]))
      elseif value ~= nil then
        copy[entry.curve and "curve" or 2] = value
      end
      if not computed[name] then
        local added, cause = pcall(gait.params, { heading, copy }, style.params)
        if not added then
          fail(value == nil and module or nil, "%s", (tostring(cause):gsub("^.-:%d+: ", "")))
        end
      end
      unused[name] = nil
    end
  end
  for _, name in ipairs(move.extras or {}) do
    local value = unused[name]
    computed[name] = type(value) == "function" and value or function()
      return value
    end
    unused[name] = nil
  end
end

--- A value may stay in `move_params` while its move is out of the list.
---@param name string
---@param list table
---@return boolean
local function is_for_an_unlisted_move(name, list)
  for _, move in ipairs(BUNDLED) do
    if not list[move] and name:find(move .. "_", 1, true) == 1 then return true end
  end
  return false
end

---@param style gait.Style
local function install(style)
  if type(style.moves) ~= "table" then fail(nil, '`moves` must be a list, as in { "dash" }') end
  if type(style.move_params or {}) ~= "table" then fail(nil, "`move_params` must be a table") end
  local list, unused, computed = {}, {}, {}
  for name, value in pairs(style.move_params or {}) do
    unused[name] = value
  end
  style.params, style.actions = style.params or gait.params {}, style.actions or {}

  for _, item in ipairs(style.moves) do
    local move, module = load_move(item)
    check(move, module)
    if list[move.name] then fail(nil, "`moves` has %s twice", move.name) end
    moves.register(move)
    add_params(style, move, module, unused, computed)
    for action, key in pairs(move.actions or {}) do
      style.actions[action] = style.actions[action] or key
    end
    local action = move.starts_on
    if action and not (style.actions[action] or BUILT_IN_ACTIONS[action]) then
      fail(module, "`starts_on` names no action: give the move actions = { %s = KEY }", action)
    end
    local place = #list + 1
    while place > 1 and (list[place - 1].priority or 50) < (move.priority or 50) do
      place = place - 1
    end
    table.insert(list, place, move)
    list[move.name] = move
  end
  for name in pairs(unused) do
    if not is_for_an_unlisted_move(tostring(name), list) then
      fail(nil, "none of the moves has a parameter `%s`", tostring(name))
    end
  end

  local tick, sliders = style.tick, style.params or {} ---@cast tick function
  local params = sliders
  if next(computed) then
    params = setmetatable({}, {
      __index = function(_, name)
        local compute = computed[name]
        if compute then return compute() end
        return sliders[name]
      end,
    })
  end
  style.start = style.start or motion.start
  style.on_launch = style.on_launch or motion.launch
  local run_moves = moves.runner(list, params)
  function style.tick(player, input, dt)
    if not run_moves(player, input, dt) then tick(player, input, dt) end
  end
end

--- Gives the style its moves' sliders and actions, and has its `tick` run them first.
---@param style gait.Style
---@return string? cause What is wrong with the style or one of its moves, if anything is.
---@return string? module The move's module, if the fault is there.
function move_list.install(style)
  local installed, fault = pcall(install, style)
  if installed then return end
  if type(fault) ~= "table" then error(fault, 0) end
  return fault.cause, fault.module
end

return move_list
