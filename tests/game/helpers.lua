-- Small scripts and input for the game's tests.
local scratch = require("support.scratch")

local helpers = {}

-- Walks at `speed`, and counts its starts and ticks.
helpers.WALKER = [[
local params = gait.params {
  "Walking",
  { "speed", 2, min = 0, max = 20, unit = "m/s", tip = "Pace." },
}
local style = { params = params }
function style.start(player)
  player.state.starts = (player.state.starts or 0) + 1
  player.state.ticks = 0
end
function style.tick(player, input, dt)
  player.state.ticks = player.state.ticks + 1
  player:move(input:wish() * params.speed * dt + vec3(0, -dt, 0))
end
return style
]]

helpers.FLOOR = "world:box { name = 'floor', center = { 0, -0.5, 0 }, size = { 400, 1, 400 } }"

-- A style whose tick is `body`, which starts on line 2. `more` comes after it, with `style` in scope.
function helpers.style(body, more)
  return ("local style = {} function style.tick(player, input, dt) local state, world = player.state, player.world\n"
    .. "%s\nend\n%s\nreturn style\n"):format(body, more or "")
end

-- A level with a floor, whose build goes on with `body`. `more` comes after it, with `level` in scope.
function helpers.level(body, more)
  return ("local level = { spawn = vec3.zero } function level.build(world) %s\n%s\nend\n%s\nreturn level\n"):format(
    helpers.FLOOR,
    body or "",
    more or ""
  )
end

-- A game of the files `style.lua`, `level.lua` and `camera.lua`, where given. Returns it and their folder.
function helpers.game(files, options)
  local folder = scratch.folder(files)
  options = options or {}
  for _, role in ipairs { "style", "level", "camera" } do
    if files[role .. ".lua"] then options[role] = ("%s/%s.lua"):format(folder, role) end
  end
  return gait.game(options), folder .. "/"
end

function helpers.run(game, ticks, input)
  for _ = 1, ticks do
    assert(game:tick(input))
  end
end

function helpers.speed(game)
  return game.player.velocity:flat():length()
end

function helpers.bundled_styles()
  return scratch.list("scripts/styles", "(.*)%.lua$")
end

-- A function that gives whole numbers from 1 to n, the same on every system.
function helpers.random(seed)
  return function(n)
    seed = seed * 6364136223846793005 + 1442695040888963407
    return (seed >> 33) % n + 1
  end
end

-- A list of inputs that change now and then, as a player's do.
function helpers.random_inputs(random, count, actions)
  local inputs, held = {}, { move_y = 1, yaw = 0 }
  for i = 1, count do
    if random(12) == 1 then held.move_x, held.move_y = (random(9) - 5) / 4, (random(7) - 3) / 4 end
    if random(3) == 1 then held.yaw, held.pitch = held.yaw + (random(200) - 100) / 10, random(60) - 40 end
    for _, action in ipairs(actions) do
      if random(held[action.name] and 8 or 25) == 1 then held[action.name] = not held[action.name] end
    end
    inputs[i] = { move_x = 0, pitch = 0 }
    for name, value in pairs(held) do
      inputs[i][name] = value
    end
  end
  return inputs
end

return helpers
