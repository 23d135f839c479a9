-- gait run explore.lua [10k | 100k | 1m | MODEL]: how fast a search plays, and how soon it covers a level.
-- With nothing named it measures speed in the 100k town. In a model or one of the smaller towns it
-- measures coverage too. With 1m it covers the town that is a kilometre square.
local root = (arg[0]:match("^(.*)/[^/]*$") or ".") .. "/.."
local folder = root .. "/build/bench"
local ROUNDS = tonumber(os.getenv("BENCH_ROUNDS")) or 3
local SPEED_TICKS = tonumber(os.getenv("BENCH_TICKS")) or 2000000
local TICKS_PER_M2, LONG_TICKS_PER_M2, TOWN_TICKS_PER_M2 = 200, 1000, 35

local function quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

local TOWNS = { ["10k"] = 10000, ["100k"] = 100000, ["1m"] = 1000000 }

local function town(name)
  local prefix = folder .. "/towns/" .. name
  local made = io.open(prefix .. ".spawns")
  if made then
    made:close()
  else
    local command = "mkdir -p %s/towns && python3 %s/bench/make_world.py %d %s >&2"
    assert(os.execute(command:format(quote(folder), quote(root), TOWNS[name], quote(prefix))))
  end
  return prefix .. ".obj"
end

local function start_search(level, ticks, threads, seed)
  local command = ("%s explore classic --level %s --ticks %d --seed %d --out %s/explored --json --stats %s 2>&1"):format(
    quote(arg[-1]),
    quote(level),
    math.floor(ticks),
    seed or 1,
    quote(folder),
    threads and "--threads " .. threads or ""
  )
  return assert(io.popen(command))
end

-- The times are the search's own, without loading the level or writing recordings.
local function finish_search(pipe, shows_progress)
  local lines = {}
  for line in pipe:lines() do
    if shows_progress and line:find("^ *%d+ s ") then io.stderr:write(line, "\n") end
    table.insert(lines, line)
  end
  local said = table.concat(lines, "\n")
  assert(pipe:close(), said)
  local function figure(pattern)
    return (assert(tonumber(said:match(pattern)), said))
  end
  return {
    seconds = figure("searched for (%S+) s"),
    processor_seconds = figure("with (%S+) s of processor"),
    replayed = figure("(%d+) ticks replayed"),
    megabytes = figure("at most (%d+) MB"),
    area = figure('"area": ([^,]+),\n'),
    unreached = figure('"unreached_area": ([^,]+)'),
  }
end

local function explore(level, ticks, threads, seed)
  return finish_search(start_search(level, ticks, threads, seed), not threads)
end

-- The seconds for one search's ticks, at the joint speed of two programs with one thread each.
-- They share nothing, so this shows what the machine's second core is worth: on a virtual machine,
-- often less than its first.
local function two_programs(level)
  local first, second = start_search(level, SPEED_TICKS, 1), start_search(level, SPEED_TICKS, 1)
  return 1 / (1 / finish_search(first).seconds + 1 / finish_search(second).seconds)
end

-- Running and jumping about in a game, which keeps its history as it does for a person. Returns ticks
-- for each second of processor time.
local function straight(level)
  local game, keys, ticks = gait.game { style = "classic", level = level }, { move_y = 1, run = true }, 100000
  math.randomseed(1)
  local start = os.clock()
  for tick = 1, ticks do
    if tick % 60 == 0 then keys.yaw = math.random(360) end
    keys.jump = tick % 120 == 0
    game:tick(keys)
  end
  assert(not game.error, game.error)
  return ticks / (os.clock() - start)
end

local function measure_speed(level)
  local played, searched, one, two, megabytes, replayed = 0, 0, math.huge, math.huge, 0, 0
  local shared = 0 -- as `searched`, with two threads; a busy machine changes this less than the clock
  local apart = math.huge
  for _ = 1, ROUNDS do
    played = math.max(played, straight(level))
    collectgarbage()
    local alone, pair = explore(level, SPEED_TICKS, 1), explore(level, SPEED_TICKS, 2)
    assert(alone.area == pair.area, "two threads gave another result")
    searched = math.max(searched, SPEED_TICKS / alone.processor_seconds)
    shared = math.max(shared, SPEED_TICKS / pair.processor_seconds)
    one, two = math.min(one, alone.seconds), math.min(two, pair.seconds)
    apart = math.min(apart, two_programs(level))
    megabytes, replayed = math.max(megabytes, alone.megabytes, pair.megabytes), alone.replayed
  end
  print(("gait explore_ticks_per_s %.0f"):format(searched))
  print(("gait straight_ticks_per_s %.0f"):format(played))
  print(("gait explore_share_of_straight %.2f"):format(searched / played))
  print(("gait explore_replayed_per_tick %.2f"):format(replayed / SPEED_TICKS))
  print(("gait explore_two_threads_ticks_per_s %.0f"):format(SPEED_TICKS / two))
  print(("gait explore_two_threads_times_one %.2f"):format(one / two))
  print(("gait explore_two_programs_times_one %.2f"):format(one / apart))
  print(("gait explore_two_threads_work_times_one %.2f"):format(searched / shared))
  print(("gait explore_peak_mb %d"):format(megabytes))
end

-- The short searches have other seeds, or each would only be the start of the long one.
local function measure_coverage(level)
  local first = explore(level, 1, 2)
  local long = explore(level, LONG_TICKS_PER_M2 * (first.area + first.unreached), 2)
  local least = math.huge
  for seed = 2, ROUNDS + 1 do
    least = math.min(least, explore(level, TICKS_PER_M2 * long.area, 2, seed).area)
  end
  print(("gait explore_long_area_m2 %.0f"):format(long.area))
  print(("gait explore_share_at_%d_ticks_per_m2 %.3f"):format(TICKS_PER_M2, least / long.area))
end

local function cover_town(level)
  local found = explore(level, tonumber(os.getenv("BENCH_TICKS")) or TOWN_TICKS_PER_M2 * 1e6)
  print(("gait explore_1m_area_m2 %.0f"):format(found.area))
  print(("gait explore_1m_unreached_m2 %.0f"):format(found.unreached))
  print(("gait explore_1m_seconds %.0f"):format(found.seconds))
  print(("gait explore_1m_processor_seconds %.0f"):format(found.processor_seconds))
  print(("gait explore_1m_peak_mb %d"):format(found.megabytes))
  print("Lu, Georgescu and Verwey (2022) covered a world 1.5 km square in 36000 s, in another engine")
end

if arg[1] == "1m" then
  cover_town(town("1m"))
elseif arg[1] then
  local level = TOWNS[arg[1]] and town(arg[1]) or arg[1]
  measure_speed(level)
  measure_coverage(level)
else
  measure_speed(town("100k"))
end
