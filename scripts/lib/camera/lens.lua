-- Sets the field of view.

---@type gait.CameraPart
local part = { name = "lens" }

-- stylua: ignore
part.params = {
  "View",
  { "fov", 70, min = 10, max = 130, unit = "°", tip = "From the bottom of the window to its top." },
}

function part.set(shot, params)
  shot.fov = params.fov
end

return part
