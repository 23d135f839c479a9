-- Runs along a wall that is beside the player in the air, while forward is held. Jump kicks off it.
local look = require("lib.look")
local motion = require("lib.motion")
local moves = require("lib.moves")
local wall = require("lib.wall")

local REACH = 0.3

---@type gait.Move
return {
  name = "wall_run",
  animation = "wall_run",
  starts_in = "air",
  priority = 60,
  footing = true,
  -- stylua: ignore
  params = {
    "Wall run",
    { "wall_run_time",         1.5, min = 0,    max = 10,  unit = "s",    tip = "The longest run on one wall." },
    { "wall_run_speed",        9,   min = 0,    max = 30,  unit = "m/s",  tip = "Along the wall." },
    { "wall_run_acceleration", 30,  min = 0,    max = 150, unit = "m/s²", tip = "Toward that speed." },
    { "wall_run_gravity",      15,  min = 0,    max = 80,  unit = "m/s²", tip = "Pull downward, once it has come back." },
    { "wall_run_gravity_fade", 1,   min = 0.01, max = 5,   unit = "s",    tip = "How long gravity takes to come back." },
    { "wall_run_top_slip",     2,   min = 0.1,  max = 20,  unit = "m/s",  tip = "The fastest slide down the wall." },
    { "wall_run_jump_out",     5,   min = 0,    max = 20,  unit = "m/s",  tip = "A kick's speed away from the wall." },
    { "wall_run_jump_up",      6,   min = 0,    max = 20,  unit = "m/s",  tip = "Its speed upward." },
    { "wall_run_jump_along",   2,   min = 0,    max = 20,  unit = "m/s",  tip = "Its speed along the input." },
    { "wall_run_roll",         12,  min = 0,    max = 45,  unit = "°",    tip = "How far the view leans from the wall." },
  },

  can_start = function(player, input, dt, params)
    if not player:check_around(REACH + player.skin, 0, player.height) then return false end
    local state = player.state
    -- A jump goes nearly to its top first.
    if input.move_y <= 0 or state.rise > params.wall_run_top_slip then return false end
    local right = look.heading(player, input.yaw):cross(player.up)
    local normal = wall.find(player, right, REACH) or wall.find(player, -right, REACH)
    local last = state.move_spent_in_air and state.move_spent_in_air.wall
    if not normal or last and normal:dot(last) > 0.9 then return false end
    return math.abs(normal:dot(right)) > 0.5 and params.wall_run_time >= dt / 2 and { normal = normal }
  end,

  start = function(player)
    player.state.rise = math.max(0, player.state.rise) -- the wall takes up a fall
  end,

  tick = function(player, input, dt, params, own)
    local state, up, running = player.state, player.up, own.time > 0
    local normal = not player.grounded and (running and wall.find(player, -own.normal, REACH))
    if not running then normal = own.normal end
    if not normal or own.time > params.wall_run_time - dt / 2 then return false end

    local stride, gravity = state.stride:project_on_plane(normal), params.wall_run_gravity
    if running and input:pressed("jump") then
      local kick = stride + normal * params.wall_run_jump_out + input:wish() * params.wall_run_jump_along
      motion.set_velocity(player, kick)
      motion.jump(player, params.wall_run_jump_up)
      motion.move(player, motion.fall(state, gravity, dt), dt)
      return "done"
    end
    if input.move_y <= 0 or state.rise > params.wall_run_top_slip then return false end

    local ahead = look.heading(player, input.yaw)
    local along = ahead:project_on_plane(normal):normalized()
    local wanted = along * math.max(params.wall_run_speed, stride:dot(along))
    state.stride = stride:move_toward(wanted, params.wall_run_acceleration * dt)
    state.carried, state.uphill, own.normal, own.facing = nil, nil, normal, along
    state.roll = params.wall_run_roll * normal:dot(up:cross(ahead))

    gravity = gravity * math.min(1, (own.time + dt / 2) / params.wall_run_gravity_fade)
    local climb = motion.fall(state, gravity, dt, params.wall_run_top_slip)
    local below, _, above = player:move((state.stride - normal) * dt + up * climb)
    motion.settle(player, below, above, dt)
    return true
  end,

  stop = function(player, own)
    if not player.grounded then moves.spent(player.state, true).wall = own.normal end
  end,
}
