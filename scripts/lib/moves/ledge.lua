-- Catches a ledge while falling and hangs from it, even if the ledge moves. Left and right shimmy along it and round
-- corners. Pressing jump climbs up, and pressing crouch lets go.
local anchor = require("lib.anchor")
local grip = require("lib.grip")
local ledges = require("lib.ledges")
local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")

local FLOOR_GAP = 0.2 -- the least under the feet
local LOWEST_CATCH = 1 -- above the feet
local SETTLE_SPEED = 5 -- m/s, into the hanging place
local SLACK = 0.6 -- held this far from its place by something in the way, the player lets go
local REGRAB_TIME = 0.4
local APPROACH = 1.5 -- about how far a player who pushes toward a ledge goes before the apex

--- A ledge along `way` that is too high above the floor to be simply jumped onto, and that height.
---@return gait.Ledge?, number?
local function find(player, way, params, grab, low, high)
  local feet = player.position
  local ledge = ledges.find(player, feet, way, player.radius + grab, low, high)
  if not ledge then return nil end
  local _, drop = player:probe_down(params.ledge_hang + params.ledge_lowest)
  local height = (ledge.point - feet):dot(player.up) + (drop or math.huge)
  return height >= params.ledge_lowest and ledge or nil, height
end

--- Shimmies if that is wished. Returns where the feet should be.
---@return vec3
local function hang(player, input, dt, params, own)
  local wish = input:wish()
  local push = wish:dot(player.up:cross(own.normal))
  -- Round a corner the same keys no longer point along the wall, but they still mean "go on".
  if math.abs(push) > 0.5 or not (own.wish and wish:dot(own.wish) > 0.5) then
    own.push, own.wish = math.abs(push) > 0.5 and push or 0, wish
  end
  local speed = own.push * params.ledge_shimmy
  if speed == 0 or own.hold.offset == vec3.zero then
    own.rate = speed ~= 0 and grip.shift(player, own.hold, speed * dt) and speed or 0
  end
  own.animation = own.rate ~= 0 and "shimmy" or "hang"
  return grip.settle(player, own.hold, (own.rate ~= 0 and 1.5 * math.abs(own.rate) or SETTLE_SPEED) * dt)
end

---@return number
local function smooth(value, from, to)
  local share = math.max(0, math.min(1, (value - from) / (to - from)))
  return share * share * (3 - 2 * share)
end

--- Where the feet should be on their way up and over.
---@return vec3
local function climb(player, _, dt, params, own)
  own.progress = math.min(1, own.progress + dt / math.max(params.ledge_climb_time, dt))
  local from = anchor.to_world(own.hold.collider, own.from)
  local way = anchor.to_world(own.hold.collider, own.to) - from
  local rise = player.up * way:dot(player.up)
  return from + rise * smooth(own.progress, 0, 0.7) + (way - rise) * smooth(own.progress, 0.55, 1)
end

---@return false
local function let_go(player, dt)
  player.state.ledge_regrab = timer.deadline(REGRAB_TIME, dt)
  return false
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
    local being_cut = rise > 0 and jump and jump.cut and (jump.gravity or 0) > 0 and not input:down("jump")
    if rise > 0 and not being_cut or timer.before(state.ledge_regrab) then return false end
    local wish, reach, grab = input:wish(), params.ledge_reach, params.ledge_grab
    if state.move == "swim" and (wish == vec3.zero or input:down("jump")) then return false end

    -- The lowest catch goes down with a fast fall, so that no ledge slips by between two ticks.
    local low = math.max(player.radius, math.min(LOWEST_CATCH, reach + 1.5 * rise * dt))
    if being_cut then
      reach, grab = reach + rise * rise / (2 * jump.gravity), grab + APPROACH * wish:length()
    end
    if not ledges.is_near(player, grab, low, reach) then return false end
    local ledge, height = find(player, look.way(player, wish), params, grab, low, reach)
    if not ledge and wish == vec3.zero and state.jumping and player.yaw ~= input.yaw then
      ledge, height = find(player, look.heading(player, input.yaw), params, grab, low, reach)
    end
    if not ledge then return false end
    -- A tap of jump in front of a ledge means the ledge, so that jump is not cut short.
    if being_cut then
      jump.cut = nil
      return false
    end

    local hold = { depth = math.min(params.ledge_hang, height - FLOOR_GAP) }
    return grip.take(player, hold, ledge, player.position) and { hold = hold, rate = 0 }
  end,

  tick = function(player, input, dt, params, own)
    local hold, up = own.hold, player.up
    if not (hold.collider.alive and hold.collider.solid) then return false end
    local has_tipped = math.abs((hold.collider.rotation * hold.outward):dot(up)) > 0.7
    if not own.to and (has_tipped or player.grounded or input:pressed("crouch")) then
      return let_go(player, dt)
    end
    local point, normal = grip.edge(player, hold)
    own.normal, own.facing = normal, -normal

    local feet = (own.to and climb or hang)(player, input, dt, params, own)
    local collider, way = hold.collider, feet - player.position
    -- A ledge that was put somewhere else takes no one along.
    if way:length() > 2 + hold.depth + collider.velocity:length() * dt then return false end
    player:move(way)
    motion.set_velocity(player, collider.velocity)
    own.grip = math.max(0, (point - player.position):dot(up))
    if player.position:distance(feet) > SLACK then return let_go(player, dt) or "done" end

    local climbs = not own.to and own.time > 0 and input:pressed("jump")
    local footing = climbs and ledges.find_footing(player, grip.edge(player, hold))
    if footing then
      own.from, own.to = anchor.to_local(collider, player.position), anchor.to_local(collider, footing)
      own.animation, own.progress = "climb", 0
    elseif own.progress == 1 then
      local state = player.state
      player:snap_down(player.step)
      state.stride, state.rise, state.jumping = vec3.zero, 0, false
      return "done"
    end
    return true
  end,
}
