-- Blocks, by Minecraft's rules. Sprint and hold jump to go fastest; sneaking will not walk off an edge.
local crouch = require("lib.crouch")
local ease = require("lib.ease")
local footsteps = require("lib.footsteps")
local look = require("lib.look")
local minecraft = require("lib.sweep.minecraft")
local motion = require("lib.motion")
local sweep = require("lib.sweep")
local timer = require("lib.timer")
local zone = require("lib.zone")

local RATE = 20
local SPEED = RATE -- metres a second in a block a tick
local SLACK = 0.001 -- the box keeps a hair off the floor, and must still sneak through a gap of 1.5
local STATURE = { height = 1.8, eye = 1.62, crouched_height = 1.5 - SLACK, crouched_eye = 1.27 }

---@type gait.Style
local style = {
  name = "Blocks",
  about = "Minecraft's walk, sprint, sneak, ice and ladders.",
  level = "cubes",
  rate = RATE,
  capsule = { shape = "box", radius = 0.3, height = STATURE.height, step = 0.6 },
  camera = "first_person",
  camera_params = { bob_height = 0.04, bob_speed = 4.3, bob_period = 0.4 },
  presets = { prismarine = { sprint_any_way = true, sneak_lowers = false } },
}

-- stylua: ignore
local params = gait.params {
  "Ground",
  { "walk",         0.1, min = 0,   max = 1, unit = "b/tick²", tip = "Acceleration on ordinary ground. A block is a metre." },
  { "sprint",       1.3, min = 1,   max = 3, unit = "×",       tip = "Multiplies it while run and forward are held." },
  { "sneak",        0.3, min = 0,   max = 1, unit = "×",       tip = "Multiplies it while crouched." },
  { "slipperiness", 0.6, min = 0.3, max = 1, unit = "×",       tip = "Of ground that gives none in its data. Ice is 0.98." },
  { "mass",         70,  min = 0, max = 500, unit = "kg",      tip = "The weight behind a shove of a loose body." },
  { "sprint_any_way", false, tip = "Run sprints sideways, backward and while sneaking too. The game does not." },
  { "sneak_lowers",   true,  tip = "Sneaking lowers the box, to fit under 1.5 blocks." },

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
---@param ticks number
---@return number
local function unless_tiny(speed, ticks)
  return math.abs(speed) < 0.003 * SPEED * ticks and 0 or speed
end

---@param player gait.Player
---@param input gait.Input
---@param share number
---@return vec3
local function wish(player, input, share)
  local ahead = look.heading(player, input.yaw)
  return ((ahead * input.move_y + ahead:cross(player.up) * input.move_x) * (0.98 * share)):clamp_length(1)
end

--- What counts is under the middle of the feet: so an edge is never slippery, and a half block laid on ice is.
---@param player gait.Player
---@return number
local function slipperiness(player)
  local middle = player.position - player.up * 0.27
  local half, filter = vec3(0, 0.27, 0), { ignore = player, rotation = player.basis }
  for _, block in ipairs(player.world:overlap_box(middle, half, filter)) do
    if block.data and block.data.slipperiness then return block.data.slipperiness end
  end
  return params.slipperiness
end

---@param player gait.Player
---@param input gait.Input
---@param sprinting boolean
---@param dt number
local function jump(player, input, sprinting, dt)
  local state = player.state
  state.rise = params.jump_speed * SPEED
  if sprinting then
    state.stride = state.stride + look.heading(player, input.yaw) * (params.sprint_jump * SPEED)
  end
  timer.start(state, "jump_delay", 9 / RATE, dt)
  footsteps.jump(player)
end

---@param state table
---@param sneaking boolean
local function hold_ladder(state, sneaking)
  local most = params.ladder_cap * SPEED
  state.stride = ease.clamp_axes(state.stride, most)
  state.rise = math.max(state.rise, sneaking and 0 or -most)
end

function style.start(player)
  motion.start(player)
  -- Only a move that goes down finds the ground.
  if player.grounded then player.state.rise = -params.gravity * params.fall_glide * SPEED end
end

function style.tick(player, input, dt)
  local state, ticks = player.state, dt * RATE
  local on_ladder = zone(player, "ladder", 0.2, 0.5, player.radius + 0.05)
  local grounded = player.grounded and (state.rise <= 0 or on_ladder) -- a launch leaves without the ground's drag
  local crouched = crouch.tick(player, input:down("crouch") and params.sneak_lowers, STATURE, 14, dt)
  local sneaking = crouched or input:down("crouch")
  local sprinting = input:down("run") and (params.sprint_any_way or input.move_y > 0 and not sneaking)
  local glide = params.air_glide * (grounded and slipperiness(player) or 1)
  state.stride = vec3(unless_tiny(state.stride.x, ticks), state.stride.y, unless_tiny(state.stride.z, ticks))
  state.rise = unless_tiny(state.rise, ticks)

  if not input:down("jump") then state.jump_delay = nil end
  local wants_jump = not timer.tick(state, "jump_delay") and input:down("jump")
  if wants_jump and grounded and state.rise <= 0 then jump(player, input, sprinting, dt) end

  -- Slippery ground gives less push, so that the top speed stays much the same.
  local push = (grounded and params.walk * 0.1627714 / (glide * glide * glide) or params.air_push)
    * (sprinting and params.sprint or 1)
  local kept = glide ^ ticks
  local pushes = glide < 1 and (1 - kept) / (1 - glide) or ticks -- 1 at the game's rate; the same top speed at any
  state.stride = state.stride + wish(player, input, sneaking and params.sneak or 1) * (push * SPEED * pushes)

  if on_ladder then hold_ladder(state, sneaking) end

  local body = minecraft.begin(player)
  local displacement = body.velocity * dt
  if sneaking and grounded then displacement = minecraft.keep_to_edges(body, displacement) end
  local hit_a_side = minecraft.move(body, displacement)
  sweep.finish(body, dt, params.mass)
  if on_ladder and (hit_a_side or input:down("jump")) then state.rise = params.ladder_up * SPEED end

  state.rise = (state.rise - params.gravity * SPEED * ticks) * params.fall_glide ^ ticks
  state.stride = state.stride * kept
end

style.on_launch = motion.set_velocity

return style
