-- Arcade: the quick first-person starter. Fast feet and a floaty jump.
local ground = require("lib.ground")
local motion = require("lib.motion")

---@type gait.Style
local style = { name = "my_arcade", about = "Fast feet and a floaty jump.", camera = "first_person" }

-- stylua: ignore
local params = gait.params {
  "Walking",
  { "walk_speed", 12,  min = 0, max = 40,  unit = "m/s", tip = "The only pace there is." },
  { "step",       0.3, min = 0, max = 1.5, unit = "m",   tip = "The highest ledge that is simply walked onto." },

  "Jumping",
  { "jump_height", 2,    min = 0, max = 10, unit = "m",    tip = "How far the feet rise." },
  { "gravity",     9.81, min = 1, max = 80, unit = "m/s²", tip = "Higher makes the same jump quicker." },
  { "lock_air",    false, tip = "Keep the take-off direction until landing." },
  { "inherit_platform", true, tip = "A jump takes a moving platform's velocity along." },

  "Ground",
  { "ground_radius", 0.4, min = 0.01, max = 2, unit = "m", tip = "Size of the sphere that feels for ground." },
  { "ground_layer",  "ground", tip = "The layer that counts as ground. All do, if the level lacks it." },
  { "stick_speed",   2, min = 0, max = 20, unit = "m/s", tip = "Downward speed while on the ground." },
  { "snap",          true, tip = "Stay on ramps and stairs when going down them." },
}
style.params = params

function style.start(player)
  motion.start(player, params.walk_speed)
end

function style.tick(player, input, dt)
  local state = player.state
  player.step = params.step
  local grounded = ground.by_sphere(player, params.ground_radius, params.ground_layer)

  -- Any footing ends the lock, or a landing on some other layer would slide for ever.
  if ground.by_flags(player) or not params.lock_air then state.stride = input:wish() * params.walk_speed end

  motion.stick(state, grounded, params.stick_speed)
  if grounded and input:pressed("jump") then
    motion.jump(player, motion.jump_speed(params.gravity, params.jump_height), params.inherit_platform)
  end
  motion.move(player, motion.fall(state, params.gravity, dt), dt, grounded and params.snap)
end

style.on_launch = motion.launch

return style
