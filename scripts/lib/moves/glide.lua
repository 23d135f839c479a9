-- A slow, steerable fall. To glide, press and hold jump in the air when no other move can use the press.
local leap = require("lib.leap")
local moves = require("lib.moves")

local BRAKE = 60 -- m/s², how quickly a fast fall is caught

---@type gait.Move
return {
  name = "glide",
  animation = "glide",
  overlay = true,
  starts_in = "air",
  priority = 10,
  -- stylua: ignore
  params = {
    "Glide",
    { "glide_speed",        8,  min = 0,   max = 40,  unit = "m/s",  tip = "Pace through the air." },
    { "glide_acceleration", 14, min = 0,   max = 100, unit = "m/s²", tip = "How quickly it turns and gathers pace." },
    { "glide_fall_speed",   1.8, min = 0.1, max = 20, unit = "m/s",  tip = "How fast it sinks." },
    { "glide_action", "jump", choices = { "jump", "run", "crouch", "fire", "dash" }, tip = "What opens it." },
  },

  can_start = function(player, input, dt, params)
    local state, action = player.state, params.glide_action
    -- A press on the way up waits for the apex.
    if input:pressed(action) and not leap.is_about_to_land(player, dt) then
      moves.spent(state).glide_asked = true
    end
    local spent = state.move_spent
    if not (spent and spent.glide_asked) then return false end
    spent.glide_asked = input:down(action) or nil
    return spent.glide_asked and state.rise <= 0
  end,

  start = function(player)
    local state = player.state
    state.stride, state.carried = state.stride + (state.carried or vec3.zero), nil
    state.move_spent.glide_asked = nil
  end,

  tick = function(player, input, dt, params, own)
    if player.grounded or not input:down(params.glide_action) then return false end
    local state = player.state
    own.stride = state.stride:move_toward(input:wish() * params.glide_speed, params.glide_acceleration * dt)
    own.facing = own.stride
    own.top_fall_speed = math.max(params.glide_fall_speed, -state.rise - BRAKE * dt)
    return true
  end,
}
