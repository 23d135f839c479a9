-- Closes in over the shoulder while the action `aim` is held.
local ease = require("lib.ease")
local spring = require("lib.spring")

---@type gait.CameraPart
local part = { name = "shoulder_aim", actions = { aim = "mouse_right, pad_left_trigger" } }

-- stylua: ignore
part.params = {
  "Aiming",
  { "aim_reach",       0.45, min = 0.05, max = 1,   unit = "×",   tip = "The share of its distance that it keeps." },
  { "aim_shoulder",    0.65, min = -3,   max = 3,   unit = "m",   tip = "How far it moves to the right." },
  { "aim_fov",         0.8,  min = 0.1,  max = 1.5, unit = "×",   tip = "The share of the field of view that it keeps." },
  { "aim_sensitivity", 0.6,  min = 0.05, max = 2,   unit = "×",   tip = "How far the mouse turns it, as a share of the usual." },
  { "aim_rate",        18,   min = 1,    max = 100, unit = "1/s", tip = "How quickly it closes in and lets go." },
}

function part.set(shot, params, state, dt)
  shot.aiming = shot.input:down("aim")
  -- The action has been held since the frame began, so the target jumps and does not glide.
  state.target = shot.aiming and 1 or 0
  state.share = ease.clamp(spring(state, state.target, params.aim_rate, dt), 0, 1)
  shot.sensitivity = shot.sensitivity * (1 + (params.aim_sensitivity - 1) * state.share)
end

function part.adjust(shot, params, state)
  shot.reach = shot.reach * (1 + (params.aim_reach - 1) * state.share)
  shot.fov = shot.fov * (1 + (params.aim_fov - 1) * state.share)
  shot.shoulder = shot.shoulder + params.aim_shoulder * state.share
end

return part
