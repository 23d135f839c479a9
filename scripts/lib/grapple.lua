local look = require("lib.look")
local motion = require("lib.motion")

--- Hooks what the player looks at when the action "grapple" is pressed, and pulls while it is held. It
--- changes only the velocity: the style goes on to move. Returns true while it pulls.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param range number
---@param pull number In m/s².
---@param top_speed number The fastest that it reels in.
---@return boolean
local function grapple(player, input, dt, range, pull, top_speed)
  local state = player.state
  local eye = player.position + player.up * player.eye
  if input:pressed("grapple") then
    local hit =
      player.world:raycast(eye, look.rotation(player, input) * vec3.forward, range, { ignore = player })
    state.hook = hit and hit.point
  end
  if not input:down("grapple") or (state.hook and state.hook:distance(eye) < player.height) then
    state.hook = nil
  end
  if not state.hook then return false end

  -- A rope does not stretch, so speed away from the hook is lost; speed round it swings.
  local toward, velocity = (state.hook - eye):normalized(), motion.velocity(player)
  local closing = velocity:dot(toward)
  local wanted = math.max(closing, math.min(math.max(closing, 0) + pull * dt, top_speed))
  motion.set_velocity(player, velocity + toward * (wanted - closing))
  gait.show.line(eye - player.up * 0.4, state.hook, "#30343c")
  return true
end

return grapple
