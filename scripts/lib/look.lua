-- Mouse look, and conversions between yaws and directions.
local ease = require("lib.ease")

local look = {}

--- Locks the cursor unless `free_cursor` is held. Returns true while it is locked.
---@param view gait.View
---@param input gait.Input
---@return boolean
function look.hold_cursor(view, input)
  local locked = not input:down("free_cursor")
  view.cursor = locked and "locked" or "free"
  return locked
end

--- Turns the view with the mouse. It takes no `dt`, since the input is already the distance moved in this frame.
---@param view gait.View
---@param input gait.Input
---@param params table With `sensitivity`, `vertical_ratio`, `invert_y`, `pitch_min` and `pitch_max`.
---@param scale number? Multiplies the sensitivity.
function look.turn(view, input, params, scale)
  local yaw, pitch = view.yaw, view.pitch
  if look.hold_cursor(view, input) then
    local vertical = params.vertical_ratio * (params.invert_y and -1 or 1)
    local sensitivity = params.sensitivity * (scale or 1)
    yaw = yaw - input.look_x * sensitivity
    pitch = pitch - input.look_y * sensitivity * vertical
  end
  view.yaw = ease.wrap(yaw)
  view.pitch = ease.clamp(pitch, params.pitch_min, params.pitch_max)
end

--- The world-space rotation of a view or an input, whose yaw and pitch are relative to the player's `up`.
---@param player gait.Player
---@param angles { yaw: number, pitch: number }
---@return quat
function look.rotation(player, angles)
  return player.basis * quat.euler(angles.pitch, angles.yaw, 0)
end

--- The radius of a sphere round the camera that contains its near plane. Keep that sphere out of walls, and the view
--- never clips into one.
---@param view gait.View
---@return number
function look.lens_radius(view)
  local half_height = math.tan(math.rad(view.fov / 2))
  return view.near * vec3(half_height * view.aspect, half_height, 1):length()
end

--- The horizontal unit vector that `yaw` faces.
---@param player gait.Player
---@param yaw number
---@return vec3
function look.heading(player, yaw)
  return player.basis * quat.euler(0, yaw, 0) * vec3.forward
end

--- The yaw that faces a direction in the world.
---@param player gait.Player
---@param direction vec3
---@return number
function look.yaw_of(player, direction)
  local basis = player.basis
  return math.deg(math.atan(-direction:dot(basis * vec3.right), direction:dot(basis * vec3.forward)))
end

--- `wish` as a unit vector. If `wish` is zero, returns the direction that the player faces.
---@param player gait.Player
---@param wish vec3
---@return vec3
function look.way(player, wish)
  return wish ~= vec3.zero and wish:normalized() or look.heading(player, player.yaw)
end

--- Turns the horizontal direction `way` toward `wish`, by at most `most` degrees. If `wish` is zero, returns `way`.
---@param player gait.Player
---@param way vec3
---@param wish vec3
---@param most number
---@return vec3
function look.steer(player, way, wish, most)
  if wish == vec3.zero then return way end
  return look.heading(player, ease.turn(look.yaw_of(player, way), look.yaw_of(player, wish), most))
end

return look
