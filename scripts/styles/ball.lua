-- Ball: a rigid body driven by forces. The character is a ghost that follows it, for the camera's
-- and the triggers' sake.
local motion = require("lib.motion")
local uphill = require("lib.uphill")

local RADIUS, MASS = 0.5, 10

---@type gait.Style
local style = {
  name = "Ball",
  about = "A rigid body driven by forces.",
  camera = "orbit",
  camera_params = { pivot_height = 1.2 },
  capsule = { radius = RADIUS, height = 2 * RADIUS },
}

-- stylua: ignore
local params = gait.params {
  "Rolling",
  { "force",     160, min = 0, max = 1000, unit = "N",   tip = "The push on the 10 kg ball." },
  { "top_speed", 9,   min = 1, max = 40,   unit = "m/s", tip = "The push fades out toward this speed." },
  { "brake",     1.5, min = 0, max = 10,   unit = "1/s", tip = "How quickly it slows with no input." },

  "Jumping",
  { "jump_height", 1.5, min = 0, max = 10, unit = "m", tip = "How far it rises, under the world's gravity." },
}
style.params = params

---@param player gait.Player
---@return vec3
local function center(player)
  return player.position + vec3.up * RADIUS
end

---@param player gait.Player
---@param ball gait.Collider
---@return boolean
local function is_on_ground(player, ball)
  local hit = player.world:sphere_cast(
    ball.position,
    RADIUS * 0.9,
    vec3.down,
    RADIUS * 0.2,
    { ignore = { player, ball } }
  )
  return hit ~= nil and hit.normal.y > 0.5 and ball.velocity:dot(hit.normal) < 1
end

--- The lift is part of the body's velocity, so it has to be taken out again as it ends.
---@param player gait.Player
---@param landed boolean
---@param dt number
local function lift_jump(player, landed, dt)
  local state, velocity = player.state, player.state.ball.velocity
  local lift = landed and 0 or uphill.lift(player, dt)
  local change = landed and -math.min(state.lift, math.max(velocity.y, 0)) or lift - state.lift
  state.ball.velocity, state.lift = velocity + vec3.up * change, lift
  if landed then state.uphill = nil end
end

function style.start(player)
  player.solid, player.visible = false, false
  player.state.ball = player.world:sphere {
    name = "ball",
    layer = "player",
    center = center(player),
    radius = RADIUS,
    color = "#ff7a45",
    mass = MASS,
    friction = 1,
    bounce = 0.2,
    velocity = player.velocity,
    filter = { ignore = player },
  }
  player.state.left_at = player.position
end

function style.stop(player)
  player.solid, player.visible = true, true
end

function style.tick(player, input, dt)
  local state, ball = player.state, player.state.ball
  local was_teleported = player.position:distance(state.left_at) > RADIUS
  if was_teleported then ball:teleport(center(player)) end

  local wish, along = input:wish(), ball.velocity:flat()
  local grounded = is_on_ground(player, ball)
  if wish ~= vec3.zero then
    ball:force((wish - along / params.top_speed):clamp_length(1) * params.force)
  elseif grounded and along ~= vec3.zero then
    ball:impulse(along * (MASS * (math.exp(-params.brake * dt) - 1)))
  end

  if grounded and input:pressed("jump") then
    local speed = motion.jump_speed(math.abs(player.world.gravity), params.jump_height)
    ball.velocity, state.lift = along:with_y(speed), 0
    uphill.start(state, speed)
    lift_jump(player, false, dt)
  elseif state.uphill then
    lift_jump(player, grounded, dt)
  end

  player:translate(ball.position - center(player))
  if grounded then player:snap_down(player.skin) end -- so that `player.grounded` tells the truth
  state.left_at = player.position
end

function style.on_launch(player, velocity)
  player.state.ball.velocity, player.state.uphill = velocity, nil
end

return style
