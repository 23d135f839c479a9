-- Pulls straight up onto a ledge that the player pushes toward in the air, without hanging from it.
local look = require("lib.look")
local motion = require("lib.motion")
local wall = require("lib.wall")

local PATIENCE = 1 -- seconds; something may have moved into the way

---@type gait.Move
return {
  name = "mantle",
  animation = "climb",
  starts_in = "air",
  priority = 55,
  footing = true,
  -- stylua: ignore
  params = {
    "Mantle",
    { "mantle_reach", 1.9, min = 0,   max = 4,  unit = "m",   tip = "The highest ledge, above the feet." },
    { "mantle_speed", 6,   min = 0.5, max = 20, unit = "m/s", tip = "Up, and then across." },
  },

  can_start = function(player, input, _, params)
    local low, high = player.step, params.mantle_reach
    if not player:check_around(player.radius, low, high) then return false end
    if input.move_y <= 0 or player.state.rise >= params.mantle_speed then return false end
    local feet = wall.find_ledge(player, look.heading(player, input.yaw), low, high)
    return feet and { feet = feet }
  end,

  tick = function(player, _, dt, params, own)
    local up, step = player.up, params.mantle_speed * dt
    local left = own.feet - player.position
    local rise = left:dot(up)
    player:move((rise > 0.001 and up * rise or left):clamp_length(step))
    motion.set_velocity(player, vec3.zero)

    local way_left = math.abs(rise) + left:project_on_plane(up):length()
    own.whole_way = own.whole_way or math.max(way_left, step)
    own.progress = math.max(0, 1 - way_left / own.whole_way)
    return (left:length() <= step or own.time > PATIENCE - 1.5 * dt) and "done" or true
  end,
}
