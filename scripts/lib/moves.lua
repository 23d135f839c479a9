-- Runs a style's moves, one at a time. `player.state.move` is the running move's name, and `player.state.move_state`
-- holds its data. Both are cleared when it ends, for whatever reason.
local crouch = require("lib.crouch")
local ease = require("lib.ease")
local look = require("lib.look")
local motion = require("lib.motion")

local moves = {}

local TURN_SPEED = 1080 -- °/s, toward a move's `facing`

--- The type of a move's `can_start`.
---@alias gait.MoveTest fun(player: gait.Player, input: gait.Input, dt: number, params: gait.Params): any

--- The type of a move's `start` and `tick`.
---@alias gait.MoveStep fun(player: gait.Player, input: gait.Input, dt: number, params: gait.Params, own: gait.MoveState): any

--- What a move's file returns. It needs a `name`, a `tick`, and a `starts_on` or a `can_start`.
---@class gait.Move
---@field name string What `player.state.move` holds while it runs.
---@field params table? Its parameters, as a list for `gait.params`. Begin each name with the move's name.
---@field extras string[]? Names of options that have no slider, and are nil unless given.
---@field actions table<string, string>? Actions of its own, each with a default key.
---@field animation string? The clip to play while it runs.
---@field overlay boolean? True if the style's `tick` still moves the player. Otherwise the move does.
---@field priority number? Higher moves are tried first, and interrupt lower ones. Default 50.
---@field interrupted_by (string[]|boolean)? Other moves that may interrupt it. True allows all, and false allows none.
---@field limit (number|string)? How many times it can start between landings: a number, or a parameter's name.
---@field footing boolean? If true, it resets every move's `limit`, as a landing does.
---@field starts_on string? It starts only on a press of this action.
---@field starts_in ("air"|"ground")? It starts only in the air, or only on the ground.
---@field needs_layer string? It starts only in a level that has something on this layer.
---@field can_start gait.MoveTest? Called if those three allow a start. Return true to start, or a table to use as `own`.
---@field start gait.MoveStep? Runs before its first tick.
---@field tick gait.MoveStep Return true to continue, "done" to end after this tick, or false to end and pass the tick on.
---@field stop fun(player: gait.Player, own: gait.MoveState)? Runs once when it ends or is interrupted.

--- The table `own` that a move's functions receive. It holds these fields, and any plain data that the move adds.
---@class gait.MoveState
---@field time number Seconds that it has run, before this tick.
---@field animation string? The clip to play. At first it is the move's `animation`.
---@field progress number? How far through a clip that does not loop, from 0 to 1.
---@field facing vec3? The direction to turn the model to, in a style that sets `player.yaw`.
---@field normal vec3? The normal of the wall that the player is on, for the animator and cameras.
---@field rate number? The player's pace along a ledge, up a ladder or through water, for the animator.
---@field overlay boolean? At first it is the move's `overlay`. The move may change it.
---@field gravity number? In an overlay, `lib.motion` uses this instead of the style's gravity.
---@field top_fall_speed number? In an overlay, `lib.motion` uses this instead of the style's top fall speed.
---@field stride vec3? In an overlay, `lib.motion` uses this instead of the style's `stride`.
---@field [string] any

local known = {} ---@type table<string, gait.Move>
local tests = {} ---@type table<gait.Move, gait.MoveTest>

--- One function for a move's `starts_on`, `needs_layer` and `can_start`.
---@param move gait.Move
---@return gait.MoveTest
local function test_of(move)
  local action, layer, can_start = move.starts_on, move.needs_layer, move.can_start
  if can_start and not (action or layer) then return can_start end
  return function(player, input, dt, params)
    if action and not input:pressed(action) or layer and not player.world:has_layer(layer) then
      return false
    end
    return not can_start or can_start(player, input, dt, params)
  end
end

--- Makes a move known by its name. Listing it, or `moves.direct`, does this.
---@param move gait.Move
function moves.register(move)
  known[move.name], tests[move] = move, test_of(move)
end

--- The name of the running move, or nil. This is usually `state.move`, but is right even if the style stores
--- something else there.
---@param state table `player.state`.
---@return string?
function moves.running(state)
  local own = state.move_state
  return own and own.move_name
end

--- Ends the running move, if there is one. Gait calls this on a teleport, a launch, a respawn and a swap.
---@param player gait.Player
function moves.stop(player)
  local state = player.state
  local own = state.move_state
  if not own then return end
  local move = known[own.move_name]
  if own.shown and state.move == own.move_name then state.move = nil end
  state.move_state = nil
  if not own.overlay then state.roll = nil end
  crouch.release(player)
  if move and move.stop then move.stop(player, own) end
end

--- Forces a move to start, without calling its `can_start` or its `start`.
---@param move gait.Move
---@param player gait.Player
---@param own table The table to use as its `own`.
function moves.begin(move, player, own)
  moves.stop(player)
  local state = player.state
  own.time, own.ticked, own.overlay, own.animation = 0, true, move.overlay, move.animation
  own.move_name, own.shown = move.name, state.move == nil
  if own.shown then state.move = move.name end
  state.move_state = own
end

--- A table in which a move can note what it has used up, such as a wall that it has jumped from. The table is
--- discarded on landing, or when a move with `footing` runs.
---@param state table `player.state`.
---@param until_ground boolean? If true, returns a separate table, which only a landing discards.
---@return table
function moves.spent(state, until_ground)
  local key = until_ground and "move_spent_in_air" or "move_spent"
  state[key] = state[key] or {}
  return state[key]
end

---@param running gait.Move?
---@param move gait.Move
---@return boolean
local function gives_way(running, move)
  if not running then return true end
  local rule = running.interrupted_by
  if rule == true or rule == false then return rule end
  for i = 1, rule and #rule or 0 do ---@cast rule string[]
    if rule[i] == move.name then return true end
  end
  return (move.priority or 50) > (running.priority or 50)
end

--- Starts a move that has said it can, unless it has reached its limit.
---@return boolean
local function start(move, player, input, dt, params, found)
  local limit = move.limit
  if limit then
    local spent = moves.spent(player.state)
    local count = (spent[move.name] or 0) + 1
    if count > (type(limit) == "string" and params[limit] or limit) then return false end
    spent[move.name] = count
  end
  local own = type(found) == "table" and found or {}
  moves.begin(move, player, own)
  if move.start then move.start(player, input, dt, params, own) end
  return true
end

--- Starts the first of the candidates that can start, and returns it. While a move is `running`, it asks those that
--- may interrupt that one if `interrupting` is true, and the others if it is false.
---@param candidates table The moves, with the test of each at the same place in its field `tests`.
---@param running gait.Move?
---@param interrupting boolean?
---@return gait.Move?
local function start_one(candidates, running, interrupting, player, input, dt, params)
  local asks_all = not running or interrupting and running.interrupted_by == true
  local can_start = candidates.tests
  for i = 1, #can_start do
    if asks_all or gives_way(running, candidates[i]) == interrupting then
      local found = can_start[i](player, input, dt, params)
      if found and start(candidates[i], player, input, dt, params, found) then return candidates[i] end
    end
  end
end

--- Runs a tick of the running move. Returns whether it used the tick, and whether it moved the player.
---@return boolean, boolean
local function advance(move, player, input, dt, params)
  local state = player.state
  local own = state.move_state
  if not own then return true, not move.overlay end -- its `start` teleported or launched the player
  local result = move.tick(player, input, dt, params, own)
  own.time, own.ticked = own.time + dt, true
  if move.footing then state.move_spent = nil end
  if state.move_state == own then
    if not result or result == "done" then moves.stop(player) end
    if result and own.stride then state.stride = own.stride end
  end
  if not result then return false, false end
  return true, not own.overlay
end

--- Starts lib.motion for a style that has not, and on the ground gives back what was spent.
---@param player gait.Player
---@param state table
local function prepare(player, state)
  if not (state.stride and state.rise) then motion.start(player) end
  if player.grounded then
    state.move_spent, state.move_spent_in_air = nil, nil
  end
end

--- The different values that the moves give to a field, or false if none gives one.
---@param list gait.Move[]
---@param field string
---@return string[]|false
local function values_of(list, field)
  local values, seen = {}, {}
  for _, move in ipairs(list) do
    local value = move[field]
    if value and not seen[value] then
      values[#values + 1], seen[value] = value, true
    end
  end
  return #values > 0 and values
end

--- The moves that are worth asking in one place, for `start_one`. The field `pressed` has those to ask if any move's
--- action has been pressed. The field `layered`, of either, has those to ask if the level has any move's layer.
---@param list gait.Move[]
---@param place "air"|"ground"
---@param pressed boolean?
---@param layered boolean?
---@return table
local function candidates_in(list, place, pressed, layered)
  local candidates = { tests = {} }
  for _, move in ipairs(list) do
    local fits = (move.starts_in or place) == place
    if fits and (pressed or not move.starts_on) and (layered or not move.needs_layer) then
      table.insert(candidates, move)
      table.insert(candidates.tests, tests[move])
    end
  end
  if not layered then candidates.layered = candidates_in(list, place, pressed, true) end
  if not (layered or pressed) then candidates.pressed = candidates_in(list, place, true) end
  return candidates
end

--- Makes a style's `tick` from a list of moves. It gives the tick to the first move that can start and may interrupt,
--- or else to the running one. Then it calls the style's own `tick`, unless a move has moved the player.
---@param list gait.Move[] From the highest priority down. A move is also under its name.
---@param params gait.Params
---@param tick fun(player: gait.Player, input: gait.Input, dt: number)
---@return fun(player: gait.Player, input: gait.Input, dt: number)
function moves.runner(list, params, tick)
  local actions, layers = values_of(list, "starts_on"), values_of(list, "needs_layer")
  local on_ground, in_air = candidates_in(list, "ground"), candidates_in(list, "air")

  return function(player, input, dt)
    local state = player.state
    if state.move_spent or state.move_spent_in_air or not (state.stride and state.rise) then
      prepare(player, state)
    end
    local candidates = player.grounded and on_ground or in_air
    if actions and input:pressed(actions) then candidates = candidates.pressed end
    if layers and player.world:has_layer(layers) then candidates = candidates.layered end
    local running = state.move_state and known[state.move_state.move_name]
    local move = candidates[1] and start_one(candidates, running, true, player, input, dt, params)
    if running and not move and list[running.name] then
      local used, moved = advance(running, player, input, dt, params)
      if moved then return end
      if not used then move = start_one(candidates, running, false, player, input, dt, params) end
    end
    if move and select(2, advance(move, player, input, dt, params)) then return end
    tick(player, input, dt)
  end
end

--- Gait calls this after a style's `tick`. It ends a move that was given no tick, and turns the figure.
---@param player gait.Player
---@param dt number
function moves.after_tick(player, dt)
  local state = player.state
  local own = state.move_state
  if own and not own.ticked then
    moves.stop(player)
  elseif own then
    own.ticked = false
    if own.facing and own.facing ~= vec3.zero and player.steers then
      own.yaw = ease.turn(own.yaw or player.yaw, look.yaw_of(player, own.facing), TURN_SPEED * dt)
      player.yaw = own.yaw
    end
  end
  if state.move_duck then crouch.recover(player, dt) end
end

--- Wraps a move as a function for a style's `tick` to call. That function returns true if it moved the player. Its
--- `options` are any of the move's parameters, with or without the move's name in front. A move called this way has
--- no sliders, and the style must declare its actions.
---@param move gait.Move
---@return fun(player: gait.Player, input: gait.Input?, dt: number, options: table?): boolean
function moves.direct(move)
  moves.register(move)
  local params, give = require("lib.move_options")(move)
  local alone, place = { move, tests = { tests[move] } }, move.starts_in
  return function(player, input, dt, options)
    local state = player.state
    local own = state.move_state
    prepare(player, state)
    give(options)
    if not own or own.move_name ~= move.name then
      -- The order of the calls settles who moves the player. An overlay has to go by the rules.
      local just_started = own and own.ticked and own.time <= dt
      if own and move.overlay and (just_started or not gives_way(known[own.move_name], move)) then
        return false
      end
      if place and (place == "ground") ~= player.grounded then return false end
      if not start_one(alone, nil, nil, player, input, dt, params) then return false end
    end
    return (select(2, advance(move, player, input, dt, params)))
  end
end

return moves
