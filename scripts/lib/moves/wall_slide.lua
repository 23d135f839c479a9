-- Pushing against a wall while falling slows the fall, until the player pulls away.
local wall = require("lib.wall")

local REACH, BRAKE = 0.1, 80 -- m and m/s²

---@type gait.Move
return {
  name = "wall_slide",
  animation = "wall_slide",
  overlay = true,
  starts_in = "air",
  priority = 15,
  -- stylua: ignore
  params = {
    "Wall slide",
    { "wall_slide_speed", 2.5, min = 0.1, max = 20, unit = "m/s", tip = "The fastest slide down a wall." },
  },

  can_start = function(player, input)
    if player.state.rise > 0 or not player:check_around(REACH + player.skin, 0, player.height) then
      return false
    end
    local wish = input:wish()
    local normal = wish ~= vec3.zero and wall.find(player, wish, REACH)
    return normal and wish:dot(normal) < -0.5 and { normal = normal }
  end,

  tick = function(player, input, dt, params, own)
    local rise = player.state.rise
    local normal = not player.grounded and rise <= 0 and wall.find(player, -own.normal, REACH)
    if not normal or input:wish():dot(normal) > 0.3 then return false end
    own.normal, own.facing = normal, -normal
    own.top_fall_speed = math.max(params.wall_slide_speed, -rise - BRAKE * dt)
    return true
  end,
}
