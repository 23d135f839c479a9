-- The figure's clips. A pose is a function of how far through its clip it is. Legs are solved from
-- where the feet should be, so a planted foot moves at exactly the clip's speed.
local THIGH, HIP_HEIGHT, ANKLE_HEIGHT = 0.31, 0.72, 0.1 -- the shin is as long as the thigh
local SIDES = { left = 1, right = -1 }

--- The hips' height, and for each joint that turns: degrees forward about X, about Y and about Z.
---@alias figure.Pose { height: number, turns: table<string, number[]> }

---@class figure.Clip
---@field name string
---@field duration number
---@field pose fun(phase: number): figure.Pose

---@param phase number
---@return number
local function wave(phase)
  return math.sin(2 * math.pi * phase)
end

---@param t number
---@return number
local function smooth(t)
  return t * t * (3 - 2 * t)
end

--- Puts an ankle `ahead` of the hips and `lift` above where it stands, with the toe down by `tilt`.
---@param pose figure.Pose
---@param side string
---@param ahead number
---@param lift number
---@param tilt number
local function place_foot(pose, side, ahead, lift, tilt)
  local down = pose.height - ANKLE_HEIGHT - lift
  local bend = math.deg(math.acos(math.min(1, math.sqrt(ahead ^ 2 + down ^ 2) / (2 * THIGH))))
  local thigh = -math.deg(math.atan(ahead, down)) - bend
  pose.turns[side .. "_thigh"] = { thigh, 0, 0 }
  pose.turns[side .. "_shin"] = { 2 * bend, 0, 0 }
  pose.turns[side .. "_foot"] = { tilt - thigh - 2 * bend, 0, 0 }
end

---@param pose figure.Pose
---@param side string
---@param swing number Forward.
---@param spread number
---@param elbow number
local function place_arm(pose, side, swing, spread, elbow)
  pose.turns[side .. "_arm"] = { -swing, 0, spread * SIDES[side] }
  pose.turns[side .. "_forearm"] = { -elbow, 0, 0 }
end

--- A walk or a run. `stance` is the share of the cycle that each foot is on the ground.
---@param name string
---@param gait table<string, number>
---@return figure.Clip
local function cycle(name, gait)
  local reach = gait.speed * gait.duration * gait.stance / 2
  local function pose_at(phase)
    local bounce = wave(2 * (phase - gait.stance / 2) + 0.25) -- 1 with a foot under the hips
    local twist = wave(phase + 0.25) * gait.twist
    local pose = { height = gait.height + gait.bounce * bounce, turns = {} }
    pose.turns.chest = { gait.lean, twist, 0 }
    pose.turns.head = { -gait.lean * 0.7, -twist * 0.8, 0 }
    pose.turns.antenna = { -gait.lean * 1.5 + wave(2 * phase) * gait.twist * 1.2, 0, 0 }
    for side, sign in pairs(SIDES) do
      local own = (phase + (1 - sign) / 4) % 1
      if own <= gait.stance then
        place_foot(pose, side, reach * (1 - 2 * own / gait.stance), 0, 0)
      else
        local t = (own - gait.stance) / (1 - gait.stance)
        local arc = math.sin(math.pi * t)
        local ahead = reach * (2 * smooth(t) - 1) - gait.kick * wave(t) * (1.2 - t)
        place_foot(pose, side, ahead, gait.lift * arc * (1.3 - 0.7 * t), gait.tilt * arc * (1 - 1.2 * t))
      end
      local swing = -wave(own + 0.3) * gait.swing
      place_arm(pose, side, swing, 9, gait.elbow + swing * 0.3)
    end
    return pose
  end
  return { name = name, duration = gait.duration, pose = pose_at }
end

---@param phase number
---@return figure.Pose
local function idle(phase)
  local breath = 0.5 - 0.5 * wave(2 * phase + 0.25)
  local pose = { height = HIP_HEIGHT - 0.014 * breath, turns = {} }
  pose.turns.chest = { 2 * breath, 0, 0 }
  pose.turns.head = { -breath, 12 * wave(phase) ^ 3, 2 * wave(phase) }
  pose.turns.antenna = { 0, 0, 8 * wave(2 * phase) }
  for side in pairs(SIDES) do
    place_foot(pose, side, 0, 0, 0)
    place_arm(pose, side, 0, 6 + 3 * breath, 12 + 5 * breath)
  end
  return pose
end

---@param phase number
---@return figure.Pose
local function jump(phase)
  local t = smooth(phase)
  local pose = { height = HIP_HEIGHT, turns = {} }
  pose.turns.chest = { 6 - 10 * t, 10 * t, 0 }
  pose.turns.head = { -8 * t, -8 * t, 0 }
  pose.turns.antenna = { -30 * (1 - t), 0, 0 }
  place_foot(pose, "left", 0.05 + 0.1 * t, 0.08 + 0.22 * t, 25)
  place_foot(pose, "right", -0.12 - 0.1 * t, 0.03 + 0.08 * t, 55)
  place_arm(pose, "left", -20 - 20 * t, 22, 35)
  place_arm(pose, "right", 70 + 65 * t, 25, 45 - 20 * t)
  return pose
end

---@param phase number
---@return figure.Pose
local function fall(phase)
  local pose = { height = HIP_HEIGHT, turns = {} }
  pose.turns.chest = { 5, 0, 0 }
  pose.turns.head = { 10, 0, 0 }
  pose.turns.antenna = { 12 * wave(2 * phase), 0, 0 }
  for side, sign in pairs(SIDES) do
    local flail = wave(phase) * sign
    place_foot(pose, side, 0.1 * flail, 0.1 + 0.04 * wave(phase + 0.25) * sign, 25)
    place_arm(pose, side, -12 * flail, 100 + 10 * wave(2 * phase), 25)
  end
  return pose
end

-- stylua: ignore
---@type figure.Clip[]
return {
  { name = "idle", duration = 4, pose = idle },
  cycle("walk", { speed = 1.4, duration = 0.8, stance = 0.5, height = 0.675, bounce = 0.026, lean = 3, twist = 6,
                  lift = 0.1, kick = 0.03, tilt = 35, swing = 28, elbow = 20 }),
  cycle("run",  { speed = 5, duration = 0.6, stance = 0.2, height = 0.67, bounce = -0.04, lean = 14, twist = 11,
                  lift = 0.3, kick = 0.2, tilt = 110, swing = 52, elbow = 75 }),
  { name = "jump", duration = 0.3, pose = jump },
  { name = "fall", duration = 0.7, pose = fall },
}
