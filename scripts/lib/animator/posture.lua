-- Fits a clip to the world: hands on the ledge, a lean into a turn, feet against the wall. It sets the
-- `offset` and `rotation` of the layers, which fade with them, and leaves the rig's own to you.
local ease = require("lib.ease")

local posture = {}

local LEAN, MOST_LEAN, LEAN_EASE = 0.55, 20, 9 -- degrees for each m/s² of a turn; degrees; per second
local WALL_RUN_TILT, MOST_SWIM_TILT, ROPE_TILT = 26, 65, 50 -- degrees
local HOLD_EASE = 30 -- per second
local HAND_RISE = 0.02 -- of the height: from the edge up to the middle of a hand that is on it

--- The share of a climb that is spent pulling up. After it the hands let go.
posture.PULL = 0.6
local LET_GO = 0.85

--- The roles in which the hands are on a ledge.
posture.HOLDS_LEDGE = { hang = true, shimmy_left = true, shimmy_right = true, climb = true }

local LEANS = { walk = true, run = true, crouch_walk = true, slide = true, dash = true }

--- Follows how hard the character is turning. Call it once a frame.
---@param player gait.Player
---@param state table `rig.state.animator`.
---@param speed number Along the ground.
---@param dt number
function posture.watch_turn(player, state, speed, dt)
  local yaw = player.yaw or 0
  local turned = ease.wrap(yaw - (state.yaw or yaw))
  state.yaw = yaw
  -- A character that is put round at once, as by a teleporter, has made no turn.
  if dt <= 0 or math.abs(turned) > 90 then return end
  state.turning = ease.toward(state.turning or 0, math.rad(turned) / dt * speed, 2 * LEAN_EASE, dt)
  state.lean =
    ease.toward(state.lean or 0, ease.clamp(state.turning * LEAN, -MOST_LEAN, MOST_LEAN), LEAN_EASE, dt)
end

--- Finds the edge in front of the character, and keeps it as `state.edge` in the character's own axes.
---@param player gait.Player
---@param rig gait.Rig
---@param move gait.MoveState
---@param is_climbing boolean
---@param dt number
function posture.find_edge(player, rig, move, is_climbing, dt)
  local state, world, feet, up = rig.state.animator, player.world, player.position, player.up
  local toward, solid = move.normal and -move.normal or player.rotation * vec3.forward, { ignore = player }
  local function top_at(ahead, height)
    local hit = world:raycast(feet + toward * ahead + up * height, -up, height + 0.2, solid)
    return hit and hit.distance > 0 and height - hit.distance or nil
  end

  local grip = move.grip or top_at(player.radius + 0.15, rig.height * 1.3)
  local wall = grip and world:raycast(feet + up * (grip - 0.04), toward, player.radius + 0.9, solid)
  if wall and wall.distance > 0 then
    state.edge_point = feet + toward * wall.distance + up * (top_at(wall.distance + 0.04, grip + 0.3) or grip)
  elseif not (is_climbing and state.edge_point) then
    state.edge_point = feet + toward * player.radius + up * (grip or rig.height * 0.85)
  end
  -- Queries see a moving ledge where the last tick left it, so a hold is smoothed.
  local edge = player.rotation:inverse() * (state.edge_point - feet)
  state.edge = not is_climbing and state.edge and ease.toward(state.edge, edge, HOLD_EASE, dt) or edge
end

--- Where a clip has the point between the hands.
---@param rig gait.Rig
---@param clip gait.Clip
---@param time number
---@return vec3
function posture.hands(rig, clip, time)
  local hands = rig:locate("hand", clip, time) or rig:locate("wrist", clip, time)
  return hands or vec3(0, 0.95 * clip.height, -0.15 * rig.height)
end

---@param rig gait.Rig
---@param layer gait.PlayingLayer
---@return vec3
local function onto_edge(rig, layer)
  local clip = layer.clip
  local held_until = layer.role == "climb" and posture.PULL * clip.duration or math.huge
  local hands = posture.hands(rig, clip, math.min(layer.time, held_until)):with_x(0)
  local held = rig.state.animator.edge + vec3.up * (HAND_RISE * rig.height) - hands
  if layer.role ~= "climb" then return held end

  -- A clip that really climbs ends with its feet in the air, where the character is by then.
  local feet = rig:locate("foot", clip, layer.time) or vec3.zero
  local standing = vec3.down * math.max(0, feet.y - 0.1 * rig.height)
  local share =
    ease.clamp((layer.time / math.max(clip.duration, 1e-3) - posture.PULL) / (LET_GO - posture.PULL), 0, 1)
  return held:lerp(standing, share * share * (3 - 2 * share))
end

---@param layer gait.PlayingLayer
---@param rotation quat
---@param height number
local function turn_about(layer, rotation, height)
  layer.rotation, layer.offset = rotation, vec3.up * height - rotation * (vec3.up * height)
end

--- Sets the posture of the clip that is playing, and keeps the hands of those that are fading on the edge.
---@param player gait.Player
---@param rig gait.Rig
---@param asked string The role that was wanted, which the model may have no clip for.
---@param move gait.MoveState
function posture.apply(player, rig, asked, move)
  local state, layer = rig.state.animator, rig.layers[#rig.layers] --[[@as gait.PlayingLayer]]
  local role, lean = layer.role, state.lean or 0
  layer.offset, layer.rotation = nil, nil
  if state.edge then
    for _, each in
      ipairs(rig.layers --[[@as gait.PlayingLayer[] ]])
    do
      if posture.HOLDS_LEDGE[each.role] then each.offset = onto_edge(rig, each) end
    end
  elseif role == "ladder" or role == "wall_slide" then
    layer.offset = vec3(0, 0, 0.035 * rig.height - player.radius - posture.hands(rig, layer.clip, 0).z)
  elseif asked == "wall_run" and move.normal then
    local away = player.rotation:inverse() * move.normal
    layer.rotation = quat.about(vec3.up:cross(away), WALL_RUN_TILT)
    layer.offset = vec3.up * (0.08 * rig.height) - away * (player.radius - 0.12 * rig.height)
  elseif asked == "grapple" and move.hook then
    local rope = player.rotation:inverse() * (move.hook - player.position)
    local along = rope:flat() ~= vec3.zero and quat.between(vec3.up, rope) or quat.identity
    turn_about(layer, quat.identity:rotate_toward(along, ROPE_TILT), 0.6 * rig.height)
  elseif role == "swim" then
    local velocity = player.rotation:inverse() * player.velocity
    local slope = math.deg(math.atan(velocity.y, velocity:flat():length() + 0.5))
    turn_about(
      layer,
      quat.euler(ease.clamp(slope, -MOST_SWIM_TILT, MOST_SWIM_TILT), 0, lean),
      0.6 * rig.height
    )
  elseif asked == "glide" then
    turn_about(layer, quat.euler(0, 0, 2 * lean), 0.55 * rig.height)
  elseif LEANS[role] and math.abs(lean) > 0.01 then
    -- It turns about the inner foot, which would otherwise sink.
    layer.rotation = quat.euler(0, 0, lean)
    layer.offset = vec3.up * (0.08 * rig.height * math.abs(math.sin(math.rad(lean))))
  end
end

return posture
