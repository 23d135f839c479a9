local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")
local wall = require("lib.wall")

local REACH = 0.3

---@class gait.WallRunOptions
---@field time number The longest run.
---@field speed number
---@field acceleration number
---@field gravity number
---@field gravity_fade number How long gravity takes to come back in full.
---@field top_slip number The fastest slide down the wall.
---@field jump_out number
---@field jump_up number
---@field jump_along number Along the input.
---@field roll number How far the view leans from the wall.

---@type gait.WallRunOptions
local DEFAULTS = {
  time = 1.5,
  speed = 9,
  acceleration = 30,
  gravity = 15,
  gravity_fade = 1,
  top_slip = 2,
  jump_out = 5,
  jump_up = 6,
  jump_along = 2,
  roll = 12,
}

--- The wall being run on, or else one beside the player that has not been run on since the last landing.
---@param player gait.Player
---@param right vec3
---@return vec3?
local function find_wall(player, right)
  local state = player.state
  local current = state.wall ---@type vec3?
  if current then return wall.find(player, -current, REACH) end
  local normal = wall.find(player, right, REACH) or wall.find(player, -right, REACH)
  local spent = normal and state.spent_wall and normal:dot(state.spent_wall) > 0.9
  return normal and not spent and math.abs(normal:dot(right)) > 0.5 and normal or nil
end

---@param state table
---@return false
local function leave(state)
  state.spent_wall = state.wall or state.spent_wall
  state.wall, state.wall_time, state.roll = nil, nil, nil
  return false
end

--- Runs along a wall that is beside the player in the air, while forward is held; jump kicks off it.
--- Returns true if it moved the player, and so took this tick.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param options gait.WallRunOptions?
---@return boolean
local function wall_run(player, input, dt, options)
  options = options or DEFAULTS
  local state, up = player.state, player.up
  if timer.missed(state, "wall_asked", dt) > 0 then leave(state) end -- another move took over
  if player.grounded then
    state.wall, state.spent_wall = nil, nil
  end
  local ahead, time = look.heading(player, input.yaw), state.wall_time or 0
  local normal = not player.grounded and find_wall(player, ahead:cross(up))
  if not normal or time > options.time - dt / 2 then return leave(state) end

  local stride = state.stride:project_on_plane(normal)
  if state.wall and input:pressed("jump") then
    motion.set_velocity(player, stride + normal * options.jump_out + input:wish() * options.jump_along)
    motion.jump(player, options.jump_up)
    leave(state)
    motion.move(player, motion.fall(state, options.gravity, dt), dt)
    return true
  end
  -- A jump goes nearly to its top first, and the wall takes up a fall, so that a run begins level.
  if input.move_y <= 0 or state.rise > options.top_slip then return leave(state) end
  if not state.wall then state.rise = math.max(0, state.rise) end

  local along = ahead:project_on_plane(normal):normalized()
  state.stride =
    stride:move_toward(along * math.max(options.speed, stride:dot(along)), options.acceleration * dt)
  state.wall, state.wall_time, state.carried, state.uphill = normal, time + dt, nil, nil
  state.roll = options.roll * normal:dot(up:cross(ahead))

  local gravity = options.gravity * math.min(1, (time + dt / 2) / options.gravity_fade)
  local climb = motion.fall(state, gravity, dt, options.top_slip)
  local below, _, above = player:move((state.stride - normal) * dt + up * climb)
  motion.settle(player, below, above, dt)
  return true
end

return wall_run
