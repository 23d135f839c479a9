-- Swims in any trigger on the layer "water", once chest deep. Forward follows the view, jump rises and crouch sinks.
-- Pressing jump at a bank climbs out.
local ease = require("lib.ease")
local look = require("lib.look")
local motion = require("lib.motion")
local zone = require("lib.zone")

---@param player gait.Player
---@return boolean
local function is_in_water(player)
  local state = player.state
  if state.climbing_out and state.rise > 0 then return false end
  state.climbing_out = nil
  return zone(player, "water", 0.6, 0.6, 0.01) ~= nil
end

---@type gait.Move
return {
  name = "swim",
  animation = "swim",
  needs_layer = "water",
  priority = 80,
  footing = true,
  -- stylua: ignore
  params = {
    "Swim",
    { "swim_speed",     4,   min = 0,   max = 20, unit = "m/s", tip = "Pace through the water." },
    { "swim_drag",      4,   min = 0.1, max = 20, unit = "1/s", tip = "How quickly the pace changes." },
    { "swim_float",     0.6, min = 0,   max = 5,  unit = "m/s", tip = "How fast the player drifts up." },
    { "swim_climb_out", 7,   min = 0,   max = 20, unit = "m/s", tip = "The leap out at a bank." },
    { "swim_by_pitch", true, tip = "Looking down dives. Off suits a camera that looks down on the figure." },
  },

  can_start = is_in_water,

  tick = function(player, input, dt, params, own)
    if not is_in_water(player) then return false end
    local state, up = player.state, player.up
    local head_under = zone(player, "water", 0.75, 0.75, 0.01)
    local lift = (input:down("jump") and 1 or 0) - (input:down("crouch") and 1 or 0)
    local way = params.swim_by_pitch and look.rotation(player, input) * vec3(input.move_x, 0, -input.move_y)
      or input:wish()
    local wanted = (way + up * lift):clamp_length(1) * params.swim_speed
      + up * (head_under and params.swim_float or 0)
    if not head_under then wanted = wanted - up * math.max(0, wanted:dot(up)) end

    local velocity = motion.velocity(player) + (state.carried or vec3.zero)
    velocity = ease.toward(velocity, wanted, params.swim_drag, dt)
    local _, at_a_bank = player:move(velocity * dt)
    state.climbing_out = at_a_bank and not head_under and lift > 0 or nil
    motion.set_velocity(player, state.climbing_out and up * params.swim_climb_out or player:clip(velocity))
    own.facing, own.rate = input:wish(), velocity:length()
    return true
  end,
}
