-- A kick off a wall that is within reach in the air. For a moment it cannot be steered.
local leap = require("lib.leap")
local ledges = require("lib.ledges")
local look = require("lib.look")
local motion = require("lib.motion")
local moves = require("lib.moves")
local wall = require("lib.wall")

---@type gait.Move
return {
  name = "wall_jump",
  animation = "wall_jump",
  overlay = true,
  starts_on = "jump",
  starts_in = "air",
  priority = 30,
  interrupted_by = true,
  -- stylua: ignore
  params = {
    "Wall jump",
    { "wall_jump_height", 1.7,  min = 0,    max = 10, unit = "m",   tip = "How far the feet rise." },
    { "wall_jump_time",   0.38, min = 0.05, max = 2,  unit = "s",   tip = "From the kick to the apex." },
    { "wall_jump_speed",  7,    min = 0,    max = 30, unit = "m/s", tip = "Away from the wall." },
    { "wall_jump_lock",   0.28, min = 0,    max = 1,  unit = "s",   tip = "How long it cannot be steered." },
    { "wall_jump_reach",  0.25, min = 0.01, max = 1,  unit = "m",   tip = "How far from a wall it works." },
    { "wall_jump_yield",  0,    min = 0,    max = 6,  unit = "m",
      tip = "Pushing toward a ledge this far up leaves the press to an air jump." },
    { "wall_jump_same_wall", false, tip = "One wall can be kicked twice running, and so climbed." },
  },

  can_start = function(player, input, _, params)
    local spent, wish = player.state.move_spent, input:wish()
    local last = not params.wall_jump_same_wall and spent and spent.wall
    for turn = 0, 270, 90 do
      local normal = wall.find(player, look.heading(player, player.yaw + turn), params.wall_jump_reach)
      if normal and not (last and normal:dot(last) > 0.9) then
        local yields = params.wall_jump_yield > 1
          and not (spent and spent.air_jump)
          and wish:dot(normal) < -0.5
          and ledges.find(player, player.position, -normal, player.radius + 0.5, 1, params.wall_jump_yield)
        return not yields and { normal = normal }
      end
    end
    return false
  end,

  start = function(player, _, _, params, own)
    local state = player.state
    own.stride = state.stride:project_on_plane(own.normal) + own.normal * params.wall_jump_speed
    own.facing, moves.spent(state).wall = own.stride, own.normal
    motion.set_velocity(player, own.stride)
    leap.start(player, own, params.wall_jump_height, params.wall_jump_time)
  end,

  tick = function(player, input, dt, params, own)
    if own.time > params.wall_jump_lock - dt / 2 then
      own.stride, own.facing = nil, nil
    end
    if leap.tick(player, input, own) then return true end
    own.gravity = nil
    return own.stride ~= nil and not player.grounded
  end,
}
