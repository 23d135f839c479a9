local ease = require("lib.ease")
local look = require("lib.look")
local motion = require("lib.motion")
local zone = require("lib.zone")

local DRAG, FLOAT_SPEED, CLIMB_OUT_SPEED = 4, 0.6, 7

--- Swims, once chest deep in a trigger on the layer "water": where you look, up with jump and down with
--- crouch. Returns true if it moved the player, and so took this tick.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param speed number? Default 4 m/s.
---@return boolean
local function swim(player, input, dt, speed)
  local state, up = player.state, player.up
  if state.climbing_out and state.rise > 0 then return false end
  state.climbing_out = nil
  if not zone(player, "water", 0.6, 0.6, 0.01) then return false end

  local head_under = zone(player, "water", 0.75, 0.75, 0.01)
  local lift = (input:down("jump") and 1 or 0) - (input:down("crouch") and 1 or 0)
  local way = look.rotation(player, input) * vec3(input.move_x, 0, -input.move_y) + up * lift
  local wanted = way:clamp_length(1) * (speed or 4) + up * (head_under and FLOAT_SPEED or 0)
  if not head_under then wanted = wanted - up * math.max(0, wanted:dot(up)) end

  local velocity = ease.toward(motion.velocity(player) + (state.carried or vec3.zero), wanted, DRAG, dt)
  local _, at_a_bank = player:move(velocity * dt)
  state.climbing_out = at_a_bank and not head_under and lift > 0 or nil
  motion.set_velocity(player, state.climbing_out and up * CLIMB_OUT_SPEED or player:clip(velocity))
  return true
end

return swim
