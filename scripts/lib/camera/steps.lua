-- Smooths steps, so that stairs feel like a ramp.
local step_lag = require("lib.step_lag")

---@type gait.CameraPart
local part = { name = "steps" }

-- stylua: ignore
part.params = {
  "View",
  { "step_ease", 12, min = 1, max = 100, unit = "1/s", tip = "How quickly it catches up after a step." },
}

function part.adjust(shot, params, state, dt)
  shot.rise = shot.rise - step_lag(state, shot.player, dt, params.step_ease)
end

return part
