-- Follows the player on springs. It keeps its height during a jump, and moves to the new height on landing.
local spring = require("lib.spring")

local LONGEST_JUMP = 1.1 -- seconds in the air, after which it follows upward too
local CUSHION, CUSHION_RATE = 0.25, 30 -- a share of the slack; per second

---@type gait.CameraPart
local part = { name = "steady" }

-- stylua: ignore
part.params = {
  "Following",
  { "follow_rate", 14,  min = 1, max = 100, unit = "1/s", tip = "Along the ground. Low trails behind; high is rigid." },
  { "height_rate", 9,   min = 1, max = 100, unit = "1/s", tip = "How quickly it takes up a new height." },
  { "slack",       1.2, min = 0, max = 5,   unit = "m",   tip = "The most that it trails the player by." },
}

--- Near `value` while that is small, and never as large as `most`.
---@param value number
---@param most number
---@return number
local function soft_limit(value, most)
  return most > 0 and value / (1 + (math.abs(value) / most) ^ 3) ^ (1 / 3) or 0
end

--- Where the camera takes the feet to be: in a jump, still at the height of the take-off.
---@param player gait.Player
---@param state table
---@param dt number
---@return vec3
local function footing(player, state, dt)
  local feet, move = player.position, player.state.move_state
  local is_held = player.grounded or type(move) == "table" and move.normal ~= nil
  state.air_time = is_held and 0 or (state.air_time or 0) + dt
  local above = (feet - (state.footing or feet)):dot(player.up)
  state.footing = (is_held or above < 0 or state.air_time > LONGEST_JUMP) and feet or feet - player.up * above
  return state.footing
end

function part.adjust(shot, params, state, dt)
  local player, up = shot.player, shot.player.up
  if shot.cut or not state.along then
    state.along, state.height, state.cushion, state.footing = {}, {}, {}, nil
  end

  local feet = player.position
  local behind = (spring(state.along, feet, params.follow_rate, dt) - feet):project_on_plane(up)
  local below = (feet - spring(state.height, footing(player, state, dt), params.height_rate, dt)):dot(up)
  -- A long fall must not leave the spring far behind, or the landing would be slow to settle.
  state.height.value = state.height.value + up * math.min(0, below + 1.5 * params.slack)
  shot.offset = shot.offset + behind:normalized() * soft_limit(behind:length(), params.slack)
  -- At the end of its slack it moves with the player, so a stiff spring takes the edge off a second jump.
  local held = feet - up * soft_limit(below, params.slack * (1 - CUSHION))
  local cushioned =
    soft_limit((held - spring(state.cushion, held, CUSHION_RATE, dt)):dot(up), params.slack * CUSHION)
  shot.rise = shot.rise + (held - feet):dot(up) - cushioned
end

return part
