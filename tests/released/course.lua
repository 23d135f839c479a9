-- What the copies of a release's scripts are put through. Its results are stored with each release,
-- so the course and the keys must stay as they are.
local course = {}

local LEVEL = [[return { spawn = vec3.zero, build = function(world)
  world:box { center = { 0, -0.5, 0 }, size = { 400, 1, 400 } }
  world:box { center = { 0, 0.1, -3 }, size = { 8, 0.2, 2 } }
  world:ramp { center = { 0, 0.5, -8 }, size = { 8, 1, 4 } }
  world:box { center = { 0, 3, -16 }, size = { 40, 6, 1 } }
  world:box { center = { 7, 3, 0 }, size = { 1, 6, 40 } }
end }]]

-- Each is held for half a second.
local KEYS = {
  {},
  { move_y = 1 },
  { move_y = 1, run = true },
  { move_y = 1, jump = true },
  { move_y = 1, move_x = 0.5, yaw = -15 },
  { move_x = 1, yaw = -15, dash = true },
  { move_y = 1, yaw = -40, pitch = 10, jump = true },
  { move_y = -1, yaw = -40, crouch = true },
  { move_x = -1, yaw = 30 },
  { yaw = 30 },
}

local function numbers(...)
  return (("%.4f "):rep(select("#", ...)):format(...):sub(1, -2))
end

local function play(options, describe)
  options.level_source = LEVEL
  local game <close> = gait.game(options)
  local lines = {}
  for i, keys in ipairs(KEYS) do
    for _ = 1, game.rate // 2 do
      assert(game:tick(keys))
      if options.camera then game:frame { look_x = 2, look_y = i % 3 - 1 } end
    end
    assert(not game.error, game.error)
    lines[i] = describe(game) .. "\n"
  end
  return table.concat(lines)
end

-- Where the style has taken the player after each of the keys: a line of x, y and z for each.
function course.style(path)
  return play({ style = path }, function(game)
    return numbers(game.player.position:unpack())
  end)
end

-- The same for a camera that follows `style`: its position, yaw, pitch and field of view.
function course.camera(path, style)
  return play({ style = style, camera = path }, function(game)
    local view = game.view
    return numbers(view.position.x, view.position.y, view.position.z, view.yaw, view.pitch, view.fov)
  end)
end

-- A line for each preset of a script, with the values that it changes.
function course.presets(role, path)
  local game <close> = gait.game { [role] = path, level = "flat" }
  local lines = {}
  for _, preset in ipairs(game:presets(role)) do
    game:apply_preset(preset, role)
    local line = preset .. ":"
    for _, param in ipairs(game:describe_params(role)) do
      local value = type(param.value) == "number" and ("%.17g"):format(param.value) or tostring(param.value)
      if param.differs then line = ("%s %s=%s"):format(line, param.name, value) end
    end
    table.insert(lines, line .. "\n")
  end
  return table.concat(lines)
end

-- Plays a recording to its end. Returns its ticks and the player's last position, or raises its fault.
function course.replay(path)
  local replay <close> = gait.replay(path)
  repeat
    local ticked, fault = replay:tick()
    assert(not fault, fault)
  until not ticked
  return ("%d ticks, to %.17g %.17g %.17g\n"):format(replay.ticks, replay.player.position:unpack())
end

return course
