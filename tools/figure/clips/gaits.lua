-- Standing, walking and running, upright and crouched. Legs are solved from where the feet should be, so
-- a planted foot moves at exactly the clip's speed.
local pose = require("tools.figure.pose")

local smooth, wave = pose.smooth, pose.wave
local ANKLE_HEIGHT = 0.1

--- `stance` is the share of the cycle that each foot is on the ground.
---@param name string
---@param gait table<string, number>
---@return figure.Clip
local function cycle(name, gait)
  local reach = gait.speed * gait.duration * gait.stance / 2
  local function limbs_at(own)
    local ahead, lift, toe = reach * (1 - 2 * own / gait.stance), 0, 0
    if own > gait.stance then
      local t = (own - gait.stance) / (1 - gait.stance)
      local arc = math.sin(math.pi * t)
      ahead = reach * (2 * smooth(t) - 1) - gait.kick * wave(t) * (1.2 - t)
      lift, toe = gait.lift * arc * (1.3 - 0.7 * t), gait.tilt * arc * (1 - 1.2 * t)
    end
    local swing = -wave(own + 0.3) * gait.swing
    return {
      foot = vec3(gait.width or 0.11, ANKLE_HEIGHT + lift, ahead),
      toe = toe,
      arm = vec3(swing + (gait.arms_ahead or 0), gait.spread or 9, gait.elbow + swing * 0.3),
    }
  end
  local function pose_at(phase)
    local bounce = wave(2 * (phase - gait.stance / 2) + 0.25) -- 1 with a foot under the hips
    local twist = wave(phase + 0.25) * gait.twist
    return pose.solve {
      hips = vec3(0, gait.height + gait.bounce * bounce, gait.hips_ahead or 0),
      chest = vec3(gait.lean, twist, 0),
      head = vec3(-gait.lean * 0.7, -twist * 0.8, 0),
      antenna = vec3(-math.min(gait.lean * 1.5, 50) + wave(2 * phase) * gait.twist * 1.2, 0, 0),
      left = limbs_at(phase % 1),
      right = limbs_at((phase + 0.5) % 1),
    }
  end
  return { name = name, duration = gait.duration, keys = gait.keys or 40, pose = pose_at }
end

---@param phase number
---@return figure.Pose
local function idle(phase)
  local breath = 0.5 - 0.5 * wave(2 * phase + 0.25)
  return pose.solve {
    hips = vec3(0, 0.72 - 0.014 * breath, 0),
    chest = vec3(2 * breath, 0, 0),
    head = vec3(-breath, 12 * wave(phase) ^ 3, 2 * wave(phase)),
    antenna = vec3(0, 0, 8 * wave(2 * phase)),
    left = { foot = vec3(0.11, ANKLE_HEIGHT, 0), arm = vec3(0, 6 + 3 * breath, 12 + 5 * breath) },
  }
end

---@param phase number
---@return figure.Pose
local function crouch(phase)
  local breath, knee = wave(phase), vec3(0.45, 0.3, 1)
  return pose.solve {
    hips = vec3(0, 0.3 + 0.006 * breath, -0.2),
    chest = vec3(47 + 1.5 * breath, 0, 0),
    head = vec3(-36, 10 * wave(phase) ^ 3, 0),
    antenna = vec3(-50, 0, 6 * breath),
    left = { foot = vec3(0.16, ANKLE_HEIGHT, 0.06), knee = knee, arm = vec3(45, 22, 65) },
    right = { foot = vec3(0.16, ANKLE_HEIGHT, -0.1), knee = knee, arm = vec3(35, 22, 60) },
  }
end

-- stylua: ignore
---@type figure.Clip[]
return {
  { name = "idle", duration = 4, keys = 32, pose = idle },
  cycle("walk", { speed = 1.4, duration = 0.8, stance = 0.5, height = 0.675, bounce = 0.026, lean = 3, twist = 6,
                  lift = 0.1, kick = 0.03, tilt = 35, swing = 28, elbow = 20 }),
  cycle("run",  { speed = 5, duration = 0.6, stance = 0.2, height = 0.67, bounce = -0.04, lean = 14, twist = 11,
                  lift = 0.3, kick = 0.2, tilt = 110, swing = 52, elbow = 75 }),
  { name = "crouch", duration = 3, keys = 12, pose = crouch },
  cycle("crouch_walk", { speed = 1.7, duration = 0.6, stance = 0.5, height = 0.39, bounce = 0.012, lean = 54, twist = 6,
                         lift = 0.07, kick = 0.02, tilt = 25, swing = 24, elbow = 70, arms_ahead = 35, spread = 22,
                         hips_ahead = -0.14, width = 0.14, keys = 20 }),
}
