-- Quake, by QuakeWorld's rules. To bunny hop, press jump again before each landing. To gain speed in the
-- air, hold a sideways key and turn the same way.
local ground = require("lib.ground")
local motion = require("lib.motion")
local strafe = require("lib.strafe")

local U = 1 / 32 -- metres in a unit

---@type gait.Style
local style = {
  name = "my_quake",
  about = "Bunny hops and air strafing.",
  level = "hops",
  rate = 72,
  capsule = { radius = 16 * U, height = 56 * U, step = 18 * U, slope = 45.57 },
  camera = "first_person",
  camera_params = { fov = 74, strafe_roll = 2, bob_height = 0.09, bob_speed = 200 * U, bob_period = 0.6 },
}

-- stylua: ignore
local params = gait.params {
  "Ground",
  { "speed",         320, min = 0, max = 1000, unit = "u/s", tip = "The speed wished for. 32 units are a metre." },
  { "accelerate",    10,  min = 0, max = 50,   unit = "1/s", tip = "Wished speeds gained each second, in the air too." },
  { "friction",      4,   min = 0, max = 20,   unit = "1/s", tip = "Share of the speed lost each second." },
  { "stop_speed",    100, min = 0, max = 400,  unit = "u/s", tip = "Below this, friction is as strong as at this." },
  { "edge_friction", 2,   min = 1, max = 10,   unit = "×",   tip = "Multiplies friction just before a drop." },

  "Air",
  { "gravity",     800, min = 50, max = 2000, unit = "u/s²", tip = "Pull downward." },
  { "jump_speed",  270, min = 0,  max = 1000, unit = "u/s",  tip = "Added upward by a jump." },
  { "air_limit",   30,  min = 0,  max = 320,  unit = "u/s",  tip = "In the air, the most speed along the wish." },
  { "ramp_launch", 180, min = 0,  max = 1000, unit = "u/s",  tip = "Rising faster than this is never on the ground." },
  { "auto_hop",    false, tip = "Holding jump is enough to keep hopping." },
}
style.params = params

---@param player gait.Player
---@return number
local function friction(player)
  local ahead = player.position + player.state.stride:normalized() * (16 * U)
  return params.friction * (ground.lies_below(player, ahead, 34 * U) and 1 or params.edge_friction)
end

function style.start(player)
  motion.start(player)
  player.eye = 46 * U
end

function style.tick(player, input, dt)
  local state = player.state
  local grounded = player.grounded and state.rise <= params.ramp_launch * U

  -- The jump comes before friction, so a hop on the tick of landing loses nothing.
  if strafe.wants_jump(state, input) and grounded then
    motion.jump(player, state.rise + params.jump_speed * U)
    state.jump_spent, grounded = not params.auto_hop, false
  end
  if grounded then strafe.friction(state, friction(player), params.stop_speed * U, dt) end

  local wish = input:wish()
  local wish_speed = wish:length() * params.speed * U
  local limit = grounded and wish_speed or math.min(wish_speed, params.air_limit * U)
  strafe.accelerate(state, wish:normalized(), limit, params.accelerate * wish_speed * dt)

  state.rise = state.rise - params.gravity * U * dt
  local _, sides = player:move(motion.velocity(player) * dt)
  if grounded and not player.grounded then motion.snap(player, state.stride:length() * dt) end
  strafe.collide(player, params.ramp_launch * U, sides, dt)
end

style.on_launch = motion.set_velocity

return style
