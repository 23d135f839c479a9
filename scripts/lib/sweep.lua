-- Helps a style to do its own collide and slide. The style moves a `body` table through the world, tries as many
-- paths as it likes, and then commits the player to one. The velocity is read from and written to the same fields of
-- `player.state` that `lib.motion` uses.
local footsteps = require("lib.footsteps")
local motion = require("lib.motion")
local overhead = require("lib.overhead")

local sweep = {}

--- The state of one tick's move so far. Changing it does not move the player.
---@class gait.Sweep
---@field player gait.Player The player that it is for.
---@field up vec3 The player's up direction.
---@field gap number The distance that it keeps from surfaces.
---@field position vec3 The position of the feet.
---@field velocity vec3 The velocity that `sweep.finish` will store.
---@field ground gait.CharacterHit? What it stands on.
---@field hits gait.SweepHit[] What it has run into, in order.

---@class gait.SweepHit : gait.CharacterHit
---@field velocity vec3? The body's velocity at the moment of the hit.

--- Pushes the player out of any overlap, and returns a body at the player's position.
---@param player gait.Player
---@param gap number The distance to keep from surfaces.
---@return gait.Sweep
function sweep.begin(player, gap)
  player:make_room(gap)
  return {
    player = player,
    up = player.up,
    gap = gap,
    position = player.position,
    velocity = motion.velocity(player),
    ground = nil,
    hits = {},
  }
end

--- Copies a body, so that you can try another path.
---@param body gait.Sweep
---@return gait.Sweep
function sweep.fork(body)
  return {
    player = body.player,
    up = body.up,
    gap = body.gap,
    position = body.position,
    velocity = body.velocity,
    ground = body.ground,
    hits = table.move(body.hits, 1, #body.hits, 1, {}),
  }
end

--- Gives `body` the position, velocity and hits of `other`, a copy whose path was better.
---@param body gait.Sweep
---@param other gait.Sweep
function sweep.adopt(body, other)
  body.position, body.velocity, body.hits = other.position, other.velocity, other.hits
end

--- Returns what the body would hit along `displacement`, without moving it.
---@param body gait.Sweep
---@param displacement vec3
---@return gait.CharacterHit?
function sweep.probe(body, displacement)
  return body.player:cast(body.position, displacement, body.gap)
end

--- Moves the body in a straight line until it hits something. Returns that hit, or nil.
---@param body gait.Sweep
---@param displacement vec3
---@param probe (fun(body: gait.Sweep, displacement: vec3): gait.CharacterHit?)? A function to use instead of `sweep.probe`.
---@return gait.CharacterHit?
function sweep.advance(body, displacement, probe)
  local hit = (probe or sweep.probe)(body, displacement) --[[@as gait.SweepHit?]]
  body.position = hit and hit.position or body.position + displacement
  if hit then
    hit.velocity = body.velocity
    body.hits[#body.hits + 1] = hit
  end
  return hit
end

--- The squared horizontal distance from `start` to the body.
---@param body gait.Sweep
---@param start vec3
---@return number
function sweep.progress(body, start)
  return (body.position - start):project_on_plane(body.up):length_squared()
end

--- The index of the first normal in `faces` that is nearly equal to `normal`, or nil.
---@param normal vec3
---@param faces vec3[]
---@param cosine number Two normals match if their dot product is above this.
---@return integer?
function sweep.find_alike(normal, faces, cosine)
  for i, face in ipairs(faces) do
    if normal:dot(face) > cosine then return i end
  end
end

--- A loose body blocks the player whatever it weighs, so it has to be knocked out of the way.
---@param body gait.Sweep
---@param hit gait.SweepHit
---@param mass number
---@param dt number
local function knock(body, hit, mass, dt)
  local other, up = hit.collider, body.up
  local rise = hit.velocity:dot(up)
  if hit.normal:dot(up) < -0.5 and rise > 0 then
    local left = overhead.knock(body.player, rise, dt)
    if left > 0 then body.velocity = body.velocity:project_on_plane(up) + up * left end
    return
  end
  local way = -hit.normal:project_on_plane(up):normalized()
  local closing = (hit.velocity - other.velocity):dot(way)
  if closing > 0 then other:impulse(way * (closing * mass * other.mass / (mass + other.mass))) end
end

--- Gives the player the body's position, ground and velocity, and plays the footsteps.
---@param body gait.Sweep
---@param dt number
---@param mass number? The player's mass in kilograms, for pushing rigid bodies. Default 0, which pushes none.
function sweep.finish(body, dt, mass)
  local player, hits = body.player, body.hits
  local state, was_grounded = player.state, player.grounded
  player:commit(body.position, body.ground, hits)

  local knocked
  for i = 1, #hits do
    local hit = hits[i]
    if not hit.below and hit.collider ~= knocked and hit.collider.mass then
      knock(body, hit, mass or 0, dt)
      knocked = hit.collider
    end
  end

  local fall_speed = was_grounded and 0 or -state.rise
  motion.set_velocity(player, body.velocity)
  if body.ground then
    state.jumping = false
    footsteps.touch(player, state, fall_speed, dt)
  end
end

return sweep
