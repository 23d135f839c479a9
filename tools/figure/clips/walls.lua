-- Hanging, climbing and sliding down a wall. Each stays in place: lib.animator puts the hands on the wall.
local pose = require("tools.figure.pose")

local smooth, wave = pose.smooth, pose.wave
local GRIP = vec3(0.37, 1.53, 0.25) -- the left hand, on the edge
local SPLAYED = vec3(1, 0, 0.45) -- knees point out, and not into the wall

---@param phase number
---@return figure.Stance
local function hanging(phase)
  local sway = wave(phase)
  local function limbs(lift, swing)
    return {
      foot = vec3(0.12, lift, swing),
      toe = 50,
      knee = vec3(0.3, 0, 1),
      hand = GRIP,
      elbow = vec3(1, -0.3, -0.7),
    }
  end
  return {
    hips = vec3(0.01 * sway, 0.72, -0.01),
    chest = vec3(3, 0, 0),
    head = vec3(-20, 8 * sway ^ 3, 0),
    antenna = vec3(-10, 0, 8 * sway),
    shrug = 0.085,
    left = limbs(0.17, -0.03 + 0.03 * sway),
    right = limbs(0.26, -0.05 - 0.03 * sway),
  }
end

--- To the figure's right. A hand that holds on goes by at an even pace.
---@param phase number
---@return figure.Pose
local function shimmy(phase)
  local stance, sway = hanging(0), wave(phase)
  stance.hips = vec3(0, 0.75 + 0.012 * wave(2 * phase), -0.01)
  stance.chest, stance.head = vec3(3, 0, 4 * sway), vec3(-18, -12, -3 * sway)
  stance.antenna = vec3(-10, 0, -18 * sway)
  for side, sign in pairs(pose.SIDES) do
    local own, limbs = (phase + (1 + sign) / 4) % 1, stance[side]
    local reaching = own < 0.4
    local along = reaching and 1 - 2 * smooth(own / 0.4) or (own - 0.4) / 0.3 - 1
    local lift = reaching and 0.05 * math.sin(math.pi * own / 0.4) or 0
    limbs.hand = GRIP + vec3(0.03 + 0.11 * along * sign, lift, 0)
    limbs.foot = vec3(0.15 + (0.05 + 0.09 * wave(own + 0.1)) * sign, 0.22 + 0.04 * wave(own), -0.04)
  end
  return pose.solve(stance)
end

--- A key of the climb. Places are given from the ledge's edge, as `{ up, ahead }`.
---@param key table
---@return table
local function climb_key(key)
  local function place(out, at)
    return vec3(out, at[1] - key.origin[1], at[2] - key.origin[2])
  end
  local function limbs(foot)
    local hand = place(key.out or GRIP.x, key.hands)
    return {
      foot = place(0.16, foot),
      toe = foot[3],
      knee = key.knee or SPLAYED,
      hand = hand,
      elbow = vec3(1, 0.2, -1),
    }
  end
  local stance = {
    hips = place(0, key.hips),
    chest = vec3(key.lean, 0, 0),
    head = vec3(key.nod, 0, 0),
    antenna = vec3(key.antenna, 0, 0),
    shrug = key.shrug or 0,
    left = limbs(key.left),
    right = limbs(key.right),
  }
  return { key.at, stance }
end

-- stylua: ignore
local CLIMB = {
  { 0, hanging(0) },
  climb_key { at = 0.22, origin = { -1.1, -0.27 }, hips = { -0.42, -0.3 }, lean = 12, nod = -10, antenna = -35,
              hands = { 0, 0 }, out = 0.39, left = { -0.78, -0.25, 30 }, right = { -0.98, -0.26, 50 } },
  climb_key { at = 0.42, origin = { -0.55, -0.27 }, hips = { -0.04, -0.29 }, lean = 48, nod = -25, antenna = -40,
              hands = { 0, 0 }, left = { -0.32, -0.27, 30 }, right = { -0.6, -0.28, 55 } },
  climb_key { at = 0.6, origin = { -0.03, -0.22 }, hips = { 0.26, -0.28 }, lean = 74, nod = -42, antenna = -25,
              hands = { 0, 0 }, out = 0.34, left = { 0.12, -0.06, 15 }, right = { -0.04, -0.42, 65 },
              knee = vec3(0.7, 0.4, 0.7) },
  climb_key { at = 0.78, origin = { -0.03, 0.05 }, hips = { 0.42, -0.02 }, lean = 42, nod = -26, antenna = 10,
              hands = { 0.36, 0.24 }, left = { 0.075, 0.14, 0 }, right = { 0.27, -0.2, 30 }, knee = vec3(0.4, 0.3, 1) },
  climb_key { at = 1, origin = { -0.03, 0.42 }, hips = { 0.66, 0.41 }, lean = 6, nod = -3, antenna = 20,
              hands = { 0.66, 0.48 }, out = 0.33, left = { 0.07, 0.42, 0 }, right = { 0.07, 0.42, 0 }, knee = vec3(0.1, 0.3, 1) },
}

---@param phase number
---@return figure.Pose
local function ladder(phase)
  --- From 1 to -1 while it holds a rung, and how far it is drawn back on its way to the next.
  local function step(own)
    own = own % 1
    if own < 0.5 then return 1 - 4 * own, 0 end
    return 2 * smooth(2 * own - 1) - 1, -wave(own)
  end
  local function limbs(own)
    local hand, hand_back = step(own)
    local foot, foot_back = step(own + 0.5)
    return {
      hand = vec3(0.33, 1.2 + 0.2 * hand, 0.29 - 0.06 * hand_back),
      elbow = vec3(0.7, -1, -0.3),
      foot = vec3(0.14, 0.33 + 0.18 * foot, 0.13 - 0.09 * foot_back),
      knee = vec3(0.75, 0.3, 1),
    }
  end
  local sway = wave(phase + 0.25)
  return pose.solve {
    hips = vec3(-0.02 * sway, 0.72, -0.09),
    chest = vec3(9, 0, 4 * sway),
    head = vec3(-26, 0, -3 * sway),
    antenna = vec3(-15, 0, -14 * sway),
    left = limbs(phase),
    right = limbs(phase + 0.5),
  }
end

---@param phase number
---@return figure.Pose
local function wall_slide(phase)
  local judder = wave(phase)
  return pose.solve {
    hips = vec3(0, 0.68, -0.08),
    chest = vec3(2 + judder, 12, 0),
    head = vec3(-4, 52, 0),
    antenna = vec3(14 * judder, 0, 0),
    left = { hand = vec3(0.4, 0.98, 0.22), foot = vec3(0.2, 0.42, 0.13), toe = -25, knee = SPLAYED },
    right = {
      hand = vec3(0.38, 1.38 + 0.01 * judder, 0.22),
      foot = vec3(0.16, 0.14, 0.1),
      toe = -10,
      knee = SPLAYED,
    },
  }
end

---@type figure.Clip[]
return {
  {
    name = "hang",
    duration = 2.6,
    keys = 12,
    pose = function(phase)
      return pose.solve(hanging(phase))
    end,
  },
  { name = "shimmy", duration = 0.5, keys = 15, pose = shimmy },
  {
    name = "climb",
    duration = 0.55,
    keys = 25,
    pose = function(phase)
      return pose.solve(pose.between(CLIMB, phase))
    end,
  },
  { name = "ladder", duration = 0.6, keys = 16, pose = ladder },
  { name = "wall_slide", duration = 0.2, keys = 4, pose = wall_slide },
}
