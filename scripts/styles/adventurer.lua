-- Adventurer: a third-person hero, built from moves. This file only runs and falls; the list does the rest.
-- Jump twice, and then hold jump to glide. Kick off walls, catch ledges, and roll with F.
local ease = require("lib.ease")
local ground = require("lib.ground")
local look = require("lib.look")
local motion = require("lib.motion")

---@type gait.Style
local style = {
  name = "Adventurer",
  about = "Double jump, roll, hang from ledges, kick off walls and glide, in third person.",
  level = "ruins",
  camera = "chase",
  model = "models/figure.glb",
  moves = { "jump", "air_jump", "wall_slide", "wall_jump", "ledge", "roll", "glide", "ladder", "swim" },
  move_params = {
    jump_height = 1.6,
    jump_time = 0.36,
    wall_jump_yield = 3.3,
    swim_drag = 8,
    swim_float = 2,
    swim_climb_out = 11,
    swim_by_pitch = false,
  },
}

-- stylua: ignore
local params = gait.params {
  "Running",
  { "run_speed",    6.5,  min = 0, max = 30,   unit = "m/s",  tip = "Pace at full tilt." },
  { "sprint_speed", 9,    min = 0, max = 30,   unit = "m/s",  tip = "Pace while run is held." },
  { "crawl_speed",  2.5,  min = 0, max = 10,   unit = "m/s",  tip = "Pace under a roof that a roll ended beneath." },
  { "grip",         55,   min = 1, max = 200,  unit = "m/s²", tip = "How quickly the pace changes. Low is ice." },
  { "turn_speed",   900,  min = 0, max = 3000, unit = "°/s",  tip = "How fast the figure turns to face its way." },

  "Falling",
  { "air_grip",       24, min = 0, max = 200, unit = "m/s²", tip = "How quickly the pace changes in the air." },
  { "gravity",        34, min = 1, max = 80,  unit = "m/s²", tip = "On the way down. Each jump has its own on the way up." },
  { "top_fall_speed", 28, min = 1, max = 100, unit = "m/s",  tip = "The fastest fall." },
}
style.params = params

style.presets = {
  floaty = { jump_time = 0.5, air_jump_time = 0.5, gravity = 16, air_grip = 16, glide_fall_speed = 1.2 },
  snappy = { jump_time = 0.27, air_jump_time = 0.27, gravity = 55, grip = 110, air_grip = 60 },
}

---@param player gait.Player
---@param input gait.Input
---@return number
local function pace(player, input)
  if player.state.move_duck and player.height < 1.5 then return params.crawl_speed end
  return input:down("run") and params.sprint_speed or params.run_speed
end

function style.start(player)
  motion.start(player)
  player.yaw = player.yaw -- once written, it no longer follows the camera
end

function style.tick(player, input, dt)
  local state, wish = player.state, input:wish()
  local grounded, speed = ground.by_flags(player), pace(player, input)

  -- In the air, the speed of a roll or a kick lasts for as long as the player pushes its way.
  if not grounded then speed = math.max(speed, state.stride:dot(wish)) end
  state.stride = state.stride:move_toward(wish * speed, (grounded and params.grip or params.air_grip) * dt)
  if wish ~= vec3.zero then
    player.yaw = ease.turn(player.yaw, look.yaw_of(player, wish), params.turn_speed * dt)
  end

  motion.stick(state, grounded, 2)
  local climb = motion.fall(state, params.gravity, dt, params.top_fall_speed)
  if motion.move(player, climb, dt, grounded) and not grounded then motion.bump(player) end
end

-- A jump pad's throw is carried until the landing, and the player steers on top of it.
style.on_launch = motion.launch

return style
