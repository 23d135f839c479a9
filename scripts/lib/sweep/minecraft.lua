-- Minecraft's collision, which moves along one axis at a time. Use it with `lib.sweep`. That game has only
-- axis-aligned faces, so the behaviour on slopes and angled walls is Gait's own.
local sweep = require("lib.sweep")

local minecraft = {}

local GAP = 1e-4 -- the game has none, but seams between triangles need one
local SNEAK_STEP, SWEEPS = 0.05, 3
local WEDGED = 0.002 -- a slip that gets no further down than this is held up
local SQUARE = 1 - 1e-9 -- the least cosine between an axis and a face that is square to it

--- The same as `sweep.begin`, with a gap too small to see.
---@param player gait.Player
---@return gait.Sweep
function minecraft.begin(player)
  return sweep.begin(player, GAP)
end

--- Goes up or down. It slips off a face that is too steep to stand on. Returns what stopped it.
---@param body gait.Sweep
---@param way vec3
---@return gait.CharacterHit?
local function go_upright(body, way)
  local up, start, support = body.up, body.position, nil
  for _ = 1, SWEEPS do
    local hit = sweep.advance(body, way)
    if not hit or hit.below or way:dot(up) > 0 and not support then return hit end
    if hit.normal:dot(up) > 0 then support = hit end
    way = (way * (1 - hit.fraction)):project_on_plane(hit.normal)
  end
  -- Wedged between steep faces, it has to be able to jump out.
  return (start - body.position):dot(up) < WEDGED and support or nil
end

--- Goes along one axis, up any ramp and along any slanting wall. A wall takes its part of the velocity.
---@param body gait.Sweep
---@param way vec3
---@return boolean blocked
local function go_level(body, way)
  local up, blocked = body.up, false
  for _ = 1, way == vec3.zero and 0 or SWEEPS do
    local hit = sweep.advance(body, way)
    if not hit then break end
    local normal = hit.normal
    way = (way * (1 - hit.fraction)):project_on_plane(up)
    if hit.below then
      way = way - up * (way:dot(normal) / up:dot(normal))
    else
      local wall = normal:project_on_plane(up):normalized()
      blocked, way = true, way:project_on_plane(wall)
      body.velocity = body.velocity - wall * math.min(0, body.velocity:dot(wall))
      if way:length() < GAP then break end
    end
  end
  return blocked
end

---@param body gait.Sweep
---@param x vec3
---@param z vec3
---@return boolean blocked
local function go_across(body, x, z)
  local blocked = go_level(body, x)
  return go_level(body, z) or blocked
end

--- How far it can rise, up to a step, and still fit under what is over the whole of its way.
---@param body gait.Sweep
---@param across vec3
---@return number
local function headroom_along(body, across)
  local player, up = body.player, body.up
  local x, _, z = (player.basis:inverse() * across):unpack()
  local lid = vec3(player.radius + math.abs(x) / 2, GAP, player.radius + math.abs(z) / 2)
  local head = body.position + across / 2 + up * (player.height - GAP)
  local filter = { ignore = player, rotation = player.basis, skin = GAP }
  local hit = player.world:box_cast(head, lid, up, player.step, filter)
  return hit and hit.distance or player.step
end

--- Rises by `height`, goes across, and comes back down. Returns what it came down on, and whether it was blocked.
---@param body gait.Sweep
---@param height number
---@param x vec3
---@param z vec3
---@return gait.CharacterHit?, boolean
local function go_over(body, height, x, z)
  local before = body.position
  sweep.advance(body, body.up * height)
  local lift = body.position - before
  local blocked = go_across(body, x, z)
  -- A little further, to meet again the ground that it rose from.
  local tread = sweep.probe(body, -lift - body.up * (GAP / 2))
  body.position = tread and tread.position or body.position - lift
  return tread, blocked
end

--- Moves by `displacement`: vertically, then along X, then along Z. If it is blocked on the ground or while landing,
--- it also tries from one step higher, and keeps whichever gets further. The vertical part sets `ground`, so the tick
--- that walks off an edge still counts as grounded.
---@param body gait.Sweep
---@param displacement vec3
---@return boolean blocked True if it hit a wall.
function minecraft.move(body, displacement)
  local player, up, start = body.player, body.up, body.position
  local right = player.basis * vec3.right
  local rise, across = displacement:dot(up), displacement:project_on_plane(up)
  local x = right * across:dot(right)
  local z, unmoved = across - x, sweep.fork(body)

  local stop = rise ~= 0 and go_upright(body, up * rise) or nil
  if stop then body.velocity = body.velocity:project_on_plane(up) end
  body.ground = rise < 0 and stop or nil
  local blocked = go_across(body, x, z)

  if blocked and (player.grounded or body.ground) then
    local under_a_roof = rise <= 0 and headroom_along(unmoved, across) or player.step
    for _, height in ipairs { player.step, under_a_roof < player.step and under_a_roof or nil } do
      local raised = sweep.fork(unmoved)
      local tread, still_blocked = go_over(raised, height, x, z)
      local lead = sweep.progress(raised, start) - sweep.progress(body, start)
      if lead > GAP * GAP and (not tread or tread.below) then
        raised.velocity = raised.velocity:project_on_plane(up)
        sweep.adopt(body, raised)
        body.ground, blocked = rise < 0 and (tread or body.ground) or nil, still_blocked
      end
    end
  end

  -- Down a ramp, the ground drops away faster than it falls.
  if body.ground and math.min(body.ground.normal:dot(up), player.ground_normal:dot(up)) < SQUARE then
    local ramp = sweep.probe(body, up * -(across:length() * 1.5 + GAP))
    if ramp and ramp.below then
      body.position, body.ground = ramp.position, ramp
    end
  end
  return blocked
end

--- For sneaking: shortens `displacement` so that the body does not walk off a drop of more than one step.
---@param body gait.Sweep
---@param displacement vec3
---@return vec3
function minecraft.keep_to_edges(body, displacement)
  local player, up = body.player, body.up
  local half = vec3(player.radius, player.step / 2, player.radius)
  local under, filter = body.position - up * half.y, { ignore = player, rotation = player.basis }
  local function shortened(x, z)
    while (x ~= vec3.zero or z ~= vec3.zero) and not player.world:check_box(under + x + z, half, filter) do
      x, z = x:move_toward(vec3.zero, SNEAK_STEP), z:move_toward(vec3.zero, SNEAK_STEP)
    end
    return x, z
  end

  local right, across = player.basis * vec3.right, displacement:project_on_plane(up)
  local x = right * across:dot(right)
  local x_alone, z_alone = shortened(x, vec3.zero), shortened(across - x, vec3.zero)
  local kept_x, kept_z = shortened(x_alone, z_alone)
  return displacement - across + kept_x + kept_z
end

return minecraft
