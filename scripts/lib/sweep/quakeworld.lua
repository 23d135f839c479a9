-- QuakeWorld's ground check, slide and step. Use it with `lib.sweep`.
local sweep = require("lib.sweep")

local quakeworld = {}

local U = 1 / 32 -- metres in a unit
local GAP, GROUND_REACH, CREEP, SWEEPS = U / 32, U, 0.1 * U, 4
local ALIKE = 0.999 -- the cosine between two facets of one face
local UPRIGHT = 1e-4 -- the most that the normal of a wall points up or down
local ROUNDING = 1e-9 -- a distance, or a speed, that is only the error of the arithmetic

--- The same as `sweep.begin`, with the game's gap.
---@param player gait.Player
---@return gait.Sweep
function quakeworld.begin(player)
  return sweep.begin(player, GAP)
end

--- Only a face that the move would really cross is hit. It then backs off along the move, to leave the gap.
---@param body gait.Sweep
---@param displacement vec3
---@return gait.CharacterHit?
local function probe(body, displacement)
  local hit = body.player:cast(body.position, displacement)
  if not hit then return nil end
  local closing = -displacement:dot(hit.normal)
  local room = hit.fraction * closing - body.gap
  hit.fraction = room > ROUNDING and room / closing or 0
  hit.position = body.position + displacement * hit.fraction
  return hit
end

--- The game asks whether a wall is there at the place where the move would stop. So a wall that the player leans on
--- stops the whole of the move that rises past its top, or falls past its lower edge.
---@param body gait.Sweep
---@param displacement vec3
---@return gait.CharacterHit?
local function probe_leaning(body, displacement)
  local hit = probe(body, displacement)
  if hit or displacement:dot(body.up) == 0 then return hit end
  hit = probe(body, displacement:project_on_plane(body.up))
  return hit and hit.fraction == 0 and math.abs(hit.normal:dot(body.up)) < UPRIGHT and hit or nil
end

--- Looks for ground just under the feet, and drops onto it.
---@param body gait.Sweep
---@param launch_speed number A body that rises faster than this is never on the ground.
function quakeworld.find_ground(body, launch_speed)
  local hit = body.velocity:dot(body.up) <= launch_speed and probe(body, body.up * -GROUND_REACH)
  body.ground = hit and hit.below and hit or nil
  if body.ground then body.position = body.ground.position end
end

---@param speed number
---@return number
local function unless_creeping(speed)
  return math.abs(speed) < CREEP and 0 or speed
end

---@param velocity vec3
---@param normal vec3
---@return vec3
local function clip(velocity, normal)
  local x, y, z = velocity:project_on_plane(normal):unpack()
  return vec3(unless_creeping(x), unless_creeping(y), unless_creeping(z))
end

--- The part of `wanted` along one face that enters none of the others, or else along the crease of two.
---@param wanted vec3
---@param faces vec3[]
---@return vec3
local function along_faces(wanted, faces)
  local along
  for i, face in ipairs(faces) do
    along = clip(wanted, face)
    local is_clear = true
    for j, other in ipairs(faces) do
      if j ~= i and along:dot(other) < -ROUNDING then is_clear = false end
    end
    if is_clear then return along end
  end
  if #faces ~= 2 then return vec3.zero end
  -- Not of unit length, so a crease that is not square takes some of the speed.
  local crease = faces[1]:cross(faces[2])
  return crease * crease:dot(along)
end

--- Moves for `dt` at its velocity, and slides along what it hits.
---@param body gait.Sweep
---@param dt number
---@return boolean hit
function quakeworld.slide(body, dt)
  local wanted, faces = body.velocity, nil
  for _ = 1, SWEEPS do
    local hit = sweep.advance(body, body.velocity * dt, probe_leaning)
    if not hit then break end
    dt = dt * (1 - hit.fraction)
    if hit.fraction > 0 or not faces then faces = {} end
    -- The one rule that is ours. The game counts every facet of an uneven floor, and a third face stops it dead.
    faces[sweep.find_alike(hit.normal, faces, ALIKE) or #faces + 1] = hit.normal
    body.velocity = along_faces(wanted, faces)
    -- Turning back would shake it to and fro in a sloping corner.
    if body.velocity:dot(wanted) <= 0 then
      body.velocity = vec3.zero
      break
    end
  end
  return faces ~= nil
end

--- Slides along the ground. If it is blocked, it also tries from one step higher, and keeps whichever gets further.
--- Either way, it keeps any upward speed that a ramp gave.
---@param body gait.Sweep
---@param dt number
function quakeworld.walk(body, dt)
  local up, start = body.up, body.position
  local velocity = body.velocity:project_on_plane(up)
  body.velocity = velocity
  if velocity == vec3.zero or not quakeworld.slide(body, dt) then return end

  local raised, step = sweep.fork(body), up * body.player.step
  raised.position, raised.velocity, raised.hits = start, velocity, {}
  sweep.advance(raised, step, probe)
  quakeworld.slide(raised, dt)
  local tread = sweep.advance(raised, -step, probe)
  local lead = sweep.progress(raised, start) - sweep.progress(body, start)
  if tread and tread.below and lead > -ROUNDING * GAP then
    raised.velocity = raised.velocity:project_on_plane(up) + up * body.velocity:dot(up)
    sweep.adopt(body, raised)
  end
end

--- Moves through water. It raises the body by a step, moves it and lowers it again, which climbs any slope without
--- losing speed. Where there is no room for that, it slides.
---@param body gait.Sweep
---@param dt number
function quakeworld.swim(body, dt)
  local raised, step = sweep.fork(body), body.up * (body.player.step + U)
  if sweep.advance(raised, step, probe) or sweep.advance(raised, body.velocity * dt, probe) then
    quakeworld.slide(body, dt)
  else
    sweep.advance(raised, -step, probe)
    sweep.adopt(body, raised)
  end
end

return quakeworld
