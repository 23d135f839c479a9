-- Quake, by QuakeWorld's rules. To bunny hop, press jump again before each landing. To gain speed in the
-- air, hold a sideways key and turn the same way.
local footsteps = require("lib.footsteps")
local motion = require("lib.motion")
local quakeworld = require("lib.sweep.quakeworld")
local strafe = require("lib.strafe")
local sweep = require("lib.sweep")
local water = require("lib.water")

local U = 1 / 32 -- metres in a unit
local WAIST, EYE = 28 * U, 46 * U

---@type gait.Style
local style = {
  name = "Quake",
  about = "Bunny hops and air strafing.",
  level = "hops",
  rate = 72,
  capsule = { shape = "box", radius = 16 * U, height = 56 * U, step = 18 * U, slope = 45.573 },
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
  { "edge_friction", 2,   min = 1, max = 10,   unit = "×",   tip = "Multiplies friction when hanging over a drop." },
  { "mass",          70,  min = 0, max = 500,  unit = "kg",  tip = "The weight behind a shove of a loose body." },

  "Air",
  { "gravity",     800, min = 50, max = 2000, unit = "u/s²", tip = "Pull downward." },
  { "jump_speed",  270, min = 0,  max = 1000, unit = "u/s",  tip = "Added upward by a jump." },
  { "air_limit",   30,  min = 0,  max = 320,  unit = "u/s",  tip = "In the air, the most speed along the wish." },
  { "ramp_launch", 180, min = 0,  max = 1000, unit = "u/s",  tip = "Rising faster than this is never on the ground." },
  { "auto_hop",    false, tip = "Holding jump is enough to keep hopping." },

  "Water",
  { "swim_share",     0.7, min = 0, max = 2,    unit = "×",   tip = "Of the speed, once waist deep." },
  { "water_friction", 4,   min = 0, max = 20,   unit = "1/s", tip = "Counts twice when waist deep, and three times under." },
  { "sink_speed",     60,  min = 0, max = 320,  unit = "u/s", tip = "Wished for downward while no key is held." },
  { "paddle_speed",   100, min = 0, max = 400,  unit = "u/s", tip = "Upward speed while jump is held." },
  { "leap_speed",     310, min = 0, max = 1000, unit = "u/s", tip = "Upward speed of the leap out at a bank." },
}
style.params = params

--- The game looks for the drop with the player's whole box, 16 ahead and from 24 to 58 lower.
---@param body gait.Sweep
---@return boolean
local function is_near_a_drop(body)
  local player, up = body.player, body.up
  local half = vec3(player.radius, player.height / 2 + 17 * U, player.radius)
  local ahead = body.velocity:normalized():project_on_plane(up) * (16 * U)
  local center = body.position + ahead + up * (half.y - 58 * U)
  return not player.world:check_box(center, half, { ignore = player, rotation = player.basis })
end

---@param body gait.Sweep
---@param depth integer
---@param dt number
local function apply_friction(body, depth, dt)
  local speed, loss = body.velocity:length(), 0
  if speed < U then
    body.velocity = body.up * body.velocity:dot(body.up)
    return
  elseif depth >= 2 then
    loss = speed * params.water_friction * depth
  elseif body.ground then
    local friction = params.friction * (is_near_a_drop(body) and params.edge_friction or 1)
    loss = math.max(speed, params.stop_speed * U) * friction
  end
  body.velocity = body.velocity:move_toward(vec3.zero, loss * dt)
end

--- Speeds up along a wish that is no longer than 1.
---@param body gait.Sweep
---@param wish vec3
---@param limit number
---@param dt number
local function accelerate(body, wish, limit, dt)
  local speed = wish:length() * params.speed * U
  body.velocity = strafe.accelerated(
    body.velocity,
    wish:normalized(),
    math.min(speed, limit),
    params.accelerate * speed * dt
  )
end

--- The jump comes before friction, so a hop on the tick of landing loses nothing. It adds to the upward speed,
--- so one taken up a ramp goes higher.
---@param body gait.Sweep
---@param wish vec3
---@param wants_jump boolean
---@param dt number
local function run(body, wish, wants_jump, dt)
  local player, up = body.player, body.up
  if wants_jump and body.ground then
    body.velocity, body.ground = body.velocity + up * (params.jump_speed * U), nil
    player.state.jump_spent = not params.auto_hop
    footsteps.jump(player)
  end
  apply_friction(body, 0, dt)

  if body.ground then
    accelerate(body, wish, math.huge, dt)
    quakeworld.walk(body, dt)
  else
    accelerate(body, wish, params.air_limit * U, dt)
    body.velocity = body.velocity - up * (params.gravity * U * dt)
    quakeworld.slide(body, dt)
  end
end

---@param body gait.Sweep
---@param input gait.Input
---@param depth integer
---@param dt number
local function swim(body, input, depth, dt)
  local up, wish = body.up, water.stroke(body.player, input, input:down("crouch") and -1 or 0)
  if input:down("jump") then
    body.velocity = body.velocity:project_on_plane(up) + up * (params.paddle_speed * U)
  end
  if wish == vec3.zero then wish = up * -(params.sink_speed / math.max(params.speed, 1)) end
  apply_friction(body, depth, dt)
  accelerate(body, wish:clamp_length(1) * params.swim_share, math.huge, dt)
  quakeworld.swim(body, dt)
end

--- The leap out of water. Until it peaks, the player has no say and the bank takes none of its speed.
---@param body gait.Sweep
---@param depth integer
---@param dt number
local function leap(body, depth, dt)
  local velocity = body.velocity - body.up * (depth < 2 and params.gravity * U * dt or 0)
  body.velocity = velocity
  if depth < 2 then
    quakeworld.slide(body, dt)
  else
    quakeworld.swim(body, dt)
  end
  -- Under a ceiling, nothing else would end it.
  body.player.state.leaping = body.velocity:dot(body.up) > 0 or nil
  body.velocity = velocity
end

function style.start(player)
  motion.start(player)
  player.eye = EYE
end

function style.tick(player, input, dt)
  local state, body = player.state, quakeworld.begin(player)
  local ahead, right = strafe.axes(player, input.yaw)
  local depth, wants_jump = water.depth(player, WAIST, EYE), strafe.wants_jump(state, input)
  quakeworld.find_ground(body, params.ramp_launch * U)
  if body.ground then state.leaping = nil end

  local may_leap = depth == 2 and not state.leaping and state.rise >= -180 * U
  if may_leap and water.finds_bank(player, ahead * (24 * U), 32 * U, 56 * U) then
    state.leaping, body.velocity = true, ahead * (50 * U) + body.up * (params.leap_speed * U)
    state.jump_spent = not params.auto_hop
  end

  if state.leaping then
    leap(body, depth, dt)
  elseif depth >= 2 then
    swim(body, input, depth, dt)
  else
    run(body, (ahead * input.move_y + right * input.move_x):clamp_length(1), wants_jump, dt)
  end

  quakeworld.find_ground(body, params.ramp_launch * U)
  sweep.finish(body, dt, params.mass)
  water.animate(player, depth)
end

style.on_launch = motion.set_velocity

return style
