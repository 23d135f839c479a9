-- gait run bots.lua GAIT_BENCH MODEL [SEED]: 100 bots run and jump at random for a minute, with the style
-- `classic`. gait-bench judges each move against the model's triangles, with geometry of its own.
local gait_bench, model, seed = arg[1], arg[2], math.tointeger(arg[3]) or 1
local BOTS, TICKS = 100, 3600

-- A bot is stuck if it goes nowhere for this many ticks, while the way that it pushes is free this far.
local PATIENCE, FREE_WAY = 15, 0.3

local function quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

-- The model's teleporters are left dead, so that every move is a walk.
local start = gait.game({ style = "classic", level = model }).player.position
local game =
  gait.game { style = "classic", level_source = "return { kill_y = -math.huge, build = function() end }" }
local world = game.world
local level = world:load(model, { layer = "level" })
game.player.solid = false
local LEVEL_ONLY = { layers = { "level" } }
local RADIUS, HEIGHT, SKIN = game.player.radius, game.player.height, game.player.skin

local function capsule(feet)
  return feet + vec3.up * RADIUS, feet + vec3.up * (HEIGHT - RADIUS)
end

-- Anywhere with room and a floor: on roofs and inside hollow solids too.
local function random_place()
  for _ = 1, 1000 do
    local size = level.max - level.min
    local from = level.min
      + vec3(size.x * math.random(), (size.y + 2) * math.random(), size.z * math.random())
    local hit = world:raycast(from, vec3.down, size.y + 2, LEVEL_ONLY)
    if hit and hit.normal.y > 0.7 then
      local low, high = capsule(hit.point + vec3.up * 0.2)
      if not world:check_capsule(low, high, RADIUS, LEVEL_ONLY) then return hit.point + vec3.up * 0.2 end
    end
  end
  return start
end

local function steer(bot)
  if math.random() < 1 / 40 then
    bot.keys.yaw, bot.keys.run, bot.still = math.random() * 360, math.random() < 0.5, 0
  end
  bot.keys.jump = math.random() < 1 / 50
  bot.actor:feed(bot.keys)
end

local function is_stuck(bot, feet)
  if bot.still == 0 or feet:distance(bot.still_at) > 0.01 then
    bot.still, bot.still_at = 0, feet
  end
  bot.still = bot.still + 1
  if bot.still ~= PATIENCE then return false end
  local low, high = capsule(feet)
  local way = quat.euler(0, bot.keys.yaw, 0) * vec3.forward
  return not world:capsule_cast(low, high, RADIUS - SKIN, way, FREE_WAY, LEVEL_ONLY)
end

math.randomseed(seed)
local bots = {}
for i = 1, BOTS do
  local feet = i <= BOTS / 4 and start or random_place()
  local actor = world:actor { style = "classic", position = feet }
  actor.solid = false
  bots[i] = { actor = actor, feet = feet, still = 0, keys = { move_y = 1, yaw = math.random() * 360 } }
end

local judge = assert(io.popen(quote(gait_bench) .. " tracks " .. quote(model), "w"))
local stuck, metres = 0, 0
for tick = 1, TICKS do
  for _, bot in ipairs(bots) do
    steer(bot)
  end
  game:tick {}
  assert(not game.error, game.error)
  for i, bot in ipairs(bots) do
    local from, to = bot.feet, bot.actor.position
    judge:write(("dddddddd"):pack(i, tick, from.x, from.y, from.z, to:unpack()))
    metres = metres + (to - from):flat():length()
    if is_stuck(bot, to) then
      stuck = stuck + 1
      io.stderr:write(("bot %d is stuck in tick %d at %s, facing %.4f\n"):format(i, tick, to, bot.keys.yaw))
    end
    bot.feet = to
    if to.y < level.min.y - 2 then
      bot.feet = random_place()
      bot.actor:teleport(bot.feet)
      bot.actor:launch(vec3.zero)
    end
  end
end
local sound = judge:close()
print(("gait stuck %d\ngait metres_each %.0f"):format(stuck, metres / BOTS))
os.exit(sound and stuck == 0 or false)
