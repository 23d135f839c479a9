-- A whole camera that follows the player from a fixed direction. It combines the parts `fixed`, `lens` and `follow`.
local camera = require("lib.camera")

local frame =
  camera.join { require("lib.camera.fixed"), require("lib.camera.lens"), (require("lib.camera.follow")) }

--- Looks at the player from `params.distance` away. Call it from a camera's `frame`. Movement keys are relative to
--- the screen.
---@param view gait.View
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param params table With `yaw`, `pitch`, `distance`, `focus_height`, `follow_ease` and `fov`.
local function follow(view, player, input, dt, params)
  frame(view, player, input, dt, params)
end

return follow
