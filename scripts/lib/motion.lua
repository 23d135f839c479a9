-- Gravity, jumps and landings. These functions keep a style's velocity in three fields of `player.state`:
--   stride   the horizontal velocity, which the style steers
--   rise     the vertical speed, along `player.up`
--   carried  extra horizontal velocity from a jump pad or a platform, which lasts until landing
-- `state.jumping` is true from take-off to landing. A running move may override the gravity, the top fall speed and
-- `stride`: see `gait.MoveState`.
local footsteps = require("lib.footsteps")
local overhead = require("lib.overhead")
local uphill = require("lib.uphill")

local motion = {}

local SKID = 30 -- m/s², how fast the ground takes away a shove that lifted nothing

--- The take-off speed of a jump that peaks at `height`.
---@param gravity number
---@param height number
---@return number
function motion.jump_speed(gravity, height)
  return math.sqrt(2 * gravity * height)
end

--- Sets `stride` and `rise` from the player's current velocity, so that a swap of style is seamless. Use it as
--- `style.start`.
---@param player gait.Player
---@param top_speed number? Horizontal speed above this goes into `carried`, where the style's steering cannot cancel it.
function motion.start(player, top_speed)
  local state, velocity = player.state, player.velocity
  local along = velocity:project_on_plane(player.up)
  state.stride = top_speed and along:clamp_length(top_speed) or along
  state.take_off = state.stride
  state.carried = along ~= state.stride and along - state.stride or nil
  state.rise = player.grounded and 0 or velocity:dot(player.up)
  state.jumping = state.rise > 0
  if not state.jumping then player:snap_down(player.skin) end
end

--- `stride` and `rise` as one vector. It leaves out `carried`, which a style that keeps its momentum does not use.
---@param player gait.Player
---@return vec3
function motion.velocity(player)
  return player.state.stride + player.up * player.state.rise
end

--- Sets `stride` and `rise` from one vector, and clears `carried`. Use it as `style.on_launch` in a style that keeps
--- its momentum.
---@param player gait.Player
---@param velocity vec3
function motion.set_velocity(player, velocity)
  local state = player.state
  state.stride, state.rise = velocity:project_on_plane(player.up), velocity:dot(player.up)
  state.take_off, state.carried, state.uphill = state.stride, nil, nil
  if state.rise > 0 then state.jumping = true end
end

--- Removes the part of `stride` that points into a wall. Call it after a move that hit one.
---@param player gait.Player
function motion.bump(player)
  player.state.stride = player:clip(player.state.stride):project_on_plane(player.up)
end

--- Throws the player, as a jump pad does. The horizontal part of `velocity` becomes `carried`. Use it as
--- `style.on_launch`.
---@param player gait.Player
---@param velocity vec3
function motion.launch(player, velocity)
  local state = player.state
  state.take_off, state.uphill = vec3.zero, nil
  state.carried = velocity:project_on_plane(player.up)
  state.rise = velocity:dot(player.up)
  state.jumping = state.rise > 0
end

--- While the player is on the ground, holds `rise` at `-speed`. A fall off a ledge then begins at that speed.
---@param state table
---@param grounded boolean
---@param speed number
function motion.stick(state, grounded, speed)
  -- A jump that brushes a stair on its way up goes on.
  if grounded and not (state.jumping and state.rise > 0) then
    state.stick, state.rise = speed, -speed
  else
    state.stick = 0
  end
end

--- Starts a jump at the upward `speed`, and plays its sound. On a steep slope, `lib.uphill` adds lift.
---@param player gait.Player
---@param speed number
---@param inherit boolean? If true, the jump keeps the velocity of a moving platform.
function motion.jump(player, speed, inherit)
  local state = player.state
  state.rise, state.jumping = speed, true
  if inherit then
    local up, platform = player.up, player.ground_velocity
    state.carried = platform ~= vec3.zero and platform:project_on_plane(up) or state.carried
    state.rise = speed + math.max(0, platform:dot(up))
  end
  if player.grounded or state.uphill then uphill.start(state, speed) end
  footsteps.jump(player)
end

--- Applies one tick of gravity to `rise`, and returns the change in height, to pass to `motion.move`. It follows the
--- exact parabola, so a jump is as high at any tick rate.
---@param state table
---@param gravity number
---@param dt number
---@param top_speed number? The top fall speed. Nil or 0 means no limit.
---@return number
function motion.fall(state, gravity, dt, top_speed)
  if state.move and state.move_state then
    gravity, top_speed = state.move_state.gravity or gravity, state.move_state.top_fall_speed or top_speed
  end
  local before = state.rise
  local after = before - gravity * dt
  if top_speed and top_speed > 0 and after < -top_speed then after = -top_speed end
  state.rise = after
  local lift = state.lift
  if lift then
    state.lift = nil
    return ((before + after) / 2 + lift) * dt
  end
  return (before + after) / 2 * dt
end

--- The horizontal velocity for this tick. Call it once a tick, since it wears down what is carried.
---@param player gait.Player
---@param state table
---@param dt number
---@return vec3
local function velocity_along(player, state, dt)
  local carried, move = state.carried, state.move and state.move_state
  if move and move.stride then state.stride = move.stride end
  if not carried then return state.stride end

  if player.grounded and not state.jumping then
    state.carried = carried:length() > SKID * dt and carried:move_toward(vec3.zero, SKID * dt) or nil
  end
  return state.stride + carried
end

--- This tick's horizontal displacement, from `stride` and `carried`. It is for a style that calls `player:move`
--- itself. Call it once a tick.
---@param player gait.Player
---@param dt number
---@return vec3
function motion.across(player, dt)
  return velocity_along(player, player.state, dt) * dt
end

--- Moves the player down onto ground that has dropped away, and returns true if there was any. Without this the
--- player bounces down ramps and stairs, and a jump pressed between two bounces is lost.
---@param player gait.Player
---@param distance number How far the player moved horizontally in this tick.
---@return boolean
function motion.snap(player, distance)
  local steepest = math.tan(math.rad(math.min(player.slope, 80)))
  return player:snap_down(player.step + distance * steepest)
end

---@param player gait.Player
---@param state table
---@param below boolean
---@param above boolean
---@param dt number
local function settle(player, state, below, above, dt)
  local rise = state.rise
  if above and rise > 0 then
    state.rise, state.uphill = overhead.knock(player, rise, dt), nil
  elseif below and rise <= 0 then
    if state.jumping then
      state.carried, state.jumping, state.uphill = nil, false, nil
    end
    if above then overhead.shrug(player, player.step, dt) end
    state.rise = -(state.stick or 0)
    footsteps.touch(player, state, state.rise - rise, dt)
  end
end

--- Stops a jump at a ceiling and a fall on the ground, and knocks any rigid body off the player's head. A style that
--- calls `player:move` itself calls this after the tick's last move.
---@param player gait.Player
---@param below boolean As `player:move` returned it.
---@param above boolean As `player:move` returned it.
---@param dt number
function motion.settle(player, below, above, dt)
  local state = player.state
  settle(player, state, below, above, dt)
  -- The style makes its own moves, so the lift reaches them through the next `motion.fall`.
  state.lift = state.uphill and uphill.lift(player, dt)
end

--- The part of a tick that a body on the head held up is no part of the jump, so gravity takes nothing for it.
---@param player gait.Player
---@param climb number
---@param dt number
local function make_up_for_knock(player, climb, dt)
  local state, hit = player.state, player.body_contacts[1]
  if not hit or climb <= 0 or state.rise <= 0 then return end
  local gravity_took = 2 * math.max(0, climb / dt - state.rise)
  state.rise = state.rise + gravity_took * math.max(0, 1 - hit.distance / climb)
end

--- Moves the player for one tick, horizontally by `stride` and `carried`, and vertically by `climb`. It then handles
--- any landing or ceiling, as `motion.settle` does.
---@param player gait.Player
---@param climb number The change in height, usually from `motion.fall`.
---@param dt number
---@param snap boolean? If true, the player stays on ground that drops away.
---@return boolean sides True if the player hit a wall.
function motion.move(player, climb, dt, snap)
  local state = player.state
  local along = (state.carried or state.move) and velocity_along(player, state, dt) or state.stride
  local lifted = state.uphill and climb + uphill.lift(player, dt) * dt or climb
  local below, sides, above = player:move_along(along, dt, lifted)
  if above then make_up_for_knock(player, climb, dt) end
  if snap and not state.jumping and not player.grounded then
    below = motion.snap(player, (along * dt):length()) or below
  end
  if below or above then settle(player, state, below, above, dt) end
  return sides
end

return motion
