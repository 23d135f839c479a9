-- Puts the camera at the player's eye, and hides the player.
local look = require("lib.look")
local sight = require("lib.sight")

---@type gait.CameraPart
local part = { name = "eye" }

function part.place(shot)
  local view, player = shot.view, shot.player
  local up, eye = player.up, player.eye + shot.rise
  local gap, head = math.min(look.lens_radius(view), player.radius / 2), player.height - player.radius

  -- An eye that trails or bobs out of the capsule must not take the lens into the ceiling or the floor.
  local position = player.position + up * math.max(eye, math.min(gap, player.eye))
  if eye + gap > player.height then
    position = player.position + up * head
    position = position + sight.sweep(player, position, gap, up * (eye - head))
  end
  if shot.shoulder ~= 0 or shot.offset ~= vec3.zero then
    local aside = shot.offset + view.rotation * vec3.right * shot.shoulder
    position = position + sight.sweep(player, position, gap * 0.95, aside)
  end
  view.position, view.show_player = position, false
end

return part
