-- A slide, started by crouching at a run. It begins with a boost, which has a cooldown. Slopes speed it up or slow
-- it.
local crouch = require("lib.crouch")
local ground = require("lib.ground")
local timer = require("lib.timer")

---@type gait.Move
return {
  name = "slide",
  animation = "slide",
  overlay = true,
  starts_in = "ground",
  priority = 35,
  -- stylua: ignore
  params = {
    "Slide",
    { "slide_from",     7,   min = 0,   max = 30, unit = "m/s",  tip = "The speed that it takes to begin." },
    { "slide_until",    3.5, min = 0,   max = 30, unit = "m/s",  tip = "It ends at this speed." },
    { "slide_boost",    3,   min = 0,   max = 20, unit = "m/s",  tip = "Added at the start." },
    { "slide_top",      12,  min = 0,   max = 40, unit = "m/s",  tip = "The boost goes no further than this." },
    { "slide_cooldown", 1.5, min = 0,   max = 10, unit = "s",    tip = "From one boost to the next." },
    { "slide_drag",     7,   min = 0,   max = 40, unit = "m/s²", tip = "How quickly it slows on the level." },
    { "slide_gravity",  24,  min = 0,   max = 80, unit = "m/s²", tip = "Its share along a slope pulls downhill." },
    { "slide_height",   0.9, min = 0.1, max = 2,  unit = "m",    tip = "Of the capsule, while it slides." },
  },

  can_start = function(player, input, _, params)
    if not (input:down("crouch") and ground.by_flags(player)) then return false end
    local speed = math.min(player.state.stride:length(), player.velocity:length())
    return speed > math.max(params.slide_from, params.slide_until)
  end,

  start = function(player, _, dt, params)
    local state = player.state
    crouch.duck(player, params.slide_height)
    if timer.before(state.slide_cooldown) then return end
    local speed = state.stride:length()
    local boosted = math.max(speed, math.min(speed + params.slide_boost, params.slide_top))
    state.stride, state.slide_cooldown =
      state.stride * (boosted / speed), timer.deadline(params.slide_cooldown, dt)
  end,

  tick = function(player, input, dt, params, own)
    local stride = player.state.stride
    -- The real velocity tells of a wall, in a style that does not take that from the stride.
    local speed = math.min(stride:length(), player.velocity:length())
    if speed <= params.slide_until or not (input:down("crouch") and ground.by_flags(player)) then
      return false
    end
    local downhill = player.ground_normal:project_on_plane(player.up) * params.slide_gravity
    own.stride = (stride + downhill * dt):move_toward(vec3.zero, params.slide_drag * dt)
    own.facing = own.stride
    return true
  end,
}
