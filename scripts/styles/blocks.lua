-- Blocks, by Minecraft's rules. Sprint and hold jump to go fastest; sneaking will not walk off an edge.
local crouch = require("lib.crouch")
local ground = require("lib.ground")
local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")
local zone = require("lib.zone")

local RATE = 20
local SPEED = RATE -- metres a second in a block a tick
local STATURE = { height = 1.8, eye = 1.62, crouched_height = 1.5, crouched_eye = 1.27 }

---@type gait.Style
local style = {
  name = "Blocks",
  about = "Minecraft's walk, sprint, sneak, ice and ladders.",
  level = "cubes",
  rate = RATE,
  capsule = { radius = 0.3, height = STATURE.height, step = 0.6 },
  camera = "first_person",
  camera_params = { bob_height = 0.04, bob_speed = 4.3, bob_period = 0.4 },
}

-- stylua: ignore
local params = gait.params {
  "Ground",
  { "walk",         0.1, min = 0,   max = 1, unit = "b/tick²", tip = "Acceleration on ordinary ground. A block is a metre." },
  { "sprint",       1.3, min = 1,   max = 3, unit = "×",       tip = "Multiplies it while run and forward are held." },
  { "sneak",        0.3, min = 0,   max = 1, unit = "×",       tip = "Multiplies it while crouched." },
  { "slipperiness", 0.6, min = 0.3, max = 1, unit = "×",       tip = "Of ground that gives none in its data. Ice is 0.98." },

  "Air",
  { "jump_speed",  0.42, min = 0,    max = 2,   unit = "b/tick",  tip = "Upward speed after a jump." },
  { "sprint_jump", 0.2,  min = 0,    max = 1,   unit = "b/tick",  tip = "Added forward by a sprinting jump." },
  { "gravity",     0.08, min = 0.01, max = 0.5, unit = "b/tick²", tip = "Pull downward." },
  { "air_push",    0.02, min = 0,    max = 0.2, unit = "b/tick²", tip = "Acceleration in the air." },
  { "air_glide",   0.91, min = 0.5,  max = 1,   unit = "×",       tip = "The share of the stride kept each tick." },
  { "fall_glide",  0.98, min = 0.5,  max = 1,   unit = "×",       tip = "The share of a rise or fall kept each tick." },

  "Ladders",
  { "ladder_up",  0.2,  min = 0, max = 1, unit = "b/tick", tip = "Climbing speed, before gravity takes its share." },
  { "ladder_cap", 0.15, min = 0, max = 1, unit = "b/tick", tip = "The fastest slide down or along one." },
}
style.params = params

---@param speed number
---@return number
local function unless_tiny(speed)
  return math.abs(speed) < 0.003 * SPEED and 0 or speed
end

---@param player gait.Player
---@param input gait.Input
---@param share number
---@return vec3
local function wish(player, input, share)
  local ahead = look.heading(player, input.yaw)
  return ((ahead * input.move_y + ahead:cross(player.up) * input.move_x) * (0.98 * share)):clamp_length(1)
end

function style.start(player)
  motion.start(player)
end

function style.tick(player, input, dt)
  local state, ticks = player.state, dt * RATE
  local sneaking = crouch.tick(player, input:down("crouch"), STATURE, 14, dt)
  local sprinting = input:down("run") and input.move_y > 0 and not sneaking
  local grounded = ground.by_flags(player)
  local glide = params.air_glide
    * (grounded and (ground.data(player, "slipperiness") or params.slipperiness) or 1)
  state.stride = vec3(unless_tiny(state.stride.x), state.stride.y, unless_tiny(state.stride.z))
  state.rise = unless_tiny(state.rise)

  local too_soon = timer.tick(state, "jump_delay")
  if grounded and (input:pressed("jump") or input:down("jump") and not too_soon) then
    motion.jump(player, params.jump_speed * SPEED)
    -- The game gives a jump no help up stairs. It has no ramps, so there the help stays.
    if player.ground_normal == player.up then state.uphill = nil end
    timer.start(state, "jump_delay", 9 / RATE, dt)
    if sprinting then
      state.stride = state.stride + look.heading(player, input.yaw) * (params.sprint_jump * SPEED)
    end
  end

  -- Slippery ground gives less push, so that the top speed stays much the same.
  local push = (grounded and params.walk * 0.1627714 / (glide * glide * glide) or params.air_push)
    * (sprinting and params.sprint or 1)
  state.stride = state.stride + wish(player, input, sneaking and params.sneak or 1) * (push * SPEED * ticks)

  local on_ladder = zone(player, "ladder", 0.2, 0.5, player.radius + 0.05)
  if on_ladder then
    state.stride = state.stride:clamp_length(params.ladder_cap * SPEED)
    state.rise = math.max(state.rise, sneaking and 0 or -params.ladder_cap * SPEED)
  end
  local at_an_edge = grounded
    and sneaking
    and not ground.lies_below(player, player.position + state.stride * dt, player.step)
  if at_an_edge and not state.jumping then state.stride = vec3.zero end

  local hit_a_side = motion.move(player, state.rise * dt, dt, grounded)
  if hit_a_side then motion.bump(player) end
  if on_ladder and (hit_a_side or input:down("jump")) then state.rise = params.ladder_up * SPEED end

  state.rise = (state.rise - params.gravity * SPEED * ticks) * params.fall_glide ^ ticks
  state.stride = state.stride * glide ^ ticks
end

style.on_launch = motion.set_velocity

return style
