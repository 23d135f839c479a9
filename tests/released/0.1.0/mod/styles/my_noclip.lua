-- Noclip: flies where you look, through everything. Jump rises and crouch sinks.
local ease = require("lib.ease")
local look = require("lib.look")

---@type gait.Style
local style = { name = "my_noclip", about = "Flies through everything.", camera = "first_person" }

-- stylua: ignore
local params = gait.params {
  "Flying",
  { "fly_speed", 10, min = 0, max = 100, unit = "m/s", tip = "Everyday pace." },
  { "run_speed", 30, min = 0, max = 300, unit = "m/s", tip = "Pace while run is held." },
  { "drag",      4,  min = 0, max = 30,  unit = "1/s", tip = "How quickly a launch dies away." },
}
style.params = params

function style.on_launch(player, velocity)
  player.state.drift = velocity
end

function style.start(player)
  style.on_launch(player, player.velocity)
end

function style.tick(player, input, dt)
  local state = player.state
  local lift = (input:down("jump") and 1 or 0) - (input:down("crouch") and 1 or 0)
  local way = look.rotation(player, input) * vec3(input.move_x, 0, -input.move_y) + player.up * lift
  local speed = input:down("run") and params.run_speed or params.fly_speed

  -- Steering takes over from a drift at once, so that the two never add up.
  local steering = way ~= vec3.zero
  player:translate((steering and way:clamp_length(1) * speed or state.drift) * dt)
  state.drift = steering and vec3.zero or ease.toward(state.drift, vec3.zero, params.drag, dt)
end

return style
