-- Explorer: third person. Input is relative to the camera, and the figure turns to where it goes.
local ease = require("lib.ease")
local ground = require("lib.ground")
local look = require("lib.look")
local motion = require("lib.motion")

---@type gait.Style
local style = {
  name = "my_explorer",
  about = "Third person, with a figure that turns to where it goes.",
  camera = "orbit",
  model = "models/figure.glb",
}

-- stylua: ignore
local params = gait.params {
  "Walking",
  { "walk_speed", 6,   min = 0, max = 30,   unit = "m/s", tip = "Pace at full tilt." },
  { "turn_speed", 550, min = 0, max = 3000, unit = "°/s", tip = "How fast the figure turns to face its way." },

  "Jumping",
  { "jump_height", 1.5,  min = 0, max = 10, unit = "m",    tip = "How far the feet rise." },
  { "gravity",     19.8, min = 1, max = 80, unit = "m/s²", tip = "Higher makes the same jump quicker." },
  { "inherit_platform", true, tip = "A jump takes a moving platform's velocity along." },

  "Ground",
  { "stick_speed", 2, min = 0, max = 20, unit = "m/s", tip = "Downward speed while on the ground." },
  { "snap",        true, tip = "Stay on ramps and stairs when going down them." },
}
style.params = params

function style.start(player)
  motion.start(player, params.walk_speed)
end

function style.tick(player, input, dt)
  local state = player.state
  local grounded = ground.by_flags(player)
  state.stride = input:wish() * params.walk_speed

  -- Writing the yaw, even unchanged, stops it from following the camera.
  local heading = state.stride ~= vec3.zero and look.yaw_of(player, state.stride) or player.yaw
  player.yaw = ease.turn(player.yaw, heading, params.turn_speed * dt)

  motion.stick(state, grounded, params.stick_speed)
  if grounded and input:pressed("jump") then
    motion.jump(player, motion.jump_speed(params.gravity, params.jump_height), params.inherit_platform)
  end
  motion.move(player, motion.fall(state, params.gravity, dt), dt, grounded and params.snap)

  player.animator:set("move_speed", player.velocity:project_on_plane(player.up):length())
  player.animator:set("vertical_speed", state.rise)
  player.animator:set("grounded", player.grounded)
end

style.on_launch = motion.launch

return style
