-- gait run tick.lua TOWN_PREFIX GAIT_BENCH: the crowd walk again, with each of the 1,000 characters running
-- the style `classic`. As in Jolt's run, they collide with the world only.
-- The time is the whole game's, the Lua that feeds them their input included.
local town, gait_bench = arg[1], arg[2]
local WALKERS, TICKS, ROUNDS = 1000, 600, tonumber(os.getenv("BENCH_ROUNDS")) or 3

local LEVEL = [[
local spawns, walkers, yaws, turn_rates, keys, ticks = { %s }, {}, {}, {}, { move_y = 1 }, 0
return {
  build = function(world)
    world:load(%q)
    for i, spawn in ipairs(spawns) do
      walkers[i] = world:actor { style = "classic", name = "walker", position = { spawn[1], spawn[2], spawn[3] } }
      walkers[i].filter = { except = { "player" } }
      yaws[i], turn_rates[i] = 180 + spawn[4], (i - 1) * 37 %% 121 - 60
    end
  end,
  tick = function(_, dt)
    local time = ticks * dt
    for i = 1, #walkers do
      keys.yaw = yaws[i] + turn_rates[i] * time
      keys.jump = (ticks + i - 1) %% 120 == 0
      walkers[i]:feed(keys)
    end
    ticks = ticks + 1
  end,
}
]]

local function write_level()
  local spawns = {}
  for line in io.lines(town .. ".spawns") do
    table.insert(spawns, "{" .. line:gsub(" ", ",") .. "}")
  end
  local path = town .. "_crowd.lua"
  local file = assert(io.open(path, "w"))
  file:write(LEVEL:format(table.concat(spawns, ","), town:match("[^/]*$") .. ".obj"))
  file:close()
  return path
end

local function time_gait(level)
  local game = gait.game { style = "classic", level = level }
  local start = os.clock()
  for _ = 1, TICKS do
    game:tick {}
  end
  local seconds = os.clock() - start
  assert(not game.error, game.error)

  local walking = 0
  for _, collider in ipairs(game.world:overlap_sphere(vec3.zero, 1e4, { layers = { "player" } })) do
    if collider.name == "walker" and collider.velocity:length() > 1 then walking = walking + 1 end
  end
  assert(walking > WALKERS * 0.8, ("only %d of the crowd are walking"):format(walking))
  return seconds / (TICKS * WALKERS) * 1e6
end

local function quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

local function time_jolt()
  local pipe =
    io.popen(("BENCH_ENGINES=jolt BENCH_ROUNDS=1 %s crowd %s"):format(quote(gait_bench), quote(town)))
  local microseconds = pipe:read("a"):match("jolt move_us (%S+)")
  pipe:close()
  return tonumber(microseconds) or math.huge
end

local level, ours, jolts = write_level(), math.huge, math.huge
for _ = 1, ROUNDS do
  ours, jolts = math.min(ours, time_gait(level)), math.min(jolts, time_jolt())
  collectgarbage()
end
print(("\nA whole tick of classic takes %.2f us for each of %d characters"):format(ours, WALKERS))
print(("gait tick_us %.3f"):format(ours))
if jolts < math.huge then
  print(("jolt move_us %.3f"):format(jolts))
  print(("That is %.2f of Jolt's bare move"):format(ours / jolts))
end
