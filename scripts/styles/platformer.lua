-- Platformer, after Mario 64. Jump again on landing for a double, then a triple. Crouch and jump for a
-- backflip, or at a run for a long jump. Jump out of a skid for a side flip, and off a wall just hit for
-- a kick. Falling past a ledge grabs it.
local ease = require("lib.ease")
local ground = require("lib.ground")
local look = require("lib.look")
local mantle = require("lib.mantle")
local motion = require("lib.motion")
local timer = require("lib.timer")
local wall = require("lib.wall")

local RATE, U = 30, 0.01
local SPEED = U * RATE -- metres a second in a unit a frame
local HANG_DEPTH = 150 * U -- from a ledge down to the feet

---@type gait.Style
local style = {
  name = "Platformer",
  about = "Momentum, triple and long jumps, wall kicks and ledge grabs.",
  level = "tower",
  rate = RATE,
  capsule = { radius = 50 * U, height = 160 * U, step = 78 * U },
  camera = "orbit",
  model = "models/figure.glb",
  camera_params = { distance = 9, start_pitch = -15 },
}

-- stylua: ignore
local params = gait.params {
  "Ground",
  { "run_speed",    32,    min = 1, max = 100, unit = "u/frame",  tip = "At full tilt. A unit is a centimetre." },
  { "acceleration", 1.1,   min = 0, max = 10,  unit = "u/frame²", tip = "From rest; it fades with speed." },
  { "brake",        4,     min = 0.1, max = 20, unit = "u/frame²", tip = "After letting go at a run, and in a skid." },
  { "turn_rate",    11.25, min = 0, max = 180, unit = "°/frame",  tip = "How fast a run can curve." },

  "Jumps",
  { "single_jump", 42, min = 0, max = 150, unit = "u/frame", tip = "Take-off speed, plus a quarter of the run." },
  { "double_jump", 52, min = 0, max = 150, unit = "u/frame", tip = "Take-off speed, plus a quarter of the run." },
  { "triple_jump", 69, min = 0, max = 150, unit = "u/frame", tip = "Take-off speed. It needs a run." },
  { "flip_jump",   62, min = 0, max = 150, unit = "u/frame", tip = "Of backflips, side flips and wall kicks." },
  { "long_jump",   30, min = 0, max = 150, unit = "u/frame", tip = "Take-off speed, under half the gravity." },
  { "window",      5,  min = 1, max = 30,  unit = "frames",  tip = "To chain a jump, or to kick off a wall." },

  "Air",
  { "gravity",        4,    min = 0.5, max = 20,  unit = "u/frame²", tip = "Pull downward." },
  { "top_fall_speed", 75,   min = 10,  max = 200, unit = "u/frame",  tip = "The fastest fall." },
  { "air_push",       1.5,  min = 0,   max = 10,  unit = "u/frame²", tip = "What the stick adds forward." },
  { "air_drift",      10,   min = 0,   max = 40,  unit = "u/frame",  tip = "How fast the stick shifts sideways." },
  { "air_drag",       0.35, min = 0,   max = 5,   unit = "u/frame²", tip = "Lost from the forward speed." },
}
style.params = params

local NEXT_IN_CHAIN = { single = "double", double = "triple" }
local CLIPS = { triple = "air_jump", ["side flip"] = "air_jump", long = "dash" }

---@class gait.Stick
---@field tilt number From 0 to 1, squared for fine control near the middle.
---@field yaw number

--- Picks a jump from what the player is doing. Returns its name and its take-off speed.
---@param player gait.Player
---@param input gait.Input
---@param chained string?
---@return string, number
local function choose_jump(player, input, chained)
  local state = player.state
  local forward = state.forward
  if input:down("crouch") and forward > 10 then
    state.forward = math.min(forward * 1.5, 48)
    return "long", params.long_jump
  elseif input:down("crouch") then
    state.forward = -16
    return "backflip", params.flip_jump
  elseif state.skid_to then
    state.forward, player.yaw = 8, state.skid_to
    return "side flip", params.flip_jump
  end
  state.forward = forward * 0.8
  if chained == "triple" and forward > 20 then return "triple", params.triple_jump end
  if chained == "double" then return "double", params.double_jump + forward / 4 end
  return "single", params.single_jump + forward / 4
end

---@param player gait.Player
---@param kind string
---@param speed number
local function take_off(player, kind, speed)
  local state = player.state
  state.jump, state.braking, state.skid_to, state.wall_kick = kind, nil, nil, nil
  motion.jump(player, speed * SPEED)
  gait.watch("jump", kind)
end

---@param player gait.Player
---@param stick gait.Stick
---@param frames number
local function run(player, stick, frames)
  local state = player.state
  local forward, fast = state.forward, state.forward >= 16
  local reversing = stick.tilt > 0 and math.abs(ease.wrap(stick.yaw - player.yaw)) > 100
  state.skid_to = reversing and (fast or state.skid_to) and forward > 0 and stick.yaw or nil
  state.braking = (stick.tilt == 0 and (fast or state.braking)) or nil

  if state.skid_to or stick.tilt == 0 then
    state.forward =
      ease.approach(forward, 0, ((state.skid_to or state.braking) and params.brake or 1) * frames)
    return
  end
  local target = params.run_speed * stick.tilt
  if forward <= 0 then player.yaw = stick.yaw end
  forward = math.max(forward, math.min(target, 8))
  local gain = forward <= target and params.acceleration - forward / (43 * params.run_speed / 32) or -1
  state.forward = math.min(forward + gain * frames, 1.5 * params.run_speed)
  player.yaw = ease.turn(player.yaw, stick.yaw, params.turn_rate * frames)
end

--- The facing is fixed in the air: the stick only pushes along it and shifts across it.
---@param player gait.Player
---@param stick gait.Stick
---@param frames number
---@return number drift To the left.
local function fly(player, stick, frames)
  local state, off = player.state, math.rad(stick.yaw - player.yaw)
  local forward = ease.approach(state.forward, 0, params.air_drag * frames)
  forward = forward + params.air_push * stick.tilt * math.cos(off) * frames
  if forward > params.run_speed * (state.jump == "long" and 1.5 or 1) then forward = forward - frames end
  state.forward = forward < -16 and forward + 2 * frames or forward
  return params.air_drift * stick.tilt * math.sin(off)
end

---@param state table
---@param input gait.Input
---@param frames number
local function fall(state, input, frames)
  local can_cut = state.jump == "single" or state.jump == "double" or state.jump == "wall kick"
  if can_cut and state.rise > 20 * SPEED and not input:down("jump") then
    state.rise = state.rise / 4
  else
    local gravity = params.gravity * (state.jump == "long" and 0.5 or 1)
    state.rise = math.max(state.rise - gravity * SPEED * frames, -params.top_fall_speed * SPEED)
  end
end

--- A wall met head on ends the run. In the air it offers its ledge, or else a kick.
---@param player gait.Player
---@param dt number
local function meet_wall(player, dt)
  local state, ahead = player.state, look.heading(player, player.yaw)
  if not player.grounded and state.rise <= 0 and state.forward > 0 then
    state.ledge = wall.find_ledge(player, ahead, 100 * U, HANG_DEPTH + 75 * U)
    if state.ledge and (state.ledge - player.position):dot(player.up) < HANG_DEPTH + 10 * U then return end
    state.ledge = nil
  end
  local normal = wall.find(player, ahead, 0.1)
  if not normal or normal:dot(ahead) > -0.7 then return end
  if not player.grounded and state.forward > 16 then
    state.kick_to = look.yaw_of(player, ahead - normal * (2 * ahead:dot(normal)))
    timer.start(state, "wall_kick", params.window / RATE, dt)
  end
  state.forward = math.min(state.forward, 6)
end

--- Hangs until jump or a push toward the ledge climbs it, or crouch or a pull away lets go.
---@param player gait.Player
---@param input gait.Input
---@param dt number
local function hang(player, input, dt)
  local state = player.state
  local push = input:wish():dot(look.heading(player, player.yaw))
  state.forward, state.rise, state.jump, state.hung = 0, 0, nil, (state.hung or 0) + dt
  local climbing = input:pressed("jump") or (push > 0.5 and state.hung > 0.3)
  if climbing then mantle.begin(player, state.ledge) end
  if climbing or push < -0.5 or input:down("crouch") then
    state.ledge, state.hung = nil, nil
  end
end

--- What the figure should play, where its motion alone does not say.
---@param player gait.Player
---@param input gait.Input
---@return string
local function clip_for(player, input)
  if player.state.ledge then return "hang" end
  return CLIPS[player.state.jump] or player.grounded and input:down("crouch") and "crouch" or ""
end

function style.on_launch(player, velocity)
  local state = player.state
  motion.set_velocity(player, velocity)
  state.forward, state.jump, state.ledge = state.stride:length() / SPEED, nil, nil
  player.yaw = state.forward > 0 and look.yaw_of(player, velocity) or player.yaw
end

function style.start(player)
  motion.start(player)
  style.on_launch(player, motion.velocity(player))
end

function style.tick(player, input, dt)
  local state, frames, wish = player.state, dt * RATE, input:wish()
  player.animator:set("clip", clip_for(player, input))
  if state.ledge then return hang(player, input, dt) end
  if mantle.climb(player, 5, dt) then return end

  local stick = { tilt = wish:dot(wish), yaw = look.yaw_of(player, wish) }
  local grounded = ground.by_flags(player)
  local chained, can_kick = timer.tick(state, "chain") and state.chained, timer.tick(state, "wall_kick")
  if input:pressed("jump") and grounded then
    take_off(player, choose_jump(player, input, chained or nil))
    grounded = false
  elseif input:pressed("jump") and can_kick then
    player.yaw, state.forward = state.kick_to, math.max(state.forward, 24)
    take_off(player, "wall kick", params.flip_jump)
  end

  local drift = 0
  if not grounded then
    drift = fly(player, stick, frames)
  elseif input:down("crouch") then
    state.forward = ease.approach(state.forward, 0, frames)
  else
    run(player, stick, frames)
  end

  local ahead = look.heading(player, player.yaw)
  state.stride = (ahead * state.forward + player.up:cross(ahead) * drift) * SPEED
  if motion.move(player, state.rise * dt, dt, grounded) then meet_wall(player, dt) end

  if not ground.by_flags(player) then
    fall(state, input, frames)
  elseif state.jump then
    state.chained, state.jump = NEXT_IN_CHAIN[state.jump], nil
    timer.start(state, "chain", params.window / RATE, dt)
  end
end

return style
