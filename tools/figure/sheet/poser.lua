-- Holds the figure at one moment of one clip. The player has none, and only carries the camera.
local animator = require("lib.animator")

---@type gait.Style
local style = { model = "models/figure.glb", level = "sheet.lua", camera = "side" }
style.camera_params = { distance = 40, fov = 13.2, pitch = -6, focus_height = 0 }

function style.tick(player)
  player.yaw, player.visible = -125, player.data.clip ~= nil
end

function style.animate(player, rig)
  local clip = player.data.clip and animator.find(rig, { (player.data.clip:gsub("_", " ")) })
  rig.layers = { clip and { clip = clip, time = clip.duration * player.data.phase, weight = 1 } }
end

return style
