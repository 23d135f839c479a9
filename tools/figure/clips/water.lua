-- Swimming, for water that is up to the chest.
local pose = require("tools.figure.pose")

local wave = pose.wave

--- A crawl, made upright and then laid on the water.
---@param phase number
---@return figure.Pose
local function swim(phase)
  local function limbs(own)
    local kick = wave(2 * own + (own == phase and 0 or 0.5))
    local bend = 30 + 25 * wave(own)
    return {
      foot = vec3(0.12, 0.15 + 0.02 * kick, 0.14 * kick),
      toe = 70 - 15 * kick,
      arm = vec3(180 - 360 * own, 30 + 8 * wave(own + 0.5), bend),
    }
  end
  local roll = wave(phase)
  local solved = pose.solve {
    pelvis = vec3(0, -8 * roll, 0),
    chest = vec3(-8, -14 * roll, 0),
    head = vec3(-42, 16 * roll, 0),
    antenna = vec3(-25, 0, 12 * roll),
    left = limbs(phase),
    right = limbs(phase + 0.5),
  }
  return pose.tip(solved, 74, vec3(0, 1.1, 0), vec3(0, 0.06 + 0.015 * wave(2 * phase), -0.05))
end

---@param phase number
---@return figure.Pose
local function tread_water(phase)
  local function limbs(own)
    return {
      foot = vec3(0.17, 0.27 + 0.08 * wave(own), 0.1 * wave(own + 0.25) - 0.04),
      toe = 45,
      knee = vec3(0.4, 0.3, 1),
      hand = vec3(0.52 + 0.09 * wave(phase), 1.02, 0.17 - 0.1 * wave(phase) + 0.04 * wave(phase + 0.25)),
    }
  end
  return pose.solve {
    hips = vec3(0, 0.74 + 0.025 * wave(phase + 0.1), -0.03),
    chest = vec3(10, 0, 0),
    head = vec3(-14, 0, 0),
    antenna = vec3(10 * wave(phase), 0, 0),
    left = limbs(phase),
    right = limbs(phase + 0.5),
  }
end

---@type figure.Clip[]
return {
  { name = "swim", duration = 1, keys = 24, pose = swim },
  { name = "tread_water", duration = 1.3, keys = 12, pose = tread_water },
}
