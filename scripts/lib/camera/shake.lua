-- Shakes on a hard landing, and when a script asks. It never changes the yaw or the pitch, so it does not
-- steer the player.
--   player.state.shake = { at = gait.time(), strength = 1 }
local ease = require("lib.ease")

local ROLL_FOR_A_METRE = 8 -- degrees

---@type gait.CameraPart
local part = { name = "shake" }

-- stylua: ignore
part.params = {
  "Shake",
  { "shake_size",    0.1,  min = 0,    max = 1,   unit = "m",   tip = "How far a full shake moves the view. 0 turns it off." },
  { "shake_time",    0.45, min = 0.05, max = 3,   unit = "s",   tip = "How long it takes to die away." },
  { "shake_landing", 16,   min = 1,    max = 100, unit = "m/s", tip = "A faster landing shakes it, and fully at twice this." },
}

--- The strength of a shake that starts on this frame, or 0.
---@param shot gait.Shot
---@param state table
---@param hard_landing number
---@return number
local function new_shake(shot, state, hard_landing)
  local player, strength = shot.player, 0
  if player.grounded and state.fall and state.fall > hard_landing then
    strength = ease.clamp(state.fall / hard_landing - 0.7, 0, 1)
  end
  state.fall = not player.grounded and math.max(0, -player.velocity:dot(player.up), (state.fall or 0) * 0.9)
    or nil

  local asked = player.state.shake
  if type(asked) == "table" and asked.at ~= state.asked_at then
    state.asked_at, strength = asked.at, math.max(strength, asked.strength or 1)
  end
  return shot.cut and 0 or strength
end

function part.adjust(shot, params, state, dt)
  state.time = (state.time or 0) + dt
  local left = math.max(0, 1 - state.time / params.shake_time) ^ 2
  local strength = new_shake(shot, state, params.shake_landing)
  if strength > (state.strength or 0) * left then
    state.strength, state.time, left = strength, 0, 1
  end

  local size, turns = (state.strength or 0) * left * params.shake_size, 2 * math.pi * state.time
  shot.rise = shot.rise - size * math.sin(turns * 7)
  shot.shoulder = shot.shoulder + size * math.sin(turns * 4.3) * 0.4
  shot.roll = shot.roll + size * math.sin(turns * 5.6) * ROLL_FOR_A_METRE
end

return part
