-- Turns a stance, which says where the hips, hands and feet are, into the rotations of the joints.
-- Places are in the model's space: X is to the figure's left, Y up and Z ahead.
local body = require("tools.figure.body")

local pose = {}

pose.SIDES = { left = 1, right = -1 }

--- All but `left` may be left out. Angles are degrees: forward about X, then about Y and about Z.
---@class figure.Stance
---@field hips vec3?
---@field pelvis vec3? Angles.
---@field chest vec3? Angles.
---@field head vec3? Angles.
---@field antenna vec3? Angles.
---@field left figure.Limbs
---@field right figure.Limbs? With none, it mirrors the left. Its X also counts outward.
---@field shrug number? Raises the shoulders.
---@field wings vec3? Opens the wings, and gives the left one's angles.

---@class figure.Limbs
---@field foot vec3 The ankle.
---@field toe number? Degrees down.
---@field knee vec3? The way that the knee points. Default: ahead.
---@field hand vec3? Where the hand reaches for.
---@field elbow vec3? The way that the elbow then points. Default: out and back.
---@field arm vec3? With no `hand`: degrees of swing forward, spread, and bend at the elbow.

--- Each joint's place, rotation and size relative to its parent, where it is not at rest.
---@class figure.Pose
---@field places table<string, vec3>
---@field turns table<string, quat>
---@field sizes table<string, vec3>

---@class figure.Clip
---@field name string
---@field duration number
---@field keys integer
---@field pose fun(phase: number): figure.Pose

local WING_SIZE = 8

local joints = {}
for _, joint in ipairs(body.joints) do
  joints[joint.name] = { parent = joint.parent, at = vec3(table.unpack(joint.at)) }
end

---@param phase number
---@return number
function pose.wave(phase)
  return math.sin(2 * math.pi * phase)
end

---@param t number
---@return number
function pose.smooth(t)
  t = math.max(0, math.min(t, 1))
  return t * t * (3 - 2 * t)
end

---@param angles vec3?
---@return quat
local function turn(angles)
  return angles and quat.euler(angles:unpack()) or quat.identity
end

---@param name string
---@return vec3
local function rest_place(name)
  local joint = joints[name]
  return joint.at - (joint.parent and joints[joint.parent].at or vec3.zero)
end

--- Where a joint is in the model's space.
---@param solved figure.Pose
---@param name string?
---@return vec3, quat
local function locate(solved, name)
  if not name then return vec3.zero, quat.identity end
  local origin, rotation = locate(solved, joints[name].parent)
  return origin + rotation * (solved.places[name] or rest_place(name)),
    rotation * (solved.turns[name] or quat.identity)
end

--- Bends the two joints above `tip` so that it reaches `target`, with the middle one toward `pole`.
---@param solved figure.Pose
---@param tip string
---@param target vec3
---@param pole vec3
---@param sign number 1 for a knee, which points ahead at rest, and -1 for an elbow.
local function reach(solved, tip, target, pole, sign)
  local middle = joints[tip].parent
  local root = joints[middle].parent
  local upper, lower = rest_place(middle):length(), rest_place(tip):length()
  local way = target - locate(solved, root)
  local span = math.min(way:length(), upper + lower)
  local function angle(a, b, opposite)
    return math.acos(math.max(-1, math.min((a * a + b * b - opposite * opposite) / (2 * a * b), 1)))
  end

  way = way:normalized()
  local out, swing = pole:project_on_plane(way):normalized(), angle(upper, span, lower)
  local aimed = quat.between(vec3.down, way * math.cos(swing) + out * math.sin(swing))
  local hinge = aimed:inverse() * (out:cross(way) * sign)
  local twist = quat.about(vec3.up, math.deg(math.atan(-hinge.z, hinge.x)))
  solved.turns[root] = select(2, locate(solved, joints[root].parent)):inverse() * aimed * twist
  solved.turns[middle] = quat.euler(sign * (180 - math.deg(angle(upper, lower, span))), 0, 0)
end

---@param solved figure.Pose
---@param side string
---@param limbs figure.Limbs
local function place_limbs(solved, side, limbs)
  local sign = pose.SIDES[side]
  local function sided(place)
    return place:with_x(place.x * sign)
  end
  reach(solved, side .. "_foot", sided(limbs.foot), sided(limbs.knee or vec3(0, 0.3, 1)), 1)
  local _, shin = locate(solved, side .. "_shin")
  solved.turns[side .. "_foot"] = shin:inverse() * quat.euler(limbs.toe or 0, 0, 0)
  if limbs.hand then
    reach(solved, side .. "_hand", sided(limbs.hand), sided(limbs.elbow or vec3(1, -0.3, -0.7)), -1)
  else
    solved.turns[side .. "_arm"] = quat.euler(-limbs.arm.x, 0, limbs.arm.y * sign)
    solved.turns[side .. "_forearm"] = quat.euler(-limbs.arm.z, 0, 0)
  end
end

---@param stance figure.Stance
---@return figure.Pose
function pose.solve(stance)
  local solved =
    { places = { hips = stance.hips }, turns = { hips = stance.pelvis and turn(stance.pelvis) }, sizes = {} }
  for _, name in ipairs { "chest", "head", "antenna" } do
    solved.turns[name] = stance[name] and turn(stance[name])
  end
  for side, sign in pairs(pose.SIDES) do
    solved.places[side .. "_arm"] = stance.shrug and rest_place(side .. "_arm") + vec3.up * stance.shrug
    place_limbs(solved, side, stance[side] or stance.left)
    local wings = stance.wings
    if wings then
      solved.turns[side .. "_wing"] = quat.euler(wings.x, wings.y * sign, wings.z * sign)
      solved.sizes[side .. "_wing"] = vec3.one * WING_SIZE
    end
  end
  return solved
end

--- Turns the whole figure forward about a point, and then moves it.
---@param solved figure.Pose
---@param degrees number
---@param about vec3
---@param shift vec3?
---@return figure.Pose
function pose.tip(solved, degrees, about, shift)
  local hips, rotation = locate(solved, "hips")
  local tipped = quat.euler(degrees, 0, 0)
  solved.places.hips, solved.turns.hips =
    about + tipped * (hips - about) + (shift or vec3.zero), tipped * rotation
  return solved
end

--- Raises or lowers the figure until it just touches the floor.
---@param solved figure.Pose
---@return figure.Pose
function pose.rest_on_floor(solved)
  local lowest, owner, origin, rotation = math.huge, nil, vec3.zero, quat.identity
  for i, number in ipairs(body.owners) do
    local name = body.joints[number + 1].name
    if name ~= owner then
      owner, origin, rotation = name, locate(solved, name)
    end
    local rest = vec3(table.unpack(body.positions, 3 * i - 2, 3 * i))
    if name ~= "antenna" then lowest = math.min(lowest, (origin + rotation * (rest - joints[name].at)).y) end
  end
  solved.places.hips = locate(solved, "hips") - vec3.up * lowest
  return solved
end

--- A weighted sum of stances that have the same fields.
---@param values any[]
---@param weights number[]
---@return any
local function mix(values, weights)
  if type(values[1]) ~= "table" then
    local sum = values[1] * 0
    for i, value in ipairs(values) do
      sum = sum + value * weights[i]
    end
    return sum
  end
  local mixed = {}
  for field in pairs(values[1]) do
    local parts = {}
    for i, value in ipairs(values) do
      parts[i] = assert(value[field], "a key lacks " .. field)
    end
    mixed[field] = mix(parts, weights)
  end
  return mixed
end

--- The stance at `phase` on a smooth path through some keys, each `{ phase, stance }`.
---@param keys table[]
---@param phase number
---@return figure.Stance
function pose.between(keys, phase)
  local i = 1
  while i < #keys - 1 and keys[i + 1][1] <= phase do
    i = i + 1
  end
  local before, from, to, after = keys[math.max(i - 1, 1)], keys[i], keys[i + 1], keys[math.min(i + 2, #keys)]
  local span = to[1] - from[1]
  local t = math.max(0, math.min((phase - from[1]) / span, 1))
  -- A cubic whose slope at each key is that of the line between its neighbours.
  local leaving = t * (1 - t) ^ 2 * span / (to[1] - before[1])
  local arriving = t * t * (t - 1) * span / (after[1] - from[1])
  local share = pose.smooth(t)
  return mix(
    { before[2], from[2], to[2], after[2] },
    { -leaving, 1 - share - arriving, share + leaving, arriving }
  )
end

return pose
