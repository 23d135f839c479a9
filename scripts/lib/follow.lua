-- What the cameras with a fixed direction share.
local ease = require("lib.ease")
local look = require("lib.look")

--- Looks at the player from `params.distance` away. Input follows the view's yaw, and so the screen.
---@param view gait.View
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param params table With `yaw`, `pitch`, `distance`, `focus_height`, `follow_ease` and `fov`.
local function follow(view, player, input, dt, params)
  look.hold_cursor(view, input)
  view.yaw, view.pitch, view.fov, view.show_player = params.yaw, params.pitch, params.fov, true

  local target = player.position + player.up * params.focus_height
  local focus = ease.toward(view.state.focus or target, target, params.follow_ease, dt)
  -- However fast the player goes, they stay on the screen.
  local leash = params.distance * math.tan(math.rad(params.fov / 2)) / 2
  view.state.focus = target + (focus - target):clamp_length(leash)
  view.position = view.state.focus - look.rotation(player, view) * vec3.forward * params.distance
end

return follow
