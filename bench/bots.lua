-- gait run bots.lua GAIT_BENCH MODEL [SEED]: 100 bots run and jump at random for a minute of game time.
-- gait-bench judges each move against the model's triangles, with geometry of its own.
local gait_bench, model, seed = arg[1], arg[2], math.tointeger(tonumber(arg[3]) or 1)
local BOTS, TICKS, DT = 100, 3600, 1 / 60
local GRAVITY, JUMP_SPEED, SPEEDS = 20, 7, { 2, 6, 10, 20 }

-- A bot is stuck if it goes nowhere for this many ticks, while the way that it pushes is free this far.
local PATIENCE, FREE_WAY = 15, 0.3

local RADIUS, HEIGHT, SKIN = 0.4, 1.8, 0.02
local LEVEL_ONLY = { layers = { "level" } }

local start = gait.game({ style = "classic", level = model }).player.position
local world = gait.world()
local level = world:load(model, { layer = "level" })

local function quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

local function capsule(feet)
  return feet + vec3.up * RADIUS, feet + vec3.up * (HEIGHT - RADIUS)
end

-- Anywhere with room and a floor: on roofs and inside hollow solids too.
local function random_place()
  local size = level.max - level.min + vec3.up * 2
  for _ = 1, 1000 do
    local from = level.min + vec3(size.x * math.random(), size.y * math.random(), size.z * math.random())
    local hit = world:raycast(from, vec3.down, size.y, LEVEL_ONLY)
    if hit and hit.normal.y > 0.7 then
      local feet = hit.point + vec3.up * 0.2
      local low, high = capsule(feet)
      if not world:check_capsule(low, high, RADIUS, LEVEL_ONLY) then return feet end
    end
  end
  return start
end

local function turn(bot)
  bot.way = quat.euler(0, math.random() * 360, 0) * vec3.forward
  bot.speed, bot.still = SPEEDS[math.random(#SPEEDS)], 0
end

local function run(bot)
  local body, was_grounded = bot.body, bot.body.grounded
  if math.random() < DT * 1.5 then turn(bot) end
  if was_grounded and math.random() < DT then bot.rise = JUMP_SPEED end
  bot.rise = bot.rise - GRAVITY * DT

  local below, _, above = body:move((bot.way * bot.speed + vec3.up * bot.rise) * DT)
  if was_grounded and not below and bot.rise < 0 then below = body:snap_down(body.step) end
  if (below and bot.rise < 0) or (above and bot.rise > 0) then bot.rise = 0 end
end

local function is_stuck(bot, feet)
  if bot.still == 0 or feet:distance(bot.still_at) > 0.01 then
    bot.still, bot.still_at = 0, feet
  end
  bot.still = bot.still + 1
  if bot.still ~= PATIENCE then return false end
  -- A hair thinner, as a cast that starts by touching the floor would hit it.
  local low, high = capsule(feet)
  return not world:capsule_cast(low, high, RADIUS - SKIN / 10, bot.way, FREE_WAY, LEVEL_ONLY)
end

math.randomseed(seed)
local bots = {}
for i = 1, BOTS do
  local feet = i <= BOTS / 4 and start or random_place()
  bots[i] = { body = world:character { position = feet, solid = false }, rise = 0 }
  turn(bots[i])
end

local judge = assert(io.popen(quote(gait_bench) .. " tracks " .. quote(model), "w"))
local stuck, metres = 0, 0
for tick = 1, TICKS do
  for i, bot in ipairs(bots) do
    local from = bot.body.position
    run(bot)
    local to = bot.body.position
    judge:write(("dddddddd"):pack(i, tick, from.x, from.y, from.z, to:unpack()))
    metres = metres + (to - from):flat():length()
    if is_stuck(bot, to) then
      stuck = stuck + 1
      io.stderr:write(
        ("bot %d is stuck in tick %d at %s, going %s at %g m/s\n"):format(i, tick, to, bot.way, bot.speed)
      )
    end
    if to.y < level.min.y - 2 then
      bot.body:teleport(random_place())
      bot.rise = 0
    end
  end
end
local sound = judge:close()
print(("gait stuck %d\ngait metres_each %.0f"):format(stuck, metres / BOTS))
os.exit(sound and stuck == 0 or false)
