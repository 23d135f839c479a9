-- Catches a ledge on the way down and hangs from it, also while it moves and turns. Sideways shimmies, round
-- corners too. A fresh press of jump climbs, and one of crouch lets go.
local anchor = require("lib.anchor")
local ledges = require("lib.ledges")
local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")

local GAP, FLOOR_GAP = 0.02, 0.2 -- between the capsule and the wall, and the floor
local LOWEST_CATCH = 1 -- above the feet
local HAND_SPAN, UNEVENNESS = 0.25, 0.3 -- the ledge that a shimmy needs ahead, and how much higher or lower
local SETTLE_SPEED = 5 -- m/s, into the hanging place
local SLACK = 0.6 -- held this far from its place by something in the way, the player lets go
local REGRAB_TIME = 0.4

--- Where the feet are when hanging from an edge.
---@return vec3
local function feet_at(player, point, normal, depth, stand_off)
  return point + normal * (player.radius + GAP + stand_off) - player.up * depth
end

--- Takes hold of a ledge from the feet at `from`, if there is room below it. All is kept relative to its collider.
---@param ledge gait.Ledge?
---@return boolean
local function hold(player, own, ledge, from)
  if not ledge then return false end
  local point, normal, collider = ledge.point, ledge.normal, ledge.collider
  local stand_off = ledges.stand_off(player, feet_at(player, point, normal, own.depth, 0), normal)
  if not stand_off then return false end
  local back = collider.rotation:inverse()
  own.collider, own.edge, own.outward = collider, anchor.to_local(collider, point), back * normal
  own.stand_off, own.offset = stand_off, back * (from - feet_at(player, point, normal, own.depth, stand_off))
  return true
end

--- A ledge along `way` that is too high above the floor to be simply jumped onto, and that height.
---@return gait.Ledge?, number?
local function find(player, way, params, low, high)
  local feet = player.position
  local ledge = ledges.find(player, feet, way, player.radius + params.ledge_grab, low, high)
  if not ledge then return nil end
  local _, drop = player:probe_down(params.ledge_hang + params.ledge_lowest)
  local height = (ledge.point - feet):dot(player.up) + (drop or math.huge)
  return height >= params.ledge_lowest and ledge or nil, height
end

--- Moves the hold one step to the side, or else round the corner that is there. False if it cannot.
---@return boolean
local function step_aside(player, own, point, side, step)
  local normal, radius = own.normal, player.radius
  local function feel(from, way)
    return ledges.find(player, from, way, 2 * radius + HAND_SPAN, -UNEVENNESS, UNEVENNESS)
  end
  local feet, chin = feet_at(player, point, normal, own.depth, own.stand_off), point + normal * (radius + GAP)
  local goes_on = feel(chin + side * (step + HAND_SPAN), -normal)
  if goes_on and hold(player, own, feel(chin + side * step, -normal), feet) then
    if own.offset:length() < 1.5 * step then own.offset = vec3.zero end
    return true
  end
  local inner = feel(chin, side)
  if inner or goes_on then return hold(player, own, inner, feet) end
  local beyond = point + side * (step + HAND_SPAN + radius) - normal * (HAND_SPAN + 0.05)
  return hold(player, own, feel(beyond, -side), feet)
end

local function shimmy(player, input, dt, params, own, point)
  local wish, right = input:wish(), player.up:cross(own.normal)
  local push = wish:dot(right)
  -- Round a corner the same keys no longer point along the wall, but they still mean "go on".
  if math.abs(push) > 0.5 or not (own.wish and wish:dot(own.wish) > 0.5) then
    own.push, own.wish = math.abs(push) > 0.5 and push or nil, wish
  end
  local settled = own.offset == vec3.zero
  if not own.push then own.rate = 0 end
  if not (own.push and settled) then return end

  local speed, side = math.abs(own.push) * params.ledge_shimmy, own.push > 0 and right or -right
  own.rate = step_aside(player, own, point, side, speed * dt) and own.push * params.ledge_shimmy or 0
  if own.rate ~= 0 then own.settle = 1.5 * speed end
end

---@return number
local function smooth(value, from, to)
  local share = math.max(0, math.min(1, (value - from) / (to - from)))
  return share * share * (3 - 2 * share)
end

--- Where the feet are on their way up and over.
---@return vec3
local function climb(player, dt, params, own)
  own.progress = math.min(1, own.progress + dt / math.max(params.ledge_climb_time, dt))
  local from = anchor.to_world(own.collider, own.from)
  local way = anchor.to_world(own.collider, own.to) - from
  local rise = player.up * way:dot(player.up)
  return from + rise * smooth(own.progress, 0, 0.7) + (way - rise) * smooth(own.progress, 0.55, 1)
end

--- Where the feet are while hanging.
---@return vec3
local function hang(player, input, dt, params, own, point)
  shimmy(player, input, dt, params, own, point)
  -- Round an outer corner, the way is out past it first.
  local behind = own.offset:dot(own.outward)
  local via = behind < -GAP and own.offset - own.outward * behind or vec3.zero
  own.offset = own.offset:move_toward(via, own.settle * dt)
  own.animation = own.rate ~= 0 and "shimmy" or "hang"

  local collider = own.collider
  local normal = (collider.rotation * own.outward):project_on_plane(player.up):normalized()
  return feet_at(player, anchor.to_world(collider, own.edge), normal, own.depth, own.stand_off)
    + collider.rotation * own.offset
end

---@type gait.Move
return {
  name = "ledge",
  animation = "hang",
  starts_in = "air",
  priority = 82,
  footing = true,
  -- stylua: ignore
  params = {
    "Ledge",
    { "ledge_reach",      2,    min = 1.1,  max = 4, unit = "m",   tip = "The highest edge caught, above the feet." },
    { "ledge_grab",       0.55, min = 0.05, max = 2, unit = "m",   tip = "How far from the wall they catch it." },
    { "ledge_lowest",     1.4,  min = 0.5,  max = 4, unit = "m",   tip = "A ledge nearer than this to the floor is not caught." },
    { "ledge_hang",       1.5,  min = 0.5,  max = 3, unit = "m",   tip = "From the edge down to the feet." },
    { "ledge_shimmy",     2.2,  min = 0,    max = 8, unit = "m/s", tip = "Pace along the ledge." },
    { "ledge_climb_time", 0.5,  min = 0.05, max = 3, unit = "s",   tip = "From hanging to standing." },
  },

  can_start = function(player, input, dt, params)
    local state = player.state
    local rise, jump = state.rise, state.move_state
    local being_cut = rise > 0 and jump and jump.cut and not input:down("jump")
    if rise > 0 and not being_cut or timer.before(state.ledge_regrab) then return false end
    local wish, reach = input:wish(), params.ledge_reach
    if state.move == "swim" and (wish == vec3.zero or input:down("jump")) then return false end

    -- The lowest catch goes down with a fast fall, so that no ledge slips by between two ticks.
    local low = math.max(player.radius, math.min(LOWEST_CATCH, reach + 1.5 * rise * dt))
    if being_cut then reach = reach + rise * rise / (2 * jump.gravity) end
    local ledge, height = find(player, look.way(player, wish), params, low, reach)
    if not ledge and wish == vec3.zero and state.jumping and player.yaw ~= input.yaw then
      ledge, height = find(player, look.heading(player, input.yaw), params, low, reach)
    end
    if not ledge then return false end
    -- A tap of jump in front of a ledge means the ledge, so that jump is not cut short.
    if being_cut then
      jump.cut = nil
      return false
    end

    local own = { depth = math.min(params.ledge_hang, height - FLOOR_GAP), settle = SETTLE_SPEED, rate = 0 }
    return hold(player, own, ledge, player.position) and own
  end,

  tick = function(player, input, dt, params, own)
    if not own.collider.alive or not own.collider.solid then return false end
    local state, up, point = player.state, player.up, anchor.to_world(own.collider, own.edge)
    local outward = own.collider.rotation * own.outward
    own.normal = outward:project_on_plane(up):normalized()
    own.facing = -own.normal
    local has_tipped = math.abs(outward:dot(up)) > 0.7
    if not own.to and (has_tipped or player.grounded or input:pressed("crouch")) then return false end

    local feet = own.to and climb(player, dt, params, own) or hang(player, input, dt, params, own, point)
    local way = feet - player.position
    -- A ledge that was put somewhere else takes no one along.
    if
      way:length() > 2 + own.collider.velocity:length() * dt + 2 * own.depth * dt / params.ledge_climb_time
    then
      return false
    end
    player:move(way)
    motion.set_velocity(player, own.collider.velocity)
    own.grip = math.max(0, (point - player.position):dot(up))
    if player.position:distance(feet) > SLACK then return "done" end

    local climbs = not own.to and own.time > 0 and input:pressed("jump")
    local footing = climbs
      and ledges.find_footing(player, anchor.to_world(own.collider, own.edge), own.normal)
    if footing then
      own.from, own.to =
        anchor.to_local(own.collider, player.position), anchor.to_local(own.collider, footing)
      own.animation, own.progress = "climb", 0
    elseif own.progress == 1 then
      player:snap_down(player.step)
      state.stride, state.rise, state.jumping = vec3.zero, 0, false
      return "done"
    end
    return true
  end,

  stop = function(player)
    player.state.ledge_regrab = gait.time() + REGRAB_TIME
  end,
}
