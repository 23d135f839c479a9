-- Adds lift to a jump up a slope. A character keeps its full speed uphill, so steep ground can rise as fast as the
-- jump and cut it short. The lift lasts only while the ground ahead keeps rising, so a crest does not launch the
-- player. `lib.motion` already uses this.
local uphill = {}

-- Ground that climbs at this share of the take-off speed leaves a jump half of its height.
local SHARE = 1 - math.sqrt(0.5)
local FORESIGHT = 0.2 -- seconds of travel over which the climb is averaged, so that stairs are a slope
local PAUSE, TRIES = 0.08, 2 -- where it finds no climb, it looks again that much later, and then gives up

--- Call this when a jump takes off at `speed`. It sets `state.uphill`.
---@param state table
---@param speed number
function uphill.start(state, speed)
  local height = state.uphill and state.uphill.height or 0
  state.uphill = speed > 0 and { speed = speed, height = height, tries = TRIES, wait = 0 } or nil
end

--- The upward speed to add in this tick. Call it once a tick while `state.uphill` is set, and set that to nil when
--- the jump ends.
---@param player gait.Player
---@param dt number
---@return number
function uphill.lift(player, dt)
  local state = player.state
  local jump = state.uphill
  local height = jump.height
  jump.height, jump.wait = height + jump.speed * dt, jump.wait - dt
  if jump.wait > 0 then return 0 end

  -- What a platform gave is no travel over the ground, which goes along too.
  local velocity = player.velocity
  if state.carried and height > 0 then velocity = velocity - state.carried end

  -- Ground further down than the jump can have risen is not what it took off from.
  local least = SHARE * jump.speed * FORESIGHT
  local gain = player:probe_ahead(velocity * FORESIGHT, height + player.height / 2, least)
  if gain > 0 then
    jump.tries = TRIES
    return (gain - least) / FORESIGHT
  end
  jump.tries, jump.wait = jump.tries - 1, PAUSE
  if jump.tries == 0 then state.uphill = nil end
  return 0
end

return uphill
