-- Anything a designer can do, in any order: the streamed recording must always replay to the same state.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")
local style, level = helpers.style, helpers.level

local SEEDS = tonumber(os.getenv("CHAOS_SEEDS")) or 4

local function some_style(random)
  local fails = { "", "", "", "assert(state.n % 50 > 0)", "if state.n == 30 then require('none') end", "oops(" }
  return ("local params, n = gait.params { { 'speed', %d, min = 0, max = 9 } }, 0\n"):format(random(3))
    .. style(
      "n, state.n = n + 1, state.n + 1 player:move(input:wish() * params.speed * require('pace') * dt) "
        .. fails[random(#fails)],
      ([[style.params, style.rate = params, %d
      function style.frame(player) gait.watch("seen", n + player.state.n) end
      function style.start(player)
        player.state.n = 0
        assert(%d > 1)
        gait.spawn(function() while true do gait.wait(0.3) assert(math.random(%d) > 1) end end)
      end]]):format(20 * random(3), random(8), random(2) == 1 and 6 or 1000)
    )
end

local function some_level(random)
  return level(
    ("world:sphere { radius = 0.4, mass = 1, center = { 0, 2, -%d } } assert(%d > 1)"):format(random(5), random(6))
      .. "world:actor { style = 'a.lua', position = { 3, 0, 0 }, params = { speed = 1 } }:feed { move_x = 1 }"
  )
end

local function moves(game, folder, random)
  local function save(name, text)
    os.remove(folder .. name)
    scratch.write(folder .. name, text)
    game:reload()
  end
  local function some_ticks_back()
    return random(game.ticks - game.history.first + 1) - 1
  end
  local function play()
    for _ = 1, random(40) do
      game:tick { move_y = 1, yaw = random(360) }
    end
  end
  -- stylua: ignore
  return {
    play, play, play,
    function() game:frame { look_x = 9 } end,
    function() save(random(2) == 1 and "a.lua" or "b.lua", some_style(random)) end,
    function() save("pace.lua", "return " .. random(3)) end,
    function() save("level.lua", some_level(random)) end,
    function() game:swap(folder .. (random(2) == 1 and "a.lua" or "b.lua")) end,
    function() game:swap_level(random(3) == 1 and "flat" or folder .. "level.lua") end,
    function() if game.params.speed then game:set("speed", random(9)) end end,
    function() game:respawn() end,
    function() game.player:teleport { random(9), 0, 5 } end,
    function() pcall(game.world.actor, game.world, { style = folder .. "b.lua", position = { -5, 0, random(9) } }) end,
    function() game:seek(game.history.first + random(game.history.last - game.history.first + 1) - 1) end,
    function() game:rewind(some_ticks_back() // 4) end,
    function() game:resimulate(some_ticks_back()) end,
    function() game:resimulate(game.ticks) end,
  }
end

for seed = 1, SEEDS do
  test("seed " .. seed, function()
    local random = helpers.random(seed)
    local folder = scratch.folder {
      ["a.lua"] = helpers.WALKER,
      ["b.lua"] = helpers.WALKER,
      ["pace.lua"] = "return 1",
      ["level.lua"] = level(),
    } .. "/"
    local game <close> = gait.game { style = folder .. "a.lua", level = folder .. "level.lua" }
    game:record(folder .. "run.gaitrec")
    local list = moves(game, folder, random)
    for _ = 1, 150 do
      list[random(#list)]()
    end

    for name, text in pairs { a = helpers.WALKER, b = helpers.WALKER, level = level() } do
      scratch.write(folder .. name .. ".lua", text)
    end
    game:reload()
    assert(game:swap("simple"))
    if not game:tick() then assert(game:respawn()) end
    helpers.run(game, 3)
    game:stop_recording()
    local replay <close> = gait.replay(folder .. "run.gaitrec")
    for _ = 1, game.ticks do
      assert(replay:tick())
    end
    expect.equal(replay:hash(), game:hash())
  end)
end
