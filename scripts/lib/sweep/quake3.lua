-- Quake III's ground check, slide and step. Use it with `lib.sweep`.
local sweep = require("lib.sweep")

local quake3 = {}

local U = 1 / 32 -- metres in a unit
local GAP, GROUND_REACH, SWEEPS, MOST_FACES = U / 8, U / 4, 4, 5
local OVERSHOOT, NUDGE = 1.001, U
local ALIKE, IDENTICAL = 0.99, 1 - 1e-9 -- cosines between two faces
local LEAVING, CLEARING = 10 * U, 0.1 * U -- speeds out of a face: to leave the ground, and to need no clipping

--- A body with Quake III's extra fields.
---@class gait.Quake3Sweep : gait.Sweep
---@field floor vec3? The normal of what is just under the feet, even if that is too steep to be ground.
---@field keeps_velocity boolean? While true, a hit deflects the move but does not change `velocity`.

--- The same as `sweep.begin`, with the game's gap.
---@param player gait.Player
---@return gait.Quake3Sweep
function quake3.begin(player)
  return sweep.begin(player, GAP) --[[@as gait.Quake3Sweep]]
end

--- Projects a vector onto a surface, and tilts it slightly away from the surface (overclip).
---@param vector vec3
---@param normal vec3
---@return vec3
function quake3.clip(vector, normal)
  local out = vector:dot(normal)
  return vector - normal * (out < 0 and out * OVERSHOOT or out / OVERSHOOT)
end
local clip = quake3.clip

--- Looks just under the feet, without moving, and sets `floor` and `ground`.
---@param body gait.Quake3Sweep
function quake3.find_ground(body)
  local hit, velocity = sweep.probe(body, body.up * -GROUND_REACH), body.velocity
  if hit and velocity:dot(body.up) > 0 and velocity:dot(hit.normal) > LEAVING then hit = nil end
  body.floor, body.ground = hit and hit.normal, hit and hit.below and hit or nil
end

--- The first face that a velocity does not clear, from `first` on, leaving out two.
---@param velocity vec3
---@param faces vec3[]
---@param first integer
---@param except integer?
---@param or_except integer?
---@return integer?
local function find_entered(velocity, faces, first, except, or_except)
  for i = first, #faces do
    if i ~= except and i ~= or_except and velocity:dot(faces[i]) < CLEARING then return i end
  end
end

--- Turns the velocity along the faces, and the one for the end of the tick with it. Three faces stop it: nil.
---@param velocity vec3
---@param final vec3
---@param faces vec3[]
---@return vec3?, vec3?
local function along_faces(velocity, final, faces)
  local first = find_entered(velocity, faces, 1)
  if not first then return velocity, final end
  local face = faces[first]
  local turned, turned_final = clip(velocity, face), clip(final, face)

  local second = find_entered(turned, faces, 1, first)
  while second do
    turned, turned_final = clip(turned, faces[second]), clip(turned_final, faces[second])
    if turned:dot(face) < 0 then
      local crease = face:cross(faces[second]):normalized()
      turned, turned_final = crease * crease:dot(velocity), crease * crease:dot(final)
      if find_entered(turned, faces, 1, first, second) then return nil end
    end
    second = find_entered(turned, faces, second + 1, first)
  end
  return turned, turned_final
end

--- The game takes a face within 8° of one that it has met for the same, and only nudges the velocity off it. Where
--- a wall or a steep slope bends by so little, that may not be enough, and its player hangs on the seam. This is
--- the one rule that is ours: there, the new face takes the place of the old.
---@param velocity vec3
---@param hit gait.CharacterHit
---@param alike vec3
---@return boolean
local function would_hang(velocity, hit, alike)
  return not hit.below
    and hit.normal:dot(alike) < IDENTICAL
    and velocity:dot(hit.normal) < (1 - SWEEPS) * NUDGE
end

--- Moves for `dt`, and slides along what it hits. In the air it also applies gravity, and moves at the mean of the
--- old and new velocities.
---@param body gait.Quake3Sweep
---@param dt number
---@param gravity number? Nil on the ground.
---@return boolean hit
function quake3.slide(body, dt, gravity)
  local floor, final = body.floor, body.velocity
  if gravity then
    final = final - body.up * (gravity * dt)
    body.velocity = (body.velocity + final) / 2
    if floor then body.velocity = clip(body.velocity, floor) end
  end

  local unhindered, faces = final, nil
  for _ = 1, SWEEPS do
    local hit = sweep.advance(body, body.velocity * dt)
    if not hit then break end
    dt = dt * (1 - hit.fraction)
    -- The way that it was going counts as a face, so that nothing turns it back.
    faces = faces or floor and { floor, body.velocity:normalized() } or { body.velocity:normalized() }
    local alike = sweep.find_alike(hit.normal, faces, ALIKE)
    if #faces < MOST_FACES and alike and not would_hang(body.velocity, hit, faces[alike]) then
      body.velocity = body.velocity + hit.normal * NUDGE
    else
      local is_full = #faces >= MOST_FACES
      faces[alike or #faces + 1] = hit.normal
      local velocity, turned_final = along_faces(body.velocity, final, faces)
      if is_full or not (velocity and turned_final) then
        body.velocity = vec3.zero
        return true
      end
      body.velocity, final = velocity, turned_final
    end
  end
  body.velocity = body.keeps_velocity and unhindered or gravity and final or body.velocity
  return faces ~= nil
end

--- Slides, and climbs steps: if the slide hits anything, it is repeated from one step higher and then lowered. This
--- works in the air too, unless the body is rising with no ground within a step below it.
---@param body gait.Quake3Sweep
---@param dt number
---@param gravity number? Nil on the ground.
function quake3.step_slide(body, dt, gravity)
  local player, up, start, velocity = body.player, body.up, body.position, body.velocity
  if not quake3.slide(body, dt, gravity) then return end
  if body.velocity:dot(up) > 0 then
    local under = player:cast(start, up * -player.step, body.gap)
    if not (under and under.below) then return end
  end

  local headroom = player:cast(start, up * player.step, body.gap)
  local lift = up * (player.step * (headroom and headroom.fraction or 1))
  body.position, body.velocity, body.hits = start + lift, velocity, {}
  quake3.slide(body, dt, gravity)
  local tread = sweep.advance(body, -lift)
  if tread then body.velocity = clip(body.velocity, tread.normal) end
end

return quake3
