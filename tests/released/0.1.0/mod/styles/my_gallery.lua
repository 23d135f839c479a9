-- Gallery: a calm walk through an exhibition, with a slow, floating jump.
local ground = require("lib.ground")
local motion = require("lib.motion")

---@type gait.Style
local style = {
  name = "my_gallery",
  about = "A calm walk through an exhibition.",
  camera = "first_person",
  camera_params = { pitch_min = -70, pitch_max = 70 },
  level = "gallery",
}

-- stylua: ignore
local params = gait.params {
  "Walking",
  { "walk_speed",  2,   min = 0, max = 20, unit = "m/s",  tip = "The only pace there is." },

  "Jumping",
  { "jump_height", 5,   min = 0, max = 10, unit = "m",    tip = "How far the feet rise." },
  { "gravity",     9.8, min = 1, max = 80, unit = "m/s²", tip = "Higher makes the same jump quicker." },
  { "inherit_platform", true, tip = "A jump takes a moving platform's velocity along." },

  "Ground",
  { "ground_radius", 0.5, min = 0.01, max = 2, unit = "m", tip = "Size of the sphere that feels for ground." },
  { "ground_layer",  "environment", tip = "The layer that counts as ground. All do, if the level lacks it." },
  { "stick_speed",   2, min = 0, max = 20, unit = "m/s", tip = "Downward speed while on the ground." },
  { "snap",          true, tip = "Stay on ramps and stairs when going down them." },
}
style.params = params

function style.start(player)
  motion.start(player, params.walk_speed)
end

function style.tick(player, input, dt)
  local state = player.state
  local grounded = ground.by_sphere(player, params.ground_radius, params.ground_layer)
  motion.stick(state, grounded, params.stick_speed)
  if grounded and input:pressed("jump") then
    motion.jump(player, motion.jump_speed(params.gravity, params.jump_height), params.inherit_platform)
  end

  -- Two moves: first across, then up or down.
  state.stride = input:wish() * params.walk_speed
  local across = motion.across(player, dt)
  player:move(across)
  local below, _, above = player:move(player.up * motion.fall(state, params.gravity, dt))

  if grounded and params.snap and not (below or state.jumping) then
    below = motion.snap(player, across:length())
  end
  motion.settle(player, below, above, dt)
end

style.on_launch = motion.launch

return style
