-- Jumping, falling and flying.
local pose = require("tools.figure.pose")
local tuck = require("tools.figure.tuck")

local smooth, wave = pose.smooth, pose.wave
local MIDDLE = vec3(0, 0.95, 0)

---@param t number From 0 at the take-off to 1.
---@return figure.Stance
local function rising(t)
  return {
    chest = vec3(6 - 10 * t, 10 * t, 0),
    head = vec3(-8 * t, -8 * t, 0),
    antenna = vec3(-30 * (1 - t), 0, 0),
    left = { foot = vec3(0.11, 0.18 + 0.22 * t, 0.05 + 0.1 * t), toe = 25, arm = vec3(-20 - 20 * t, 22, 35) },
    right = {
      foot = vec3(0.11, 0.13 + 0.08 * t, -0.12 - 0.1 * t),
      toe = 55,
      arm = vec3(70 + 65 * t, 25, 45 - 20 * t),
    },
  }
end

---@param phase number
---@return figure.Stance
local function falling(phase)
  local function limbs(sign)
    local flail = wave(phase) * sign
    local foot = vec3(0.11, 0.2 + 0.04 * wave(phase + 0.25) * sign, 0.1 * flail)
    return { foot = foot, toe = 25, arm = vec3(-12 * flail, 100 + 10 * wave(2 * phase), 25) }
  end
  local antenna = vec3(12 * wave(2 * phase), 0, 0)
  return {
    chest = vec3(5, 0, 0),
    head = vec3(10, 0, 0),
    antenna = antenna,
    left = limbs(1),
    right = limbs(-1),
  }
end

---@param phase number
---@return figure.Pose
local function air_jump(phase)
  local stance = pose.between({ { 0, rising(0) }, { 0.25, tuck }, { 0.65, tuck }, { 1, falling(0) } }, phase)
  return pose.tip(
    pose.solve(stance),
    360 * smooth(0.1 + 0.9 * phase) - 10 * (1 - phase),
    MIDDLE + vec3(0, 0, 0.1)
  )
end

---@param phase number
---@return figure.Pose
local function glide(phase)
  local sway, flutter = wave(phase), wave(2 * phase)
  local solved = pose.solve {
    chest = vec3(-8, 0, 0),
    head = vec3(-38, 0, 2 * sway),
    antenna = vec3(-40 + 10 * wave(3 * phase), 0, 0),
    wings = vec3(-4, 10 + 3 * flutter, -4),
    left = { foot = vec3(0.13, 0.15, -0.12 + 0.04 * sway), toe = 70, arm = vec3(5, 72 + 3 * flutter, 12) },
    right = { foot = vec3(0.13, 0.24, -0.24 - 0.04 * sway), toe = 90, arm = vec3(5, 72 + 3 * flutter, 12) },
  }
  return pose.tip(solved, 58 + 2 * sway, MIDDLE, vec3(0, 0.02 * flutter, -0.18))
end

---@param phase number
---@return figure.Pose
local function dash(phase)
  local arm = vec3(-48 + 4 * wave(phase), 20, 8)
  local solved = pose.solve {
    chest = vec3(14, 0, 0),
    head = vec3(-34, 0, 0),
    antenna = vec3(-60 + 8 * wave(phase), 0, 0),
    left = { foot = vec3(0.11, 0.42, 0.14), toe = 30, arm = arm },
    right = { foot = vec3(0.11, 0.17, -0.24), toe = 55, arm = arm },
  }
  return pose.tip(solved, 28, MIDDLE, vec3(0, -0.12, -0.1))
end

---@param phase number
---@return figure.Pose
local function grapple(phase)
  local sway = wave(phase)
  return pose.solve {
    chest = vec3(-6, 14, -8),
    head = vec3(-18, -10, -6),
    antenna = vec3(-35 + 10 * sway, 0, 0),
    left = { foot = vec3(0.12, 0.32, -0.06 + 0.05 * sway), toe = 55, arm = vec3(-30, 45, 25) },
    right = { foot = vec3(0.12, 0.16, -0.2 - 0.05 * sway), toe = 70, arm = vec3(150, 22, 5) },
  }
end

---@type figure.Clip[]
return {
  {
    name = "jump",
    duration = 0.3,
    keys = 8,
    pose = function(phase)
      return pose.solve(rising(smooth(phase)))
    end,
  },
  {
    name = "fall",
    duration = 0.7,
    keys = 16,
    pose = function(phase)
      return pose.solve(falling(phase))
    end,
  },
  { name = "air_jump", duration = 0.5, keys = 20, pose = air_jump },
  { name = "glide", duration = 1.6, keys = 18, pose = glide },
  { name = "dash", duration = 0.2, keys = 4, pose = dash },
  { name = "grapple", duration = 0.8, keys = 8, pose = grapple },
}
