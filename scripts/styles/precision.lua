-- Precision, after Celeste: it forgives whatever it can. A jump may come late or early, is as high as it
-- is held, hangs at the top, and slips round a corner that the head only clips. Q dashes.
local coyote = require("lib.coyote")
local dash = require("lib.dash")
local ease = require("lib.ease")
local ground = require("lib.ground")
local jump_buffer = require("lib.jump_buffer")
local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")
local wall = require("lib.wall")

local PX = 0.125 -- metres in a pixel

---@type gait.Style
local style = {
  name = "Precision",
  about = "Coyote time, jump buffer, variable height, corner correction and a dash.",
  level = "summit",
  rate = 60,
  capsule = { radius = 4 * PX, height = 11 * PX, step = PX / 2 },
  camera = "side",
  model = "models/figure.glb",
  camera_params = { distance = 26 },
}

-- stylua: ignore
local params = gait.params {
  "Running",
  { "run_speed",    90,   min = 0, max = 300,  unit = "px/s",  tip = "Eight pixels are a metre." },
  { "acceleration", 1000, min = 0, max = 5000, unit = "px/s²", tip = "Toward the speed wished for." },
  { "overspeed",    400,  min = 0, max = 5000, unit = "px/s²", tip = "The gentler loss of extra speed, while pushing its way." },
  { "air_share",    0.65, min = 0, max = 1,    unit = "×",     tip = "Of both, in the air." },
  { "plane", "auto", choices = { "auto", "2d", "3d" },
    tip = "In 2d, forward and back aim the dash. Auto is 2d where the level has the layer 'lane'." },

  "Jumping",
  { "jump_speed",     105, min = 0,  max = 400,  unit = "px/s",  tip = "Upward speed while jump is held." },
  { "hold_time",      0.2, min = 0,  max = 1,    unit = "s",     tip = "How long holding keeps it up." },
  { "jump_push",      40,  min = 0,  max = 200,  unit = "px/s",  tip = "Added along the input by a jump." },
  { "gravity",        900, min = 50, max = 3000, unit = "px/s²", tip = "Pull downward." },
  { "hang_speed",     40,  min = 0,  max = 200,  unit = "px/s",  tip = "Slower than this, with jump held, gravity is halved." },
  { "top_fall_speed", 160, min = 20, max = 600,  unit = "px/s",  tip = "The fastest fall." },
  { "fast_fall",      240, min = 20, max = 600,  unit = "px/s",  tip = "The same, while pushing down or crouching." },

  "Forgiveness",
  { "coyote_time",  0.1,  min = 0, max = 0.5, unit = "s",  tip = "How late past a ledge a jump still counts." },
  { "buffer_time",  0.1,  min = 0, max = 0.5, unit = "s",  tip = "How early before landing a jump still counts." },
  { "corner_reach", 4,    min = 0, max = 8,   unit = "px", tip = "How far it shifts to miss a corner." },
  { "speed_memory", 0.06, min = 0, max = 0.5, unit = "s",  tip = "Speed lost to a wall comes back if it clears this soon." },

  "Walls and dash",
  { "wall_reach",     3,    min = 0, max = 8,   unit = "px",   tip = "How far from a wall a jump off it works." },
  { "wall_push",      130,  min = 0, max = 400, unit = "px/s", tip = "Away from the wall." },
  { "wall_lock",      0.16, min = 0, max = 1,   unit = "s",    tip = "How long steering is held away from it." },
  { "dash_speed",     240,  min = 0, max = 600, unit = "px/s", tip = "During the dash." },
  { "dash_time",      0.15, min = 0.02, max = 1, unit = "s",   tip = "How long it lasts." },
  { "dash_end_speed", 160,  min = 0, max = 600, unit = "px/s", tip = "What is left when it ends." },
}
style.params = params

--- If `displacement` would only clip a corner, shifts by the fewest pixels along `axis` that miss it.
---@param player gait.Player
---@param displacement vec3
---@param axis vec3
local function round_corner(player, displacement, axis)
  local world, up, others = player.world, player.up, { ignore = player }
  local low, high =
    player.position + up * player.radius, player.position + up * (player.height - player.radius)
  local function is_free(offset)
    return not world:check_capsule(low + offset, high + offset, player.radius - player.skin, others)
  end
  -- Looking a radius on makes the rounded capsule judge a corner as a box would.
  local beyond = displacement + displacement:normalized() * player.radius
  if is_free(displacement) then return end
  for pixels = 1, params.corner_reach do
    for _, shift in ipairs { axis * (pixels * PX), axis * (-pixels * PX) } do
      if is_free(shift) and is_free(shift + displacement) and is_free(shift + beyond) then
        return player:translate(shift)
      end
    end
  end
end

---@param player gait.Player
---@param displacement vec3
local function dash_move(player, displacement)
  local rise = displacement:dot(player.up)
  if rise == 0 then round_corner(player, displacement, player.up) end
  if rise > 0 then round_corner(player, displacement, player.state.right) end
  player:move(displacement)
end

local DASH = { cooldown = 0.2, move = dash_move }

--- The library's dash is called directly, so that the forgiving timers below run on during it.
---@param aim vec3
---@return table
local function dash_options(aim)
  DASH.speed, DASH.end_speed = params.dash_speed * PX, params.dash_end_speed * PX
  DASH.time, DASH.direction = params.dash_time, aim
  return DASH
end

---@param state table
---@param wish vec3
---@param grounded boolean
---@param dt number
local function run(state, wish, grounded, dt)
  -- A launch flies its course until the player steers.
  state.launched = state.launched and not grounded and wish == vec3.zero
  if state.launched then return end
  local top = params.run_speed * PX
  local rate = state.stride:dot(wish:normalized()) > top and params.overspeed or params.acceleration
  state.stride = state.stride:move_toward(wish * top, rate * PX * (grounded and 1 or params.air_share) * dt)
end

---@param state table
---@param held boolean
---@param diving boolean
---@param dt number
local function fall(state, held, diving, dt)
  local hanging = held and math.abs(state.rise) < params.hang_speed * PX
  local top = (diving and params.fast_fall or params.top_fall_speed) * PX
  state.rise = ease.approach(state.rise, -top, params.gravity * PX * (hanging and 0.5 or 1) * dt)
  if not held then state.jump_hold = nil end
  if timer.tick(state, "jump_hold") then state.rise = math.max(state.rise, params.jump_speed * PX) end
end

---@param player gait.Player
---@param stride vec3
---@param dt number
local function jump(player, stride, dt)
  player.state.stride, player.state.remembered = stride, nil
  motion.jump(player, params.jump_speed * PX)
  timer.start(player.state, "jump_hold", params.hold_time - dt, dt)
end

--- Gives back the speed that a wall took, if the way has cleared in time.
---@param player gait.Player
---@param wish vec3
local function recall_speed(player, wish)
  local state = player.state
  if not timer.tick(state, "remembered") or wish:dot(state.lost_stride) < 0 then return end
  if not wall.find(player, state.lost_stride, PX) then
    state.stride, state.remembered = state.lost_stride, nil
  end
end

function style.start(player)
  motion.start(player)
  player.yaw = player.yaw
end

function style.tick(player, input, dt)
  local state, up = player.state, player.up
  local right = look.heading(player, input.yaw - 90)
  local in_2d = params.plane == "2d" or (params.plane == "auto" and player.world:has_layer("lane"))
  local wish = in_2d and right * input.move_x or input:wish()
  local aim = in_2d and wish + up * input.move_y or wish
  state.right = right
  if wish ~= vec3.zero then player.yaw = look.yaw_of(player, wish) end

  local grounded = ground.by_flags(player)
  local can_jump = coyote(player, grounded, params.coyote_time, dt)
  local dashing = dash(player, input, dt, dash_options(aim))
  local facing, reach = look.heading(player, player.yaw), params.wall_reach * PX
  local off_wall = not can_jump and (wall.find(player, facing, reach) or wall.find(player, -facing, reach))
    or nil
  local jumps =
    jump_buffer(player, input, not dashing and (can_jump or off_wall ~= nil), params.buffer_time, dt)
  if dashing then
    state.jump_hold, state.wall_lock = nil, nil
    return
  end

  if timer.tick(state, "wall_lock") then wish = state.locked_wish end
  recall_speed(player, wish)
  run(state, wish, grounded, dt)
  if not grounded then fall(state, input:down("jump"), input:down("crouch") or aim:dot(up) < 0, dt) end

  if jumps and off_wall then
    jump(player, off_wall * (params.wall_push * PX), dt)
    state.locked_wish = off_wall
    timer.start(state, "wall_lock", params.wall_lock, dt)
  elseif jumps then
    jump(player, state.stride + wish * (params.jump_push * PX), dt)
  end

  if state.rise > 0 then round_corner(player, up * (state.rise * dt), right) end
  if motion.move(player, state.rise * dt, dt, grounded) then
    if not state.remembered then
      state.lost_stride = state.stride
      timer.start(state, "remembered", state.stride == vec3.zero and 0 or params.speed_memory, dt)
    end
    motion.bump(player)
  end
  if state.rise <= 0 then state.jump_hold = nil end
end

function style.on_launch(player, velocity)
  motion.set_velocity(player, velocity)
  player.state.launched = true
end

return style
