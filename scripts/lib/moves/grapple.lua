-- Hooks what the player looks at, and pulls toward it while the action is held. A jump lets go.
local anchor = require("lib.anchor")
local look = require("lib.look")
local motion = require("lib.motion")

---@type gait.Move
return {
  name = "grapple",
  actions = { grapple = "e" },
  animation = "grapple",
  overlay = true,
  starts_on = "grapple",
  priority = 90,
  interrupted_by = { "jump", "air_jump" },
  -- stylua: ignore
  params = {
    "Grapple",
    { "grapple_range", 30, min = 0, max = 150, unit = "m",    tip = "The length of the rope." },
    { "grapple_pull",  40, min = 0, max = 150, unit = "m/s²", tip = "Toward the hook." },
    { "grapple_speed", 18, min = 0, max = 60,  unit = "m/s",  tip = "The fastest that it reels in." },
    { "grapple_steered", false, tip = "The style steers as usual on the rope. For a style that keeps its momentum." },
  },

  can_start = function(player, input, _, params)
    local eye, aim = player.position + player.up * player.eye, look.rotation(player, input) * vec3.forward
    local hit = player.world:raycast(eye, aim, params.grapple_range, { ignore = player })
    if not hit or hit.distance < player.height then return false end
    return { collider = hit.collider, point = anchor.to_local(hit.collider, hit.point) }
  end,

  start = function(player, _, _, params)
    local state = player.state
    if player.grounded and not params.grapple_steered then state.rise = math.max(0, state.rise) end
  end,

  tick = function(player, input, dt, params, own)
    if not (input:down("grapple") and own.collider.alive) then return false end
    local eye, hook = player.position + player.up * player.eye, anchor.to_world(own.collider, own.point)
    if hook:distance(eye) < player.height then return false end

    -- A rope does not stretch, so speed away from the hook is lost; speed round it swings.
    local toward, velocity = (hook - eye):normalized(), motion.velocity(player)
    local closing = velocity:dot(toward)
    local pulled = math.min(math.max(closing, 0) + params.grapple_pull * dt, params.grapple_speed)
    motion.set_velocity(player, velocity + toward * (math.max(closing, pulled) - closing))
    own.hook, own.stride = hook, not params.grapple_steered and player.state.stride or nil
    own.facing = own.stride
    gait.show.line(eye - player.up * 0.4, hook, "#30343c")
    return true
  end,
}
