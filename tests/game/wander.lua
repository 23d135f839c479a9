-- A seeded run of one style on the playground, with edits on the way. With `detours`, it also rewinds, seeks,
-- resimulates, and plays wrong inputs and edits that it then takes back: none of which may leave a mark.
-- As a program: gait run tests/game/wander.lua STYLE... prints each straight run's last hash.
package.path = "tests/?.lua;" .. package.path
local helpers = require("game.helpers")

local TICKS, SEED = 240, 20

local function tune_at_random(game, random)
  local numbers = {}
  for _, param in ipairs(game:describe_params()) do
    if param.min and param.max then table.insert(numbers, param) end
  end
  if #numbers == 0 then return end
  local param = numbers[random(#numbers)]
  game:set(param.name, param.file_value + (param.max - param.file_value) * random(10) / 100)
end

local function edit(game, tick)
  if tick == 70 or tick == 130 then tune_at_random(game, helpers.random(tick)) end
  if tick == 100 then game.player:launch { 3, 6, -2 } end
  if tick == 190 then game:respawn() end
end

local function detour(game, random, step)
  local now, choice = game.ticks, random(4)
  if choice == 1 then
    game:rewind(random(math.min(now, 90)))
    while game.ticks < now do
      step(game.ticks + 1)
    end
  elseif choice == 2 then
    game:seek(random(now) - 1)
    game:frame { look_x = 50 }
    game:seek(now)
  elseif choice == 3 then
    game:tick { jump = true, fire = true, move_x = 1 }
    tune_at_random(game, random)
    game:swap("simple")
    game:tick { yaw = 33 }
    game:rewind(2)
  else
    -- Only back to the last tuning, which a resimulation would move to its start.
    local tuned = now >= 130 and 130 or now >= 70 and 70 or 0
    assert(game:resimulate(random(now - tuned + 1) - 1))
  end
end

-- Returns the game, and its hash after each tick.
local function wander(style, detours)
  local game = gait.game { style = style, level = "playground" }
  local inputs, hashes = helpers.random_inputs(helpers.random(SEED), TICKS, game.actions), {}
  local function step(tick)
    assert(game:tick(inputs[tick]))
    edit(game, tick)
  end
  local random = helpers.random(SEED + 1)
  for tick = 1, TICKS do
    step(tick)
    if detours and random(25) == 1 then detour(game, random, step) end
    hashes[tick] = tick % 8 == 0 and game:hash() or false
  end
  return game, hashes
end

if not (arg and arg[0]:find("wander.lua$")) then return wander end
for _, style in ipairs(arg) do
  print(style, wander(style):hash())
end
