-- gait run draw.lua TOWN_PREFIX: the processor time of a frame on the software renderer, for `flat`, the
-- town and a dense terrain of a million triangles. The whole game runs in a window of 1280x720 on an X server
-- of its own. The player runs straight ahead from the middle, so a third of each level is in view, and the
-- shadow maps have to be drawn again as they would in play.
local town = arg[1]
local folder, town_name = town:match("^(.*)/([^/]*)$")
local ROUNDS = tonumber(os.getenv("BENCH_ROUNDS")) or 3

-- A run is timed in stretches. The first uploads the level and makes its levels of detail, and is reported apart.
local STRETCH_FRAMES, STRETCHES = 30, tonumber(os.getenv("BENCH_STRETCHES")) or 9
local CELLS, CELL = 708, 0.5

local STYLE = [[
return {
  camera = "first_person",
  tick = function(player, _, dt) player:move(vec3(0, -4, -8) * dt) end,
}
]]

-- The spawn is on a lane of the town, which lets the camera see to its far end.
local LEVEL = [[
return { spawn = vec3(4, 1.5, 0), build = function(world) world:load(%q) end }
]]

local function write(name, text)
  local path = folder .. "/" .. name
  local file <close> = assert(io.open(path, "w"))
  assert(file:write(text))
  return path
end

-- Hills, banks and bumps, down to a few cells across.
local function height(x, z)
  local sin, cos = math.sin, math.cos
  local hills = 6 * sin(x / 37) * cos(z / 43) + 1.5 * sin((x + 2 * z) / 17)
  return hills + 0.4 * sin(x / 2.9) * cos(z / 3.7) + 0.05 * sin(x * 1.9 + z) * cos(z * 2.3)
end

local function write_terrain()
  local lines = {}
  for row = -CELLS / 2, CELLS / 2 do
    for column = -CELLS / 2, CELLS / 2 do
      local x, z = row * CELL, column * CELL
      table.insert(lines, ("v %g %.4f %g\n"):format(x, height(x, z), z))
    end
  end
  for row = 0, CELLS - 1 do
    for column = 1, CELLS do
      local corner = row * (CELLS + 1) + column
      table.insert(lines, ("f %d %d %d %d\n"):format(corner, corner + 1, corner + CELLS + 2, corner + CELLS + 1))
    end
  end
  write("terrain.obj", table.concat(lines))
end

local function quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

-- User and system time, of all its threads. Linux counts them in hundredths of a second.
local function processor_ms(process)
  local file <close> = assert(io.open(("/proc/%d/stat"):format(process)))
  local user, system = file:read("a"):match(".*%)" .. (" %S+"):rep(11) .. " (%d+) (%d+)")
  return (user + system) * 10
end

-- Returns the milliseconds for a frame of each stretch. The game writes a row of its trace in each frame, which
-- says when to read its clock.
local function play(style, level)
  local last = STRETCH_FRAMES * STRETCHES
  local game = ("echo $$; exec %s play %s --level %s --size 1280x720 --frames %d --trace /dev/stdout"):format(
    quote(os.getenv("BENCH_GAIT") or arg[-1]),
    quote(style),
    quote(level),
    last + 5
  )
  local variables = "LIBGL_ALWAYS_SOFTWARE=1 ALSOFT_DRIVERS=null WAYLAND_DISPLAY= XDG_CONFIG_HOME=" .. quote(folder)
  local pipe = assert(io.popen(("%s xvfb-run -a -s '-screen 0 1280x720x24' sh -c %s"):format(variables, quote(game))))
  local process, times, z, before = assert(pipe:read("n"), "xvfb-run is needed"), {}, 0, nil
  for line in pipe:lines() do
    local tick, place = line:match("^(%d+),[^,]*,[^,]*,([^,]*)")
    if tick and (tick - 1) % STRETCH_FRAMES == 0 then
      local now = processor_ms(process)
      table.insert(times, before and (now - before) / STRETCH_FRAMES)
      z, before = tonumber(place), now
    end
  end
  assert(pipe:close() and #times == STRETCHES, "the game did not play to the end")
  assert(-z > last / 60 * 6, "the player was held up")
  return times
end

local made <close> = io.open(folder .. "/terrain.obj")
if not made then write_terrain() end
local style = write("draw_style.lua", STYLE)
local scenes = {
  { name = "flat", level = "flat" },
  { name = "town", level = write("draw_town.lua", LEVEL:format(town_name .. ".glb")) },
  { name = "terrain", level = write("draw_terrain.lua", LEVEL:format("terrain.obj")) },
}

-- The scenes take turns, so that a busy spell slows them all, and each stretch keeps its best round.
for _ = 1, ROUNDS do
  for _, scene in ipairs(scenes) do
    for stretch, ms in ipairs(play(style, scene.level)) do
      scene[stretch] = math.min(ms, scene[stretch] or ms)
    end
  end
end
for _, scene in ipairs(scenes) do
  scene.ms = 0
  for stretch = 2, STRETCHES do
    scene.ms = scene.ms + scene[stretch] / (STRETCHES - 1)
  end
  print(("gait draw_%s_first_frames_ms %.1f"):format(scene.name, scene[1]))
  print(("gait draw_%s_ms %.1f"):format(scene.name, scene.ms))
  if scene ~= scenes[1] then print(("gait draw_%s_times_flat %.2f"):format(scene.name, scene.ms / scenes[1].ms)) end
end
