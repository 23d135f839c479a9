-- Extra jumps in the air. Landing restores them, as does a ledge, a ladder, a wall run or water.
local leap = require("lib.leap")
local timer = require("lib.timer")

---@type gait.Move
return {
  name = "air_jump",
  animation = "air_jump",
  overlay = true,
  starts_on = "jump",
  starts_in = "air",
  priority = 20,
  interrupted_by = true,
  limit = "air_jump_count",
  -- stylua: ignore
  params = {
    "Air jump",
    { "air_jump_count",  1,    min = 0, max = 10, step = 1, unit = "×", tip = "1 is a double jump." },
    { "air_jump_height", 1.3,  min = 0,    max = 10, unit = "m", tip = "How far the feet rise." },
    { "air_jump_time",   0.36, min = 0.05, max = 2,  unit = "s", tip = "From the press to the apex." },
  },

  can_start = function(player, _, dt)
    if leap.is_about_to_land(player, dt) then return false end
    -- Coyote time belongs to the jump from the ground.
    return player.state.jumping or not timer.before(player.state.coyote)
  end,

  start = function(player, _, _, params, own)
    leap.start(player, own, params.air_jump_height, params.air_jump_time)
  end,

  tick = function(player, input, dt, params, own)
    own.progress = math.min(1, (own.time + dt) / params.air_jump_time)
    return leap.tick(player, input, own)
  end,
}
