-- Quake-style swimming, in any trigger on the layer "water". For ready-made swimming, use the move `swim`.
local strafe = require("lib.strafe")
local zone = require("lib.zone")

local water = {}

local ANKLE, POINT = 1 / 32, 1e-5 -- a height, and a radius

---@param player gait.Player
---@param height number
---@param offset vec3?
---@return boolean
local function is_wet(player, height, offset)
  local share = height / player.height
  return zone(player, "water", share, share, POINT, offset) ~= nil
end

--- How deep the player is: 0 is dry, 1 is wading, 2 is waist deep and 3 is over the eyes.
---@param player gait.Player
---@param waist number The height of the waist above the feet.
---@param eye number The height of the eyes.
---@return integer
function water.depth(player, waist, eye)
  if not (player.world:has_layer("water") and is_wet(player, ANKLE)) then return 0 end
  if not is_wet(player, waist) then return 1 end
  return is_wet(player, eye) and 3 or 2
end

--- The view's direction, including its pitch.
---@param player gait.Player
---@param input gait.Input
---@return vec3
function water.gaze(player, input)
  local pitch = math.rad(input.pitch)
  return strafe.axes(player, input.yaw) * math.cos(pitch) + player.up * math.sin(pitch)
end

--- The direction that a swimmer's input asks for: along the view, sideways, and up by `lift`. It may be longer than
--- 1.
---@param player gait.Player
---@param input gait.Input
---@param lift number From -1 to 1.
---@return vec3
function water.stroke(player, input, lift)
  local _, right = strafe.axes(player, input.yaw)
  return water.gaze(player, input) * input.move_y + right * input.move_x + player.up * lift
end

--- True if there is a bank to leap out onto. Along `reach`, there must be something solid at the height `low` above
--- the feet, and only air at the height `high`.
---@param player gait.Player
---@param reach vec3
---@param low number
---@param high number
---@return boolean
function water.finds_bank(player, reach, low, high)
  local function is_solid(height)
    local from = player.position + player.up * height
    return player.world:linecast(from, from + reach, { ignore = player }) ~= nil
  end
  return is_solid(low) and not is_solid(high) and not is_wet(player, high, reach)
end

--- Plays the swimming clip. It starts at waist depth, and lasts until the player stands or leaves the water, so that
--- bobbing does not make it flicker.
---@param player gait.Player
---@param depth integer From `water.depth`.
function water.animate(player, depth)
  local state = player.state
  local swimming = not player.grounded and depth >= (state.swimming and 1 or 2) or nil
  if swimming == state.swimming then return end
  state.swimming = swimming
  player.animator:set("clip", swimming and "swim" or "")
end

return water
