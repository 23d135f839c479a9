-- Hangs the player from a ledge, and shimmies along it. The grip follows the ledge's collider as that moves and
-- turns.
local anchor = require("lib.anchor")
local ledges = require("lib.ledges")

local grip = {}

local GAP = 0.02 -- between the capsule and the wall
local HAND_SPAN, UNEVENNESS = 0.25, 0.3 -- the ledge that a shimmy needs ahead, and how much higher or lower

--- A grip on a ledge. Make a table with a `depth`, and `grip.take` fills in the rest.
---@class gait.Grip
---@field depth number How far the feet hang below the edge.
---@field collider gait.Collider The ledge's collider. The vectors below are in its local space.
---@field edge vec3 The point that the hands hold.
---@field outward vec3 The wall's normal.
---@field stand_off number Extra distance from the wall, from `ledges.stand_off`.
---@field offset vec3 From the hanging position to where the player is now. `grip.settle` reduces it to zero.

---@return vec3
local function feet_at(player, point, normal, depth, stand_off)
  return point + normal * (player.radius + GAP + stand_off) - player.up * depth
end

--- Grabs `ledge`, and stores the grip in `hold`. Returns false if `ledge` is nil, or there is no room to hang.
---@param player gait.Player
---@param hold gait.Grip
---@param ledge gait.Ledge?
---@param from vec3 The current position of the feet.
---@return boolean
function grip.take(player, hold, ledge, from)
  if not ledge then return false end
  local point, normal, collider = ledge.point, ledge.normal, ledge.collider
  local stand_off = ledges.stand_off(player, feet_at(player, point, normal, hold.depth, 0), normal)
  if not stand_off then return false end
  local back = collider.rotation:inverse()
  hold.collider, hold.edge, hold.outward = collider, anchor.to_local(collider, point), back * normal
  hold.stand_off, hold.offset =
    stand_off, back * (from - feet_at(player, point, normal, hold.depth, stand_off))
  return true
end

--- Where the grip is now, in world space.
---@param player gait.Player
---@param hold gait.Grip
---@return vec3 point The point that the hands hold.
---@return vec3 normal The wall's normal, made horizontal.
function grip.edge(player, hold)
  local collider = hold.collider
  return anchor.to_world(collider, hold.edge),
    (collider.rotation * hold.outward):project_on_plane(player.up):normalized()
end

--- Advances toward the hanging position by at most `distance`. It does not move the player.
---@param player gait.Player
---@param hold gait.Grip
---@param distance number
---@return vec3 feet The position to move the player to.
function grip.settle(player, hold, distance)
  -- Round an outer corner, the way is out past it first.
  local behind = hold.offset:dot(hold.outward)
  local via = behind < -GAP and hold.offset - hold.outward * behind or vec3.zero
  hold.offset = hold.offset:move_toward(via, distance)
  local point, normal = grip.edge(player, hold)
  return feet_at(player, point, normal, hold.depth, hold.stand_off) + hold.collider.rotation * hold.offset
end

--- Moves the grip along the ledge, or round a corner. Returns false if it cannot.
---@param player gait.Player
---@param hold gait.Grip
---@param distance number Positive is to the player's right, facing the wall.
---@return boolean
function grip.shift(player, hold, distance)
  local point, normal = grip.edge(player, hold)
  local radius, step, side =
    player.radius, math.abs(distance), player.up:cross(normal) * (distance > 0 and 1 or -1)
  local function feel(from, way)
    return ledges.find(player, from, way, 2 * radius + HAND_SPAN, -UNEVENNESS, UNEVENNESS)
  end
  local feet, chin =
    feet_at(player, point, normal, hold.depth, hold.stand_off), point + normal * (radius + GAP)
  local goes_on = feel(chin + side * (step + HAND_SPAN), -normal)
  if goes_on and grip.take(player, hold, feel(chin + side * step, -normal), feet) then
    if hold.offset:length() < 1.5 * step then hold.offset = vec3.zero end
    return true
  end
  local inner = feel(chin, side)
  if inner or goes_on then return grip.take(player, hold, inner, feet) end
  local beyond = point + side * (step + HAND_SPAN + radius) - normal * (HAND_SPAN + 0.05)
  return grip.take(player, hold, feel(beyond, -side), feet)
end

return grip
