-- Planet: down is toward the nearest small world, which is any collider on the layer "planet". Everything
-- else follows from `set_up`: the mover, the input and the cameras all judge by it.
local ease = require("lib.ease")
local ground = require("lib.ground")
local look = require("lib.look")
local motion = require("lib.motion")

---@type gait.Style
local style = {
  name = "my_planet",
  about = "Walks round small worlds, and jumps between them.",
  level = "planets",
  camera = "orbit",
  model = "models/figure.glb",
  camera_params = { distance = 9, start_pitch = -25 },
}

-- stylua: ignore
local params = gait.params {
  "Walking",
  { "walk_speed", 7,   min = 0, max = 30,   unit = "m/s", tip = "Pace at full tilt." },
  { "turn_speed", 700, min = 0, max = 3000, unit = "°/s", tip = "How fast the figure turns to face its way." },

  "Gravity",
  { "jump_height", 3.2, min = 0,  max = 20,   unit = "m",    tip = "How far the feet rise." },
  { "gravity",     14,  min = 1,  max = 80,   unit = "m/s²", tip = "The same at any height." },
  { "reach",       60,  min = 1,  max = 500,  unit = "m",    tip = "A planet further off than this does not pull." },
  { "flip_speed",  400, min = 30, max = 2000, unit = "°/s",  tip = "How fast the player swings round to a new down." },
}
style.params = params

--- Away from the centre of the planet whose surface is nearest.
---@param player gait.Player
---@return vec3
local function true_up(player)
  local world, planets = player.world, { layers = { "planet" } }
  local center = player.position + player.up * player.radius
  local up, nearest = vec3.up, math.huge
  for _, planet in ipairs(world:overlap_sphere(center, params.reach, planets)) do
    local hit = world:linecast(center, planet.position, planets)
    if hit and hit.distance < nearest then
      up, nearest = (center - planet.position):normalized(), hit.distance
    end
  end
  return up
end

--- Swings the capsule toward `up`, as far as one tick allows.
---@param player gait.Player
---@param up vec3
---@param most number In degrees.
local function swing(player, up, most)
  local from = player.up
  if from:angle(up) <= most then return player:set_up(up) end
  local across = up:project_on_plane(from)
  across = across:length() > 1e-6 and across:normalized() or look.heading(player, player.yaw)
  return player:set_up(from * math.cos(math.rad(most)) + across * math.sin(math.rad(most)))
end

function style.start(player)
  player:set_up(true_up(player))
  motion.start(player, params.walk_speed)
end

function style.tick(player, input, dt)
  local state, up = player.state, true_up(player)
  swing(player, up, params.flip_speed * dt)

  -- A flight keeps its course when another planet takes over, so a rise from one is a fall to the next.
  if state.up and state.up:dot(up) < 0 then state.rise = -state.rise end
  state.up = up

  local grounded = ground.by_flags(player)
  state.stride = input:wish() * params.walk_speed
  local heading = state.stride ~= vec3.zero and look.yaw_of(player, state.stride) or player.yaw
  player.yaw = ease.turn(player.yaw, heading, params.turn_speed * dt)
  if grounded and input:pressed("jump") then
    motion.jump(player, motion.jump_speed(params.gravity, params.jump_height))
  end

  local across = motion.across(player, dt):project_on_plane(up)
  local below, _, above = player:move(across + up * motion.fall(state, params.gravity, dt))
  if grounded and not (below or state.jumping) then below = motion.snap(player, across:length()) end
  motion.settle(player, below, above, dt)
end

-- Under a planet there is no room to stand upright, without first stepping clear of it.
function style.stop(player)
  if player:set_up(vec3.up) then return end
  player:teleport(player.position + player.up * player.height)
  player:set_up(vec3.up)
end

style.on_launch = motion.launch

return style
