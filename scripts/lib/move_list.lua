-- Sets a style up for the moves that it lists. Gait calls this when it loads a style that has `moves`.
local listing = require("lib.listing")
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

---@type gait.ListKind
local MOVES = {
  noun = "move",
  owner = "style",
  folder = "lib.moves",
  bundled = BUNDLED,
  fields = FIELDS,
  needed = { "name", "tick" },
}

local fail = listing.fail

---@param move gait.Move
---@param module string?
local function check(move, module)
  if not (move.starts_on or move.can_start) then fail(module, "a move needs a `can_start`") end
  if (move.starts_in or "air") ~= "air" and move.starts_in ~= "ground" then
    fail(module, 'a move\'s `starts_in` must be "air" or "ground"')
  end
end

--- A move's options that have no slider go in `computed`.
---@param move gait.Move
---@param unused table<string, any> What is left of the style's `move_params`.
---@param computed table<string, function>
local function add_extras(move, unused, computed)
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
    local move, module = listing.load(MOVES, item)
    check(move, module)
    if list[move.name] then fail(nil, "`moves` has %s twice", move.name) end
    moves.register(move)
    listing.add(MOVES, style, move, module, unused, computed)
    add_extras(move, unused, computed)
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
  style.tick = moves.runner(list, params, tick)
end

--- Gives the style its moves' sliders and actions, and has its `tick` run them first.
---@param style gait.Style
---@return string? cause What is wrong with the style or one of its moves, if anything is.
---@return string? module The move's module, if the fault is there.
function move_list.install(style)
  return listing.try(install, style)
end

return move_list
