-- Landing, rolling and sliding.
local pose = require("tools.figure.pose")
local tuck = require("tools.figure.tuck")

local smooth, wave = pose.smooth, pose.wave
local BALL_CENTRE = vec3(0, 0.87, 0.27)

---@param phase number
---@return figure.Pose
local function land(phase)
  local sink = phase < 0.25 and 0.45 + 0.55 * math.sin(2 * math.pi * phase)
    or 1 - smooth((phase - 0.25) / 0.75)
  return pose.solve {
    hips = vec3(0, 0.715 - 0.27 * sink, -0.1 * sink),
    chest = vec3(30 * sink, 0, 0),
    head = vec3(-14 * sink + 8 * wave(phase) * (1 - phase), 0, 0),
    antenna = vec3(45 * wave(1.5 * phase) * (1 - phase), 0, 0),
    left = {
      foot = vec3(0.11 + 0.04 * smooth(3 - 3 * phase), 0.1, 0),
      knee = vec3(0.35, 0.3, 1),
      arm = vec3(35 * sink, 7 + 38 * sink, 12 + 30 * sink),
    },
  }
end

---@param phase number
---@return figure.Pose
local function roll(phase)
  local dive = {
    chest = vec3(30, 0, 0),
    head = vec3(5, 0, 0),
    antenna = vec3(-40, 0, 0),
    left = { foot = vec3(0.12, 0.24, 0.14), toe = 0, arm = vec3(105, 14, 30) },
    right = { foot = vec3(0.12, 0.3, -0.15), toe = 30, arm = vec3(105, 14, 30) },
  }
  local rise = {
    chest = vec3(26, 0, 0),
    head = vec3(-16, 0, 0),
    antenna = vec3(20, 0, 0),
    left = { foot = vec3(0.12, 0.17, 0.2), toe = 0, arm = vec3(-10, 16, 70) },
    right = { foot = vec3(0.12, 0.36, -0.26), toe = 45, arm = vec3(55, 16, 80) },
  }
  local stance = pose.between({ { 0, dive }, { 0.2, tuck }, { 0.72, tuck }, { 1, rise } }, phase)
  local turned = 12 + 348 * (0.5 * smooth(phase / 0.92) + 0.5 * math.min(phase / 0.92, 1))
  local solved = pose.tip(pose.solve(stance), turned, BALL_CENTRE, vec3(0, 0, -0.27 + 0.2 * phase ^ 4))
  local hop = 0.12 * math.sin(math.pi * math.min(0.2 + phase / 0.35, 1)) -- it dives into the roll
  return pose.tip(pose.rest_on_floor(solved), 0, BALL_CENTRE, vec3.up * hop)
end

---@param phase number
---@return figure.Pose
local function slide(phase)
  local judder = wave(phase)
  return pose.solve {
    hips = vec3(0, 0.2, 0.02),
    pelvis = vec3(-55, 0, 0),
    chest = vec3(-2 + judder, -10, 0),
    head = vec3(28, 8, 0),
    antenna = vec3(-65 + 10 * judder, 0, 0),
    left = { foot = vec3(0.12, 0.14, 0.62), toe = -45, knee = vec3.up, arm = vec3(50 + 3 * judder, 45, 40) },
    right = { foot = vec3(0.15, 0.1, 0.36), knee = vec3(0.5, 1, 0), hand = vec3(0.52, 0.075, -0.4) },
  }
end

---@type figure.Clip[]
return {
  { name = "land", duration = 0.4, keys = 12, pose = land },
  { name = "roll", duration = 0.55, keys = 28, pose = roll },
  { name = "slide", duration = 0.25, keys = 4, pose = slide },
}
